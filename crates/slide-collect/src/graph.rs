//! The stops of one robot and the slides between them, found by the model's step function.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Budget, Dir, GaveUp, bits};
use hashbrown::HashMap;
use slide_model::{Move, Piece, Position, Puzzle, gems_entered};

use crate::lists::Lists;
use crate::needs::{Needs, essential_gems};

/// The stop that the robot starts on.
pub(crate) const START: usize = 0;
/// What the graph and the passes over it keep for a stop and for a slide, with room for lists to grow.
const BYTES_A_STOP: usize = 200;
const BYTES_A_SLIDE: usize = 100;

/// An edge of the graph.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) dir: Dir,
}

/// A stop is a cell together with what the rules on turning remember there.
#[derive(Debug, Default)]
pub(crate) struct Graph {
    robot: usize,
    pub(crate) stops: Vec<Piece>,
    numbers: HashMap<u32, usize>,
    /// For each stop, whether a route may end there.
    pub(crate) is_end: Vec<bool>,
    /// By the stop that they leave, and then in move order.
    pub(crate) slides: Vec<Slide>,
    first_slides: Vec<usize>,
    /// For each stop, the slides that lead there.
    pub(crate) slides_to: Lists,
    /// For each need, its slides.
    pub(crate) needs: Lists,
    /// For each slide, the needs that it meets.
    pub(crate) meets: Lists,
    /// For each need, a gem that is left for as long as the need is open.
    gems: Vec<usize>,
}

/// Where the robot is, and what it has yet to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) stop: usize,
    pub(crate) open: Needs,
}

impl Graph {
    /// The moves of `robot` while any others stand still. It is `None` if no slide enters some gem.
    pub(crate) fn new(
        puzzle: &Puzzle,
        robot: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let mut graph = Self {
            robot,
            ..Self::default()
        };
        let gems_of = graph.explore(puzzle, budget)?;
        let left = Vec::from_iter(bits::ones(puzzle.start.gems_left()));
        let slides_of = gems_of.transposed(puzzle.start.gems_left().len() * bits::WORD_BITS);
        drop(gems_of);
        if left.iter().any(|&gem| slides_of[gem].is_empty()) {
            return Ok(None);
        }
        graph.gems = essential_gems(left, &slides_of, graph.slides.len(), budget)?;
        for &gem in &graph.gems {
            graph.needs.push(slides_of[gem].iter().copied());
        }
        graph.meets = graph.needs.transposed(graph.slides.len());
        let ends = graph.slides.iter().map(|slide| slide.to).zip(0..);
        graph.slides_to = Lists::grouped(graph.stops.len(), ends);
        Ok(Some(graph))
    }

    /// Finds the stops and the slides, and returns the gems that each slide enters.
    fn explore(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Lists, GaveUp> {
        let mut gems_of = Lists::default();
        let mut gems = Vec::new();
        let mut position = Position::new(puzzle.start.pieces().iter().copied());
        self.number(position.pieces()[self.robot]);
        while let Some(&piece) = self.stops.get(self.first_slides.len()) {
            let from = self.first_slides.len();
            self.first_slides.push(self.slides.len());
            position.pieces_mut()[self.robot] = piece;
            self.is_end.push(puzzle.wins(&position));
            let robot = self.robot;
            for next in puzzle.moves(&position).filter(|next| next.robot() == robot) {
                let to = self.number(puzzle.after(&position, &next).pieces()[robot]);
                let dir = next.dir();
                self.slides.push(Slide { from, to, dir });
                gems.extend(gems_entered(puzzle, next.slides()[0]));
                budget.spend(1 + gems.len() as u64 / 16)?;
                // A slide may cross itself.
                gems.sort_unstable();
                gems.dedup();
                let is_left = |&gem: &usize| bits::get(puzzle.start.gems_left(), gem);
                gems_of.push(gems.drain(..).filter(is_left));
            }
            // Those lists are transposed and copied before they are dropped.
            budget.allow_memory(self.bytes() + 3 * gems_of.bytes())?;
        }
        self.first_slides.push(self.slides.len());
        Ok(gems_of)
    }

    fn number(&mut self, piece: Piece) -> usize {
        *self.numbers.entry(piece.0).or_insert_with(|| {
            self.stops.push(piece);
            self.stops.len() - 1
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        let lists = self.needs.bytes() + self.meets.bytes();
        BYTES_A_STOP * self.stops.len() + BYTES_A_SLIDE * self.slides.len() + lists
    }

    /// The numbers of the slides that leave `stop`.
    #[inline]
    pub(crate) fn slides_from(&self, stop: usize) -> Range<usize> {
        self.first_slides[stop]..self.first_slides[stop + 1]
    }

    pub(crate) fn no_needs(&self) -> Needs {
        Needs::of(self.needs.len(), [])
    }

    pub(crate) fn start(&self) -> State {
        State {
            stop: START,
            open: Needs::of(self.needs.len(), 0..self.needs.len()),
        }
    }

    /// The state of a position that play can get to.
    pub(crate) fn state_of(&self, position: &Position) -> Option<State> {
        let is_open = |&need: &usize| bits::get(position.gems_left(), self.gems[need]);
        Some(State {
            stop: *self.numbers.get(&position.pieces()[self.robot].0)?,
            open: Needs::of(self.needs.len(), (0..self.needs.len()).filter(is_open)),
        })
    }

    pub(crate) fn play(&self, state: &mut State, slide: usize) {
        state.stop = self.slides[slide].to;
        state.open.remove(&self.meets[slide]);
    }

    pub(crate) fn after(&self, state: &State, slide: usize) -> State {
        let mut next = state.clone();
        self.play(&mut next, slide);
        next
    }

    pub(crate) fn wins(&self, state: &State) -> bool {
        self.is_end[state.stop] && state.open.is_empty()
    }

    /// How many slides of `route` it takes to win from `state`, if it does.
    pub(crate) fn winning_length(&self, state: &State, route: &[usize]) -> Option<usize> {
        let mut state = state.clone();
        for (played, &slide) in route.iter().enumerate() {
            if self.wins(&state) {
                return Some(played);
            }
            self.play(&mut state, slide);
        }
        self.wins(&state).then_some(route.len())
    }

    /// A route from the start as the puzzle's moves.
    pub(crate) fn moves(&self, puzzle: &Puzzle, route: &[usize]) -> Vec<Move> {
        let mut position = Position::new(puzzle.start.pieces().iter().copied());
        let as_move = |&slide: &usize| {
            let Slide { from, dir, .. } = self.slides[slide];
            position.pieces_mut()[self.robot] = self.stops[from];
            let is_it = |next: &Move| next.robot() == self.robot && next.dir() == dir;
            puzzle.moves(&position).find(is_it)
        };
        route.iter().filter_map(as_move).collect()
    }
}
