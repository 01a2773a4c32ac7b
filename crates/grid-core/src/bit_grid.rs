use crate::bits::{self, WORD_BITS};
use crate::{BitMatrix, Coord, Dir, Size};

/// A set of cells, kept both by rows and by columns so that a ray in any direction is a word scan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "bitboard")]
pub struct BitGrid {
    size: Size,
    rows: BitMatrix,
    cols: BitMatrix,
}

impl BitGrid {
    /// An empty set on a board of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            rows: BitMatrix::new(size.rows(), size.cols()),
            cols: BitMatrix::new(size.cols(), size.rows()),
        }
    }

    /// The cells for which `is_member` holds, asked in reading order.
    pub fn from_fn(size: Size, mut is_member: impl FnMut(Coord) -> bool) -> Self {
        Self::from_row_words(size, |row, words| {
            for col in 0..size.cols() {
                let member = is_member(Coord::new(row as i32, col as i32));
                words[col / WORD_BITS] |= usize::from(member) << (col % WORD_BITS);
            }
        })
    }

    /// The fast way to build a set: `fill` writes each row's words, which start clear, from the
    /// top row down. Bits past the last column are dropped.
    pub fn from_row_words(size: Size, mut fill: impl FnMut(usize, &mut [usize])) -> Self {
        let mut rows = BitMatrix::new(size.rows(), size.cols());
        let stride = rows.stride();
        let on_board = usize::MAX >> (stride * WORD_BITS - size.cols());
        for (row, words) in rows.words_mut().chunks_exact_mut(stride).enumerate() {
            fill(row, words);
            words[stride - 1] &= on_board;
        }
        let mut cols = BitMatrix::default();
        rows.transpose_into(&mut cols);
        Self { size, rows, cols }
    }

    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is in the set. No cell off the board is.
    #[inline]
    pub fn contains(&self, cell: Coord) -> bool {
        self.size.contains(cell) && self.rows.get(cell.row as usize, cell.col as usize)
    }

    /// Adds or removes `cell`. A cell off the board changes nothing.
    #[inline]
    pub fn set(&mut self, cell: Coord, member: bool) {
        if self.size.contains(cell) {
            self.rows.set(cell.row as usize, cell.col as usize, member);
            self.cols.set(cell.col as usize, cell.row as usize, member);
        }
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        self.rows
            .words()
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The cells in the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Coord> + Clone {
        (self.rows.ones()).map(|(row, col)| Coord::new(row as i32, col as i32))
    }

    /// How many steps lead from `from` in `dir` before the next one would enter the set or leave
    /// the board. It is 0 from a cell off the board.
    #[inline]
    pub fn free_steps(&self, from: Coord, dir: Dir) -> usize {
        if !self.size.contains(from) {
            return 0;
        }
        let (row, col) = (from.row as usize, from.col as usize);
        let (line, at, length) = if dir.is_horizontal() {
            (self.rows.line(row), col, self.size.cols())
        } else {
            (self.cols.line(col), row, self.size.rows())
        };
        match dir {
            Dir::Right | Dir::Down => bits::next_one(line, at + 1).unwrap_or(length) - at - 1,
            Dir::Left | Dir::Up => {
                let blocker = at
                    .checked_sub(1)
                    .and_then(|at| bits::previous_one(line, at));
                at - blocker.map_or(0, |blocker| blocker + 1)
            }
        }
    }

    /// The set with one line for each row.
    #[inline]
    pub fn by_rows(&self) -> &BitMatrix {
        &self.rows
    }

    /// The set with one line for each column.
    #[inline]
    pub fn by_cols(&self) -> &BitMatrix {
        &self.cols
    }
}
