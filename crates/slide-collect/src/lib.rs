#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod branch;
mod certificate;
mod chain;
mod cuts;
mod euler;
mod graph;
mod greedy;
mod lists;
mod needs;
mod pseudocost;
mod shortest;
mod simplex;
mod table;

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};
use slide_model::{Feature, Guide, Move, Puzzle};

use self::branch::{BranchAndCut, Progress};
use self::graph::Graph;
use self::shortest::Shortest;
use self::table::{Table, TableGuide};

/// With more slides, a dense tableau is too slow to be of use.
const MOST_SLIDES: usize = 4000;

/// A route on which one robot takes every gem and wins, and the search for a shorter one.
#[derive(Debug)]
pub struct Tour {
    graph: Graph,
    /// The best that is known, as slides of the graph. It may be over the cap on moves.
    route: Vec<usize>,
    /// No route is shorter.
    least: usize,
}

/// A tour that is as short as any.
#[derive(Debug)]
pub struct ShortestTour {
    graph: Graph,
    route: Vec<usize>,
    method: Method,
}

/// What has shown that a tour is the shortest.
#[derive(Debug)]
enum Method {
    Table(Table),
    Program(Box<BranchAndCut>),
}

impl Tour {
    /// The puzzles whose shortest tour is their shortest solution. It takes its moves from the step
    /// function, so that is every rule for one robot.
    pub const HANDLES: &[Feature] = &[
        Feature::AnyTarget,
        Feature::MaxMoves,
        Feature::MustTurn,
        Feature::StrictTurn,
        Feature::NoRebound,
        Feature::Mirrors,
        Feature::Ground,
        Feature::Pits,
        Feature::OpenEdges,
        Feature::Wrap,
        Feature::Portals,
        Feature::Gems,
        Feature::OtherGoals,
    ];

    /// Some tour of `robot` while any others stand still, or `None` if there is none of any length.
    /// `puzzle` must have gems left.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn find(
        puzzle: &Puzzle,
        robot: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let Some(graph) = Graph::new(puzzle, robot, budget)? else {
            return Ok(None);
        };
        Ok(greedy::route(&graph, budget)?.map(|route| Self {
            graph,
            route,
            least: 1,
        }))
    }

    /// The best route so far, unless it is over the cap on moves.
    pub fn moves(&self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        let is_within_cap =
            (puzzle.rules().max_moves()).is_none_or(|most| self.route.len() <= most);
        is_within_cap.then(|| self.graph.moves(puzzle, &self.route))
    }

    /// A shortest tour, or `None` if all are over the cap on moves. However it ends, it leaves the best
    /// [`moves`](Self::moves) in `fallback`.
    ///
    /// # Errors
    ///
    /// If the budget ends first. [`Limit::Positions`] means that neither method suits the puzzle.
    pub fn shorten(
        mut self,
        puzzle: &Puzzle,
        fallback: &mut Option<Vec<Move>>,
        budget: &mut Budget,
    ) -> Result<Option<ShortestTour>, GaveUp> {
        let most = puzzle.rules().max_moves().unwrap_or(usize::MAX);
        let method = match self.prefers_table(budget) {
            true => self.shorten_by_table(budget),
            false => self.shorten_by_program(most, budget),
        };
        *fallback = self.moves(puzzle);
        let method = method.map_err(|end| end.with_lower_bound(Some(self.least)))?;
        let Self { graph, route, .. } = self;
        Ok((route.len() <= most).then_some(ShortestTour {
            graph,
            route,
            method,
        }))
    }

    /// A table's time is known. That of a program varies, round the cube of its slides.
    fn prefers_table(&self, budget: &Budget) -> bool {
        let slides = self.graph.slides.len() as u64;
        let room = budget.memory_limit().saturating_sub(self.graph.bytes());
        Table::cost(&self.graph, self.route.len()).is_some_and(|cost| {
            cost.bytes <= room as u64 && cost.steps <= slides.saturating_pow(3) / 4
        })
    }

    fn shorten_by_table(&mut self, budget: &mut Budget) -> Result<Method, GaveUp> {
        let table = Table::new(&self.graph, budget)?;
        self.route = table.first_route(&self.graph);
        Ok(Method::Table(table))
    }

    fn shorten_by_program(&mut self, most: usize, budget: &mut Budget) -> Result<Method, GaveUp> {
        if self.graph.slides.len() > MOST_SLIDES {
            return Err(Limit::Positions.into());
        }
        budget.allow_memory(self.graph.bytes() + BranchAndCut::first_bytes(&self.graph))?;
        let mut progress = Progress {
            cutoff: most.min(self.route.len() - 1),
            least: self.least,
            best: None,
        };
        let mut program = Box::new(BranchAndCut::new(&self.graph));
        let searched = program.search(&self.graph, &self.graph.start(), &mut progress, budget);
        self.least = progress.least;
        if let Some(best) = progress.best {
            self.route = best;
        }
        searched.map(|()| Method::Program(program))
    }
}

impl ShortestTour {
    /// Its number of moves.
    pub fn length(&self) -> usize {
        self.route.len()
    }

    /// The first of the shortest routes.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn first_route(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, GaveUp> {
        let Self {
            graph,
            route,
            method,
        } = self;
        if let Method::Program(program) = method {
            Shortest { graph, program }.make_first(route, budget)?;
        }
        Ok(graph.moves(puzzle, route))
    }

    /// A guide to all the shortest routes.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn guide(&mut self, budget: &mut Budget) -> Result<Box<dyn Guide + '_>, GaveUp> {
        let Self {
            graph,
            route,
            method,
        } = self;
        Ok(match method {
            Method::Table(table) => Box::new(TableGuide(table, graph)),
            Method::Program(program) => {
                Box::new(Shortest { graph, program }.states(route, budget)?)
            }
        })
    }
}

#[cfg(test)]
mod tests;
