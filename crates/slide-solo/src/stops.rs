//! One robot under any rules but mirrors. Each stop is followed once for each axis that it is reached
//! along.
//!
//! A slide ends at a barrier or in a *sink*, which is ground, a pit, or the cell past an open edge.
//! The last two count as reached from the start, so that a slide into them leads nowhere.
//!
//! From a stop on ice only the crossing axis leads anywhere new, as the way back is a move that the
//! stop before had too. That fails just after the robot has turned. There, and before it turns, are
//! few stops, and their moves come from the step function.

use alloc::vec::Vec;

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, BitGrid, BitMatrix, Size, Spot};
use slide_model::{Feature, Piece, Position, Puzzle, Surface};

use crate::{Arrival, Graph, NO_PARENT, Node, windows};

/// Flags in the spare bits of [`Arrival::at`].
const HAS_YET_TO_TURN: u16 = Size::MAX_SIDE as u16;
const HAS_JUST_TURNED: u16 = HAS_YET_TO_TURN << 1;

/// One word of a line.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    barriers: usize,
    sinks: usize,
    /// Where no slide along this line has stopped yet, and one may.
    unreached: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Stops {
    /// The lines of both axes, laid out like their barriers with a spare word at each end. So the
    /// bit before a line and the bit after its last cell belong to no cell.
    words: Vec<Word>,
    /// For each axis, the bit at which its lines start and the bits in a line.
    layout: [(usize, usize); 2],
    /// The stops on the start's column and row that have been reached without a turn.
    unturned: BitMatrix,
    /// 1 if a robot on ground may go straight on, and 0 under the strict turn.
    may_go_on: usize,
}

impl Graph for Stops {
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
    const BITSETS: usize = size_of::<Word>() / size_of::<usize>();

    fn begin(&mut self, puzzle: &Puzzle, out: &mut [Node]) -> usize {
        self.words.clear();
        let words = Axis::BOTH.map(|axis| puzzle.terrain.barriers(axis).words().len());
        self.words.reserve_exact(words[0] + words[1] + 2);
        self.words.push(Word::default());
        Axis::BOTH
            .into_iter()
            .for_each(|axis| self.add_lines(puzzle, axis));
        self.words.push(Word::default());
        let size = puzzle.terrain.size();
        self.unturned
            .reset(Axis::BOTH.len(), size.rows().max(size.cols()));
        self.may_go_on = usize::from(!puzzle.rules.strict_turn());
        self.expand_by_steps(puzzle, puzzle.start.pieces()[0], NO_PARENT, out)
    }

    #[inline(always)]
    fn expand(&mut self, puzzle: &Puzzle, from: Arrival, parent: u32, out: &mut [Node]) -> usize {
        if from.at >= HAS_YET_TO_TURN {
            return self.expand_by_steps(puzzle, piece(puzzle, from), parent, out);
        }
        let bit = self.bit_of(from);
        let mut kept = 0;
        let is_ground = self.words[bit / WORD_BITS].sinks >> (bit % WORD_BITS) & 1;
        let mut add = |(state, is_new): (Arrival, usize)| {
            out[kept % Self::BRANCHING] = Node { state, parent };
            kept += is_new;
        };
        if is_ground & self.may_go_on == 0 {
            // Up comes before down, but right before left.
            let [back, on] = self.ends(from, bit);
            let is_vertical = from.lane.is_multiple_of(2);
            add(core::hint::select_unpredictable(is_vertical, back, on));
            add(core::hint::select_unpredictable(is_vertical, on, back));
            return kept;
        }
        // Every move is followed now, so there is no need to come here along the other axis.
        self.take_if(true, bit);
        let column = Arrival::new(from.spot(), Axis::Vertical);
        let row = column.crossing_at(column.at);
        let [up, down] = self.ends(column, self.bit_of(column));
        let [left, right] = self.ends(row, self.bit_of(row));
        add(up);
        add(right);
        add(down);
        add(left);
        kept
    }

    #[inline(always)]
    fn without_flags(arrival: Arrival) -> Arrival {
        let at = arrival.at % HAS_YET_TO_TURN;
        Arrival { at, ..arrival }
    }

    #[inline(always)]
    fn may_finish(arrival: Arrival) -> bool {
        arrival.at & HAS_YET_TO_TURN == 0
    }
}

fn piece(puzzle: &Puzzle, arrival: Arrival) -> Piece {
    let leaving = Axis::BOTH[usize::from(arrival.lane % 2)];
    let axes_left = u8::from(!Stops::may_finish(arrival)) << leaving as u8;
    let last_axis = puzzle.rules.strict_turn().then_some(leaving.other());
    Piece::new(Stops::without_flags(arrival).spot(), axes_left).with_last_axis(last_axis)
}

impl Stops {
    #[cold]
    fn expand_by_steps(
        &mut self,
        puzzle: &Puzzle,
        from: Piece,
        parent: u32,
        out: &mut [Node],
    ) -> usize {
        let position = Position::new([from]);
        let mut kept = 0;
        for next in puzzle.moves(&position) {
            let to = puzzle.after(&position, &next).pieces()[0];
            let axis = Axis::of(next.dir());
            let mut state = Arrival::new(to.spot(), axis.other());
            let (_, at) = to.spot().along(axis);
            let is_new = if to.axes_left() != 0 {
                state.at |= HAS_YET_TO_TURN;
                let is_new = !self.unturned.get(axis as usize, at);
                self.unturned.set(axis as usize, at, true);
                usize::from(is_new)
            } else {
                state.at |= if from.axes_left() != 0 {
                    HAS_JUST_TURNED
                } else {
                    0
                };
                self.take_if(true, self.bit_of(Arrival::new(to.spot(), axis)))
            };
            out[kept] = Node { state, parent };
            kept += is_new;
        }
        kept
    }

    /// Where the slides back and on from the cell at `bit` end, each with 1 if that is new.
    #[inline(always)]
    fn ends(&mut self, from: Arrival, bit: usize) -> [(Arrival, usize); 2] {
        let (behind, ahead) = self.reach(bit);
        let back = self.take_if(behind != 0, bit - behind);
        let on = self.take_if(ahead != 0, bit + ahead);
        [
            (from.crossing_at(from.at.wrapping_sub(behind as u16)), back),
            (from.crossing_at(from.at + ahead as u16), on),
        ]
    }

    /// If `is_stop`, marks a cell as reached, and returns 1 if it was not.
    #[inline(always)]
    fn take_if(&mut self, is_stop: bool, bit: usize) -> usize {
        let word = &mut self.words[bit / WORD_BITS].unreached;
        let is_new = *word >> (bit % WORD_BITS) & usize::from(is_stop);
        *word ^= is_new << (bit % WORD_BITS);
        is_new
    }

    #[inline(always)]
    fn bit_of(&self, arrival: Arrival) -> usize {
        arrival.bit(&self.layout)
    }

    /// The cells that a slide from `bit` enters, going back and going on.
    #[inline(always)]
    fn reach(&self, bit: usize) -> (usize, usize) {
        match self.nearby_ends(bit) {
            (0, _) | (_, 0) => self.far_reach(bit),
            (below, above) => (
                below.leading_zeros() as usize,
                above.trailing_zeros() as usize,
            ),
        }
    }

    #[inline(never)]
    fn far_reach(&self, bit: usize) -> (usize, usize) {
        // A window that is empty shows this many cells to be ice.
        let mut steps = (0..).step_by(WORD_BITS - 1);
        let behind = steps.clone().find_map(|steps| {
            let (below, _) = self.nearby_ends(bit - steps);
            (below != 0).then(|| steps + below.leading_zeros() as usize)
        });
        let ahead = steps.find_map(|steps| {
            let (_, above) = self.nearby_ends(bit + steps);
            (above != 0).then(|| steps + above.trailing_zeros() as usize)
        });
        behind.zip(ahead).unwrap_or_default()
    }

    /// The cells within a word on each side of `bit` on which a slide from it would end.
    #[inline(always)]
    fn nearby_ends(&self, bit: usize) -> (usize, usize) {
        let near = &self.words[bit / WORD_BITS - 1..][..3];
        let shift = bit % WORD_BITS;
        let barriers = [near[0].barriers, near[1].barriers, near[2].barriers];
        let (barriers_below, barriers_above) = windows(barriers, shift);
        let (sinks_below, sinks_above) =
            windows([near[0].sinks, near[1].sinks, near[2].sinks], shift);
        // A slide goes one cell further for a sink than for a barrier, and the robot's own is none.
        (
            barriers_below | sinks_below & usize::MAX >> 1,
            barriers_above | sinks_above << 1,
        )
    }

    fn add_lines(&mut self, puzzle: &Puzzle, axis: Axis) {
        let terrain = &puzzle.terrain;
        let barriers = puzzle.terrain.barriers(axis);
        let start = self.words.len();
        let stride = barriers.stride();
        let length = barriers.width() - 1;
        self.layout[axis as usize] = (start * WORD_BITS, stride * WORD_BITS);
        self.words
            .extend(barriers.words().iter().map(|&barriers| Word {
                barriers,
                sinks: 0,
                unreached: usize::MAX,
            }));

        for surface in [Surface::Ground, Surface::Pit] {
            let along_axis = [BitGrid::by_cols, BitGrid::by_rows][axis as usize];
            let Some(cells) = terrain.cells_of(surface).map(along_axis) else {
                continue;
            };
            let lines = self.words[start..].chunks_exact_mut(stride);
            for (line, cells) in lines.zip(cells.words().chunks_exact(cells.stride())) {
                for (word, &cells) in line.iter_mut().zip(cells) {
                    word.sinks |= cells;
                    word.unreached &= if surface == Surface::Pit {
                        !cells
                    } else {
                        usize::MAX
                    };
                }
            }
        }
        if puzzle.rules.goal_stops() {
            let goal = self.bit_of(Arrival::new(Spot::of(puzzle.goal()), axis));
            self.words[goal / WORD_BITS].sinks |= 1 << (goal % WORD_BITS);
        }
        for line in (0..barriers.lines()).filter(|_| puzzle.rules.open_edges()) {
            let first = self.bit_of(Arrival::new(Spot::on_line(axis, line, 0), axis));
            for (barrier, sink) in [(first, first - 1), (first + length, first + length)] {
                self.words[barrier / WORD_BITS].barriers &= !(1 << (barrier % WORD_BITS));
                self.words[sink / WORD_BITS].sinks |= 1 << (sink % WORD_BITS);
                self.take_if(true, sink);
            }
        }
    }
}
