//! Makes a failing input smaller, a cut at a time.

use std::ops::Range;

use super::{Input, Problem};

/// Something to take off a board.
enum Cut {
    Rows(Range<usize>),
    Cols(Range<usize>),
    /// Both tiles of a letter.
    Letter(u8),
    Obstacle(usize, usize),
}

impl Input {
    /// A smaller input of the same problem that `still_fails`, from which no line, pair or obstacle can
    /// be taken.
    ///
    /// # Errors
    ///
    /// The first error of `still_fails`.
    pub fn shrink<E>(
        mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<Self, E> {
        loop {
            let before = self.clone();
            for cut in before.cuts() {
                if let Some(smaller) = self.without(cut)
                    && still_fails(&smaller)?
                {
                    self = smaller;
                }
            }
            if self == before {
                return Ok(self);
            }
        }
    }

    /// The largest first.
    fn cuts(&self) -> Vec<Cut> {
        let [rows, cols] = self.size();
        let mut cuts = Vec::new();
        for length in (0..=rows.max(cols).ilog2()).rev().map(|log| 1 << log) {
            let runs = |lines: usize| {
                (0..lines / length)
                    .rev()
                    .map(move |run| run * length..(run + 1) * length)
            };
            cuts.extend(runs(rows).map(Cut::Rows).chain(runs(cols).map(Cut::Cols)));
        }
        cuts.extend((b'A'..=b'Z').map(Cut::Letter));
        cuts.extend((0..rows).flat_map(|row| (0..cols).map(move |col| Cut::Obstacle(row, col))));
        cuts
    }

    /// The board after `cut`, if that changes it and it stays valid.
    fn without(&self, cut: Cut) -> Option<Self> {
        let [rows, cols] = self.size();
        let problem = self.problem;
        let is_inside = |lines: &Range<usize>, count: usize| {
            lines.start >= problem.border() && lines.end + problem.border() <= count
        };
        let can_spare = |lines: &Range<usize>, count: usize| {
            is_inside(lines, count) && problem.sides().contains(&(count - lines.len()))
        };
        let mut cells = self.cells.clone();
        match cut {
            Cut::Rows(lines) if can_spare(&lines, rows) => drop(cells.drain(lines)),
            Cut::Cols(lines) if can_spare(&lines, cols) => {
                cells
                    .iter_mut()
                    .for_each(|row| drop(row.drain(lines.clone())));
            }
            Cut::Letter(letter) if problem == Problem::Sacheon => erase(&mut cells, letter),
            Cut::Obstacle(row, col)
                if is_inside(&(row..row + 1), rows) && is_inside(&(col..col + 1), cols) =>
            {
                let cell = &mut cells[row][col];
                let is_obstacle =
                    matches!((problem, *cell), (_, b'*' | b'#') | (Problem::Robot, b'D'));
                *cell = is_obstacle.then_some(b'.')?;
            }
            _ => return None,
        }
        let count = |cells: &[Vec<u8>], symbol| {
            cells
                .iter()
                .flatten()
                .filter(|&&cell| cell == symbol)
                .count()
        };
        let has_pieces = if problem == Problem::Sacheon {
            // A tile that has lost its partner goes too.
            for letter in b'A'..=b'Z' {
                if count(&cells, letter) == 1 {
                    erase(&mut cells, letter);
                }
            }
            cells.iter().flatten().any(u8::is_ascii_uppercase)
        } else {
            problem
                .pieces()
                .iter()
                .all(|&piece| count(&cells, piece) == 1)
        };
        (has_pieces && cells != self.cells).then_some(Self { problem, cells })
    }
}

fn erase(cells: &mut [Vec<u8>], letter: u8) {
    let tiles = cells.iter_mut().flatten().filter(|cell| **cell == letter);
    tiles.for_each(|cell| *cell = b'.');
}
