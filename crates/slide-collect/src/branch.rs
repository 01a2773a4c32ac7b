//! Branch and cut, on how often a route uses each slide.
//!
//! The program has a column for each slide. Its rows say that a route leaves each stop as often as it
//! comes there, but for its two ends, and that it meets each need. That still allows loops which the
//! robot never gets to, and [cuts](crate::cuts) forbid those as they come up.
//!
//! Another state changes only the bounds of rows, so one tableau answers for all of them.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};

use crate::certificate::{Certificate, Row, UNBOUNDED};
use crate::cuts::{Cut, Flow};
use crate::euler::winning_trail;
use crate::graph::{Graph, State};
use crate::pseudocost::{Pseudocosts, Split};
use crate::simplex::{Simplex, Solved};

/// A cut that has added nothing to so many bounds in a row is dropped.
const MOST_IDLE_SOLVES: usize = 30;
/// A branch that is cut off counts as having a bound this far above the cutoff.
const CUT_OFF_GAIN: f64 = 2.0;

/// What a search looks for, and what it has found.
#[derive(Debug)]
pub(crate) struct Progress {
    /// The most slides that a route may have. Finding one lowers it.
    pub(crate) cutoff: usize,
    /// No route is shorter. The search ends once it has one of this length.
    pub(crate) least: usize,
    pub(crate) best: Option<Vec<usize>>,
}

#[derive(Debug)]
pub(crate) struct BranchAndCut {
    simplex: Simplex,
    flow: Flow,
    pseudocosts: Pseudocosts,
    /// Those of the last rows, each with the number of solves since it last counted.
    cuts: Vec<(Cut, usize)>,
    /// The bounds that columns had before each change on the way to the current branch.
    undo: Vec<(usize, [i32; 2])>,
}

impl BranchAndCut {
    /// The memory of the tableau before it has any cuts.
    pub(crate) fn first_bytes(graph: &Graph) -> usize {
        Simplex::bytes_for(graph.slides.len(), graph.stops.len() + graph.needs.len())
    }

    pub(crate) fn new(graph: &Graph) -> Self {
        let mut simplex = Simplex::new(graph.slides.len());
        for stop in 0..graph.stops.len() {
            let plus = graph.slides_to[stop].to_vec();
            let minus = graph.slides_from(stop).collect();
            simplex.add_row(Row { plus, minus }, [0, 0]);
        }
        for need in 0..graph.needs.len() {
            simplex.add_row(any_of(graph.needs[need].to_vec()), [0, 0]);
        }
        Self {
            simplex,
            flow: Flow::new(graph),
            pseudocosts: Pseudocosts::new(graph.slides.len()),
            cuts: Vec::new(),
            undo: Vec::new(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let program = self.simplex.program();
        Simplex::bytes_for(program.columns(), program.rows.len())
    }

    /// Looks for the shortest route from `state`. What it finds and proves stays in `progress` even if it
    /// gives up.
    pub(crate) fn search(
        &mut self,
        graph: &Graph,
        state: &State,
        progress: &mut Progress,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.set_state(graph, state, progress.cutoff);
        // The branches that are left, each with the number of changes that it shares with the current one.
        let mut pending: Vec<(usize, Option<Split>)> = alloc::vec![(0, None)];
        while let Some((shared, split)) =
            pending.pop().filter(|_| progress.least <= progress.cutoff)
        {
            for (column, bounds) in self.undo.drain(shared..).rev() {
                self.simplex.set_bounds(column, bounds);
            }
            if let Some(Split {
                column,
                is_up,
                value,
                ..
            }) = split
            {
                let [low, high] = self.simplex.program().bounds[column];
                let below = (value as i32).clamp(low, high - 1);
                self.narrow(
                    column,
                    if is_up {
                        [below + 1, high]
                    } else {
                        [low, below]
                    },
                );
            }
            if let Some(up) = self.bound(graph, state, progress, split, budget)? {
                let down = Split { is_up: false, ..up };
                pending.extend([down, up].map(|half| (self.undo.len(), Some(half))));
            }
        }
        Ok(())
    }

    fn set_state(&mut self, graph: &Graph, state: &State, cutoff: usize) {
        self.undo.clear();
        // Between two needs, a shortest route takes no slide twice.
        let most_uses = cutoff.min(state.open.iter().count() + 1) as i32;
        let columns = graph.slides.iter().map(|_| [0, most_uses]);
        let stops = graph.is_end.iter().enumerate().map(|(stop, &is_end)| {
            let is_start = i32::from(stop == state.stop);
            [-is_start, i32::from(is_end) - is_start]
        });
        let needs = (0..graph.needs.len()).map(|need| state.open.contains(need));
        let cuts = self.cuts.iter().map(|(cut, _)| cut.holds_for(state));
        let sets = needs.chain(cuts).map(|holds| [holds.into(), UNBOUNDED]);
        for (variable, bounds) in columns.chain(stops).chain(sets).enumerate() {
            self.simplex.set_bounds(variable, bounds);
        }
    }

    fn narrow(&mut self, column: usize, bounds: [i32; 2]) {
        self.undo
            .push((column, self.simplex.program().bounds[column]));
        self.simplex.set_bounds(column, bounds);
    }

    /// Solves and cuts until the branch that `split` made has no better route, or else gives the upper
    /// half of the next split.
    fn bound(
        &mut self,
        graph: &Graph,
        state: &State,
        progress: &mut Progress,
        mut split: Option<Split>,
        budget: &mut Budget,
    ) -> Result<Option<Split>, GaveUp> {
        let is_root = split.is_none();
        while progress.least <= progress.cutoff {
            let solved = self.simplex.solve(progress.cutoff, budget)?;
            let bound = match &solved {
                Solved::Optimal(certificate) => certificate.estimate(),
                Solved::AboveCutoff => progress.cutoff as f64 + CUT_OFF_GAIN,
            };
            if let Some(split) = split.take() {
                self.pseudocosts.learn(split, bound);
            }
            let Solved::Optimal(certificate) = solved else {
                break;
            };
            if is_root {
                progress.least = progress.least.max(certificate.least());
            }
            let uses = self.simplex.columns();
            let fractional = self.pseudocosts.best(uses);
            if fractional.is_none()
                && let Some(route) = winning_trail(graph, state, rounded(uses))
            {
                // Only rounding errors could bring up a route that is too long.
                if route.len() > progress.cutoff {
                    return Err(Limit::Positions.into());
                }
                progress.cutoff = route.len() - 1;
                progress.best = Some(route);
                continue;
            }
            let cuts = self.flow.broken_cuts(graph, state, uses, budget)?;
            self.drop_idle_cuts();
            if cuts.is_empty() {
                let column = fractional.ok_or(Limit::Positions)?;
                self.fix_costly_columns(&certificate, progress.cutoff, column);
                let value = self.simplex.columns()[column];
                return Ok(Some(Split {
                    column,
                    is_up: true,
                    value,
                    bound,
                }));
            }
            let added = Simplex::bytes_for(graph.slides.len(), cuts.len());
            budget.allow_memory(graph.bytes() + self.bytes() + added)?;
            for (cut, slides) in cuts {
                budget.spend((slides.len() * graph.slides.len() / 256) as u64)?;
                self.simplex.add_row(any_of(slides), [1, UNBOUNDED]);
                self.cuts.push((cut, 0));
            }
        }
        Ok(None)
    }

    fn drop_idle_cuts(&mut self) {
        let first = self.simplex.program().bounds.len() - self.cuts.len();
        for cut in (0..self.cuts.len()).rev() {
            let idle = &mut self.cuts[cut].1;
            *idle = if self.simplex.is_basic(first + cut) {
                *idle + 1
            } else {
                0
            };
            if *idle > MOST_IDLE_SOLVES {
                self.simplex.remove_row(first + cut);
                self.cuts.swap_remove(cut);
            }
        }
    }

    /// Fixes each column but the one to branch on, if one more use would pass the cutoff.
    fn fix_costly_columns(&mut self, certificate: &Certificate, cutoff: usize, kept: usize) {
        for column in (0..self.simplex.columns().len()).filter(|&it| it != kept) {
            let [low, high] = self.simplex.program().bounds[column];
            if low < high && certificate.cannot_rise(column, cutoff) {
                self.narrow(column, [low, low]);
            }
        }
    }
}

fn any_of(plus: Vec<usize>) -> Row {
    let minus = Vec::new();
    Row { plus, minus }
}

fn rounded(uses: &[f64]) -> Vec<usize> {
    uses.iter().map(|&value| (value + 0.5) as usize).collect()
}
