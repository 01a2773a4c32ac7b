//! Results as maps.

use ricochet_board::{Lazy, cell_list};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Analysis, Coord, DistanceTable, Hint, Move, Solution};

/// `{"robot":0,"dir":"right","to":[0,2]}`, or `{"dir":"right"}` for a tilt.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_tilt() {
            return serializer.collect_map([("dir", self.dir())]);
        }
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("robot", &self.robot())?;
        map.serialize_entry("dir", &self.dir())?;
        map.serialize_entry("to", &self.to())?;
        map.end()
    }
}

/// `{"length":1,"moves":[..]}`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("length", &self.moves().len())?;
        map.serialize_entry("moves", self.moves())?;
        map.end()
    }
}

/// `{"move":{..},"moves_left":4}`. The move is null once the game is won. If fewer moves may do, it has
/// `"shortest":false` too.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3 - usize::from(self.is_shortest())))?;
        map.serialize_entry("move", &self.next_move())?;
        map.serialize_entry("moves_left", &self.moves_left())?;
        if !self.is_shortest() {
            map.serialize_entry("shortest", &false)?;
        }
        map.end()
    }
}

/// A map of `solvable`, `length`, `solution_count`, `distances` as rows, the lists of cells `traps`
/// and `touched`, `horizon`, `goal_distances`, `idle_obstacles` and `difficulty`. Whatever is `None` is null.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(10))?;
        map.serialize_entry("solvable", &self.is_solvable())?;
        map.serialize_entry("length", &self.length())?;
        // Many formats have no 128-bit numbers, and few puzzles need them.
        match u64::try_from(self.solution_count()) {
            Ok(count) => map.serialize_entry("solution_count", &count)?,
            Err(_) => map.serialize_entry("solution_count", &self.solution_count())?,
        }
        map.serialize_entry("distances", &rows(self.distances()))?;
        map.serialize_entry("traps", &self.traps().map(cell_list))?;
        map.serialize_entry("touched", &cell_list(self.touched()))?;
        map.serialize_entry("horizon", &self.horizon())?;
        map.serialize_entry("goal_distances", &self.goal_distances().map(rows))?;
        map.serialize_entry("idle_obstacles", &self.idle_obstacles().map(cell_list))?;
        map.serialize_entry("difficulty", &self.difficulty())?;
        map.end()
    }
}

fn rows(table: &DistanceTable) -> impl Serialize {
    let size = table.size();
    let row = move |row| {
        Lazy(move || (0..size.cols() as i32).map(move |col| table.get(Coord::new(row, col))))
    };
    Lazy(move || (0..size.rows() as i32).map(row))
}
