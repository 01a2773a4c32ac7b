//! Reads a designer's room.

use ricochet::{Coord, Room, Rules};
use serde::Deserializer;

use crate::error::Result;
use crate::read::FromRecord;
use crate::read::pasted::BoardText;
use crate::read::typed::Typed;
use crate::subset::{HAS_TEXT, read_json};
use crate::{Options, Reading};

impl FromRecord for Room {
    const HAS_ROBOTS: bool = true;

    fn rule_names() -> &'static [&'static str] {
        ricochet::rule_names()
    }

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads a room from one record, from the typed form, or however it was pasted.
///
/// # Errors
///
/// If the text is not one room under the rules.
pub fn read_room(text: &str, options: &Options) -> Result<Reading<Room>> {
    if !HAS_TEXT {
        return read_json(text, options);
    }
    let pasted = |board: BoardText, rules: Rules| {
        board.reading(Room::from_pasted(&board.text, rules), |_, _| None)
    };
    if let Some(typed) = Typed::of_request::<Room>(text, options)? {
        let rules = typed.rules(|rules| ricochet::deserialize_rules(rules))?;
        let rules = rules.with_target(typed.target()?.unwrap_or_default());
        return pasted(typed.board_text(), rules);
    }
    match crate::read::record(text, options)? {
        Some(reading) => Ok(reading),
        None => pasted(BoardText::whole(text), super::rules(options)?),
    }
}
