//! Boards as records.

pub mod parts;
mod read;
pub(crate) mod rules;
mod turning;
pub(crate) mod values;
mod walls;
pub(crate) mod write;
