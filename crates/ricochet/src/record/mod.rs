//! The records of results, levels and games. Those of boards are in `ricochet-board`.

mod results;
mod saved;
