//! A Shisen-Sho board as a flat array, with rays cast cell by cell.

use anyhow::{Context, Result, ensure};
use xtask::record::Record;

const EMPTY: u8 = 0;

/// Two turns, and no gravity or gravity down.
#[derive(Clone)]
pub(crate) struct Table {
    /// The kinds by rows, with a ring round them.
    pub(super) cells: Vec<u8>,
    width: usize,
    /// 1 if paths may not use the ring, otherwise 0.
    margin: usize,
    pub(super) has_gravity: bool,
}

impl Table {
    pub(crate) fn new(record: &Record) -> Result<Self> {
        let rules = record.rules();
        let has_gravity = rules.gravity == "down";
        let is_known = has_gravity || rules.gravity == "none";
        ensure!(
            is_known && rules.turns == Some(2),
            "the baseline lacks these rules"
        );
        let width = record.tiles.first().context("no tiles")?.len() + 2;
        let mut cells = vec![EMPTY; width * (record.tiles.len() + 2)];
        for (row, kinds) in (1..).zip(&record.tiles) {
            for (col, kind) in (1..).zip(kinds) {
                cells[row * width + col] = kind.as_u64().context("not a kind")?.try_into()?;
            }
        }
        Ok(Self {
            cells,
            width,
            margin: usize::from(!rules.outside),
            has_gravity,
        })
    }

    /// Tries each two tiles of a kind, found through a chain of the earlier ones.
    pub(crate) fn legal_pairs(&self, pairs: &mut Vec<[usize; 2]>) {
        pairs.clear();
        let (mut latest, mut earlier) = ([0; 256], vec![0; self.cells.len()]);
        for (at, &kind) in self.cells.iter().enumerate() {
            if kind != EMPTY && self.has_free_side(at) {
                let mut other = std::mem::replace(&mut latest[usize::from(kind)], at);
                earlier[at] = other;
                while other != 0 {
                    if self.connects(other, at) {
                        pairs.push([other, at]);
                    }
                    other = earlier[other];
                }
            }
        }
    }

    fn has_free_side(&self, at: usize) -> bool {
        let sides = [at - self.width, at - 1, at + 1, at + self.width];
        sides
            .iter()
            .any(|&side| [EMPTY, self.cells[at]].contains(&self.cells[side]))
    }

    fn connects(&self, a: usize, b: usize) -> bool {
        let (width, height) = (self.width, self.cells.len() / self.width);
        let [a, b] = [a, b].map(|at| [at / width, at % width]);
        self.has_crossing(a, b, [width, 1], width)
            || self.has_crossing([a[1], a[0]], [b[1], b[0]], [1, width], height)
    }

    /// Whether rays along the two tiles' lines overlap at a place with a free way between the lines.
    /// A tile is `[line, place]`, and `strides` are the steps to the next line and the next place.
    fn has_crossing(
        &self,
        a: [usize; 2],
        b: [usize; 2],
        strides: [usize; 2],
        places: usize,
    ) -> bool {
        let is_free = |line, place| self.cells[line * strides[0] + place * strides[1]] == EMPTY;
        let span = |[line, place]: [usize; 2]| {
            let before = (self.margin..place)
                .rev()
                .take_while(|&at| is_free(line, at));
            let after = (place + 1..places - self.margin).take_while(|&at| is_free(line, at));
            (place - before.count(), place + after.count())
        };
        let (a_first, a_last) = span(a);
        let (b_first, b_last) = span(b);
        let between = a[0].min(b[0]) + 1..a[0].max(b[0]);
        (a_first.max(b_first)..=a_last.min(b_last))
            .any(|place| between.clone().all(|line| is_free(line, place)))
    }

    /// `pair` is in reading order, so the first fall does not move the second tile.
    pub(super) fn remove(&mut self, pair: [usize; 2]) {
        for mut at in pair {
            while self.has_gravity && self.cells[at - self.width] != EMPTY {
                self.cells[at] = self.cells[at - self.width];
                at -= self.width;
            }
            self.cells[at] = EMPTY;
        }
    }
}
