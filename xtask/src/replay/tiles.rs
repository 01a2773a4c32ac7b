use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::place;
use crate::record::{Cell, Record, Removal, Way, plain};

/// Checks that the removals are legal, each by a path with the fewest turns, and clear the board.
/// Returns the kind that each one removes.
pub fn replay(record: &Record, moves: &[Removal]) -> Result<Vec<String>> {
    let mut game = Game::new(record);
    let mut kinds = Vec::new();
    for (number, next) in (1..).zip(moves) {
        kinds.push(game.play(next).with_context(|| format!("move {number}"))?);
    }
    ensure!(game.tiles.is_empty(), "{} tiles are left", game.tiles.len());
    Ok(kinds)
}

#[derive(Default)]
struct Game {
    /// Rows and columns.
    size: [i32; 2],
    tiles: HashMap<Cell, String>,
    obstacles: HashSet<Cell>,
    max_turns: u64,
    ring: i32,
    gravity: Vec<String>,
    groups: Vec<Vec<String>>,
}

/// One spelling for each number.
fn kind(symbol: String) -> String {
    let number = symbol.parse::<i32>();
    number.map_or(symbol, |number| number.to_string())
}

impl Game {
    fn new(record: &Record) -> Self {
        let rules = record.rules();
        let letters = |row: &String| row.chars().map(String::from).collect_vec();
        let words = |row: &Vec<_>| row.iter().map(plain).map(kind).collect_vec();
        let rows = record.board.iter().map(letters);
        let rows = rows.chain(record.tiles.iter().map(words)).collect_vec();
        let mut game = Self {
            size: [rows.len(), rows.first().map_or(0, Vec::len)].map(|side| side as i32),
            max_turns: rules.turns.unwrap_or(1),
            ring: rules.outside.into(),
            gravity: match rules.gravity.as_array() {
                Some(list) => words(list),
                None => Vec::from_iter(rules.gravity.as_str().map(String::from)),
            },
            groups: rules.groups.iter().map(words).collect(),
            ..Self::default()
        };
        for (row, symbols) in (0..).zip(rows) {
            for (col, symbol) in (0..).zip(symbols) {
                match symbol.as_str() {
                    "" | "." | "0" => {}
                    "*" | "#" | "-1" => _ = game.obstacles.insert([row, col]),
                    _ => _ = game.tiles.insert([row, col], symbol),
                }
            }
        }
        game
    }

    fn is_free(&self, cell: Cell, ring: i32) -> bool {
        (0..2).all(|axis| (-ring..self.size[axis] + ring).contains(&cell[axis]))
            && !self.tiles.contains_key(&cell)
            && !self.obstacles.contains(&cell)
    }

    /// Groups that share a kind act as one.
    fn matches(&self, a: &String, b: &String) -> bool {
        let mut alike = HashSet::from([a]);
        for _ in &self.groups {
            for group in &self.groups {
                if group.iter().any(|kind| alike.contains(kind)) {
                    alike.extend(group);
                }
            }
        }
        alike.contains(b)
    }

    fn play(&mut self, next: &Removal) -> Result<String> {
        let tile = |cell| {
            let found = self.tiles.get(&cell);
            found.with_context(|| format!("there is no tile at {}", place(cell)))
        };
        let first = tile(next.from)?.clone();
        let second = tile(next.to)?;
        ensure!(next.from < next.to, "it does not go in reading order");
        ensure!(self.matches(&first, second), "the tiles do not match");
        self.check_path(next)?;
        self.tiles.remove(&next.from);
        self.tiles.remove(&next.to);
        for gravity in self.gravity.clone() {
            while self.fall_one_cell(&gravity)? {}
        }
        Ok(first)
    }

    fn check_path(&self, next: &Removal) -> Result<()> {
        let turns = next.via.len() as u64;
        ensure!(turns <= self.max_turns, "the path has too many turns");
        let points = [&[next.from][..], &next.via, &[next.to]].concat();
        let mut cells = Vec::new();
        for (mut cell, end) in points.into_iter().tuple_windows() {
            let is_straight = (cell[0] == end[0]) != (cell[1] == end[1]);
            ensure!(is_straight, "the leg to {} is not straight", place(end));
            while cell != end {
                cell = [0, 1].map(|axis| cell[axis] + end[axis].cmp(&cell[axis]) as i32);
                cells.push(cell);
            }
        }
        cells.pop();
        if let Some(&cell) = cells.iter().find(|&&cell| !self.is_free(cell, self.ring)) {
            bail!("the path is blocked at {}", place(cell));
        }
        let has_better = self.connects_with_fewer_turns(next.from, next.to, turns);
        ensure!(!has_better, "a path with fewer turns exists");
        Ok(())
    }

    fn connects_with_fewer_turns(&self, from: Cell, to: Cell, turns: u64) -> bool {
        let mut seen = HashSet::new();
        let mut layer = vec![from];
        for _ in 0..turns {
            let mut reached = Vec::new();
            for (start, way) in layer.into_iter().cartesian_product(Way::ALL) {
                let mut cell = way.step(start);
                while self.is_free(cell, self.ring) {
                    reached.extend(seen.insert(cell).then_some(cell));
                    cell = way.step(cell);
                }
                if cell == to {
                    return true;
                }
            }
            layer = reached;
        }
        false
    }

    /// Whether any tile could move.
    fn fall_one_cell(&mut self, gravity: &str) -> Result<bool> {
        let mut has_moved = false;
        for cell in self.tiles.keys().copied().collect_vec() {
            let ahead = self.pulled(gravity, cell)?;
            if self.is_free(ahead, 0)
                && let Some(kind) = self.tiles.remove(&cell)
            {
                self.tiles.insert(ahead, kind);
                has_moved = true;
            }
        }
        Ok(has_moved)
    }

    /// The cell that a tile is pulled to next: its own, if that would cross the middle.
    fn pulled(&self, gravity: &str, cell: Cell) -> Result<Cell> {
        let (axis, is_inward) = match gravity {
            "none" => return Ok(cell),
            "to-middle-row" => (0, true),
            "from-middle-row" => (0, false),
            "to-middle-col" => (1, true),
            "from-middle-col" => (1, false),
            "left-right" | "right-left" | "up-down" | "down-up" => {
                let axis = usize::from(gravity.contains("up"));
                let half = usize::from(cell[axis] >= self.size[axis] / 2);
                return self.pulled(gravity.split('-').collect_vec()[half], cell);
            }
            _ => return Ok(serde_json::from_value::<Way>(gravity.into())?.step(cell)),
        };
        let in_first_half = |cell: Cell| cell[axis] < self.size[axis] / 2;
        let mut ahead = cell;
        ahead[axis] += if in_first_half(cell) == is_inward {
            1
        } else {
            -1
        };
        let crosses = in_first_half(ahead) != in_first_half(cell);
        Ok(if crosses { cell } else { ahead })
    }
}
