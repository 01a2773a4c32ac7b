//! How positions are numbered, and what a slide does on each cell.
//!
//! A placement's number is its place among all sets of as many open cells, in the combinatorial
//! number system: the sum of `C(rank, i)` over its `i`th lowest cells.

use alloc::vec::Vec;

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, Coord, Dir, Size, Spot};
use slide_model::{MAX_ROBOTS, Position, Puzzle, Rays, Terrain};
use smallvec::SmallVec;

use super::cell_set::FIXED_SIDE;

pub(super) const MOST_HELPERS: usize = MAX_ROBOTS - 1;
const CLOSED: u32 = u32::MAX;
/// A board of this many cells takes one word a set, and a fixed set would waste the rest.
const SMALL_AREA: usize = 64;
/// What a thread keeps for each place in a block, beside its sets.
const BYTES_A_PLACE: usize = 64;
/// What is kept for each cell, and what a thread needs in sets beside those of its block.
const BYTES_A_CELL: usize = 16;
const SPARE_SETS: usize = 32;
const SETS_A_LINE_CELL: usize = 20;
/// Two sets for each of two layers, if every cell of a line starts a segment.
const SUMS_A_HELPER: usize = 4;

/// The helpers' rows, or their columns, in ascending order. They name a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lines([u16; MOST_HELPERS]);

impl Lines {
    /// Stored last first, so that blocks sort as their placements do.
    pub(super) fn sorted(lines: impl Iterator<Item = usize>) -> Self {
        let mut all = [0; MOST_HELPERS];
        let count = all
            .iter_mut()
            .rev()
            .zip(lines)
            .map(|(slot, line)| *slot = line as u16)
            .count();
        all[MOST_HELPERS - count..].sort_unstable_by(|a, b| b.cmp(a));
        Self(all)
    }

    #[inline]
    pub(super) fn of(self, helper: usize) -> usize {
        self.0[MOST_HELPERS - 1 - helper].into()
    }
}

/// What a slide does on a cell, with no robot in its way. It does both on ground, and neither before
/// a pit or an open edge.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// It can go on to the next cell.
    pub(super) may_pass: bool,
    /// It ends here if it has entered the cell.
    pub(super) ends: bool,
}

/// The numbering of a puzzle's positions, and what a slide does on each cell.
#[derive(Debug)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) is_fixed: bool,
    /// The bits of a row, and the words of a set.
    pub(super) stride: usize,
    pub(super) words: usize,
    pub(super) helpers: usize,
    /// How many robots may finish.
    pub(super) targets: usize,
    pub(super) placements: usize,
    pub(super) goal: usize,
    /// By bit, in the order of [`Dir::ALL`].
    pub(super) steps: Vec<[Step; 4]>,
    /// By bit, the cell's place among the open ones.
    ranks: Vec<u32>,
    /// The bits of the open cells.
    pub(super) open: Vec<u32>,
    /// `C(rank, i + 1)` for each helper `i`, by rank.
    binomials: Vec<[usize; MOST_HELPERS]>,
}

/// Going back along `axis`, and going on.
pub(super) fn dirs(axis: Axis) -> [Dir; 2] {
    [axis.dir(1, 0), axis.dir(0, 1)]
}

impl Layout {
    /// Whether a robot can be on `cell`, and is not closed in on all four sides there.
    pub fn is_open(terrain: &Terrain, cell: Coord) -> bool {
        terrain.can_hold(cell) && Dir::ALL.iter().any(|&side| !terrain.is_barred(cell, side))
    }

    /// Whether the sets are fixed, and the bits of a row and the words of a set.
    fn shape(size: Size) -> (bool, usize, usize) {
        let is_fixed = size.area() > SMALL_AREA && size.rows().max(size.cols()) <= FIXED_SIDE;
        let (rows, stride) = if is_fixed {
            (FIXED_SIDE, FIXED_SIDE)
        } else {
            (size.rows(), size.cols())
        };
        (is_fixed, stride, (rows * stride).div_ceil(WORD_BITS))
    }

    /// The memory of a sweep with `sets` for each placement. It saturates.
    pub(super) fn bytes(puzzle: &Puzzle, sets: usize, threads: usize) -> usize {
        let (size, helpers) = (puzzle.terrain.size(), puzzle.robot_count() as u128 - 1);
        let open = size
            .cells()
            .filter(|&cell| Self::is_open(&puzzle.terrain, cell))
            .count() as u128;
        let choose = |count: u128, i| count.saturating_mul(open.saturating_sub(i)) / (i + 1);
        let set_bytes = Self::shape(size).2 * size_of::<usize>();
        let side = size.rows().max(size.cols());
        let block = (side as u128).pow(helpers as u32);
        let placements = (0..helpers).fold(1, choose);
        if placements >= u32::MAX.into() {
            return usize::MAX;
        }
        let parts = [
            (placements, sets * set_bytes),
            (
                block * threads as u128,
                SUMS_A_HELPER * helpers.saturating_sub(1) as usize * set_bytes + BYTES_A_PLACE,
            ),
            (
                ((SPARE_SETS + SETS_A_LINE_CELL * side * helpers as usize) * threads) as u128,
                set_bytes,
            ),
            (
                size.area() as u128,
                BYTES_A_CELL + usize::from(helpers > 0) * size_of::<[usize; MOST_HELPERS]>(),
            ),
        ];
        let bytes = parts.map(|(count, each)| count.saturating_mul(each as u128));
        (bytes.into_iter().fold(0, u128::saturating_add).try_into()).unwrap_or(usize::MAX)
    }

    /// Its [`bytes`](Self::bytes) must not saturate.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (terrain, movement) = (&puzzle.terrain, puzzle.movement());
        let size = terrain.size();
        let helpers = puzzle.robot_count() - 1;
        let (is_fixed, stride, words) = Self::shape(size);
        let mut layout = Self {
            size,
            is_fixed,
            stride,
            words,
            helpers,
            targets: puzzle.targets().len(),
            placements: 1,
            goal: 0,
            steps: alloc::vec![Default::default(); words * WORD_BITS],
            ranks: alloc::vec![CLOSED; words * WORD_BITS],
            open: Vec::new(),
            binomials: Vec::new(),
        };
        layout.goal = layout.bit(Spot::of(puzzle.goal()));
        let mut binomials = [0usize; MOST_HELPERS];
        for cell in size.cells().filter(|&cell| Self::is_open(terrain, cell)) {
            let bit = layout.bit(Spot::of(cell));
            layout.steps[bit] = Dir::ALL.map(|dir| Step {
                may_pass: Rays::of(puzzle).ray(0, cell, dir).next().is_some(),
                ends: movement.ends_on(cell, dir),
            });
            layout.ranks[bit] = layout.open.len() as u32;
            layout.open.push(bit as u32);
            layout.binomials.extend((helpers > 0).then_some(binomials));
            // Pascal's triangle, a row at a time.
            for i in (0..helpers).rev() {
                binomials[i] =
                    binomials[i].saturating_add(if i == 0 { 1 } else { binomials[i - 1] });
            }
        }
        layout.placements = binomials[..helpers].last().copied().unwrap_or(1);
        layout
    }

    #[inline]
    pub(super) fn bit(&self, spot: Spot) -> usize {
        spot.row() * self.stride + spot.col()
    }

    /// The cell of a bit in a set.
    pub fn spot(&self, bit: usize) -> Spot {
        Spot::new(bit / self.stride, bit % self.stride)
    }

    #[inline]
    pub(super) fn is_open_bit(&self, bit: usize) -> bool {
        self.ranks[bit] != CLOSED
    }

    /// What a helper on `bit` adds to a placement's number, with `below` others on lower cells. On a
    /// closed cell it is the number of the spare placement.
    #[inline]
    pub(super) fn term(&self, spot: Spot, below: usize) -> u32 {
        let row = self.binomials.get(self.ranks[self.bit(spot)] as usize);
        row.map_or(self.placements, |row| row[below]) as u32
    }

    /// The number of cells that a robot can be on.
    pub fn open_cells(&self) -> usize {
        self.open.len()
    }

    /// With each robot that may finish as the target.
    pub(super) fn positions(&self) -> u64 {
        self.placements as u64 * self.open.len().saturating_sub(self.helpers) as u64
    }

    /// The helpers' placement and the bit of `target`, if all are on different open cells.
    pub fn locate(&self, position: &Position, target: usize) -> Option<(usize, usize)> {
        let bit = self.bit(position.spot(target));
        let mut ranks: SmallVec<[u32; MAX_ROBOTS]> = position
            .others(target)
            .map(|spot| self.ranks[self.bit(spot)])
            .collect();
        ranks.sort_unstable();
        let is_valid = self.ranks[bit] != CLOSED
            && !ranks.contains(&CLOSED)
            && !ranks.contains(&self.ranks[bit])
            && ranks.windows(2).all(|pair| pair[0] != pair[1]);
        let terms = ranks
            .iter()
            .enumerate()
            .map(|(i, &rank)| self.binomials[rank as usize][i]);
        is_valid.then(|| (terms.sum(), bit))
    }

    /// The helpers' cells, in reading order.
    pub fn helpers_of(&self, mut placement: usize) -> impl Iterator<Item = Spot> {
        let mut spots = SmallVec::<[Spot; MOST_HELPERS]>::new();
        for i in (0..self.helpers).rev() {
            let rank = self.binomials.partition_point(|row| row[i] <= placement) - 1;
            placement -= self.binomials[rank][i];
            spots.push(self.spot(self.open[rank] as usize));
        }
        spots.into_iter().rev()
    }

    /// How many lines `axis` has, and the cells in each.
    pub(super) fn lines(&self, axis: Axis) -> (usize, usize) {
        axis.orient(self.size.rows(), self.size.cols())
    }

    /// The ways to place the helpers on a block's lines, if they could share cells.
    pub(super) fn block_len(&self, axis: Axis) -> usize {
        self.lines(axis).1.pow(self.helpers as u32)
    }

    /// Every block, some of them empty.
    pub(super) fn blocks(&self, axis: Axis) -> impl Iterator<Item = Lines> {
        let last = self.lines(axis).0 - 1;
        let helpers = self.helpers;
        let next = move |lines: &[usize; MOST_HELPERS]| {
            let raised = (0..helpers).rfind(|&i| lines[i] < last)?;
            let mut next = *lines;
            next[raised..helpers].fill(lines[raised] + 1);
            Some(next)
        };
        let all = core::iter::successors(Some([0; MOST_HELPERS]), next);
        all.map(move |lines| Lines::sorted(lines.into_iter().take(helpers)))
    }
}
