//! Which engine gets a puzzle. All of them give the same answer.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};

use super::bidirectional::Bidirectional;
use super::breadth_first::BreadthFirst;
use super::general::General;
use super::one_robot::OneRobot;
use super::routes::Guide;
use crate::{Move, Puzzle, Routes};

/// Each engine's buffers.
#[derive(Debug, Default)]
pub(crate) struct Engines {
    one_robot: OneRobot,
    bidirectional: Bidirectional,
    general: General,
    breadth_first: BreadthFirst,
}

enum Found {
    /// By the bidirectional search, which is then a guide to the routes of this length.
    Length(usize),
    /// By the breadth-first search, which can then mark the other routes.
    Route(Vec<Move>),
    /// By the bidirectional search, and then checked against the strict turn.
    Routes(Routes),
}

impl Engines {
    pub(crate) fn first_route(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        if puzzle.is_won() {
            return Ok(Some(Vec::new()));
        } else if puzzle.uses_only(OneRobot::HANDLES) {
            return self.one_robot.solve(puzzle, budget);
        }
        Ok(match self.search(puzzle, threads, budget)? {
            None => None,
            Some(Found::Length(length)) => Some(self.bidirectional.first_route(puzzle, length)),
            Some(Found::Route(route)) => Some(route),
            Some(Found::Routes(routes)) => routes.iter().next(),
        })
    }

    pub(crate) fn all_routes(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Routes>, GaveUp> {
        let found = match puzzle.is_won() {
            true => Some(Found::Length(0)),
            false => self.search(puzzle, threads, budget)?,
        };
        let (length, routes) = match found {
            None => return Ok(None),
            Some(Found::Routes(routes)) => return Ok(Some(routes)),
            Some(Found::Length(length)) => (
                length,
                Routes::new(puzzle, length, &self.bidirectional, budget),
            ),
            Some(Found::Route(route)) => (route.len(), self.breadth_first.routes(puzzle, budget)),
        };
        let proven = |gave_up: GaveUp| gave_up.with_lower_bound(Some(length));
        routes.map(Some).map_err(proven)
    }

    /// Only one of the large searches holds memory at a time.
    fn search(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Found>, GaveUp> {
        // One robot has too few positions for either search for several to pay.
        let has_helpers = puzzle.robot_count() > 1;
        let mut proven = None;
        if has_helpers && puzzle.uses_only(Bidirectional::HANDLES) && Bidirectional::fits(puzzle) {
            (self.general, self.breadth_first) = Default::default();
            match self.bidirectional.solve(puzzle, threads, budget) {
                Err(end) if end.limit == Limit::Memory && Bidirectional::is_wasteful(puzzle) => {
                    proven = end.lower_bound;
                }
                // Its shortest routes are most often strict already. If none is, a longer one may be.
                Ok(Some(length)) if puzzle.rules.strict_turn() => {
                    let routes = Routes::new(puzzle, length, &self.bidirectional, budget)
                        .map_err(|end| end.with_lower_bound(Some(length)))?;
                    if routes.count() > 0 {
                        return Ok(Some(Found::Routes(routes)));
                    }
                    proven = Some(length + 1);
                }
                length => return Ok(length?.map(Found::Length)),
            }
        }
        self.bidirectional = Bidirectional::default();
        let route = if has_helpers && puzzle.uses_only(General::HANDLES) {
            self.general.solve(&mut self.breadth_first, puzzle, budget)
        } else {
            self.breadth_first.solve(puzzle, budget)
        };
        let route = route.map_err(|end| end.with_lower_bound(end.lower_bound.max(proven)))?;
        Ok(route.map(Found::Route))
    }
}
