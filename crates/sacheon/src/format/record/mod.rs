//! The record form of boards and results, for serde.

mod read_board;
mod read_rules;
mod saved;
mod write;
