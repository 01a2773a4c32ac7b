//! Hints that come within any budget, for one game at a time.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Spot};
use pair_links::first_legal_pair;
use pair_model::{Cell, Move, Order, Pair, Playout, Position, Tiles};

use crate::search::choose::{Engines, Stopped};

/// What the look for a legal move may spend after the budget has ended. That is some milliseconds,
/// and more than a whole board of a game's size takes.
const FALLBACK_WORK: u64 = 1 << 19;

/// Gives hints during a game, and remembers what it has found.
///
/// A position on the last solution that it knows costs no search. A search that runs out of budget
/// goes on where it stopped if the next call is about the same position. So unlike those of a
/// [`Solver`](crate::Solver), its answers depend on what it was asked before.
#[derive(Debug, Default)]
pub struct Hinter {
    engines: Engines,
    /// The last solution known, and the position that it starts from.
    solution: Option<(Position, Order)>,
    /// The last position that was searched without finding one.
    unsolved: Option<Unsolved>,
}

#[derive(Debug)]
struct Unsolved {
    position: Position,
    is_lost: bool,
    stopped: Option<Stopped>,
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It is proven that it can be cleared.
    Winnable,
    /// The budget ended first.
    Unproven(GaveUp),
    /// It is proven that it cannot.
    Lost,
}

/// A move to play, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    outlook: Outlook,
    next: Option<Move>,
    line: Vec<Pair>,
}

impl Advice {
    /// If the position is [winnable](Outlook::Winnable), it still is after the move.
    pub fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// The first move of the [`line`](Self::line). It is `None` only if no move is legal, or
    /// the budget ended on a huge board before one was found.
    pub fn next_move(&self) -> Option<&Move> {
        self.next.as_ref()
    }

    /// Legal moves to play in turn, each with the cells that its tiles have by then. They clear a
    /// winnable position. Otherwise they are the longest game seen under gravity, or else one move.
    pub fn line(&self) -> &[Pair] {
        &self.line
    }
}

impl Hinter {
    /// A hinter that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from a known solution, such as a [`Level`](crate::Level)'s own. Moves that do not clear
    /// `position` are ignored.
    #[must_use]
    pub fn with_solution(
        mut self,
        position: &Position,
        moves: impl IntoIterator<Item = Pair>,
    ) -> Self {
        let mut game = crate::Game::new(position.clone());
        let mut played = |pair: Pair| game.play(pair.from, pair.to).is_ok().then(|| pair.spots());
        let order: Option<Order> = moves.into_iter().map(&mut played).collect();
        self.solution = order
            .filter(|_| game.is_won())
            .map(|order| (position.clone(), order));
        self
    }

    /// A legal move if there is one, however small the budget is. Only on a board far larger than a
    /// game's can finding one take long, and there it gives up some milliseconds after the budget.
    pub fn hint(&mut self, position: &Position, budget: &mut Budget) -> Advice {
        let (mut outlook, mut line) = match self.rest_of_solution(position) {
            Some(rest) => (Outlook::Winnable, rest),
            None => self.search(position, budget),
        };
        let router = &mut self.engines.router;
        if line.is_empty() {
            let mut tiles = Tiles::default();
            tiles.load(position);
            let mut look = |budget: &mut Budget| first_legal_pair(position, &tiles, router, budget);
            let pair = look(&mut Budget::new().with_work_limit(FALLBACK_WORK))
                .or_else(|_| budget.spend(0).and_then(|()| look(budget)));
            line.extend(pair.ok().flatten().map(Pair::spots));
            outlook = match pair {
                _ if position.tile_count() == 0 => Outlook::Winnable,
                Ok(None) => Outlook::Lost,
                _ => outlook,
            };
        }
        let line: Vec<_> = line.into_iter().map(Pair::new).collect();
        let next = line
            .first()
            .and_then(|&pair| Move::between(position, pair, router));
        Advice {
            outlook,
            next,
            line,
        }
    }

    fn search(&mut self, position: &Position, budget: &mut Budget) -> (Outlook, Order) {
        self.unsolved
            .take_if(|unsolved| unsolved.position != *position);
        let unsolved = self.unsolved.get_or_insert_with(|| Unsolved {
            position: position.clone(),
            is_lost: false,
            stopped: None,
        });
        let found = match unsolved.is_lost {
            true => Ok(None),
            false => self.engines.resume(position, &mut unsolved.stopped, budget),
        };
        let outlook = match found {
            Ok(Some(order)) => {
                self.solution = Some((position.clone(), order.clone()));
                self.unsolved = None;
                return (Outlook::Winnable, order);
            }
            Ok(None) => Outlook::Lost,
            Err(gave_up) => Outlook::Unproven(gave_up),
        };
        unsolved.is_lost = outlook == Outlook::Lost;
        let line = unsolved.stopped.as_ref().map(Stopped::best_line);
        (outlook, line.unwrap_or_default().to_vec())
    }

    /// What is left of the solution, if some of its moves lead to `position`: the first few, or any at
    /// all where moves commute.
    fn rest_of_solution(&self, position: &Position) -> Option<Order> {
        let (start, order) = self.solution.as_ref()?;
        let mut playout = Playout::new(start);
        let mut rest = Order::new();
        let is_gone = |spot: Spot| position.cell(spot.coord()) == Cell::Empty;
        for &pair in order {
            let is_played = match start.rules().moves_commute() {
                true => is_gone(pair[0]),
                false => playout.position.tile_count() > position.tile_count(),
            };
            match is_played {
                true => drop(playout.remove(pair)),
                false => rest.push(pair),
            }
        }
        (playout.position == *position).then_some(rest)
    }
}
