//! Boards as records, and results as maps.

mod read;
mod values;
mod write;
