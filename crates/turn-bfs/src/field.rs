use grid_core::bits::{self, WORD_BITS};
use grid_core::{Axis, BitGrid, BitMatrix, Coord, Dir, Size};

use crate::run::{Place, Run};

/// A board as paths see it: which cells are blocked, and whether there is a free ring outside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    size: Size,
    outside: bool,
    /// The blocked cells by [`Axis`]. There is always room for the ring.
    lines: [BitMatrix; 2],
}

impl Field {
    /// A board with nothing blocked and no ring.
    pub fn new(size: Size) -> Self {
        let (rows, cols) = (size.rows() + 2, size.cols() + 2);
        Self {
            size,
            outside: false,
            lines: [BitMatrix::new(cols, rows), BitMatrix::new(rows, cols)],
        }
    }

    /// A board with no ring, whose cells are put to `is_blocked` in reading order.
    pub fn from_fn(size: Size, mut is_blocked: impl FnMut(Coord) -> bool) -> Self {
        Self::from_row_words(size, |row, words| {
            for col in 0..size.cols() {
                let blocked = is_blocked(Coord::new(row as i32, col as i32));
                words[col / WORD_BITS] |= usize::from(blocked) << (col % WORD_BITS);
            }
        })
    }

    /// The fast way to build a board: `fill` sets the blocked bits in each row's words, which
    /// start clear, from the top row down. Bits past the last column are dropped.
    pub fn from_row_words(size: Size, mut fill: impl FnMut(usize, &mut [usize])) -> Self {
        let mut rows = BitMatrix::new(size.rows() + 2, size.cols() + 2);
        let stride = rows.stride();
        let used = size.cols().div_ceil(WORD_BITS);
        let on_board = usize::MAX >> (used * WORD_BITS - size.cols());
        let board_rows = rows.words_mut().chunks_exact_mut(stride).skip(1);
        for (row, words) in board_rows.take(size.rows()).enumerate() {
            fill(row, &mut words[..used]);
            words[used - 1] &= on_board;
            let mut carry = 0;
            for word in words {
                (*word, carry) = (*word << 1 | carry, *word >> (WORD_BITS - 1));
            }
        }
        let mut cols = BitMatrix::default();
        rows.transpose_into(&mut cols);
        Self {
            size,
            outside: false,
            lines: [cols, rows],
        }
    }

    /// Adds or removes the free ring round the board.
    #[must_use]
    pub fn with_outside(self, outside: bool) -> Self {
        Self { outside, ..self }
    }

    /// The size of the board, without the ring.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether paths may use the ring.
    #[inline]
    pub fn outside(&self) -> bool {
        self.outside
    }

    /// Whether `cell` is a blocked cell of the board.
    #[inline]
    pub fn is_blocked(&self, cell: Coord) -> bool {
        self.size.contains(cell)
            && self
                .rows()
                .get(cell.row as usize + 1, cell.col as usize + 1)
    }

    /// Blocks or frees `cell`. A cell off the board changes nothing.
    #[inline(always)]
    pub fn set_blocked(&mut self, cell: Coord, blocked: bool) {
        if self.size.contains(cell) {
            let Place { line, at, .. } = Place::new(cell, Axis::Horizontal);
            let [cols, rows] = &mut self.lines;
            rows.set(line, at, blocked);
            cols.set(at, line, blocked);
        }
    }

    /// The blocked cells, in reading order.
    pub fn blocked_cells(&self) -> impl Iterator<Item = Coord> + Clone {
        (self.rows().ones()).map(|(line, at)| Coord::new(line as i32 - 1, at as i32 - 1))
    }

    /// The blocked cells as a row of bits for each line along `axis`. Line 0, and bit 0 of each, is the
    /// ring, which is clear.
    #[inline]
    pub fn blocked_lines(&self, axis: Axis) -> &BitMatrix {
        &self.lines[axis as usize]
    }

    /// How many free cells lie in a straight line from `from`, which is not counted itself. It is
    /// 0 from a cell where no path can be.
    #[inline]
    pub fn free_steps(&self, from: Coord, dir: Dir) -> usize {
        if !self.covers(from) {
            return 0;
        }
        let axis = Axis::of(dir);
        let place = Place::new(from, axis);
        let run = self.lines(axis).run_through(place);
        match dir {
            Dir::Right | Dir::Down => run.last() - place.at,
            Dir::Left | Dir::Up => place.at - run.first(),
        }
    }

    #[inline]
    fn rows(&self) -> &BitMatrix {
        &self.lines[Axis::Horizontal as usize]
    }

    /// Whether `cell` is on the board, or on the ring if there is one.
    #[inline]
    pub(crate) fn covers(&self, cell: Coord) -> bool {
        let ring = i32::from(self.outside);
        (-ring..self.size.rows() as i32 + ring).contains(&cell.row)
            && (-ring..self.size.cols() as i32 + ring).contains(&cell.col)
    }

    #[inline]
    pub(crate) fn lines(&self, axis: Axis) -> Lines<'_> {
        let matrix = &self.lines[axis as usize];
        let closed_ring = usize::from(!self.outside);
        Lines {
            words: matrix.words(),
            stride: matrix.stride(),
            first: closed_ring,
            last: matrix.width() - 1 - closed_ring,
        }
    }

    /// Makes `marks` two clear matrices in the shape of this field's.
    pub(crate) fn shape(&self, marks: &mut [BitMatrix; 2]) {
        for (marks, lines) in marks.iter_mut().zip(&self.lines) {
            marks.reset(lines.lines(), lines.width());
        }
    }

    pub(crate) fn has_shape(&self, marks: &[BitMatrix; 2]) -> bool {
        (marks[0].lines(), marks[0].width()) == (self.lines[0].lines(), self.lines[0].width())
    }
}

/// The members of the set are the blocked cells.
impl From<&BitGrid> for Field {
    fn from(blocked: &BitGrid) -> Self {
        Self::from_row_words(blocked.size(), |row, words| {
            words.copy_from_slice(blocked.by_rows().line(row));
        })
    }
}

/// A field's raw words along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    words: &'a [usize],
    stride: usize,
    /// The places on each line that a path may use.
    first: usize,
    last: usize,
}

impl<'a> Lines<'a> {
    #[inline]
    pub(crate) fn line(self, line: usize) -> &'a [usize] {
        &self.words[line * self.stride..][..self.stride]
    }

    #[inline]
    pub(crate) fn word(self, line: usize, index: usize) -> usize {
        self.words[line * self.stride + index]
    }

    /// `place`, blocked or not, with the free cells on either side of it.
    #[inline(always)]
    pub(crate) fn run_through(self, place: Place) -> Run {
        let line = self.line(place.line);
        let before = place.at.checked_sub(1);
        let before = before.and_then(|at| bits::previous_one(line, at));
        let after = bits::next_one(line, place.at + 1);
        Run::new(
            place,
            before.map_or(self.first, |blocked| blocked + 1),
            after.map_or(self.last, |blocked| blocked - 1),
        )
    }

    /// Whether every cell strictly between `from` and the place `to` on its line is free.
    #[inline(always)]
    pub(crate) fn is_clear_between(self, from: Place, to: usize) -> bool {
        let line = self.line(from.line);
        let low = from.at.min(to);
        let high = from.at.max(to);
        let (first, last) = (low / WORD_BITS, high / WORD_BITS);
        let above_low = usize::MAX << (low % WORD_BITS) << 1;
        let below_high = (1 << (high % WORD_BITS)) - 1;
        // Whether the two share a word is too random to branch on.
        let apart = usize::from(first != last).wrapping_neg();
        let blocked =
            line[first] & above_low & (below_high | apart) | line[last] & below_high & apart;
        (blocked == 0) & (last - first < 2 || line[first + 1..last].iter().all(|&word| word == 0))
    }
}
