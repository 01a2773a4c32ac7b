#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod ascii;
mod board;
mod cells;
mod error;
mod kind;
mod legend;
mod mask;
mod paste;
#[cfg(feature = "serde")]
mod record;
mod rules;
mod text;

pub use board::Board;
pub use error::Error;
pub use kind::{Alphabet, Cell, Kind};
pub use legend::Legend;
pub use mask::Mask;
pub use paste::{PasteError, Pasted};
#[cfg(feature = "serde")]
pub use record::read_rules::rule_names;
pub use rules::{MAX_GRAVITIES, Rules};
