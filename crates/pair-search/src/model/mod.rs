//! What a board is: its rules, its tiles, its moves, and how tiles [`fall`].

pub(crate) mod fall;
pub(crate) mod gravity;
mod kinds;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod tiles;
