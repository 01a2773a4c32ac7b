//! Results as maps.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Analysis, Hint, Move, Pair, Solution};

struct PairFields(Pair);

impl Serialize for PairFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("from", self.0.from), ("to", self.0.to)])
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
/// `stuck_tiles`, `random_games`, `random_wins`, `clear_share` and `mean_cleared`.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(9))?;
        map.serialize_entry("solvable", &self.is_solvable())?;
        map.serialize_entry("first_moves", &self.first_moves().len())?;
        map.serialize_entry("losing_first_moves", &self.losing_moves().len())?;
        map.serialize_entry(
            "losing_pairs",
            &Vec::from_iter(self.losing_moves().iter().copied().map(PairFields)),
        )?;
        map.serialize_entry("stuck_tiles", self.stuck_tiles())?;
        map.serialize_entry("random_games", &self.random_games())?;
        map.serialize_entry("random_wins", &self.random_wins())?;
        map.serialize_entry("clear_share", &self.clear_share())?;
        map.serialize_entry("mean_cleared", &self.mean_cleared())?;
        map.end()
    }
}
