//! Boards as records, and results as maps.

mod read;
mod travelled;
mod values;
mod write;
