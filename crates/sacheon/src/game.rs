use std::borrow::{Borrow, BorrowMut};

use grid_core::{Budget, Coord, Outcome};
use pair_search::{IllegalMove, Pair, Position, Shift};

use crate::{Board, Move, Solution, Solver};

/// A board in play: lists and tests pairs, plays them, shuffles, and takes moves back.
///
/// It keeps its buffers, so once it is warm nothing here allocates, except for a shuffle, or a path
/// with more than two corners.
///
/// ```
/// use sacheon::{Coord, Game, IllegalMove};
///
/// let mut game = Game::new("ABBA".parse()?);
/// let [a, b, c, d] = [0, 1, 2, 3].map(|col| Coord::new(0, col));
/// assert_eq!(game.check(a, d), Err(IllegalMove::NoPath));
/// game.play(b, c)?;
/// game.play(a, d)?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A shuffle is a move too. It can be taken back, and so can the moves before it.
///
/// ```
/// use sacheon::{Budget, Game};
///
/// let mut game = Game::new("AB\nBA".parse()?);
/// assert!(game.is_stuck());
///
/// let shuffle = game.shuffle(7, &mut Budget::new()).decided()?.ok_or("no shuffle helps")?;
/// for shift in shuffle.shifts() {
///     println!("fly from {} to {}", shift.from, shift.to);
/// }
/// assert!(!game.is_stuck());
///
/// game.undo_shuffle();
/// assert_eq!(game.board().to_string(), "AB\nBA");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(pair_search::Game<InPlay>);

/// Lends a board's position to the game, without letting a user change it.
#[derive(Clone, Debug)]
struct InPlay(Board);

impl Borrow<Position> for InPlay {
    fn borrow(&self) -> &Position {
        &self.0.position
    }
}

impl BorrowMut<Position> for InPlay {
    fn borrow_mut(&mut self) -> &mut Position {
        &mut self.0.position
    }
}

impl Game {
    /// Starts a game. Nothing falls until the first move.
    pub fn new(board: Board) -> Self {
        Self(pair_search::Game::new(InPlay(board)))
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.0.position().0
    }

    /// Ends the game and gives up the board as it is now.
    pub fn into_board(self) -> Board {
        self.0.into_position().0
    }

    /// Every pair that can go now, by kind and then in reading order. The list stops at the default
    /// memory limit, which only a huge board of very few kinds can reach.
    ///
    /// The list borrows the game. To use the game while going through it, copy it into a `Vec` that
    /// you keep between moves:
    ///
    /// ```
    /// let mut game = sacheon::Game::new("AABB".parse()?);
    /// let mut pairs = Vec::new();
    ///
    /// pairs.clear();
    /// pairs.extend_from_slice(game.legal_pairs());
    /// for pair in &pairs {
    ///     let next = game.check(pair.from, pair.to)?;
    ///     println!("{:?} by {next}", game.board().cell(pair.from));
    /// }
    /// assert_eq!(pairs.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_pairs(&mut self) -> &[Pair] {
        self.0.legal_pairs()
    }

    /// The move that would remove these two tiles, given in either order, with the path to draw.
    ///
    /// # Errors
    ///
    /// If they cannot go now.
    #[doc(alias("connects", "path"))]
    pub fn check(&mut self, a: Coord, b: Coord) -> Result<Move, IllegalMove> {
        self.0.check(a, b).map(Move)
    }

    /// Removes these two tiles and returns the slides that gravity then caused, in the order that
    /// they happened. Under a list of gravities a tile may slide once for each.
    ///
    /// # Errors
    ///
    /// If they cannot go now. Nothing has then changed.
    pub fn play(&mut self, a: Coord, b: Coord) -> Result<&[Shift], IllegalMove> {
        self.0.play(a, b)
    }

    /// Rearranges the tiles into the board that [`Solver::shuffle`] gives for `seed`, which can be
    /// cleared. Nothing falls. Unless the outcome is `Solved`, nothing has changed.
    pub fn shuffle(&mut self, seed: u64, budget: &mut Budget) -> Outcome<Shuffle> {
        let level = Solver::new().shuffle(self.board(), seed, budget);
        level.map(|level| {
            let shifts = self.0.rearrange_as(&level.board.position);
            Shuffle {
                shifts: shifts.expect("a shuffle keeps the tiles and their cells"),
                solution: level.solution.expect("a shuffle is made with a solution"),
            }
        })
    }

    /// Plays a known shuffle again: the tiles all move at once. The board may then be unsolvable.
    ///
    /// # Errors
    ///
    /// Unless the shifts are a permutation of cells that hold tiles. Nothing has then changed.
    pub fn rearrange(&mut self, shifts: &[Shift]) -> Result<(), IllegalMove> {
        self.0.rearrange(shifts)
    }

    /// Takes back the last pair, with any shuffles after it, and returns the pair that is back. If
    /// no pair is left to take back, it takes back any shuffles and returns `None`: the board is
    /// then the very first.
    ///
    /// Under gravity the tiles that slid are back too. To animate that, save the shifts that
    /// [`play`](Self::play) returned and replay them backwards: the last first, from `to` to `from`.
    pub fn undo(&mut self) -> Option<Pair> {
        self.0.undo()
    }

    /// Takes back the last move if it is a shuffle, and returns its shifts as they were played.
    /// Each tile has gone back from `to` to `from`.
    pub fn undo_shuffle(&mut self) -> Option<Vec<Shift>> {
        self.0.undo_shuffle()
    }

    /// The shuffles played and not taken back, each with the number of pairs played before it.
    pub fn shuffles(&self) -> impl Iterator<Item = (usize, &[Shift])> {
        self.0.shuffles()
    }

    /// How many pairs have been played and not taken back. Shuffles do not count.
    pub fn moves_played(&self) -> usize {
        self.0.moves_played()
    }

    /// The pairs played and not taken back, each with the cells that its tiles had then.
    #[doc(alias = "history")]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Pair> + ExactSizeIterator + Clone {
        self.0.moves()
    }

    /// Whether no tile is left.
    pub fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether tiles are left but no pair can go.
    pub fn is_stuck(&mut self) -> bool {
        self.0.is_stuck()
    }
}

/// What [`Game::shuffle`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    shifts: Vec<Shift>,
    solution: Solution,
}

impl Shuffle {
    /// Where each tile that moved went, in the reading order of the cells that they left. They move
    /// all at once, into each other's cells.
    ///
    /// A tile stays put if its cell keeps its kind; another kind of its group is not enough.
    pub fn shifts(&self) -> &[Shift] {
        &self.shifts
    }

    /// The moves that the shuffle was made with, which clear the new board.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}
