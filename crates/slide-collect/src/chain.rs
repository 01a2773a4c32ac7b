//! Whether a puzzle can be won at all.
//!
//! Within a strongly connected component a robot can take every slide and come back, and once it leaves
//! there is no return. So all that it chooses is a chain of components, by the slides between them.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use hashbrown::HashSet;

use crate::graph::{Graph, START};
use crate::lists::Lists;
use crate::needs::Needs;

const UNSEEN: usize = usize::MAX;

/// The strongly connected components. A slide never leads to one with a higher number.
pub(crate) struct Components {
    /// For each stop.
    pub(crate) of_stop: Vec<usize>,
    /// For each component, the needs that its own slides meet.
    pub(crate) inner: Vec<Needs>,
    /// For each component, the slides that leave it.
    exits: Lists,
    has_end: Vec<bool>,
}

impl Components {
    pub(crate) fn new(graph: &Graph, budget: &mut Budget) -> Result<Self, GaveUp> {
        let (of_stop, count) = tarjan(graph, budget)?;
        budget.allow_memory(graph.bytes() + sets_bytes(graph, 2 * count))?;
        let mut inner = alloc::vec![graph.no_needs(); count];
        let mut exits = Vec::new();
        for (number, slide) in graph.slides.iter().enumerate() {
            match of_stop[slide.from] == of_stop[slide.to] {
                true => inner[of_stop[slide.from]].add(graph.meets[number].iter().copied()),
                false => exits.push((of_stop[slide.from], number)),
            }
        }
        // In an order that does not depend on the start, so that hints keep to one chain.
        exits.sort_by_key(|&(_, exit)| graph.stops[graph.slides[exit].from]);
        let mut has_end = alloc::vec![false; count];
        (of_stop.iter().zip(&graph.is_end)).for_each(|(&it, is_end)| has_end[it] |= is_end);
        Ok(Self {
            exits: Lists::grouped(count, exits.into_iter()),
            of_stop,
            inner,
            has_end,
        })
    }

    /// The slides between the components of a chain that meets every need and has an end in its last.
    ///
    /// It is a depth-first search, and the problem is NP-hard, but few puzzles have many chains.
    pub(crate) fn winning_chain(
        &self,
        graph: &Graph,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, GaveUp> {
        let ahead = self.needs_ahead(graph);
        let mut seen = HashSet::new();
        let mut chain = Vec::new();
        // Each way into a component to try: the slides before it, the slide, and the needs open before.
        let mut pending = alloc::vec![(0, None, graph.start().open)];
        while let Some((depth, way_in, mut open)) = pending.pop() {
            chain.truncate(depth);
            chain.extend(way_in);
            let stop = way_in.map_or(START, |slide: usize| graph.slides[slide].to);
            let component = self.of_stop[stop];
            way_in.inspect(|&slide| open.remove(&graph.meets[slide]));
            open.remove_all(&self.inner[component]);
            if open.is_empty() && self.has_end[component] {
                return Ok(Some(chain));
            }
            let may_win = ahead[component]
                .as_ref()
                .is_some_and(|it| open.is_within(it));
            if may_win && seen.insert((component, open.clone())) {
                let exits = &self.exits[component];
                let sets = 2 * (ahead.len() + seen.capacity() + pending.len() + exits.len());
                budget.allow_memory(graph.bytes() + sets_bytes(graph, sets))?;
                budget.spend(exits.len() as u64)?;
                let to_try = |&exit| (chain.len(), Some(exit), open.clone());
                pending.extend(exits.iter().rev().map(to_try));
            }
        }
        Ok(None)
    }

    /// For each component, the needs that can be met on the way to an end, if it leads to one.
    fn needs_ahead(&self, graph: &Graph) -> Vec<Option<Needs>> {
        let mut ahead: Vec<Option<Needs>> = Vec::with_capacity(self.inner.len());
        for (component, inner) in self.inner.iter().enumerate() {
            let mut needs = self.has_end[component].then(|| inner.clone());
            for &exit in &self.exits[component] {
                if let Some(beyond) = &ahead[self.of_stop[graph.slides[exit].to]] {
                    let needs = needs.get_or_insert_with(|| inner.clone());
                    needs.add_all(beyond);
                    needs.add(graph.meets[exit].iter().copied());
                }
            }
            ahead.push(needs);
        }
        ahead
    }
}

fn sets_bytes(graph: &Graph, sets: usize) -> usize {
    sets.saturating_mul(Needs::bytes(graph.needs.len()))
}

/// Tarjan's algorithm, without recursion. It gives each stop's component, and how many there are.
fn tarjan(graph: &Graph, budget: &mut Budget) -> Result<(Vec<usize>, usize), GaveUp> {
    let mut component = alloc::vec![UNSEEN; graph.stops.len()];
    // For a stop on the stack, the lowest place there that it is known to reach.
    let mut lowest = component.clone();
    let mut stack = alloc::vec![START];
    let mut path = alloc::vec![(START, 0, graph.slides_from(START))];
    let mut count = 0;
    lowest[START] = 0;
    while let Some((stop, place, slides)) = path.last_mut() {
        budget.poll_after(1)?;
        let Some(slide) = slides.clone().next() else {
            if lowest[*stop] == *place {
                stack
                    .drain(*place..)
                    .for_each(|member| component[member] = count);
                count += 1;
            }
            path.pop();
            continue;
        };
        let to = graph.slides[slide].to;
        if lowest[to] == UNSEEN {
            // This slide comes up again once its stop is done.
            lowest[to] = stack.len();
            path.push((to, stack.len(), graph.slides_from(to)));
            stack.push(to);
            continue;
        }
        if component[to] == UNSEEN {
            lowest[*stop] = lowest[*stop].min(lowest[to]);
        }
        slides.next();
    }
    Ok((component, count))
}
