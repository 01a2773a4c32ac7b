//! One robot under any rules but mirrors: each stop is expanded once in each state of turning.
//!
//! A slide ends at a barrier or in a *sink*, which is ground, a pit, or the cell past an open edge.
//! The last two count as visited from the start, so that a slide into them leads nowhere.

use alloc::vec::Vec;

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, BitGrid, BitMatrix, Dir, Spot};

use super::{Graph, NO_PARENT, Node, windows};
use crate::model::features::Feature;
use crate::model::position::{Piece, axes_left_after};
use crate::{Puzzle, Surface};

/// One word of a line.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    barriers: usize,
    sinks: usize,
}

/// The lines of one axis, laid out like its barriers with a spare word at each end. So the bit before
/// a line and the bit after its last cell belong to no cell.
#[derive(Debug, Default)]
struct Lines {
    words: Vec<Word>,
    line_bits: usize,
}

#[derive(Debug, Default)]
pub(super) struct Stops {
    lines: [Lines; 2],
    /// A [`plane`] of rows for each state of turning, with a margin that is never unvisited.
    unvisited: Vec<usize>,
    plane_bits: usize,
    is_strict: bool,
}

impl Graph for Stops {
    type State = Piece;

    const HANDLES: &[Feature] = &[
        Feature::AnyTarget,
        Feature::MaxMoves,
        Feature::MustTurn,
        Feature::StrictTurn,
        Feature::Ground,
        Feature::Pits,
        Feature::OpenEdges,
    ];
    const BRANCHING: usize = 4;
    const BITSETS: usize = 2 + PLANES / 2;

    fn begin(&mut self, puzzle: &Puzzle, out: &mut [Node<Piece>]) -> usize {
        for (axis, lines) in Axis::BOTH.into_iter().zip(&mut self.lines) {
            lines.build(puzzle, axis);
        }
        self.is_strict = puzzle.rules.strict_turn();
        self.reset_unvisited(puzzle);
        self.expand(puzzle.start.pieces()[0], NO_PARENT, out)
    }

    /// A slide that goes nowhere is left out, since it would count as travel along its axis.
    #[inline(always)]
    fn expand(&mut self, from: Piece, parent: u32, out: &mut [Node<Piece>]) -> usize {
        let (spot, mut kept) = (from.spot(), 0);
        let free = |axis| from.last_axis() != Some(axis);
        let reach = |axis: Axis| free(axis).then(|| self.lines[axis as usize].reach(spot, axis));
        let (up, down) = reach(Axis::Vertical).unzip();
        let (left, right) = reach(Axis::Horizontal).unzip();
        let (bit, row_bits) = (self.bit_of(spot), self.row_bits() as isize);
        let mut follow = |dir: Dir, steps: Option<usize>| {
            let Some(steps) = steps else { return };
            let (axis, one) = (Axis::of(dir), grid_core::Coord::default().step(dir));
            let (rows, cols) = (one.row * steps as i32, one.col * steps as i32);
            let axes_left = axes_left_after(from.axes_left(), axis);
            let plane = plane(axes_left != 0, axis, self.is_strict) * self.plane_bits;
            let bit = (plane + bit).wrapping_add_signed(rows as isize * row_bits + cols as isize);
            let word = &mut self.unvisited[bit / WORD_BITS];
            let is_new = *word >> (bit % WORD_BITS) & usize::from(steps != 0);
            *word ^= is_new << (bit % WORD_BITS);

            let piece = Piece::new(spot.offset([rows, cols]), axes_left);
            let state = piece.with_last_axis(self.is_strict.then_some(axis));
            out[kept % 4] = Node { state, parent };
            kept += is_new;
        };
        follow(Dir::Up, up);
        follow(Dir::Right, right);
        follow(Dir::Down, down);
        follow(Dir::Left, left);
        kept
    }

    fn goals(puzzle: &Puzzle) -> impl Fn(Piece) -> bool {
        let goal = puzzle.goal;
        move |piece| piece.has_finished_on(goal)
    }

    fn spot(piece: Piece) -> Spot {
        piece.spot()
    }
}

const PLANES: usize = 4;

/// The state of turning after a move along `axis`. The axis matters until the robot has turned, and
/// always under the strict turn.
#[inline(always)]
fn plane(has_yet_to_turn: bool, axis: Axis, is_strict: bool) -> usize {
    2 * usize::from(has_yet_to_turn) + usize::from(has_yet_to_turn | is_strict) * axis as usize
}

impl Stops {
    #[inline(always)]
    fn row_bits(&self) -> usize {
        self.lines[Axis::Horizontal as usize].line_bits
    }

    /// Where `spot` is in a plane.
    #[inline(always)]
    fn bit_of(&self, spot: Spot) -> usize {
        (spot.row() + 1) * self.row_bits() + spot.col()
    }

    fn reset_unvisited(&mut self, puzzle: &Puzzle) {
        let (size, stride) = (puzzle.terrain.size(), self.row_bits() / WORD_BITS);
        let mut whole_row = BitMatrix::new(1, size.cols() + 1);
        whole_row.set_run(0, 0..size.cols());
        self.unvisited.clear();
        self.unvisited.resize(stride, 0);
        let pits = puzzle.terrain.cells_of(Surface::Pit).map(BitGrid::by_rows);
        for row in 0..size.rows() {
            let pits = pits.map_or(&[][..], |pits| pits.line(row));
            let words = whole_row.line(0).iter().enumerate();
            let open = words.map(|(index, cells)| cells & !pits.get(index).unwrap_or(&0));
            self.unvisited.extend(open);
        }
        let words = (size.rows() + 2) * stride;
        self.unvisited.resize(words, 0);
        self.plane_bits = words * WORD_BITS;
        if puzzle.rules.needs_turn() {
            (1..PLANES).for_each(|_| self.unvisited.extend_from_within(..words));
        }
        for axis in Axis::BOTH.into_iter().filter(|_| self.is_strict) {
            let goal = self.bit_of(puzzle.goal);
            let bit = plane(true, axis, true) * words * WORD_BITS + goal;
            self.unvisited[bit / WORD_BITS] &= !(1 << (bit % WORD_BITS));
        }
    }
}

impl Lines {
    fn build(&mut self, puzzle: &Puzzle, axis: Axis) {
        let (terrain, barriers) = (&puzzle.terrain, puzzle.terrain.barriers(axis));
        self.line_bits = barriers.stride() * WORD_BITS;
        self.words.clear();
        self.words.push(Word::default());
        let word = |&barriers| Word { barriers, sinks: 0 };
        self.words.extend(barriers.words().iter().map(word));
        self.words.push(Word::default());

        for cells in terrain.cells_not_ice() {
            let cells = [cells.by_cols(), cells.by_rows()][axis as usize];
            let lines = self.words[1..].chunks_exact_mut(barriers.stride());
            for (line, cells) in lines.zip(cells.words().chunks_exact(cells.stride())) {
                (line.iter_mut().zip(cells)).for_each(|(word, cells)| word.sinks |= cells);
            }
        }
        if puzzle.rules.goal_stops() {
            self.add_sink(self.bit_of(puzzle.goal, axis));
        }
        for line in (0..barriers.lines()).filter(|_| puzzle.rules.open_edges()) {
            let first = self.bit_of(Spot::on_line(axis, line, 0), axis);
            let past_last = first + barriers.width() - 1;
            for (barrier, sink) in [(first, first - 1), (past_last, past_last)] {
                self.words[barrier / WORD_BITS].barriers &= !(1 << (barrier % WORD_BITS));
                self.add_sink(sink);
            }
        }
    }

    fn add_sink(&mut self, bit: usize) {
        self.words[bit / WORD_BITS].sinks |= 1 << (bit % WORD_BITS);
    }

    #[inline(always)]
    fn bit_of(&self, spot: Spot, axis: Axis) -> usize {
        let (line, at) = spot.along(axis);
        WORD_BITS + line * self.line_bits + at
    }

    /// The cells that a slide from `spot` enters, going back and going on.
    #[inline(always)]
    fn reach(&self, spot: Spot, axis: Axis) -> (usize, usize) {
        let bit = self.bit_of(spot, axis);
        let (mut behind, mut ahead) = self.reach_within_word(bit);
        let (mut back, mut on) = (0, 0);
        while behind >= FAR {
            back += FAR - 1;
            behind = self.reach_within_word(bit - back).0;
        }
        while ahead >= FAR {
            on += FAR - 1;
            ahead = self.reach_within_word(bit + on).1;
        }
        (back + behind, on + ahead)
    }

    /// Like [`reach`](Self::reach), but [`FAR`] or more may be too few.
    #[inline(always)]
    fn reach_within_word(&self, bit: usize) -> (usize, usize) {
        let near = &self.words[bit / WORD_BITS - 1..][..3];
        let (near, shift) = ([near[0], near[1], near[2]], bit % WORD_BITS);
        let (barriers_below, barriers_above) = windows(near.map(|word| word.barriers), shift);
        let (sinks_below, sinks_above) = windows(near.map(|word| word.sinks), shift);
        // A slide goes one cell further for a sink than for a barrier, and the robot's own is none.
        let below = barriers_below | sinks_below & usize::MAX >> 1;
        let above = barriers_above | sinks_above << 1;
        (
            below.leading_zeros() as usize,
            above.trailing_zeros() as usize,
        )
    }
}

const FAR: usize = WORD_BITS;
