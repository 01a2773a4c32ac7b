//! The first of the shortest routes, and all of them, once their length is known.
//!
//! Both go a slide at a time, and ask of each whether the rest can still be done in time. A route that is
//! known from the state before often shows that it can, in some order. Otherwise the program decides.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use hashbrown::{HashMap, HashSet};
use slide_model::{Guide, Position, Puzzle};

use crate::branch::{BranchAndCut, Progress};
use crate::euler::winning_trail;
use crate::graph::{Graph, State};
use crate::needs::Needs;

pub(crate) struct Shortest<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) program: &'a mut BranchAndCut,
}

impl<'a> Shortest<'a> {
    /// Turns a shortest route into the first. It stays a shortest route if the budget ends.
    pub(crate) fn make_first(
        &mut self,
        route: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let mut state = self.graph.start();
        for played in 0..route.len() {
            for slide in self.graph.slides_from(state.stop).start..route[played] {
                let next = self.graph.after(&state, slide);
                if let Some(rest) = self.rest_after(slide, &next, &route[played..], budget)? {
                    route.truncate(played);
                    route.push(slide);
                    route.extend(rest);
                    break;
                }
            }
            self.graph.play(&mut state, route[played]);
        }
        Ok(())
    }

    /// Every state that a shortest route passes, given one such `route`.
    pub(crate) fn states(
        mut self,
        route: &[usize],
        budget: &mut Budget,
    ) -> Result<OnRoutes<'a>, GaveUp> {
        let graph = self.graph;
        let mut found = OnRoutes {
            graph,
            moves_left: HashMap::new(),
        };
        let mut layer = alloc::vec![(graph.start(), route.to_vec())];
        for left in (0..route.len()).rev() {
            let mut seen = HashSet::new();
            let mut next_layer = Vec::new();
            for (state, known) in &layer {
                for slide in graph.slides_from(state.stop) {
                    let next = graph.after(state, slide);
                    if seen.insert(next.clone())
                        && let Some(rest) = self.rest_after(slide, &next, known, budget)?
                    {
                        found.moves_left.insert(next.clone(), left);
                        next_layer.push((next, rest));
                    }
                }
                let each = size_of_val(route) + 4 * state_bytes(graph);
                let layers = each.saturating_mul(layer.len() + seen.len());
                budget.allow_memory(layers.saturating_add(found.bytes() + self.program.bytes()))?;
            }
            layer = next_layer;
        }
        Ok(found)
    }

    /// A route from `next` that is one shorter than `known`, which is a shortest from before `slide`.
    fn rest_after(
        &mut self,
        slide: usize,
        next: &State,
        known: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, GaveUp> {
        let left = known.len() - 1;
        budget.spend(1 + left as u64 / 8)?;
        if known[0] == slide {
            return Ok(Some(known[1..].to_vec()));
        } else if left == 0 {
            return Ok(self.graph.wins(next).then(Vec::new));
        } else if known.contains(&slide) {
            let mut uses = alloc::vec![0; self.graph.slides.len()];
            known.iter().for_each(|&slide| uses[slide] += 1);
            uses[slide] -= 1;
            if let Some(rest) = winning_trail(self.graph, next, uses) {
                return Ok(Some(rest));
            }
        }
        let mut progress = Progress {
            cutoff: left,
            least: left,
            best: None,
        };
        self.program
            .search(self.graph, next, &mut progress, budget)?;
        Ok(progress.best)
    }
}

fn state_bytes(graph: &Graph) -> usize {
    size_of::<(State, usize)>() + Needs::bytes(graph.needs.len())
}

/// The states that shortest routes pass, each with the moves that are left from there.
pub(crate) struct OnRoutes<'a> {
    graph: &'a Graph,
    moves_left: HashMap<State, usize>,
}

impl Guide for OnRoutes<'_> {
    fn is_on_route(&self, _: &Puzzle, position: &Position, left: usize) -> bool {
        let state = self.graph.state_of(position);
        state.is_some_and(|state| self.moves_left.get(&state) == Some(&left))
    }

    fn bytes(&self) -> usize {
        self.graph.bytes() + 2 * self.moves_left.capacity() * state_bytes(self.graph)
    }
}
