//! Boards as records.

mod read_board;
mod read_rules;
mod write;
