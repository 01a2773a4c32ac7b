use std::fmt;
use std::hash::{Hash, Hasher};

use ricochet_board::Names;
use slide_search::{Coord, Dir, Routes, Slide};

/// One turn of play: a robot's slide, or a tilt that rolls some marbles.
///
/// `Display` counts from 1: `R down r1c7 -> r3c7`, or `left: R r2c4 -> r2c2, B r3c4 -> r3c2`.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    inner: slide_search::Move,
    names: Names,
}

impl Move {
    #[inline]
    pub(crate) fn new(inner: slide_search::Move, names: Names) -> Self {
        Self { inner, names }
    }

    /// The index of the robot that moves. For a tilt it is the first marble that does.
    #[inline]
    pub fn robot(&self) -> usize {
        self.inner.robot()
    }

    /// The direction of the push or the tilt.
    #[inline]
    pub fn dir(&self) -> Dir {
        self.inner.dir()
    }

    /// Where [that robot](Self::robot) starts.
    #[inline]
    pub fn from(&self) -> Coord {
        self.inner.from()
    }

    /// Where [that robot](Self::robot) stops.
    #[inline]
    pub fn to(&self) -> Coord {
        self.inner.to()
    }

    /// Whether the whole board tilts.
    #[inline]
    pub fn is_tilt(&self) -> bool {
        self.inner.is_tilt()
    }

    /// Each piece that moves, by index. A red marble that drops ends on its hole.
    #[inline]
    pub fn slides(&self) -> &[Slide] {
        self.inner.slides()
    }
}

/// Moves are equal whatever symbols their robots have, as boards are.
impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.inner.hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dir = self.dir();
        let name = |slide: &Slide| self.names.of(slide.robot());
        match self.slides() {
            [slide] if !self.is_tilt() => write!(f, "{} {dir} {slide}", name(slide)),
            slides => {
                write!(f, "{dir}")?;
                let leads = [':'].into_iter().chain(std::iter::repeat(','));
                (leads.zip(slides)).try_for_each(|(lead, it)| write!(f, "{lead} {} {it}", name(it)))
            }
        }
    }
}

/// The moves of a shortest solution, or of a [`fallback`](crate::Solver::fallback).
///
/// `Display` is made for snapshots and will not change:
///
/// ```text
/// 2 moves
/// 1. R right r1c1 -> r1c3
/// 2. R down r1c3 -> r2c3
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) moves: Vec<Move>,
}

impl Solution {
    pub(crate) fn new(moves: Vec<slide_search::Move>, names: Names) -> Self {
        let moves = moves
            .into_iter()
            .map(|next| Move::new(next, names))
            .collect();
        Self { moves }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The hint that it gives at its start, taking it to be a shortest.
    pub fn hint(&self) -> Hint {
        Hint::new(self, true)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Moves(self.moves.len()))?;
        (1..)
            .zip(&self.moves)
            .try_for_each(|(number, next)| write!(f, "\n{number}. {next}"))
    }
}

/// Every shortest solution of a board, from [`Solver::solve_all`](crate::Solver::solve_all).
#[derive(Clone, Debug)]
pub struct Solutions {
    pub(crate) routes: Routes,
    pub(crate) names: Names,
}

impl Solutions {
    /// The moves in each.
    pub fn length(&self) -> usize {
        self.routes.length()
    }

    /// How many there are. Other orders of the same moves count as other solutions. `u128::MAX`
    /// means at least that many.
    pub fn count(&self) -> u128 {
        self.routes.count()
    }

    /// The solutions in tie-break order, each made when it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Solution> + Clone {
        self.routes
            .iter()
            .map(|moves| Solution::new(moves, self.names))
    }
}

impl PartialEq for Solutions {
    fn eq(&self, other: &Self) -> bool {
        self.routes == other.routes
    }
}

impl Eq for Solutions {}

impl<'a> IntoIterator for &'a Solutions {
    type Item = Solution;
    type IntoIter = Box<dyn Iterator<Item = Solution> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

/// Whether the goal can be reached, from [`solve`](crate::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, like this.
    Solved(Solution),
    /// It is proven that it cannot.
    Unsolvable,
}

impl Verdict {
    /// The contest answer: the fewest moves, or -1.
    pub fn answer(&self) -> i32 {
        self.solution()
            .map_or(-1, |solution| solution.moves.len() as i32)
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
        match self.solution() {
            Some(solution) => solution.fmt(f),
            None => f.write_str("unsolvable"),
        }
    }
}

/// What to play next on a board whose goal can still be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    next: Option<Move>,
    moves_left: usize,
    is_shortest: bool,
}

impl Hint {
    pub(crate) fn new(solution: &Solution, is_shortest: bool) -> Self {
        let next = solution.moves.first().copied();
        let moves_left = solution.moves.len();
        Self {
            next,
            moves_left,
            is_shortest,
        }
    }

    /// The first move of the first shortest solution, or `None` if the game is already won.
    pub fn next_move(&self) -> Option<&Move> {
        self.next.as_ref()
    }

    /// The moves until the game is won, that one included.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    /// Whether it is proven that no fewer moves win. Only a board with gems or paint can have a hint
    /// of which that is not so.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }
}

/// `R down r1c7 -> r2c7 (7 moves left)`, with `at most` before the number if fewer may do.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.next {
            Some(next) => {
                let at_most = if self.is_shortest { "" } else { "at most " };
                write!(f, "{next} ({at_most}{} left)", Moves(self.moves_left))
            }
            None => f.write_str("the goal is already reached"),
        }
    }
}

struct Moves(usize);

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} move{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
