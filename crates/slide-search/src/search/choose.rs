//! Which engine gets a puzzle. All of them give the same answer.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::LazyCell;

use grid_core::{Budget, GaveUp, Limit};
use slide_collect::{ShortestTour, Tour};
use slide_meet::Bidirectional;
use slide_model::{Guide, Move, Puzzle};
use slide_solo::OneRobot;

use super::breadth_first::BreadthFirst;
use super::general::General;
use crate::{PositionTable, Routes};

/// A search of this size is over in milliseconds, whatever a table would take.
const SMALL_SEARCH_BYTES: usize = 4 << 20;

/// Each engine's buffers.
#[derive(Debug, Default)]
pub(crate) struct Engines {
    one_robot: OneRobot,
    bidirectional: Bidirectional,
    general: General,
    breadth_first: BreadthFirst,
    /// The one that the last puzzle ended with.
    pub(crate) last_used: Option<Engine>,
    /// The best route that wins the last puzzle, if that had gems.
    pub(crate) fallback: Option<Vec<Move>>,
}

/// For tests, which would otherwise not notice that they compare an engine with itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Engine {
    /// The search for one robot.
    OneRobot,
    /// The bidirectional search, with sets of so many words.
    Bidirectional(usize),
    /// The table of all positions.
    Table,
    /// The general search.
    General,
    /// The general search, bounded by the table without the rules on turning.
    GeneralWithTable,
    /// The search for one robot that takes gems.
    Collect,
    /// The plain search.
    BreadthFirst,
}

enum Found {
    /// By the bidirectional search, which is then a guide to the routes of this length.
    Length(usize),
    /// By the breadth-first search, which can then mark the other routes.
    Route(Vec<Move>),
    /// By the table of all positions, or checked against the rules that forbid moves.
    Routes(Routes),
    /// By the search for gems: a shortest route, which may not be the first.
    Tour(Box<ShortestTour>),
}

impl Engines {
    pub(crate) fn first_route(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        self.last_used = None;
        self.fallback = None;
        if puzzle.is_won() {
            return Ok(Some(Vec::new()));
        } else if puzzle.uses_only(OneRobot::HANDLES) {
            self.last_used = Some(Engine::OneRobot);
            return self.one_robot.solve(puzzle, budget);
        }
        Ok(match self.search(puzzle, threads, budget)? {
            None => None,
            Some(Found::Length(length)) => Some(self.bidirectional.first_route(puzzle, length)),
            Some(Found::Route(route)) => Some(route),
            Some(Found::Routes(routes)) => routes.iter().next(),
            Some(Found::Tour(mut tour)) => {
                let route = tour.first_route(puzzle, budget);
                Some(route.map_err(|end| end.with_lower_bound(Some(tour.length())))?)
            }
        })
    }

    pub(crate) fn all_routes(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Routes>, GaveUp> {
        self.last_used = None;
        self.fallback = None;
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
            Some(Found::Tour(mut tour)) => {
                let length = tour.length();
                let guide = tour.guide(budget);
                (
                    length,
                    guide.and_then(|it| Routes::new(puzzle, length, &*it, budget)),
                )
            }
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
        if !puzzle.start.gems_left().is_empty() {
            *self = Self::default();
            match self.collect(puzzle, budget) {
                Err(end) if is_out_of_room(end) => proven = end.lower_bound,
                tour => return Ok(tour?.map(Found::Tour)),
            }
        } else if has_helpers
            && puzzle.uses_only(Bidirectional::HANDLES)
            && Bidirectional::fits(puzzle)
        {
            (self.general, self.breadth_first) = Default::default();
            self.last_used = Some(Engine::Bidirectional(Bidirectional::words(puzzle)));
            let limit = budget.memory_limit();
            let table_bytes = LazyCell::new(|| PositionTable::usual_bytes(puzzle, limit));
            let has_outgrown = |bytes| {
                bytes > SMALL_SEARCH_BYTES && table_bytes.is_some_and(|table| bytes > table)
            };
            match self
                .bidirectional
                .solve(puzzle, threads, &has_outgrown, budget)
            {
                Err(end) if is_out_of_room(end) && table_bytes.is_some() => {
                    self.bidirectional = Bidirectional::default();
                    self.last_used = Some(Engine::Table);
                    let routes = routes_by_table(puzzle, threads, budget);
                    return Ok(routes
                        .map_err(|last| last.with_lower_bound(end.lower_bound))?
                        .map(Found::Routes));
                }
                Err(end) if is_out_of_room(end) && Bidirectional::is_wasteful(puzzle) => {
                    proven = end.lower_bound;
                }
                // Its shortest routes are most often legal already. If none is, a longer one may be.
                Ok(Some(length)) if puzzle.rules.forbids_moves() => {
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
            let route = (self.general).solve(&mut self.breadth_first, puzzle, threads, budget);
            self.last_used = Some(match self.general.drop_table() {
                true => Engine::GeneralWithTable,
                false => Engine::General,
            });
            route
        } else {
            self.last_used = Some(Engine::BreadthFirst);
            self.breadth_first.solve(puzzle, budget)
        };
        let route = route.map_err(|end| end.with_lower_bound(end.lower_bound.max(proven)))?;
        Ok(route.map(Found::Route))
    }

    /// A shortest tour. It keeps the best as the fallback, and is out of room if the plain search
    /// should go on.
    fn collect(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Box<ShortestTour>>, GaveUp> {
        let first_move = |end: GaveUp| end.with_lower_bound(Some(1));
        if !puzzle.uses_only(Tour::HANDLES) {
            // One robot may still win while the others stand still.
            for robot in 0..puzzle.robot_count() {
                let tour = Tour::find(puzzle, robot, budget).map_err(first_move)?;
                let routes = tour.and_then(|it| it.moves(puzzle)).into_iter();
                self.fallback = routes.chain(self.fallback.take()).min_by_key(Vec::len);
            }
            return Err(first_move(Limit::Positions.into()));
        }
        self.last_used = Some(Engine::Collect);
        let Some(tour) = Tour::find(puzzle, 0, budget).map_err(first_move)? else {
            return Ok(None);
        };
        Ok(tour
            .shorten(puzzle, &mut self.fallback, budget)?
            .map(Box::new))
    }
}

/// A search that takes more memory than the table would is on its way to visiting every position.
fn routes_by_table(
    puzzle: &Puzzle,
    threads: usize,
    budget: &mut Budget,
) -> Result<Option<Routes>, GaveUp> {
    let table = PositionTable::new(puzzle, Some(&puzzle.start), threads, budget)?;
    let length = table.distance_of(&puzzle.start);
    length
        .map(|length| Routes::new(puzzle, length, &table, budget))
        .transpose()
}

/// Whether another engine, which stores positions differently, might still succeed.
fn is_out_of_room(end: GaveUp) -> bool {
    matches!(end.limit, Limit::Memory | Limit::Positions)
}
