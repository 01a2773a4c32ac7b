#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod cells;
mod error;
mod game_id;
mod layout;
mod legend;
mod paste;
mod pieces;
#[cfg(feature = "serde")]
mod record;
mod room;
mod symbol;
mod text;
mod walled;

pub use board::Board;
pub use error::Error;
pub use legend::Legend;
pub use paste::{PasteError, Pasted};
#[cfg(feature = "serde")]
pub use record::{
    parts,
    rules::{deserialize_rules, rule_names},
    values::Whole,
    write::{Lazy, cell_list},
};
pub use room::Room;
pub use symbol::Names;
