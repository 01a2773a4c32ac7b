//! Tells a solution in a record's `moves` from a field of the author's own with that name.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Puzzle;

/// What a record's `moves` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Moves {
    /// A solution, or `"?"` to ask for one.
    Solution,
    /// A solution with something in it that no result has, such as a comment on a move.
    Annotated,
    /// No move at all. It is ignored.
    Other,
}

impl Moves {
    pub(super) fn of(json: &str, puzzle: Puzzle) -> Self {
        let list = match serde_json::from_str(json) {
            Ok(Value::Array(list)) => list,
            Ok(open) if open == "?" => return Self::Solution,
            _ => return Self::Other,
        };
        let is_move = |fields: &Map<_, _>| match puzzle {
            Puzzle::Slides => fields.contains_key("dir"),
            Puzzle::Tiles => ["from", "to"]
                .iter()
                .all(|&key| fields.get(key).is_some_and(is_cell)),
        };
        let is_bare = |fields: &Map<_, _>| {
            is_move(fields) && (fields.iter()).all(|(key, value)| is_field(puzzle, key, value))
        };
        if (list.iter()).all(|next| next.as_object().is_some_and(is_bare)) {
            Self::Solution
        } else if list.iter().filter_map(Value::as_object).any(is_move) {
            Self::Annotated
        } else {
            Self::Other
        }
    }
}

/// Whether a result's move could have this field.
fn is_field(puzzle: Puzzle, key: &str, value: &Value) -> bool {
    match (puzzle, key) {
        (Puzzle::Slides, "robot") => value.is_number(),
        (Puzzle::Slides, "dir") => grid_core::Dir::deserialize(value).is_ok(),
        (Puzzle::Tiles, "via") => value.as_array().is_some_and(|via| via.iter().all(is_cell)),
        (Puzzle::Tiles, "from") | (_, "to") => is_cell(value),
        _ => false,
    }
}

fn is_cell(value: &Value) -> bool {
    grid_core::Coord::deserialize(value).is_ok()
}
