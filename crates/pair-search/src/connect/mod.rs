//! Which tiles a path joins. A *link* is two tiles that match, and searches spend most of their
//! time asking a [`Connectivity`](connectivity::Connectivity) about sets of links.

pub(crate) mod compact;
pub(crate) mod connectivity;
pub(crate) mod legal;
pub(crate) mod link_set;
pub(crate) mod links;
