use serde::ser::{Serialize, SerializeMap, Serializer};
use slide_search::{BitGrid, Coord, Target};

use super::rules::RuleFields;
use super::turning::{self, LastMove};
use crate::format::text::slant_symbol;
use crate::{Analysis, Board, Hint, Move, Solution};

/// A list that is made only as it is written.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn cells(grid: &BitGrid) -> impl Serialize {
    Lazy(|| grid.iter())
}

#[derive(serde::Serialize)]
struct MirrorFields {
    at: Coord,
    slant: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<usize>,
}

/// `board` if a character a cell says everything. Otherwise `walls`, `robots` and `goal`, with
/// a `board` of the bare cells if there is ground or a pit, or else `obstacles` if there are any.
/// Then `mirrors` if there are any, `target` and `rules`, and in mid-play under a rule on turning,
/// `travelled`, and `last_move` or `last_axes`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (terrain, rules) = (self.terrain(), self.rules());
        let rows = || 0..self.size().rows() as i32;
        let mut map = serializer.serialize_map(None)?;
        if self.is_plain() {
            map.serialize_entry("board", &Lazy(|| rows().map(|row| self.plain_row(row))))?;
        } else {
            map.serialize_entry("walls", &Lazy(|| rows().map(|row| self.wall_digits(row))))?;
            map.serialize_entry("robots", &Lazy(|| self.robots()))?;
            map.serialize_entry("goal", &self.goal())?;
            if !terrain.is_all_ice() {
                let cells =
                    |row| (0..self.size().cols() as i32).map(move |col| Coord::new(row, col));
                let row = |row| String::from_iter(cells(row).map(|cell| self.terrain_symbol(cell)));
                map.serialize_entry("board", &Lazy(|| rows().map(row)))?;
            } else if terrain.obstacles().count() > 0 {
                map.serialize_entry("obstacles", &cells(terrain.obstacles()))?;
            }
        }
        if terrain.mirrors().len() > 0 {
            let fields = |(at, mirror): (_, crate::Mirror)| MirrorFields {
                at,
                slant: slant_symbol(mirror.slant),
                passes: mirror.passes,
            };
            map.serialize_entry("mirrors", &Lazy(|| terrain.mirrors().map(fields)))?;
        }
        match rules.target() {
            Target::Robot(robot) => map.serialize_entry("target", &robot)?,
            _ => map.serialize_entry("target", "any")?,
        }
        map.serialize_entry("rules", &RuleFields::of(rules))?;
        if let Some(axes) = turning::write_travelled(self) {
            map.serialize_entry("travelled", &axes)?;
        }
        if let Some(last_move) = LastMove::of(self) {
            map.serialize_entry("last_move", &last_move)?;
        }
        if let Some(axes) = turning::write_last_axes(self) {
            map.serialize_entry("last_axes", &axes)?;
        }
        map.end()
    }
}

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

/// `{"move":{..},"moves_left":4}`. The move is null once the game is won.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("move", &self.next_move())?;
        map.serialize_entry("moves_left", &self.moves_left())?;
        map.end()
    }
}

/// A map of `solvable`, `length`, `solution_count`, `distances` as rows, the lists of cells `traps`
/// and `touched`, and `horizon`. Whatever is `None` is null.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (distances, size) = (self.distances(), self.distances().size());
        let row = |row| {
            Lazy(move || {
                (0..size.cols() as i32).map(move |col| distances.get(Coord::new(row, col)))
            })
        };
        let mut map = serializer.serialize_map(Some(7))?;
        map.serialize_entry("solvable", &self.is_solvable())?;
        map.serialize_entry("length", &self.length())?;
        // Many formats have no 128-bit numbers, and few puzzles need them.
        match u64::try_from(self.solution_count()) {
            Ok(count) => map.serialize_entry("solution_count", &count)?,
            Err(_) => map.serialize_entry("solution_count", &self.solution_count())?,
        }
        map.serialize_entry("distances", &Lazy(|| (0..size.rows() as i32).map(row)))?;
        map.serialize_entry("traps", &self.traps().map(cells))?;
        map.serialize_entry("touched", &cells(self.touched()))?;
        map.serialize_entry("horizon", &self.horizon())?;
        map.end()
    }
}
