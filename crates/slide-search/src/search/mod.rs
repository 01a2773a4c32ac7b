//! The engines, fastest first. [`choose`] gives a puzzle to the first that handles it.
//!
//! | Engine | Puzzles |
//! |---|---|
//! | [`slide_solo`] | One robot, with no mirrors |
//! | [`slide_collect`] | One robot with gems or paint |
//! | [`slide_meet`] | Several robots on up to 4096 cells |
//! | [`slide_sweep`] | Those on which that search outgrows a table of all positions |
//! | [`general`] | Several robots on any board |
//! | [`breadth_first`] | Any, since it knows only the step function |

mod breadth_first;
pub(crate) mod choose;
mod general;
pub(crate) mod routes;
