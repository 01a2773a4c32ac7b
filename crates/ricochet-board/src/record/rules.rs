//! A record's `rules`, both ways.

use std::ops::Not;

use grid_core::Coord;
use serde::{Deserialize, Deserializer, Serialize};
use slide_model::{Portal, Rules};

use super::values::{Map, Whole};

/// The rules of a slide puzzle. Each is off by default.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct RuleFields {
    /// The target must have travelled both horizontally and vertically.
    must_turn: bool,
    /// The pieces are marbles that all roll at once.
    tilt: bool,
    /// A puzzle that needs more moves is unsolvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_moves: Option<Whole>,
    /// As `must_turn`, and no robot moves twice running along one axis.
    #[serde(skip_serializing_if = "Not::not")]
    strict_turn: bool,
    /// The goal ends a slide that enters it.
    #[serde(skip_serializing_if = "Not::not")]
    goal_stops: bool,
    /// The edge stops nothing, and a slide off the board is not legal.
    #[serde(skip_serializing_if = "Not::not")]
    open_edges: bool,
    /// Each robot's next slide is at a right angle to its last.
    #[serde(skip_serializing_if = "Not::not")]
    no_rebound: bool,
    /// Every cell but the obstacles and the pits must be entered.
    #[serde(skip_serializing_if = "Not::not")]
    paint: bool,
    /// A slide that leaves the board comes in at the opposite side.
    #[serde(skip_serializing_if = "Not::not")]
    wrap: bool,
    /// One-way portals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<PortalObject>,
}

type PortalObject = Map<PortalFields>;

#[derive(Deserialize, Serialize)]
struct PortalFields {
    from: Coord,
    to: Coord,
}

impl RuleFields {
    pub(super) fn of(rules: &Rules) -> Self {
        let fields = |&Portal { from, to }| Map(PortalFields { from, to });
        Self {
            must_turn: rules.must_turn(),
            tilt: rules.tilt(),
            max_moves: rules.max_moves().map(Whole),
            strict_turn: rules.strict_turn(),
            goal_stops: rules.goal_stops(),
            open_edges: rules.open_edges(),
            no_rebound: rules.no_rebound(),
            paint: rules.paint(),
            wrap: rules.wrap(),
            portals: Vec::from_iter(rules.portals().iter().map(fields)),
        }
    }

    pub(super) fn rules(self) -> Rules {
        let portal = |Map(PortalFields { from, to })| Portal { from, to };
        Rules::default()
            .with_must_turn(self.must_turn)
            .with_tilt(self.tilt)
            .with_max_moves(self.max_moves.map(|Whole(moves)| moves))
            .with_strict_turn(self.strict_turn)
            .with_goal_stops(self.goal_stops)
            .with_open_edges(self.open_edges)
            .with_no_rebound(self.no_rebound)
            .with_paint(self.paint)
            .with_wrap(self.wrap)
            .with_portals(self.portals.into_iter().map(portal))
    }
}

/// Reads what a record has as its `rules`, such as `{"must_turn":true}`. The target is not among
/// them. This suits `#[serde(deserialize_with)]`.
///
/// # Errors
///
/// If a key is unknown, or its value is of the wrong type.
pub fn deserialize_rules<'de, D: Deserializer<'de>>(rules: D) -> Result<Rules, D::Error> {
    Map::<RuleFields>::deserialize(rules).map(|Map(fields)| fields.rules())
}

/// The keys of a record's `rules`.
#[doc(hidden)]
pub fn rule_names() -> &'static [&'static str] {
    grid_core::read::field_names::<RuleFields>()
}
