use pair_model::Gravity;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::kind::{Alphabet, classify};
use crate::text::letter;
use crate::{Board, Cell, Rules};

/// Serializes an iterator's items without collecting them.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// A cell of `tiles`: a number where it can be one, otherwise text, or `{"tile":"0"}` for a tile whose
/// text usually means something else.
struct Symbol<'a>(Cell<'a>);

impl Serialize for Symbol<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Cell::Empty => serializer.serialize_i32(0),
            Cell::Obstacle => serializer.serialize_i32(-1),
            Cell::Tile(kind) if kind.needs_marking() => {
                serializer.collect_map([("tile", kind.text())])
            }
            Cell::Tile(kind) => match kind.as_number() {
                Some(number) => serializer.serialize_i32(number),
                None => serializer.serialize_str(&kind.text()),
            },
        }
    }
}

/// A member of a group: a number if that reads back as the same text.
struct Member<'a>(&'a str);

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match classify(self.0) {
            Some(cell @ Cell::Tile(kind)) if kind.text() == self.0 => {
                Symbol(cell).serialize(serializer)
            }
            _ => serializer.serialize_str(self.0),
        }
    }
}

/// `{"board":["AB","BA"],"rules":{..}}` for characters, or with `"tiles":[[1,2],[2,1]]` for numbers
/// and words.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        let rows = self.rows().map(|row| row.map(letter).collect::<String>());
        // In a row, a variation selector is read as part of the tile before it.
        let is_plain = |row: String| !row.contains(grid_text::is_variation_selector);
        if matches!(self.alphabet, Alphabet::Letters) && rows.clone().all(is_plain) {
            map.serialize_entry("board", &List(rows))?;
        } else {
            map.serialize_entry("tiles", &List(self.rows().map(|row| List(row.map(Symbol)))))?;
        }
        map.serialize_entry("rules", self.rules())?;
        map.end()
    }
}

/// `{"turns":2,"outside":true,"gravity":"down"}`, with `groups` if there are any. Several
/// gravities are a list.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_groups = self.groups().len() > 0;
        let mut map = serializer.serialize_map(Some(3 + usize::from(has_groups)))?;
        map.serialize_entry("turns", &self.turns())?;
        map.serialize_entry("outside", &self.outside())?;
        match self.gravity() {
            [] => map.serialize_entry("gravity", Gravity::None.name())?,
            [only] => map.serialize_entry("gravity", only.name())?,
            list => map.serialize_entry("gravity", &List(list.iter().map(|mode| mode.name())))?,
        }
        if has_groups {
            let groups = self
                .groups()
                .map(|group| List(group.iter().map(|name| Member(name))));
            map.serialize_entry("groups", &List(groups))?;
        }
        map.end()
    }
}
