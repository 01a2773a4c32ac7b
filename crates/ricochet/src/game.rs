use std::borrow::{Borrow, BorrowMut};

use slide_search::{Dir, IllegalMove, Puzzle};

use crate::{Board, Move};

/// A board in play: lists and tests moves, plays them and takes them back.
///
/// ```
/// use ricochet::{Coord, Dir, Game, IllegalMove};
///
/// let mut game = Game::new("R.#\n.G#".parse()?);
/// assert_eq!(game.check(0, Dir::Up), Err(IllegalMove::NoStop));
/// assert_eq!(game.play(0, Dir::Right)?.to(), Coord::new(0, 1));
/// game.play(0, Dir::Down)?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(slide_search::Game<InPlay>);

/// Lends a board's puzzle to the game, without letting a user change it.
#[derive(Clone, Debug)]
struct InPlay(Board);

impl Borrow<Puzzle> for InPlay {
    fn borrow(&self) -> &Puzzle {
        &self.0.puzzle
    }
}

impl BorrowMut<Puzzle> for InPlay {
    fn borrow_mut(&mut self) -> &mut Puzzle {
        &mut self.0.puzzle
    }
}

impl Game {
    /// Starts a game.
    pub fn new(board: Board) -> Self {
        Self(slide_search::Game::new(InPlay(board)))
    }

    /// The board as it is now, ready for a hint. Its `max_moves` counts down, and it remembers its
    /// paint and what the rules on turning need. Its record keeps those and its text does not, so save a
    /// game as its record.
    pub fn board(&self) -> &Board {
        &self.0.puzzle().0
    }

    /// Ends the game and gives up the board as it is now.
    pub fn into_board(self) -> Board {
        self.0.into_puzzle().0
    }

    /// Every move that can be played now, by robot and then up, right, down, left.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.board()
            .puzzle
            .legal_moves()
            .map(|next| self.named(next))
    }

    /// What pushing `robot` towards `dir` would do. A tilt rolls all the marbles, whichever is named.
    ///
    /// # Errors
    ///
    /// If the move is not legal.
    #[doc(alias("stop", "slide"))]
    pub fn check(&self, robot: usize, dir: Dir) -> Result<Move, IllegalMove> {
        self.board()
            .puzzle
            .check(robot, dir)
            .map(|next| self.named(next))
    }

    /// Plays the move that [`check`](Self::check) describes.
    ///
    /// # Errors
    ///
    /// If the move is not legal. Nothing has then changed.
    pub fn play(&mut self, robot: usize, dir: Dir) -> Result<Move, IllegalMove> {
        self.0.play(robot, dir).map(|played| self.named(played))
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        self.0.undo().map(|undone| self.named(undone))
    }

    /// How many moves have been played and not taken back.
    pub fn moves_played(&self) -> usize {
        self.0.moves_played()
    }

    /// The moves played and not taken back.
    #[doc(alias = "history")]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.0.moves().map(|played| self.named(played))
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.board().puzzle.is_won()
    }

    /// Whether the game is not won and no move is legal. A hint tells whether it is lost sooner.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.legal_moves().next().is_none()
    }

    fn named(&self, inner: slide_search::Move) -> Move {
        Move::new(inner, self.board().names)
    }
}
