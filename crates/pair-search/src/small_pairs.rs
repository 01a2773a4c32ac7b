//! The contest puzzle on a board so small that building a [`Position`](crate::Position) would take
//! longer than solving it. This serves `sacheon`, and is not part of the stable API.

use alloc::vec::Vec;

use grid_core::Coord;
use turn_bfs::SmallField;

use crate::Move;

/// The kinds that fit in a set.
const KINDS: usize = 128;

/// Two tiles a kind under the default rules, with kinds and sides of at most 128.
#[derive(Clone, Debug)]
pub struct SmallPairs {
    field: SmallField,
    /// The last two cells of each kind, as rows and columns.
    cells: [[[u8; 2]; 2]; KINDS],
    counts: [u8; KINDS],
}

impl SmallPairs {
    /// The most rows or columns.
    pub const MAX_SIDE: usize = SmallField::MAX_SIDE;

    /// An empty board.
    pub const EMPTY: Self = Self {
        field: SmallField::EMPTY,
        cells: [[[0; 2]; 2]; KINDS],
        counts: [0; KINDS],
    };

    /// Adds a tile, or an obstacle if `kind` is 0. Cells must come in reading order.
    #[inline]
    pub fn add(&mut self, row: u8, col: u8, kind: u8) {
        let kind = usize::from(kind) % KINDS;
        self.field.toggle(coord([row, col]));
        self.cells[kind] = [self.cells[kind][1], [row, col]];
        self.counts[kind] = self.counts[kind].saturating_add(1);
    }

    /// What [`Solver::solve`](crate::Solver::solve) would decide, or `None` if some kind does not
    /// have two tiles. It takes the tiles off.
    pub fn clear(&mut self) -> Option<Option<Vec<Move>>> {
        self.counts[0] = 0;
        if self.counts.iter().fold(0, |all, count| all | count) & !2 != 0 {
            return None;
        }
        let (mut left, mut len) = ([0; KINDS], 0);
        for (kind, count) in self.counts.iter().enumerate().rev() {
            left[len] = kind as u8;
            len += usize::from(count / 2);
        }
        // The lowest kind is last, where removing it moves the fewest others.
        let (mut moves, mut next) = (Vec::with_capacity(len), len);
        while let Some(index) = next.checked_sub(1) {
            let [from, to] = self.cells[usize::from(left[index])];
            let (from, to) = (coord(from), coord(to));
            next = index;
            if let Some(path) = self.field.path(from, to) {
                moves.push(Move::new(left[index].into(), path));
                self.field.toggle(from);
                self.field.toggle(to);
                len -= 1;
                if index < len {
                    left.copy_within(index + 1..=len, index);
                }
                next = len;
            }
        }
        Some((len == 0).then_some(moves))
    }
}

#[inline]
fn coord([row, col]: [u8; 2]) -> Coord {
    Coord::new(row.into(), col.into())
}
