use alloc::vec::Vec;

use super::features::Feature;
use crate::Portal;

/// Which robot must come to rest on the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The robot with this index.
    Robot(usize),
    /// Any of them.
    Any,
}

impl Default for Target {
    fn default() -> Self {
        Self::Robot(0)
    }
}

/// An index or `"any"`, as in a record.
#[cfg(feature = "serde")]
mod target_field {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Target;

    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a robot's index or \"any\"")]
    enum Field {
        Index(usize),
        Word(Word),
    }

    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Word {
        Any,
    }

    pub(super) fn serialize<S: Serializer>(
        target: &Target,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        match target {
            Target::Robot(robot) => robot.serialize(serializer),
            Target::Any => "any".serialize(serializer),
        }
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Target, D::Error> {
        Field::deserialize(deserializer).map(|field| match field {
            Field::Index(robot) => Target::Robot(robot),
            Field::Word(Word::Any) => Target::Any,
        })
    }
}

/// How pieces move and what counts as winning.
///
/// By default one robot moves at a time, and robot 0 must stop on the goal. Crossing the goal does
/// not count, and starting on it wins in no moves.
///
/// ```
/// use slide_search::{Rules, Target};
///
/// let rules = Rules::default().with_target(Target::Any).with_must_turn(true);
/// assert!(rules.must_turn());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Rules {
    #[cfg_attr(feature = "serde", serde(with = "target_field"))]
    target: Target,
    must_turn: bool,
    strict_turn: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    no_rebound: bool,
    goal_stops: bool,
    open_edges: bool,
    tilt: bool,
    max_moves: Option<usize>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    paint: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    wrap: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    portals: Vec<Portal>,
}

impl Rules {
    /// Sets the robot that must reach the goal.
    #[must_use]
    pub fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// If true, the robot that ends on the goal must have travelled both horizontally and
    /// vertically, even if it started there. It may stop on the goal, step off and step back;
    /// [`with_strict_turn`](Self::with_strict_turn) forbids that.
    #[must_use]
    pub fn with_must_turn(self, must_turn: bool) -> Self {
        Self { must_turn, ..self }
    }

    /// If true, the must-turn rule holds, a robot that may finish never stops on the goal before it
    /// has turned, and no robot moves twice running along one axis.
    ///
    /// A robot may still go back the way it came once another has moved, even for nothing.
    /// [`with_no_rebound`](Self::with_no_rebound) forbids that.
    #[must_use]
    pub fn with_strict_turn(self, strict_turn: bool) -> Self {
        Self {
            strict_turn,
            ..self
        }
    }

    /// If true, each robot's next slide is at a right angle to the end of its last, whatever moved in
    /// between. This is DriftingDroids with "allow rebound moves" off.
    #[must_use]
    pub fn with_no_rebound(self, no_rebound: bool) -> Self {
        Self { no_rebound, ..self }
    }

    /// If true, the goal is [ground](crate::Surface::Ground), for every robot.
    #[must_use]
    pub fn with_goal_stops(self, goal_stops: bool) -> Self {
        Self { goal_stops, ..self }
    }

    /// If true, the edge stops nothing, and a slide off the board is not legal.
    #[must_use]
    pub fn with_open_edges(self, open_edges: bool) -> Self {
        Self { open_edges, ..self }
    }

    /// If true, a slide that leaves the board comes in at the opposite side.
    #[must_use]
    pub fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Sets the one-way portals. No end may be an obstacle, a pit or a mirror.
    #[must_use]
    pub fn with_portals(self, portals: impl IntoIterator<Item = Portal>) -> Self {
        let portals = portals.into_iter().collect();
        Self { portals, ..self }
    }

    /// If true, every cell but the obstacles and the pits is a gem: some robot must start on it or
    /// enter it. The puzzle then needs no goal.
    #[must_use]
    pub fn with_paint(self, paint: bool) -> Self {
        Self { paint, ..self }
    }

    /// If true, the pieces are marbles that roll at once, and the goals are holes. Every red marble
    /// must drop. A tilt that drops a blue one, even after the last red one, is not legal.
    #[must_use]
    #[doc(alias = "marbles")]
    pub fn with_tilt(self, tilt: bool) -> Self {
        Self { tilt, ..self }
    }

    /// Makes a puzzle that needs more moves than this unsolvable. `None` lifts the cap.
    #[must_use]
    pub fn with_max_moves(self, max_moves: impl Into<Option<usize>>) -> Self {
        let max_moves = max_moves.into();
        Self { max_moves, ..self }
    }

    /// The robot that must reach the goal.
    #[inline]
    pub fn target(&self) -> Target {
        self.target
    }

    /// Whether the must-turn rule is set. The strict turn includes it without setting it.
    #[inline]
    pub fn must_turn(&self) -> bool {
        self.must_turn
    }

    /// Whether the strict turn holds.
    #[inline]
    pub fn strict_turn(&self) -> bool {
        self.strict_turn
    }

    /// Whether each robot must turn between any two of its slides.
    #[inline]
    pub fn no_rebound(&self) -> bool {
        self.no_rebound
    }

    /// Whether the goal ends a slide that enters it.
    #[inline]
    pub fn goal_stops(&self) -> bool {
        self.goal_stops
    }

    /// Whether a robot would slide off the edge.
    #[inline]
    pub fn open_edges(&self) -> bool {
        self.open_edges
    }

    /// Whether a slide comes in again at the opposite side.
    #[inline]
    pub fn wrap(&self) -> bool {
        self.wrap
    }

    /// The one-way portals.
    #[inline]
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// Whether every cell must be entered.
    #[inline]
    pub fn paint(&self) -> bool {
        self.paint
    }

    /// Whether the pieces are marbles that roll at once.
    #[inline]
    pub fn tilt(&self) -> bool {
        self.tilt
    }

    /// The most moves that a solution may have.
    #[inline]
    pub fn max_moves(&self) -> Option<usize> {
        self.max_moves
    }

    /// Whether the robot that finishes must travel along both axes.
    #[inline]
    #[doc(hidden)]
    pub fn needs_turn(&self) -> bool {
        self.must_turn || self.strict_turn
    }

    /// Whether a slide can be illegal because of an earlier one.
    #[inline]
    #[doc(hidden)]
    pub fn forbids_moves(&self) -> bool {
        self.strict_turn || self.no_rebound
    }

    /// Without the three rules on turning. No solution is longer under these.
    pub(crate) fn without_turning(&self) -> Self {
        Self {
            must_turn: false,
            strict_turn: false,
            no_rebound: false,
            ..self.clone()
        }
    }

    #[inline]
    pub(super) fn features(&self) -> [(Feature, bool); 8] {
        let Self {
            target,
            must_turn: _, // The position knows whether that is still to do.
            strict_turn,
            no_rebound,
            goal_stops,
            open_edges,
            tilt,
            max_moves,
            paint: _, // The position knows what is left to paint.
            wrap,
            portals: _, // The terrain has them.
        } = *self;
        [
            (Feature::AnyTarget, target == Target::Any),
            (Feature::StrictTurn, strict_turn),
            (Feature::NoRebound, no_rebound),
            (Feature::Ground, goal_stops),
            (Feature::OpenEdges, open_edges),
            (Feature::Wrap, wrap),
            (Feature::Tilt, tilt),
            (Feature::MaxMoves, max_moves.is_some()),
        ]
    }
}
