//! The table of all positions, the hardest of them, and the set that searches keep positions in.

pub(crate) mod hardest;
pub(crate) mod position_set;
pub(crate) mod positions;
