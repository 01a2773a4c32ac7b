//! What a puzzle uses beyond one robot among obstacles and walls.
//!
//! An engine that does not move pieces through the [step function](super::slide) lists the features
//! that it handles, and gets no puzzle with any other. A new rule or kind of cell is a new
//! [`Feature`] that nothing lists yet, so the plain search takes it.

use crate::Puzzle;

/// A rule or a kind of cell that an engine must know about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// More than one piece.
    SeveralRobots,
    /// Any robot may finish.
    AnyTarget,
    /// A cap on the moves.
    MaxMoves,
    /// A robot has yet to turn.
    MustTurn,
    /// The strict turn.
    StrictTurn,
    /// The rule against rebounds.
    NoRebound,
    /// Marbles.
    Tilt,
    /// Mirrors, which printed barriers are too.
    Mirrors,
    /// Also a goal that stops.
    Ground,
    /// Pits.
    Pits,
    /// Edges that stop nothing.
    OpenEdges,
    /// Edges that lead to the opposite side.
    Wrap,
    /// Portals.
    Portals,
    /// Gems that are left to take, or cells to paint.
    Gems,
    /// Several goals, none, or holes.
    OtherGoals,
}

impl Puzzle {
    #[inline]
    #[doc(hidden)]
    pub fn uses_only(&self, handled: &[Feature]) -> bool {
        // Here and in each part every field is named, so that a new one cannot be forgotten.
        let Self {
            terrain,
            start,
            win,
            gems: _, // The position knows whether any are left.
            rules,
        } = self;
        let is_handled =
            |&(feature, is_used): &(Feature, bool)| !is_used || handled.contains(&feature);
        terrain.features().iter().all(is_handled)
            && start.features().iter().all(is_handled)
            && win.features().iter().all(is_handled)
            && rules.features().iter().all(is_handled)
    }
}
