//! The records of results, levels and games. Those of boards are in `sacheon-board`.

mod results;
mod saved;
