#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod compact;
mod connectivity;
mod legal;
mod link_set;
mod links;
mod state;

pub use compact::Compact;
pub use connectivity::{Connectivity, Routed, is_enclosed};
pub use legal::{LegalPairs, first_legal_pair, has_legal_pair};
pub use link_set::{LinkSet, members};
pub use links::Links;
pub use state::SearchState;
