//! Finds the cuts that a fractional solution breaks.
//!
//! Take an open need, and a set of stops without the robot's. A route either enters that set, or meets
//! the need by a slide from outside it. So it uses one of those slides. A solution in which less than
//! one unit can flow from the robot to the need breaks such a cut, and a maximum flow finds it.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use crate::graph::{Graph, State};
use crate::simplex::TOLERANCE;

/// This much counts as a whole unit. A cut that is broken by less is not worth its row.
const UNIT: f64 = 0.98;
const STOPS_PER_WORK: u64 = 4;

/// A set of slides of which a route must use one.
#[derive(Debug)]
pub(crate) struct Cut {
    need: usize,
    /// In order.
    stops: Vec<usize>,
}

impl Cut {
    pub(crate) fn holds_for(&self, state: &State) -> bool {
        state.open.contains(self.need) && self.stops.binary_search(&state.stop).is_err()
    }
}

/// Maximum flows, with a solution as the capacities.
#[derive(Debug)]
pub(crate) struct Flow {
    /// For each slide.
    flow: Vec<f64>,
    used: Vec<usize>,
    /// For each stop, whether a whole unit is known to get there. No broken cut has such a stop, so each
    /// serves as a source, which keeps the searches short.
    is_source: Vec<bool>,
    /// For each slide, whether what flows along it has arrived.
    is_last: Vec<bool>,
    /// For each stop from which more can arrive, the first slide of that way.
    onwards: Vec<Option<usize>>,
    /// Those stops.
    found: Vec<usize>,
}

impl Flow {
    pub(crate) fn new(graph: &Graph) -> Self {
        Self {
            flow: alloc::vec![0.0; graph.slides.len()],
            used: Vec::new(),
            is_source: alloc::vec![false; graph.stops.len()],
            is_last: alloc::vec![false; graph.slides.len()],
            onwards: alloc::vec![None; graph.stops.len()],
            found: Vec::new(),
        }
    }

    /// The cuts that `uses` breaks, each with its slides.
    pub(crate) fn broken_cuts(
        &mut self,
        graph: &Graph,
        state: &State,
        uses: &[f64],
        budget: &mut Budget,
    ) -> Result<Vec<(Cut, Vec<usize>)>, GaveUp> {
        self.find_sources(graph, state.stop, uses, budget)?;
        let mut cuts: Vec<(Cut, Vec<usize>)> = Vec::new();
        for need in state.open.iter() {
            if !self.carries_a_unit(graph, &graph.needs[need], uses, budget)? {
                let cut = self.cut(graph, need);
                if cuts.iter().all(|(_, slides)| *slides != cut.1) {
                    cuts.push(cut);
                }
            }
        }
        Ok(cuts)
    }

    /// Tries the stops from the nearest on, so that each has sources close by.
    fn find_sources(
        &mut self,
        graph: &Graph,
        start: usize,
        uses: &[f64],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.is_source.fill(false);
        self.is_source[start] = true;
        let mut is_seen = self.is_source.clone();
        let mut queue = alloc::vec![start];
        let mut done = 0;
        while let Some(&stop) = queue.get(done) {
            for slide in graph
                .slides_from(stop)
                .filter(|&slide| uses[slide] > TOLERANCE)
            {
                let to = graph.slides[slide].to;
                if !core::mem::replace(&mut is_seen[to], true) {
                    queue.push(to);
                    let ways_in = &graph.slides_to[to];
                    let arrivals: f64 = ways_in.iter().map(|&slide| uses[slide]).sum();
                    self.is_source[to] =
                        arrivals >= UNIT && self.carries_a_unit(graph, ways_in, uses, budget)?;
                }
            }
            done += 1;
        }
        Ok(())
    }

    /// Whether a unit can flow from the sources into the `last` slides, by the method of Edmonds and Karp.
    /// If not, `found` is the far side of a minimum cut.
    fn carries_a_unit(
        &mut self,
        graph: &Graph,
        last: &[usize],
        uses: &[f64],
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let direct = last
            .iter()
            .filter(|&&slide| self.is_source[graph.slides[slide].from]);
        if direct.map(|&slide| uses[slide]).sum::<f64>() >= UNIT {
            return Ok(true);
        }
        last.iter().for_each(|&slide| self.is_last[slide] = true);
        let mut total = 0.0;
        let mut steps = 0;
        while total < UNIT
            && let Some(source) = self.search_back(graph, last, uses)
        {
            steps += self.found.len();
            total += self.augment(graph, source, uses);
        }
        last.iter().for_each(|&slide| self.is_last[slide] = false);
        self.used.drain(..).for_each(|slide| self.flow[slide] = 0.0);
        budget.spend(1 + (steps + self.found.len()) as u64 / STOPS_PER_WORK)?;
        Ok(total >= UNIT)
    }

    /// Finds the stops from which more can arrive, until it comes to a source.
    fn search_back(&mut self, graph: &Graph, last: &[usize], uses: &[f64]) -> Option<usize> {
        self.found
            .drain(..)
            .for_each(|stop| self.onwards[stop] = None);
        let mut reach = |found: &mut Vec<usize>, stop: usize, slide| {
            if self.onwards[stop].is_none() {
                self.onwards[stop] = Some(slide);
                found.push(stop);
            }
        };
        let has_room = |&&slide: &&usize| uses[slide] - self.flow[slide] > TOLERANCE;
        for &slide in last.iter().filter(has_room) {
            reach(&mut self.found, graph.slides[slide].from, slide);
        }
        for done in 0.. {
            let stop = *self.found.get(done)?;
            if self.is_source[stop] {
                return Some(stop);
            }
            for &slide in graph.slides_to[stop].iter().filter(has_room) {
                if !self.is_last[slide] {
                    reach(&mut self.found, graph.slides[slide].from, slide);
                }
            }
            for slide in graph.slides_from(stop) {
                if self.flow[slide] > TOLERANCE && !self.is_last[slide] {
                    reach(&mut self.found, graph.slides[slide].to, slide);
                }
            }
        }
        None
    }

    /// Sends as much as fits along the way from `source`, and returns that.
    fn augment(&mut self, graph: &Graph, source: usize, uses: &[f64]) -> f64 {
        // A way may run against a slide, and so take back some of its flow.
        let step = |stop: usize| {
            let slide = self.onwards[stop]?;
            Some((slide, graph.slides[slide].from == stop))
        };
        let way = core::iter::successors(step(source), |&(slide, is_forwards)| match is_forwards {
            _ if self.is_last[slide] => None,
            true => step(graph.slides[slide].to),
            false => step(graph.slides[slide].from),
        });
        let room = |(slide, is_forwards): (usize, bool)| match is_forwards {
            true => uses[slide] - self.flow[slide],
            false => self.flow[slide],
        };
        let amount = way.clone().map(room).fold(f64::INFINITY, f64::min);
        for (slide, is_forwards) in way {
            self.flow[slide] += if is_forwards { amount } else { -amount };
            self.used.push(slide);
        }
        amount
    }

    fn cut(&self, graph: &Graph, need: usize) -> (Cut, Vec<usize>) {
        let mut stops = self.found.clone();
        stops.sort_unstable();
        let entering = stops.iter().flat_map(|&stop| &graph.slides_to[stop]);
        let is_from_outside = |&slide: &usize| self.onwards[graph.slides[slide].from].is_none();
        let slides = entering.chain(&graph.needs[need]).copied();
        let mut slides = Vec::from_iter(slides.filter(is_from_outside));
        slides.sort_unstable();
        slides.dedup();
        (Cut { need, stops }, slides)
    }
}
