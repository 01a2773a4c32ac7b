//! The engines. [`choose`] gives a position to the one that suits it.
//!
//! | Engine | Positions |
//! |---|---|
//! | [`forced`] | Two tiles a class, where moves commute |
//! | [`pairing`] | Any others where moves commute |
//! | [`gravity`] | Any, since it tries every order |
//!
//! Before the last two, [`greedy`] may find a solution and [`refute`] a proof that there is none.
//! [`first`] turns any solution into the first one.

pub(crate) mod choose;
pub(crate) mod first;
mod forced;
mod gravity;
mod greedy;
mod pairing;
pub(crate) mod refute;
