use alloc::vec::Vec;
use core::borrow::BorrowMut;
use core::fmt;

use grid_core::{Budget, Coord, Spot};
use pair_links::{LegalPairs, has_legal_pair};
use pair_model::{Cell, Move, Pair, Position, Shift, Slide, TileGrid};
use turn_bfs::Router;

use crate::shuffles;

/// A position in play: lists and tests pairs, plays them and takes them back.
///
/// It keeps its buffers, so once it is warm nothing here allocates, except for a path with more
/// than two corners. `P` is the position, or a type of yours that holds or borrows one.
#[derive(Clone, Debug)]
pub struct Game<P = Position> {
    position: P,
    history: Vec<Turn>,
    /// They fill and empty no cell, so gravity can still go by the slides of the move before.
    shuffles: Vec<PlayedShuffle>,
    slides: Vec<Slide>,
    shifts: Vec<Shift>,
    legal: LegalPairs,
    router: Router,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    pair: Pair,
    removed: [Cell; 2],
    first_slide: usize,
}

#[derive(Clone, Debug)]
struct PlayedShuffle {
    /// The number of pairs played before it.
    after: usize,
    shifts: Vec<Shift>,
}

/// Why two cells are not a move, or some shifts are not a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// This cell holds no tile.
    NoTile(Coord),
    /// The two cells are one.
    SameCell,
    /// The tiles are of kinds that do not match.
    NoMatch,
    /// No path within the turn limit joins the tiles.
    NoPath,
    /// A shuffle names this cell, but does not take one tile from it and bring one to it.
    NotPermutation(Coord),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTile(cell) => write!(f, "there is no tile at {cell}"),
            Self::SameCell => f.write_str("a tile cannot pair with itself"),
            Self::NoMatch => f.write_str("the two tiles do not match"),
            Self::NoPath => f.write_str("no path within the turn limit joins the two tiles"),
            Self::NotPermutation(cell) => {
                write!(f, "exactly one tile must leave {cell}, and one arrive")
            }
        }
    }
}

impl core::error::Error for IllegalMove {}

impl<P: BorrowMut<Position>> Game<P> {
    /// Starts a game. Nothing falls until the first move.
    pub fn new(position: P) -> Self {
        Self {
            position,
            history: Vec::new(),
            shuffles: Vec::new(),
            slides: Vec::new(),
            shifts: Vec::new(),
            legal: LegalPairs::default(),
            router: Router::new(),
        }
    }

    /// The position as it is now.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Ends the game and gives up the position as it is now.
    pub fn into_position(self) -> P {
        self.position
    }

    /// Every pair that can go now, by the kind of its first tile and then in reading order. The
    /// list stops at the default memory limit, which only a huge board of very few kinds reaches.
    pub fn legal_pairs(&mut self) -> &[Pair] {
        let position = self.position.borrow();
        let _ = self
            .legal
            .list(position, &mut self.router, &mut Budget::new());
        &self.legal.pairs
    }

    /// The move that would remove these two tiles, given in either order, with its path.
    ///
    /// # Errors
    ///
    /// If they cannot go now.
    #[doc(alias("connects", "path"))]
    pub fn check(&mut self, a: Coord, b: Coord) -> Result<Move, IllegalMove> {
        let pair = self.matching_pair(a, b)?;
        Move::between(self.position.borrow(), pair, &mut self.router).ok_or(IllegalMove::NoPath)
    }

    /// Removes these two tiles and returns the slides that gravity then caused, in the order that
    /// they happened. Under a list of gravities a tile may slide once for each.
    ///
    /// # Errors
    ///
    /// If they cannot go now. Nothing has then changed.
    pub fn play(&mut self, a: Coord, b: Coord) -> Result<&[Shift], IllegalMove> {
        let pair = self.matching_pair(a, b)?;
        let position = self.position.borrow_mut();
        if !(self.router).connects(position.field(), a, b, position.rules().turns()) {
            return Err(IllegalMove::NoPath);
        }
        let last_move = self.history.last().map(|turn| turn.first_slide);
        let first_slide = self.slides.len();
        self.history.push(Turn {
            pair,
            removed: pair.spots().map(|spot| position.at(spot)),
            first_slide,
        });
        position.remove(pair.spots(), last_move, &mut self.slides);
        self.shifts.clear();
        self.shifts
            .extend(self.slides[first_slide..].iter().map(Shift::new));
        Ok(&self.shifts)
    }

    /// Takes back the last move and returns the pair that is back, or `None` at the start.
    pub fn undo(&mut self) -> Option<Pair> {
        while self.undo_shuffle().is_some() {}
        let turn = self.history.pop()?;
        let position = self.position.borrow_mut();
        for [from, to] in self.slides.drain(turn.first_slide..).rev() {
            position.slide(to, from);
        }
        position.set(turn.pair.from, turn.removed[0]);
        position.set(turn.pair.to, turn.removed[1]);
        Some(turn.pair)
    }

    /// Shuffles to `shuffled`, which must have the same tiles, and returns the shifts that lead there.
    ///
    /// # Errors
    ///
    /// As [`rearrange`](Self::rearrange).
    #[doc(hidden)]
    pub fn rearrange_as(&mut self, shuffled: &Position) -> Result<Vec<Shift>, IllegalMove> {
        let shifts = shuffles::shifts_between(self.position.borrow(), shuffled);
        self.rearrange(&shifts)?;
        Ok(shifts)
    }

    /// Moves tiles all at once, as a shuffle.
    ///
    /// # Errors
    ///
    /// Unless the shifts are a permutation of cells that hold tiles. Nothing has then changed.
    #[doc(hidden)]
    pub fn rearrange(&mut self, shifts: &[Shift]) -> Result<(), IllegalMove> {
        let position = self.position.borrow_mut();
        shuffles::check(position, shifts)?;
        shuffles::apply(position, shifts.iter().copied());
        self.shuffles.push(PlayedShuffle {
            after: self.history.len(),
            shifts: shifts.to_vec(),
        });
        Ok(())
    }

    /// Takes back the last move if it is a shuffle, and returns its shifts as they were played.
    #[doc(hidden)]
    pub fn undo_shuffle(&mut self) -> Option<Vec<Shift>> {
        let pairs = self.history.len();
        let last = self.shuffles.pop_if(|last| last.after == pairs)?;
        let back = |shift: &Shift| Shift::between(shift.to, shift.from);
        shuffles::apply(self.position.borrow_mut(), last.shifts.iter().map(back));
        Some(last.shifts)
    }

    /// Each shuffle, with the number of pairs played before it.
    #[doc(hidden)]
    pub fn shuffles(&self) -> impl Iterator<Item = (usize, &[Shift])> {
        let shuffles = self.shuffles.iter();
        shuffles.map(|shuffle| (shuffle.after, shuffle.shifts.as_slice()))
    }

    /// How many moves have been played and not taken back.
    pub fn moves_played(&self) -> usize {
        self.history.len()
    }

    /// The pairs played and not taken back, each with the cells that its tiles had then.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Pair> + ExactSizeIterator + Clone {
        self.history.iter().map(|turn| turn.pair)
    }

    /// Whether no tile is left.
    pub fn is_won(&self) -> bool {
        self.position.borrow().tile_count() == 0
    }

    /// Whether tiles are left but no pair can go.
    pub fn is_stuck(&mut self) -> bool {
        let position = self.position.borrow();
        let budget = &mut Budget::new();
        self.legal.tiles.load(position);
        let can_move = has_legal_pair(position, &self.legal.tiles, &mut self.router, budget);
        !self.is_won() && can_move == Ok(false)
    }

    fn matching_pair(&self, a: Coord, b: Coord) -> Result<Pair, IllegalMove> {
        let position = self.position.borrow();
        let class_at = |cell| position.class_at(cell).ok_or(IllegalMove::NoTile(cell));
        if class_at(a)? != class_at(b)? {
            Err(IllegalMove::NoMatch)
        } else if a == b {
            Err(IllegalMove::SameCell)
        } else {
            Ok(Pair::new([a, b].map(Spot::of)))
        }
    }
}
