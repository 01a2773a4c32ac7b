//! Tables of a lone robot's stops and distances, and the set that searches keep positions in.

pub(crate) mod distances;
pub(crate) mod position_set;
pub(crate) mod stops;
