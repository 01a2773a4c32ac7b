//! The contest puzzle on a board so small that building a [`Position`](crate::Position) would take
//! longer than solving it. This serves `sacheon`, and is not part of the stable API.

use alloc::vec::Vec;

use grid_core::Coord;
use turn_bfs::SmallField;

use crate::Move;

/// The kinds that fit in a set.
const KINDS: usize = 128;

/// Two tiles a kind under the default rules, with kinds and sides of at most 128.
///
/// This is not part of the stable API.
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

    /// Adds a tile, or an obstacle if `kind` is 0.
    #[inline]
    pub fn add(&mut self, row: u8, col: u8, kind: u8) {
        let kind = usize::from(kind) % KINDS;
        self.field.toggle(coord([row, col]));
        self.cells[kind] = [self.cells[kind][1], [row, col]];
        self.counts[kind] = self.counts[kind].saturating_add(1);
    }

    /// What [`Solver::solve`](crate::Solver::solve) would decide, or `None` if some kind does not
    /// have two tiles or there are over 63 pairs. It takes the tiles off.
    pub fn clear(&mut self) -> Option<Option<Vec<Move>>> {
        self.counts[0] = 0;
        if self.counts.iter().fold(0, |all, count| all | count) & !2 != 0 {
            return None;
        }
        let (mut kinds, mut len) = ([0; KINDS], 0);
        for (kind, count) in self.counts.iter().enumerate() {
            kinds[len] = kind as u8;
            len += usize::from(count / 2);
        }
        if len >= 64 {
            return None;
        }
        // A path keeps to the lines of its ends, so a removal can open only the pairs on its own.
        let (mut on_row, mut on_col) = ([0u64; Self::MAX_SIDE], [0u64; Self::MAX_SIDE]);
        for (pair, &kind) in kinds[..len].iter().enumerate() {
            for [row, col] in self.cells[usize::from(kind)] {
                on_row[usize::from(row)] |= 1 << pair;
                on_col[usize::from(col)] |= 1 << pair;
            }
        }
        let (mut moves, mut left) = (Vec::with_capacity(len), (1u64 << len) - 1);
        let mut untried = left;
        while untried != 0 {
            let pair = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let [a, b] = self.cells[usize::from(kinds[pair])].map(u16::from_be_bytes);
            let (from, to) = (a.min(b).to_be_bytes(), a.max(b).to_be_bytes());
            if let Some(path) = self.field.path(coord(from), coord(to)) {
                moves.push(Move::new(kinds[pair].into(), path));
                left &= !(1 << pair);
                for cell @ [row, col] in [from, to] {
                    self.field.toggle(coord(cell));
                    untried |= left & (on_row[usize::from(row)] | on_col[usize::from(col)]);
                }
            }
        }
        Some((left == 0).then_some(moves))
    }
}

#[inline]
fn coord([row, col]: [u8; 2]) -> Coord {
    Coord::new(row.into(), col.into())
}
