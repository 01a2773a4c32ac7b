use alloc::vec::Vec;
use core::fmt;

use grid_core::{Budget, Coord, GaveUp, Spot};
use turn_bfs::{Path, Router};

use crate::Position;
use crate::memory::allow;
use crate::position::Playout;

/// A clearing order: where the two tiles of each move are at the time.
pub type Order = Vec<[Spot; 2]>;

/// The cells of two tiles that can go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// The one that is first in reading order.
    pub from: Coord,
    /// The other.
    pub to: Coord,
}

impl Pair {
    /// The pair of these two cells, given in either order.
    #[doc(hidden)]
    pub fn between(a: Coord, b: Coord) -> Self {
        Self {
            from: a.min(b),
            to: a.max(b),
        }
    }

    #[doc(hidden)]
    pub fn new([a, b]: [Spot; 2]) -> Self {
        Self {
            from: a.min(b).coord(),
            to: a.max(b).coord(),
        }
    }

    #[doc(hidden)]
    pub fn spots(self) -> [Spot; 2] {
        [self.from, self.to].map(Spot::of)
    }
}

/// `r1c3 and r2c3`.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#} and {:#}", self.from, self.to)
    }
}

/// A tile's straight slide under gravity, or its jump in a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shift {
    /// The cell that it left.
    pub from: Coord,
    /// The cell where it stopped. After a slide, that was empty by then.
    pub to: Coord,
}

impl Shift {
    #[doc(hidden)]
    pub fn between(from: Coord, to: Coord) -> Self {
        Self { from, to }
    }

    #[doc(hidden)]
    pub fn new([from, to]: &[Spot; 2]) -> Self {
        Self {
            from: from.coord(),
            to: to.coord(),
        }
    }
}

/// The removal of one pair. Its cells are where the tiles are at the time of the move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    kind: u32,
    path: Path,
}

impl Move {
    #[inline]
    #[doc(hidden)]
    pub fn new(kind: u32, path: Path) -> Self {
        Self { kind, path }
    }

    /// The move that removes `pair`, if a path joins its cells.
    #[inline]
    #[doc(hidden)]
    pub fn between(position: &Position, pair: Pair, router: &mut Router) -> Option<Self> {
        let turns = position.rules().turns();
        let path = router.path(position.field(), pair.from, pair.to, turns)?;
        Some(Self::new(position.kind(Spot::of(pair.from)), path))
    }

    #[doc(hidden)]
    pub fn spots(&self) -> [Spot; 2] {
        [self.from(), self.to()].map(Spot::of)
    }

    /// The cells of its two tiles.
    pub fn pair(&self) -> Pair {
        Pair::new(self.spots())
    }

    /// The kind of the tile at [`from`](Self::from). The other may be another kind of its group.
    #[inline]
    pub fn kind(&self) -> u32 {
        self.kind
    }

    /// The tile that is first in reading order.
    #[inline]
    pub fn from(&self) -> Coord {
        self.path.start()
    }

    /// The other tile.
    #[inline]
    pub fn to(&self) -> Coord {
        self.path.end()
    }

    /// The path between them with the fewest turns, then the fewest cells, that then comes first
    /// in the order up, right, down, left.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The path, as in `r1c1 -> r1c3 -> r2c3`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// The size of a [`Move`] on a 64-bit target.
pub const MOVE_BYTES: u64 = 48;

/// Plays a legal order and finds the path of each move.
pub fn trace(
    position: &Position,
    order: &[[Spot; 2]],
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Vec<Move>, GaveUp> {
    allow(
        budget,
        (MOVE_BYTES + size_of::<[Spot; 2]>() as u64) * order.len() as u64,
    )?;
    let mut playout = Playout::new(position);
    let mut moves = Vec::with_capacity(order.len());
    for &pair in order {
        let before = router.work();
        let found = Move::between(&playout.position, Pair::new(pair), router);
        moves.push(found.expect("a search plays only pairs that connect"));
        budget.spend(playout.remove(pair) + router.work() - before)?;
    }
    Ok(moves)
}
