use grid_core::BitGrid;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::parts::{MirrorFields, TargetField, text_rows};
use super::rules::RuleFields;
use super::turning::{self, LastMove};
use crate::Board;
use crate::text::terrain_symbol;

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

/// `board` if a character a cell says everything. Otherwise `walls`, `robots` and `goal`, with
/// a `board` of the bare cells if there is ground or a pit, or else `obstacles` if there are any.
/// Then `mirrors` if there are any, `target` and `rules`, and in mid-play under a rule on turning,
/// `travelled`, and `last_move` or `last_axes`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let terrain = self.terrain();
        let rules = self.rules();
        let mut map = serializer.serialize_map(None)?;
        if self.is_plain() {
            let rows = || (0..self.size().rows() as i32).map(|row| self.plain_row(row));
            map.serialize_entry("board", &Lazy(rows))?;
        } else {
            let walls = || text_rows(self.size(), |cell| self.record_wall_digit(cell));
            map.serialize_entry("walls", &Lazy(walls))?;
            map.serialize_entry("robots", &Lazy(|| self.robots()))?;
            map.serialize_entry("goal", &self.goal())?;
            if !terrain.is_all_ice() {
                let cells = || text_rows(self.size(), |cell| terrain_symbol(terrain, cell));
                map.serialize_entry("board", &Lazy(cells))?;
            } else if terrain.obstacles().count() > 0 {
                map.serialize_entry("obstacles", &cell_list(terrain.obstacles()))?;
            }
        }
        if terrain.mirrors().len() > 0 {
            let fields = |(at, mirror)| MirrorFields::new(at, mirror);
            map.serialize_entry("mirrors", &Lazy(|| terrain.mirrors().map(fields)))?;
        }
        map.serialize_entry("target", &TargetField(rules.target()))?;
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
