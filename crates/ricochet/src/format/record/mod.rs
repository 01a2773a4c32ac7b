//! Boards as records, and results as maps.

mod read;
pub(crate) mod rules;
mod travelled;
mod values;
mod write;
