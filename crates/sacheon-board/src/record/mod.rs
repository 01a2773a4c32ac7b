//! Boards as records.

mod read_board;
pub(crate) mod read_rules;
mod write;
