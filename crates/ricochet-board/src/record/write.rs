use grid_core::{BitGrid, Coord};
use serde::ser::{Serialize, SerializeMap, Serializer};
use slide_model::Target;

use super::rules::RuleFields;
use super::turning::{self, LastMove};
use crate::Board;
use crate::text::slant_symbol;

/// A list that is made only as it is written.
#[derive(Debug)]
pub struct Lazy<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The cells of `grid` as a list.
pub fn cell_list(grid: &BitGrid) -> impl Serialize {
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
        let terrain = self.terrain();
        let rules = self.rules();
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
                map.serialize_entry("obstacles", &cell_list(terrain.obstacles()))?;
            }
        }
        if terrain.mirrors().len() > 0 {
            let fields = |(at, mirror): (_, slide_model::Mirror)| MirrorFields {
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
