use grid_core::{BitGrid, Coord};
use serde::ser::{Serialize, SerializeMap, Serializer};
use slide_model::{CellKind, Surface};

use super::parts::{MirrorFields, TargetField, text_rows};
use super::rules::RuleFields;
use super::turning::{self, LastMove};
use crate::Board;
use crate::layout::{Layout, Mark};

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

/// `board` if a character a cell says everything. Otherwise `walls`, `robots` and `goal`, with a `board`
/// of the other cells if it has more than obstacles, or else `obstacles` if there are any. Several goals
/// are in that `board` if they fit, and otherwise `goals`; so are marbles other than one of each colour.
/// Then `mirrors` if there are any, `target` and `rules`, and in mid-play what the rules remember:
/// `travelled`, `last_move` or `last_axes`, and `painted`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let terrain = self.terrain();
        let rules = self.rules();
        let mut map = serializer.serialize_map(None)?;
        let layout = Layout::of(self);
        match layout.is_plain() {
            true => map.serialize_entry("board", &rows(&layout))?,
            false => self.write_in_parts(&mut map)?,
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
        if rules.paint() && self.painted().next().is_some() {
            map.serialize_entry("painted", &Lazy(|| self.painted()))?;
        }
        map.end()
    }
}

impl Board {
    fn write_in_parts<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let terrain = self.terrain();
        let walls = || text_rows(self.size(), |cell| self.record_wall_digit(cell));
        map.serialize_entry("walls", &Lazy(walls))?;
        let is_pair = self.red_marbles() == 1 && self.robots().len() == 2;
        let shows_robots = self.rules().tilt() && !is_pair;
        if !shows_robots {
            map.serialize_entry("robots", &Lazy(|| self.robots()))?;
        }
        let has_gems = self.gems().next().is_some();
        let showing = |shows_goals| {
            Layout::of(self).keeping(|mark| match mark {
                Mark::Robot(_) => shows_robots,
                Mark::Goal => shows_goals,
                Mark::Gem => has_gems,
            })
        };
        let shows_goals = self.goals().len() > 1 && showing(true).has_one_symbol_a_cell();
        match self.goals().len() {
            1 => map.serialize_entry("goal", &self.goal())?,
            0 if has_gems || self.rules().paint() => {}
            _ if shows_goals => {}
            _ => map.serialize_entry("goals", &Lazy(|| self.goals()))?,
        }
        let has_pairs = terrain.portals().count() > self.rules().portals().len();
        let layout = showing(shows_goals);
        if layout.marked_cells().next().is_some() || !terrain.is_all_ice() || has_pairs {
            map.serialize_entry("board", &rows(&layout))?;
        } else if terrain.obstacles().count() > 0 {
            map.serialize_entry("obstacles", &cell_list(terrain.obstacles()))?;
        }
        Ok(())
    }

    /// The cells that are painted, but for those under the robots.
    fn painted(&self) -> impl Iterator<Item = Coord> {
        let mut left = self.gems().peekable();
        self.size().cells().filter(move |cell| {
            let kind = CellKind::at(self.terrain(), *cell);
            left.next_if_eq(cell).is_none()
                && kind != CellKind::Obstacle
                && kind.surface() != Surface::Pit
                && self.robots().all(|robot| robot != *cell)
        })
    }
}

fn rows(layout: &Layout) -> impl Serialize {
    Lazy(|| (0..layout.board.size().rows() as i32).map(|row| layout.row(row)))
}
