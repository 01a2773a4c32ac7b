use grid_core::Budget;
use pair_search::{Outlook, Pair};

use crate::{Board, Move, Solution};

/// Gives hints during a game within any budget, and remembers what it has found.
///
/// A board on the last solution that it knows costs no search. A search that runs out of budget goes
/// on where it stopped if the next call is about the same board. So unlike those of a
/// [`Solver`](crate::Solver), its answers depend on what it was asked before.
///
/// ```
/// use sacheon::{Budget, Hinter, Outlook};
///
/// let (board, mut hinter) = ("ABBA".parse()?, Hinter::new());
/// let hurried = hinter.hint(&board, &mut Budget::new().with_work_limit(0));
/// assert!(matches!(hurried.outlook(), Outlook::Unproven(_)) && hurried.next_move().is_some());
/// assert_eq!(hinter.hint(&board, &mut Budget::new()).outlook(), Outlook::Winnable);
/// # Ok::<(), sacheon::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Hinter(pair_search::Hinter);

impl Hinter {
    /// A hinter that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from a known solution, such as a [`Level`](crate::Level)'s own. One that does not clear
    /// `board` is ignored.
    #[must_use]
    pub fn with_solution(self, board: &Board, solution: &Solution) -> Self {
        let pairs = solution.moves().iter().map(|next| next.0.pair());
        Self(self.0.with_solution(&board.position, pairs))
    }

    /// A legal move if there is one, however small the budget is. Only on a board far larger than a
    /// game's can finding one take long, and there it gives up some milliseconds after the budget.
    pub fn hint(&mut self, board: &Board, budget: &mut Budget) -> Advice {
        let inner = self.0.hint(&board.position, budget);
        let next = inner.next_move().cloned().map(Move);
        Advice { inner, next }
    }
}

/// A move to play, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    inner: pair_search::Advice,
    next: Option<Move>,
}

impl Advice {
    /// If the board is [winnable](Outlook::Winnable), it still is after the move.
    pub fn outlook(&self) -> Outlook {
        self.inner.outlook()
    }

    /// The first move of the [`line`](Self::line). It is `None` only if no move is legal, or
    /// the budget ended on a huge board before one was found.
    pub fn next_move(&self) -> Option<&Move> {
        self.next.as_ref()
    }

    /// Legal moves to play in turn, each with the cells that its tiles have by then. They clear a
    /// winnable board. Otherwise they are the longest game seen under gravity, or else one move.
    pub fn line(&self) -> &[Pair] {
        self.inner.line()
    }
}
