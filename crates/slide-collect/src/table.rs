//! The method of Held and Karp, for a few needs on a board of any size.
//!
//! A route is a sequence of *taking* slides, which meet needs, with a shortest way between any two. So
//! it is enough to know the moves left from where each of those ends, for each set of open needs.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Guide, Position, Puzzle};

use crate::graph::{Graph, State};

/// Moves, up to [`FAR`]. The type is one that every processor can add and compare many of at a time.
type Moves = i16;
const FAR: Moves = Moves::MAX;
const MOST_NEEDS: usize = 24;
/// Entries of a row that are done in one step.
const LANES: usize = 8;
const STEPS_PER_WORK: u64 = 32;

/// A slide that meets some need.
#[derive(Debug)]
struct Taking {
    /// A bit for each need that it meets.
    meets: usize,
    /// The place of its end in a row.
    landing: usize,
    /// For each stop, the moves from there up to and including this slide.
    from_stops: Vec<Moves>,
}

#[derive(Debug)]
pub(crate) struct Table {
    takings: Vec<Taking>,
    /// For each stop, the moves to the nearest end.
    to_end: Vec<Moves>,
    /// For each set of open needs, a row with the moves left from each landing.
    rows: Vec<Moves>,
    width: usize,
}

/// What a table would take.
pub(crate) struct Cost {
    pub(crate) steps: u64,
    pub(crate) bytes: u64,
}

fn taking_slides(graph: &Graph) -> impl Iterator<Item = usize> {
    (0..graph.slides.len()).filter(|&slide| !graph.meets[slide].is_empty())
}

/// The stops where taking slides end, in order.
fn landings(graph: &Graph) -> Vec<usize> {
    let mut stops = Vec::from_iter(taking_slides(graph).map(|slide| graph.slides[slide].to));
    stops.sort_unstable();
    stops.dedup();
    stops
}

impl Table {
    /// `None` if no table can hold the graph, on which a route of `length` moves wins.
    pub(crate) fn cost(graph: &Graph, length: usize) -> Option<Cost> {
        if graph.needs.len() > MOST_NEEDS || length >= FAR as usize {
            return None;
        }
        let sets = 1u64 << graph.needs.len();
        let takings = taking_slides(graph).count() as u64;
        let width = landings(graph).len().next_multiple_of(LANES) as u64;
        let row_steps = takings.saturating_mul(1 + width / LANES as u64);
        let entries = (sets + takings).saturating_mul(width);
        Some(Cost {
            steps: (sets / 2).saturating_mul(row_steps) + 4 * takings * graph.slides.len() as u64,
            bytes: size_of::<Moves>() as u64 * (entries + takings * graph.stops.len() as u64),
        })
    }

    pub(crate) fn new(graph: &Graph, budget: &mut Budget) -> Result<Self, GaveUp> {
        let landings = landings(graph);
        let width = landings.len().next_multiple_of(LANES);
        let as_row = |from_stops: &[Moves]| {
            let entries = landings.iter().map(|&stop| from_stops[stop]);
            Vec::from_iter(entries.chain(core::iter::repeat(FAR)).take(width))
        };
        let ends = (0..graph.stops.len()).filter(|&stop| graph.is_end[stop]);
        let to_end = moves_to(graph, ends, 0, budget)?;
        let mut takings = Vec::new();
        for slide in taking_slides(graph) {
            takings.push(Taking {
                meets: bits_of(graph.meets[slide].iter().copied()),
                landing: landings.partition_point(|&stop| stop < graph.slides[slide].to),
                from_stops: moves_to(graph, [graph.slides[slide].from], 1, budget)?,
            });
        }
        let from_landings = Vec::from_iter(takings.iter().map(|it| as_row(&it.from_stops)));

        let mut rows = as_row(&to_end);
        rows.reserve_exact((width << graph.needs.len()) - width);
        for open in 1..1 << graph.needs.len() {
            budget.spend(1 + (takings.len() * width / LANES) as u64 / STEPS_PER_WORK)?;
            rows.resize((open + 1) * width, FAR);
            let (smaller, row) = rows.split_at_mut(open * width);
            for (taking, before) in takings.iter().zip(&from_landings) {
                if open & taking.meets != 0 {
                    let after = smaller[(open & !taking.meets) * width + taking.landing];
                    for (entry, before) in row.iter_mut().zip(before) {
                        *entry = before.saturating_add(after).min(*entry);
                    }
                }
            }
        }
        Ok(Self {
            takings,
            to_end,
            rows,
            width,
        })
    }

    fn moves_left(&self, state: &State) -> usize {
        let open = bits_of(state.open.iter());
        let useful = self.takings.iter().filter(|it| open & it.meets != 0);
        let totals = useful.map(|taking| {
            let after = self.rows[(open & !taking.meets) * self.width + taking.landing];
            taking.from_stops[state.stop].saturating_add(after)
        });
        totals.min().unwrap_or(self.to_end[state.stop]) as usize
    }

    /// The first shortest route.
    pub(crate) fn first_route(&self, graph: &Graph) -> Vec<usize> {
        let mut state = graph.start();
        let next_slide = |left| {
            let mut options = graph.slides_from(state.stop);
            let slide =
                options.find(|&slide| self.moves_left(&graph.after(&state, slide)) == left)?;
            graph.play(&mut state, slide);
            Some(slide)
        };
        (0..self.moves_left(&graph.start()))
            .rev()
            .filter_map(next_slide)
            .collect()
    }
}

fn bits_of(needs: impl Iterator<Item = usize>) -> usize {
    needs.fold(0, |bits, need| bits | 1 << need)
}

/// For each stop, the moves to the nearest of `stops`, plus `more`.
fn moves_to(
    graph: &Graph,
    stops: impl IntoIterator<Item = usize>,
    more: Moves,
    budget: &mut Budget,
) -> Result<Vec<Moves>, GaveUp> {
    let mut moves = alloc::vec![FAR; graph.stops.len()];
    let mut queue = Vec::with_capacity(graph.stops.len());
    queue.extend(stops);
    queue.iter().for_each(|&stop| moves[stop] = more);
    let mut done = 0;
    while let Some(&stop) = queue.get(done).filter(|&&stop| moves[stop] < FAR - 1) {
        budget.poll_after(1)?;
        for &slide in &graph.slides_to[stop] {
            let from = graph.slides[slide].from;
            if moves[from] == FAR {
                moves[from] = moves[stop] + 1;
                queue.push(from);
            }
        }
        done += 1;
    }
    budget.spend(done as u64 / 4)?;
    Ok(moves)
}

/// A table with the graph that it is of.
pub(crate) struct TableGuide<'a>(pub(crate) &'a Table, pub(crate) &'a Graph);

impl Guide for TableGuide<'_> {
    fn is_on_route(&self, _: &Puzzle, position: &Position, left: usize) -> bool {
        let Self(table, graph) = self;
        (graph.state_of(position)).is_some_and(|state| table.moves_left(&state) == left)
    }

    fn bytes(&self) -> usize {
        let Self(table, graph) = self;
        let entries = table.rows.len() + table.takings.len() * graph.stops.len();
        graph.bytes() + entries * size_of::<Moves>()
    }
}
