//! Tables of a lone robot's stops and distances and of all positions, and the set that searches keep positions in.

pub(crate) mod distances;
pub(crate) mod hardest;
pub(crate) mod position_set;
pub(crate) mod positions;
pub(crate) mod stops;
