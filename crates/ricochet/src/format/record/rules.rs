//! A record's `rules`, both ways.

use serde::{Deserialize, Deserializer, Serialize};
use slide_search::Rules;

use super::values::{Fields, Map};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct RuleFields {
    must_turn: bool,
    tilt: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_moves: Option<u64>,
}

impl Fields for RuleFields {
    const KEYS: &[&str] = &["must_turn", "tilt", "max_moves"];
}

impl RuleFields {
    pub(super) fn of(rules: &Rules) -> Self {
        Self {
            must_turn: rules.must_turn(),
            tilt: rules.tilt(),
            max_moves: rules.max_moves().map(|moves| moves as u64),
        }
    }

    pub(super) fn rules(self) -> Rules {
        let max_moves = self
            .max_moves
            .map(|moves| moves.try_into().unwrap_or(usize::MAX));
        let rules = Rules::default().with_must_turn(self.must_turn);
        rules.with_tilt(self.tilt).with_max_moves(max_moves)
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
