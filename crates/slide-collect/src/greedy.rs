//! A first winning route: along a winning chain, and always to the nearest need.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use crate::chain::Components;
use crate::graph::{Graph, State};
use crate::lists::Lists;

/// `None` if the puzzle cannot be won.
pub(crate) fn route(graph: &Graph, budget: &mut Budget) -> Result<Option<Vec<usize>>, GaveUp> {
    let components = Components::new(graph, budget)?;
    let Some(chain) = components.winning_chain(graph, budget)? else {
        return Ok(None);
    };
    let mut walk = Walk {
        graph,
        of_stop: &components.of_stop,
        state: graph.start(),
        route: Vec::new(),
        ways_in: alloc::vec![None; graph.stops.len()],
    };
    // For each need, the last place in the chain that meets it. Only there is it worth a detour.
    let mut last_chance = alloc::vec![0; graph.needs.len()];
    for (place, &slide) in (1..).zip(&chain) {
        let inner = &components.inner[components.of_stop[graph.slides[slide].to]];
        let needs = graph.meets[slide].iter().copied().chain(inner.iter());
        needs.for_each(|need| last_chance[need] = place);
    }
    let by_place = Lists::grouped(chain.len() + 1, last_chance.iter().copied().zip(0..));
    for place in 0..=chain.len() {
        let is_due = |state: &State, need| last_chance[need] == place && state.open.contains(need);
        let meets_one =
            |state: &State, slide| graph.meets[slide].iter().any(|&it| is_due(state, it));
        while by_place[place]
            .iter()
            .any(|&need| walk.state.open.contains(need))
        {
            walk.take_nearest(None, meets_one, budget)?;
        }
        match chain.get(place) {
            Some(&exit) => walk.take_nearest(Some(exit), |_, slide| slide == exit, budget)?,
            None if graph.is_end[walk.state.stop] => {}
            None => walk.take_nearest(
                None,
                |_, slide| graph.is_end[graph.slides[slide].to],
                budget,
            )?,
        }
    }
    let mut route = walk.route;
    let length = graph.winning_length(&graph.start(), &route);
    route.truncate(length.expect("a route along a winning chain wins"));
    Ok(Some(route))
}

struct Walk<'a> {
    graph: &'a Graph,
    of_stop: &'a [usize],
    state: State,
    route: Vec<usize>,
    /// For each stop, the slide by which the search got there. It is all `None` between searches.
    ways_in: Vec<Option<usize>>,
}

impl Walk<'_> {
    /// Goes the shortest way to a slide that `is_wanted`, and takes it. It stays in its component, but
    /// for `exit`.
    fn take_nearest(
        &mut self,
        exit: Option<usize>,
        is_wanted: impl Fn(&State, usize) -> bool,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let graph = self.graph;
        let start = self.state.stop;
        let is_allowed = |&slide: &usize| {
            self.of_stop[graph.slides[slide].to] == self.of_stop[start] || Some(slide) == exit
        };
        let mut queue = alloc::vec![start];
        let mut done = 0;
        let wanted = loop {
            budget.spend(1)?;
            let slides = graph.slides_from(queue[done]).filter(is_allowed);
            if let Some(slide) = slides.clone().find(|&it| is_wanted(&self.state, it)) {
                break slide;
            }
            for slide in slides {
                let to = graph.slides[slide].to;
                if to != start && self.ways_in[to].is_none() {
                    self.ways_in[to] = Some(slide);
                    queue.push(to);
                }
            }
            done += 1;
        };
        let first = self.route.len();
        let before = |&slide: &usize| self.ways_in[graph.slides[slide].from];
        self.route
            .extend(core::iter::successors(Some(wanted), before));
        self.route[first..].reverse();
        (self.route[first..].iter()).for_each(|&slide| graph.play(&mut self.state, slide));
        queue.into_iter().for_each(|stop| self.ways_in[stop] = None);
        budget.allow_memory(graph.bytes() + self.route.len() * size_of::<slide_model::Move>())
    }
}
