use std::borrow::{Borrow, BorrowMut};

use grid_core::Coord;
use pair_search::{IllegalMove, Pair, Position, Shift};

use crate::{Board, Move};

/// A board in play: lists and tests pairs, plays them and takes them back.
///
/// It keeps its buffers, so once it is warm nothing here allocates, except for a path with more
/// than two corners.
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
/// To shuffle during play, start a new game on the shuffled board. Earlier moves can then no longer
/// be taken back.
///
/// ```
/// use sacheon::{Budget, Game, Solver};
///
/// let mut game = Game::new("AB\nBA".parse()?);
/// if game.is_stuck() {
///     let shuffled = Solver::new().shuffle(game.board(), 7, &mut Budget::new());
///     game = Game::new(shuffled.decided()?.ok_or("no shuffle helps")?.into_board());
/// }
/// assert!(!game.is_stuck());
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

    /// Takes back the last move and returns the pair that is back, or `None` at the start.
    ///
    /// Under gravity the tiles that slid are back too. To animate that, save the shifts that
    /// [`play`](Self::play) returned and replay them backwards: the last first, from `to` to `from`.
    pub fn undo(&mut self) -> Option<Pair> {
        self.0.undo()
    }

    /// How many moves have been played and not taken back.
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
