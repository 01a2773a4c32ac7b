//! Boards as records, and results as maps.

mod read;
pub(crate) mod rules;
mod saved;
mod turning;
mod values;
mod walls;
mod write;
