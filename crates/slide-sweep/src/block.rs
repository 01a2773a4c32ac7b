//! One pass over one block: every move along one axis, of the target and of each helper.
//!
//! A block fixes the line of each helper, and has a set of the target's cells for each way to place the
//! helpers on those lines. With two helpers on lines of four cells it is this table:
//!
//! ```text
//!                          first helper's cell
//!                            0    1    2    3
//!   second helper's   0   [ set  set  set  set ]   <- a run
//!   cell              1   [ set  set  set  set ]
//!                     2   [ set  set  set  set ]
//!                     3   [ set  set  set  set ]
//! ```
//!
//! A move of the target stays within one set, and one of the first helper within a run. A move of any
//! other helper leads from run to run, so its [sums](super::helper) are gathered in one walk over the
//! runs and handed out in the next. A pass is three walks: it sums the last layer, completes this one,
//! and begins the next.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::Axis;
use grid_core::bits::WORD_BITS;

use super::cell_set::CellSet;
use super::helper::{ByTarget, Line, Masks};
use super::layout::Lines;
use super::runs::{Run, Runs};
use super::store::View;
use super::target::TargetMoves;
use super::{Mode, Sweep};

/// Placements are asked for this many before they are read.
const PREFETCH_DISTANCE: usize = 48;

/// The cells that the target has in a layer, and those that it enters in the moves from there.
#[derive(Debug, Default)]
pub struct Found {
    /// The cells that the target stops on, as bits.
    pub stops: Vec<usize>,
    /// The cells that it enters, as bits.
    pub entered: Vec<usize>,
}

impl Found {
    pub(super) fn new(words: usize) -> Self {
        Self {
            stops: alloc::vec![0; words],
            entered: alloc::vec![0; words],
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.stops, &other.stops),
            (&mut self.entered, &other.entered),
        ] {
            ours.iter_mut()
                .zip(theirs)
                .for_each(|(ours, theirs)| *ours |= theirs);
        }
    }
}

/// The helpers' lines in a block.
struct Helpers<S> {
    lines: Vec<Line<S>>,
    shares_line: [bool; slide_model::MAX_ROBOTS - 1],
    length: usize,
}

/// The sets of one run, by the first helper's cell.
struct Buffers<S> {
    unreached: Vec<S>,
    layer: Vec<S>,
    next: Vec<S>,
}

pub(super) struct Block<'a, S> {
    sweep: &'a Sweep,
    axis: Axis,
    runs: Runs,
    helpers: Helpers<S>,
    buffers: Buffers<S>,
    /// The sums for the last layer, and for the new one.
    sums: [Vec<ByTarget<S>>; 2],
    /// By run: whether it has a part of the layer that moves are being followed from.
    is_active: Vec<bool>,
    /// By the helpers' places: whether a block has changed that placement in this pass.
    is_changed: Vec<bool>,
    target: TargetMoves<S>,
    open: S,
    goal: S,
    stops: S,
}

impl<'a, S: CellSet> Block<'a, S> {
    pub(super) fn new(sweep: &'a Sweep, axis: Axis) -> Self {
        let layout = &sweep.layout;
        // A lone robot has one placement, of a helper that is nowhere.
        let length = if layout.helpers == 0 {
            1
        } else {
            layout.lines(axis).1
        };
        let sets = || alloc::vec![S::empty(layout.words); length];
        Self {
            sweep,
            axis,
            runs: Runs::default(),
            helpers: Helpers {
                lines: alloc::vec![Line::new(layout.words, length); layout.helpers.max(1)],
                shares_line: Default::default(),
                length,
            },
            buffers: Buffers {
                unreached: sets(),
                layer: sets(),
                next: sets(),
            },
            sums: Default::default(),
            is_active: Vec::new(),
            is_changed: alloc::vec![false; layout.block_len(axis)],
            target: TargetMoves::new(layout, axis),
            open: S::of(layout.words, layout.open.iter().map(|&bit| bit as usize)),
            goal: S::of(layout.words, [layout.goal]),
            stops: S::empty(layout.words),
        }
    }

    /// The blocks of the other axis that have changed, and the cells found.
    pub(super) fn finish(self) -> (Vec<Lines>, Found) {
        let helpers = self.sweep.layout.helpers as u32;
        let length = self.helpers.length;
        // A helper's place on its line is its line of the other axis.
        let crossing =
            |index: usize| Lines::sorted((0..helpers).map(|i| index / length.pow(i) % length));
        let changed = (0..self.is_changed.len()).filter(|&index| self.is_changed[index]);
        let mut found = Found::new(self.words());
        self.stops.write(|i, word| found.stops[i] = word);
        self.target.entered.write(|i, word| found.entered[i] = word);
        (changed.map(crossing).collect(), found)
    }

    /// Completes a layer in the block and begins the next. Returns whether the layer has any of it.
    pub(super) fn advance(&mut self, lines: Lines) -> bool {
        self.runs.list(&self.sweep.layout, self.axis, lines);
        S::with_instructions(
            #[inline(always)]
            || self.prepare(lines),
        );
        match (self.sweep.mode == Mode::ToGoal, self.axis == Axis::Vertical) {
            (true, true) => self.walk::<true, true>(),
            (true, false) => self.walk::<true, false>(),
            (false, true) => self.walk::<false, true>(),
            (false, false) => self.walk::<false, false>(),
        }
    }

    fn walk<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(&mut self) -> bool {
        S::with_instructions(
            #[inline(always)]
            || self.sum_last_layer::<IS_BACKWARD>(),
        );
        S::with_instructions(
            #[inline(always)]
            || self.complete_layer::<IS_BACKWARD, IS_VERTICAL>(),
        );
        let is_found = self.is_active.contains(&true);
        // Otherwise every move leads to what is reached already, and the store can stay as it is.
        if is_found {
            S::with_instructions(
                #[inline(always)]
                || self.begin_next_layer::<IS_BACKWARD, IS_VERTICAL>(),
            );
        }
        is_found
    }

    /// The words of a set, as a constant where that is known.
    #[inline(always)]
    fn words(&self) -> usize {
        S::SIDE.map_or(self.sweep.layout.words, |side| side * side / WORD_BITS)
    }

    #[inline(always)]
    fn prepare(&mut self, lines: Lines) {
        let layout = &self.sweep.layout;
        let helpers = &mut self.helpers;
        for (helper, line) in helpers.lines[..layout.helpers].iter_mut().enumerate() {
            line.load(layout, self.axis, lines.of(helper));
        }
        helpers.shares_line = self.runs.shares_line;
        let segments: usize = helpers.lines[1..].iter().map(Line::segments).sum();
        let empty = [S::empty(layout.words), S::empty(layout.words)];
        for sums in &mut self.sums {
            sums.clear();
            sums.resize(segments * helpers.placements_of_others(), empty.clone());
        }
        self.is_active.clear();
    }

    #[inline(always)]
    fn sum_last_layer<const IS_BACKWARD: bool>(&mut self) {
        let store = self.sweep.store.view(self.words());
        let mut in_layer = self.open.clone();
        let mut newest = self.open.clone();
        let placements = &self.runs.placements[..];
        for &early in placements.iter().take(PREFETCH_DISTANCE) {
            store.prefetch_both(early);
        }
        for run in &self.runs.runs {
            let layer = &mut self.buffers.layer[..run.range.len()];
            for &later in placements
                .iter()
                .skip(run.range.start + PREFETCH_DISTANCE)
                .take(layer.len())
            {
                store.prefetch_both(later);
            }
            in_layer.clear();
            for (&placement, layer) in placements[run.range.clone()].iter().zip(&mut *layer) {
                load(store, placement, [layer, &mut newest]);
                layer.update(|i, lane| lane & newest.lane(i));
                in_layer.update(|i, lane| lane | layer.lane(i));
            }
            self.is_active.push(!in_layer.is_empty());
            if !in_layer.is_empty() {
                self.helpers
                    .add::<IS_BACKWARD>(run, layer, &mut self.sums[0]);
            }
        }
    }

    /// Takes as the layer whatever is one move from the last and is new, and stores it.
    #[inline(always)]
    fn complete_layer<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(&mut self) {
        let sweep = self.sweep;
        let store = self.sweep.store.view(self.words());
        let mut others = self.open.clone();
        let mut scratch = self.open.clone();
        let mut reached = self.open.clone();
        let starts_from_wins = IS_BACKWARD && sweep.depth == 0;
        let avoids_wins = !IS_BACKWARD && sweep.mode == Mode::InPlay;
        for (run, is_active) in self.runs.runs.iter().zip(&mut self.is_active) {
            let placements = &self.runs.placements[run.range.clone()];
            let [unreached, layer, next] = self.buffers.first(placements.len());
            let firsts = self.helpers.load(
                run,
                (store, placements),
                &self.open,
                &mut others,
                [unreached, layer, next],
            );
            let still_unreached = &mut scratch;
            still_unreached.clear();
            unreached
                .iter()
                .for_each(|unreached| still_unreached.update(|i, lane| lane | unreached.lane(i)));
            if still_unreached.is_empty() {
                *is_active = false;
                continue;
            } else if *is_active {
                self.helpers.move_within::<IS_BACKWARD, IS_VERTICAL>(
                    &mut self.target,
                    &others,
                    layer,
                    next,
                );
            }
            self.helpers.take::<IS_BACKWARD>(run, &self.sums[0], next);

            for (first, next) in firsts
                .iter()
                .zip(&mut *next)
                .filter(|_| starts_from_wins || avoids_wins)
            {
                let helpers_on_goal = &mut scratch;
                helpers_on_goal.update(|i, _| (others.lane(i) | first.lane(i)) & self.goal.lane(i));
                let has_helper_won = sweep.layout.targets > 1 && !helpers_on_goal.is_empty();
                let wins = if has_helper_won {
                    &self.open
                } else {
                    &self.goal
                };
                next.update(|i, lane| {
                    if IS_BACKWARD {
                        wins.lane(i)
                    } else {
                        lane & !wins.lane(i)
                    }
                });
            }
            let found = &mut scratch;
            found.clear();
            for (next, unreached) in next.iter_mut().zip(&*unreached) {
                next.update(|i, lane| lane & unreached.lane(i));
                found.update(|i, lane| lane | next.lane(i));
            }
            *is_active = !found.is_empty();
            if *is_active {
                self.stops.update(|i, lane| lane | found.lane(i));
                self.helpers
                    .add::<IS_BACKWARD>(run, next, &mut self.sums[1]);
                for (&placement, layer) in placements.iter().zip(&*next) {
                    let stored = store.both(placement);
                    reached.load(stored.0);
                    reached.update(|i, lane| lane | layer.lane(i));
                    reached.store(stored.0);
                    layer.store(stored.1);
                }
                record_distances(sweep, placements, next, &mut scratch);
            }
        }
    }

    /// Adds to the stored layer whatever is one move from it and is new.
    #[inline(always)]
    fn begin_next_layer<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(&mut self) {
        let store = self.sweep.store.view(self.words());
        let mut others = self.open.clone();
        let mut changed = self.open.clone();
        let mut newest = self.open.clone();
        for (run, &is_active) in self.runs.runs.iter().zip(&self.is_active) {
            let placements = &self.runs.placements[run.range.clone()];
            let [unreached, layer, next] = self.buffers.first(placements.len());
            self.helpers.load(
                run,
                (store, placements),
                &self.open,
                &mut others,
                [unreached, layer, next],
            );
            changed.clear();
            if is_active {
                self.helpers.move_within::<IS_BACKWARD, IS_VERTICAL>(
                    &mut self.target,
                    &others,
                    layer,
                    next,
                );
            } else {
                // What the store has there is left from an earlier layer, and must go.
                for (layer, next) in layer.iter_mut().zip(&mut *next) {
                    changed.update(|i, lane| lane | next.lane(i));
                    layer.clear();
                    next.clear();
                }
            }
            self.helpers.take::<IS_BACKWARD>(run, &self.sums[1], next);
            for (next, unreached) in next.iter().zip(&*unreached).filter(|_| !is_active) {
                changed.update(|i, lane| lane | next.lane(i) & unreached.lane(i));
            }
            if is_active || !changed.is_empty() {
                self.is_changed[self.helpers.index(run, usize::MAX)..][..placements.len()]
                    .fill(true);
                for at in 0..placements.len() {
                    newest.update(|i, _| {
                        layer[at].lane(i) | next[at].lane(i) & unreached[at].lane(i)
                    });
                    newest.store(store.both(placements[at]).1);
                }
            }
        }
    }
}

#[inline(always)]
fn load<S: CellSet>(store: View<'_>, placement: u32, [reached, newest]: [&mut S; 2]) {
    let stored = store.both(placement);
    reached.load(stored.0);
    newest.load(stored.1);
}

#[inline(always)]
fn record_distances<S: CellSet>(sweep: &Sweep, placements: &[u32], layer: &[S], scratch: &mut S) {
    let number = sweep.depth + 1;
    let planes = sweep.planes.iter().flatten().enumerate();
    for (_, plane) in planes.filter(|(bit, _)| number >> bit & 1 == 1) {
        let plane = plane.view(sweep.layout.words);
        for (&placement, layer) in placements.iter().zip(layer) {
            scratch.load(plane.only(placement));
            scratch.update(|i, lane| lane | layer.lane(i));
            scratch.store(plane.only(placement));
        }
    }
}

impl<S> Buffers<S> {
    #[inline(always)]
    fn first(&mut self, len: usize) -> [&mut [S]; 3] {
        [
            &mut self.unreached[..len],
            &mut self.layer[..len],
            &mut self.next[..len],
        ]
    }
}

impl<S: CellSet> Helpers<S> {
    /// The ways to place all the helpers but one.
    #[inline(always)]
    fn placements_of_others(&self) -> usize {
        self.length.pow(self.lines.len() as u32 - 1)
    }

    /// The places of the helpers but `left_out` at the start of `run`, as the digits of a number.
    #[inline(always)]
    fn index(&self, run: &Run, left_out: usize) -> usize {
        let helpers = (0..self.lines.len())
            .rev()
            .filter(|&helper| helper != left_out);
        helpers.fold(0, |index, helper| {
            index * self.length + usize::from(run.places[helper])
        })
    }

    /// Reads a run from the store, and finds the cells of the `others`. Returns those of the first helper.
    #[inline(always)]
    fn load(
        &self,
        run: &Run,
        (store, placements): (View<'_>, &[u32]),
        open: &S,
        others: &mut S,
        [unreached, layer, newest]: [&mut [S]; 3],
    ) -> &[S] {
        others.clear();
        for (line, &at) in self.lines.iter().zip(&run.places).skip(1) {
            others.update(|i, lane| lane | line.cells[usize::from(at)].lane(i));
        }
        let mut free = open.clone();
        let len = placements.len();
        free.update(|i, lane| lane & !others.lane(i));
        let firsts = &self.lines[0].cells[..len];
        let unreached = &mut unreached[..len];
        let layer = &mut layer[..len];
        let newest = &mut newest[..len];
        let mut reached = open.clone();
        let mut listed = open.clone();
        for at in 0..len {
            load(store, placements[at], [&mut reached, &mut listed]);
            unreached[at].update(|i, _| free.lane(i) & !(reached.lane(i) | firsts[at].lane(i)));
            layer[at].update(|i, _| reached.lane(i) & listed.lane(i));
            newest[at].update(|i, _| listed.lane(i));
        }
        firsts
    }

    /// The moves of the target and of the first helper.
    #[inline(always)]
    fn move_within<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(
        &self,
        target: &mut TargetMoves<S>,
        others: &S,
        layer: &[S],
        next: &mut [S],
    ) {
        target.add_to_run::<IS_BACKWARD, IS_VERTICAL>((others, &self.lines[0].cells), layer, next);
        let mut sum = [others.clone(), others.clone()];
        self.lines[0].add_moves::<IS_BACKWARD>(layer, next, &mut sum);
    }

    /// Shows `visit` each part that a helper but the first has in a segment: the first helper's places
    /// that it holds for, where the sums of `run` start, and its masks.
    #[inline(always)]
    fn each_part(&self, run: &Run, mut visit: impl FnMut(Range<usize>, usize, Masks<'_, S>)) {
        let len = run.range.len();
        let each = self.placements_of_others();
        let mut first_sum = 0;
        let is_beside = |i: usize| self.shares_line[i] && run.places[i] + 1 == run.places[i + 1];
        for (helper, line) in self.lines.iter().enumerate().skip(1) {
            let blocked_behind = match helper {
                1 => self.shares_line[0].then_some(len - 1..len),
                _ => is_beside(helper - 1).then_some(0..len),
            };
            for member in line.members_at(run.places[helper].into()) {
                let sums = first_sum + member.segment * each + self.index(run, helper);
                visit(0..len, sums, member.masks());
                if let Some(places) = blocked_behind.clone() {
                    visit(places, sums, member.masks_beside(0));
                }
                if is_beside(helper) {
                    visit(0..len, sums, member.masks_beside(1));
                }
            }
            first_sum += line.segments() * each;
        }
    }

    #[inline(always)]
    fn add<const IS_BACKWARD: bool>(&self, run: &Run, layer: &[S], sums: &mut [ByTarget<S>]) {
        self.each_part(
            run,
            #[inline(always)]
            |places, first, masks| {
                masks.add_each::<IS_BACKWARD>(&layer[places.clone()], &mut sums[first..][places]);
            },
        );
    }

    #[inline(always)]
    fn take<const IS_BACKWARD: bool>(&self, run: &Run, sums: &[ByTarget<S>], next: &mut [S]) {
        self.each_part(
            run,
            #[inline(always)]
            |places, first, masks| {
                for (next, sum) in next[places.clone()].iter_mut().zip(&sums[first..][places]) {
                    masks.take::<IS_BACKWARD>(sum, next);
                }
            },
        );
    }
}
