use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::format::text::letter;
use crate::kind::{Alphabet, classify};
use crate::{Analysis, Board, Cell, Gravity, Hint, Move, Pair, Rules, Solution};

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

struct Cells(Pair);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("from", self.0.from), ("to", self.0.to)])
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

/// `{"from":[0,1],"to":[2,2],"via":[[0,2]]}`.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("from", &self.from())?;
        map.serialize_entry("to", &self.to())?;
        map.serialize_entry("via", self.via())?;
        map.end()
    }
}

/// `{"order":"AB","moves":[..]}`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("order", &self.order())?;
        map.serialize_entry("moves", self.moves())?;
        map.end()
    }
}

/// `{"kind":"A","move":{..},"moves_left":4}`. The first two are null on a clear board.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("kind", &self.kind().map(|kind| kind.text()))?;
        map.serialize_entry("move", &self.next_move())?;
        map.serialize_entry("moves_left", &self.moves_left())?;
        map.end()
    }
}

/// A map of `solvable`, the counts `first_moves` and `losing_first_moves`, the list `losing_pairs`,
/// `stuck_tiles`, `random_games`, `random_wins` and `clear_share`.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(8))?;
        map.serialize_entry("solvable", &self.is_solvable())?;
        map.serialize_entry("first_moves", &self.first_moves().len())?;
        map.serialize_entry("losing_first_moves", &self.losing_moves().len())?;
        map.serialize_entry(
            "losing_pairs",
            &List(self.losing_moves().iter().copied().map(Cells)),
        )?;
        map.serialize_entry("stuck_tiles", self.stuck_tiles())?;
        map.serialize_entry("random_games", &self.random_games())?;
        map.serialize_entry("random_wins", &self.random_wins())?;
        map.serialize_entry("clear_share", &self.clear_share())?;
        map.end()
    }
}
