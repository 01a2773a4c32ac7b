use std::fmt;
use std::hash::{Hash, Hasher};

use grid_core::Coord;
use itertools::Itertools;
use pair_search::Path;
use sacheon_board::Alphabet;

use crate::{Board, Kind};

/// The removal of one pair. Its cells are where the tiles are at the time of the move.
///
/// `Display` is the path, counted from 1: `r1c2 -> r1c3 -> r3c3`.
#[derive(Clone, Debug)]
pub struct Move(pub(crate) pair_search::Move);

impl Move {
    /// The tile that is first in reading order.
    #[inline]
    pub fn from(&self) -> Coord {
        self.0.from()
    }

    /// The other tile.
    #[inline]
    pub fn to(&self) -> Coord {
        self.0.to()
    }

    /// The corners of the path. One outside the board has -1 or the board's size in it.
    #[inline]
    pub fn via(&self) -> &[Coord] {
        self.path().corners()
    }

    /// The path with the fewest turns, then the fewest cells, that then comes first in the order
    /// up, right, down, left.
    #[inline]
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.path() == other.path()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Moves that clear a board.
///
/// `Display` is made for snapshots and will not change:
///
/// ```text
/// 2 moves: AB
/// 1. A r1c1 -> r1c2
/// 2. B r1c3 -> r1c1 -> r2c1
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    moves: Vec<Move>,
    alphabet: Alphabet,
    separator: &'static str,
}

impl Solution {
    pub(crate) fn new(board: &Board, moves: Vec<pair_search::Move>) -> Self {
        Self {
            moves: moves.into_iter().map(Move).collect(),
            alphabet: board.alphabet.clone(),
            separator: if board.has_only_characters() { "" } else { " " },
        }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The kind that each move removes. In a group it is that of the move's first tile.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = Kind<'_>> + Clone {
        let ids = self.moves.iter().map(|next| next.0.kind());
        ids.map(|id| self.alphabet.kind(id))
    }

    /// The kinds joined, with spaces unless every kind on the board is one character. Nothing in
    /// them is escaped.
    pub fn order(&self) -> String {
        let mut order = String::with_capacity(self.moves.len());
        for (index, kind) in self.kinds().enumerate() {
            order.push_str(if index == 0 { "" } else { self.separator });
            kind.push_to(&mut order);
        }
        order
    }

    fn printable_order(&self) -> String {
        let ids = self.moves.iter().map(|next| next.0.kind());
        if matches!(self.alphabet, Alphabet::Letters)
            && ids.clone().all(|id| (0x21..0x7f).contains(&id))
        {
            return ids.map(|id| char::from(id as u8)).collect();
        }
        let is_plain = |kind: Kind| kind.as_char().is_some_and(|c| c.is_ascii_graphic());
        if self.kinds().all(is_plain) {
            self.order()
        } else {
            self.kinds().join(self.separator)
        }
    }
}

/// Solutions are equal if their moves and kinds are, whether or not [`order`](Solution::order)
/// puts spaces between the kinds.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.moves == other.moves && self.kinds().eq(other.kinds())
    }
}

impl Eq for Solution {}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.moves.hash(state);
        self.kinds().for_each(|kind| kind.hash(state));
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves.len() {
            0 => f.write_str("0 moves")?,
            1 => write!(f, "1 move: {}", self.printable_order())?,
            count => write!(f, "{count} moves: {}", self.printable_order())?,
        }
        for (number, (kind, next)) in (1..).zip(self.kinds().zip(&self.moves)) {
            write!(f, "\n{number}. {kind} {next}")?;
        }
        Ok(())
    }
}

/// Whether a board can be cleared, from [`solve`](crate::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, like this.
    Solved(Solution),
    /// It is proven that it cannot.
    Unsolvable,
}

impl Verdict {
    /// The contest answer: the [order](Solution::order), or `IMPOSSIBLE`. It is safe to print, as
    /// [`Kind`] is.
    pub fn answer(&self) -> String {
        self.solution()
            .map_or_else(|| "IMPOSSIBLE".into(), Solution::printable_order)
    }

    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable => None,
        }
    }
}

/// Takes what [`Outcome::decided`](crate::Outcome::decided) gives.
impl From<Option<Solution>> for Verdict {
    fn from(solution: Option<Solution>) -> Self {
        solution.map_or(Self::Unsolvable, Self::Solved)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(solution) => solution.fmt(f),
            Self::Unsolvable => f.write_str("unsolvable"),
        }
    }
}

/// What to play next on a board that can still be cleared.
#[derive(Clone, Debug)]
pub struct Hint {
    next: Option<Move>,
    moves_left: usize,
    alphabet: Alphabet,
}

impl Hint {
    pub(crate) fn new(board: &Board, next: Option<pair_search::Move>) -> Self {
        Self {
            next: next.map(Move),
            moves_left: board.tile_count() / 2,
            alphabet: board.alphabet.clone(),
        }
    }

    /// A move that keeps the board solvable, or `None` if it is already clear.
    pub fn next_move(&self) -> Option<&Move> {
        self.next.as_ref()
    }

    /// The kind of that move's first tile.
    pub fn kind(&self) -> Option<Kind<'_>> {
        Some(self.alphabet.kind(self.next_move()?.0.kind()))
    }

    /// The moves until the board is clear, that one included.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }
}

impl PartialEq for Hint {
    fn eq(&self, other: &Self) -> bool {
        (&self.next, self.kind(), self.moves_left) == (&other.next, other.kind(), other.moves_left)
    }
}

impl Eq for Hint {}

/// `A r1c3 -> r2c3 (4 moves left)`.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind().zip(self.next_move()), self.moves_left) {
            (None, _) => f.write_str("the board is already clear"),
            (Some((kind, next)), 1) => write!(f, "{kind} {next} (1 move left)"),
            (Some((kind, next)), left) => write!(f, "{kind} {next} ({left} moves left)"),
        }
    }
}
