//! The target's slides along one axis, for a whole set of its cells at once.

use grid_core::{Axis, Dir};

use super::cell_set::CellSet;
use super::layout::{Layout, Step, dirs};

/// The target's slides, by shifting and filling.
#[derive(Clone)]
pub(super) struct TargetMoves<S> {
    /// For each of the [`dirs`].
    ways: [Way<S>; 2],
    has_ground: bool,
    has_drops: bool,
    /// The bits that a step along the axis adds, and the cells of a line.
    step: usize,
    length: usize,
    helpers: S,
    /// Every cell that a slide has entered, going forwards.
    pub(super) entered: S,
}

impl<S: CellSet> TargetMoves<S> {
    pub(super) fn new(layout: &Layout, axis: Axis) -> Self {
        let cells_where = |dir: Dir, holds: fn(Step) -> bool| {
            let open = layout.open.iter().map(|&bit| bit as usize);
            S::of(
                layout.words,
                open.filter(|&bit| holds(layout.steps[bit][dir as usize])),
            )
        };
        let empty = || S::empty(layout.words);
        let has_ground = |dir| !cells_where(dir, |step| step.may_pass && step.ends).is_empty();
        let has_drops = |dir| !cells_where(dir, |step| !step.may_pass && !step.ends).is_empty();
        Self {
            ways: dirs(axis).map(|dir| Way {
                may_pass: cells_where(dir, |step| step.may_pass),
                ends: cells_where(dir, |step| step.ends),
                leaves: empty(),
                stops: empty(),
                filled: empty(),
                through: empty(),
                shifted: empty(),
                entered: empty(),
            }),
            has_ground: dirs(axis).into_iter().any(has_ground),
            has_drops: dirs(axis).into_iter().any(has_drops),
            step: axis.orient(layout.stride, 1).1,
            length: layout.lines(axis).1,
            helpers: empty(),
            entered: empty(),
        }
    }

    /// Adds to each of `next` the cells that are one slide before, or after, those of its `layer`. The
    /// helpers are on `others` and on that one of `firsts`.
    #[inline(always)]
    pub(super) fn add_to_run<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(
        &mut self,
        (others, firsts): (&S, &[S]),
        layer: &[S],
        next: &mut [S],
    ) {
        // A copy of fixed sets can stay in registers.
        let mut copy = S::SIDE.map(|_| self.clone());
        let moves = copy.as_mut().unwrap_or(self);
        for ((first, layer), next) in firsts.iter().zip(layer).zip(next) {
            moves.helpers.update(|i, _| others.lane(i) | first.lane(i));
            moves.add::<IS_BACKWARD, IS_VERTICAL>(layer, next);
        }
        if let (Some(copy), false) = (copy, IS_BACKWARD) {
            self.entered = copy.entered;
        }
    }

    #[inline(always)]
    fn add<const IS_BACKWARD: bool, const IS_VERTICAL: bool>(&mut self, layer: &S, next: &mut S) {
        // Constants for a fixed set, so that each shift is an instruction or two.
        let step = S::SIDE.map_or(self.step, |side| if IS_VERTICAL { side } else { 1 }) as isize;
        // Backwards a cell looks ahead for its stop, and forwards behind for its start.
        let [back, on] = &mut self.ways;
        let offset = if IS_BACKWARD { step } else { -step };
        back.begin::<IS_BACKWARD>(-step, layer, &self.helpers);
        on.begin::<IS_BACKWARD>(step, layer, &self.helpers);
        // In a thin layer that is most sets.
        back.shifted
            .update(|i, _| back.filled.lane(i) | on.filled.lane(i));
        if back.shifted.is_empty() {
            return;
        }
        fill(back, on, offset, self.length);
        if IS_BACKWARD {
            if self.has_ground {
                back.add_starts(-step);
                on.add_starts(step);
            }
            return next.update(|i, lane| lane | back.filled.lane(i) | on.filled.lane(i));
        }
        for way in [&mut *back, &mut *on] {
            next.update(|i, lane| lane | way.filled.lane(i) & way.stops.lane(i));
            way.entered.update(|i, _| way.filled.lane(i));
        }
        // A slide that ends in a pit or off the board enters nothing, so go back from the stops.
        if self.has_drops {
            back.turn_round();
            on.turn_round();
            fill(back, on, -offset, self.length);
        }
        for way in [back, on] {
            self.entered
                .update(|i, lane| lane | way.entered.lane(i) & way.filled.lane(i));
        }
    }
}

/// The slides in one direction: a Kogge-Stone fill of the cells that they enter.
#[derive(Clone)]
struct Way<S> {
    /// The cells that have each part of a [`Step`].
    may_pass: S,
    ends: S,
    /// The same among the helpers.
    leaves: S,
    stops: S,
    filled: S,
    /// The cells that the fill may spread to.
    through: S,
    shifted: S,
    entered: S,
}

impl<S: CellSet> Way<S> {
    #[inline(always)]
    fn begin<const IS_BACKWARD: bool>(&mut self, step: isize, layer: &S, helpers: &S) {
        let Self {
            may_pass,
            ends,
            leaves,
            stops,
            filled,
            through,
            shifted,
            ..
        } = self;
        shifted.shift_from(helpers, step);
        leaves.update(|i, _| may_pass.lane(i) & !shifted.lane(i));
        stops.update(|i, _| ends.lane(i) | may_pass.lane(i) & shifted.lane(i));
        if IS_BACKWARD {
            filled.update(|i, _| layer.lane(i));
            self.turn_round();
        } else {
            shifted.update(|i, _| layer.lane(i) & leaves.lane(i));
            filled.shift_from(shifted, -step);
            shifted.update(|i, _| leaves.lane(i) & !ends.lane(i));
            through.shift_from(shifted, -step);
        }
    }

    /// Begins to fill backwards from the stops that are filled.
    #[inline(always)]
    fn turn_round(&mut self) {
        self.filled.update(|i, lane| lane & self.stops.lane(i));
        self.through
            .update(|i, _| self.leaves.lane(i) & !self.ends.lane(i));
    }

    /// A cell of `through` joins `filled` if the cell `offset` bits on is there.
    #[inline(always)]
    fn spread(&mut self, offset: isize) {
        let Self {
            filled,
            through,
            shifted,
            ..
        } = self;
        shifted.shift_from(filled, offset);
        filled.update(|i, lane| lane | through.lane(i) & shifted.lane(i));
        shifted.shift_from(through, offset);
        through.update(|i, lane| lane & shifted.lane(i));
    }

    /// A slide can start on ground, though none goes through it.
    #[inline(always)]
    fn add_starts(&mut self, step: isize) {
        self.shifted.shift_from(&self.filled, step);
        self.filled
            .update(|i, _| self.leaves.lane(i) & self.shifted.lane(i));
    }
}

/// The two ways go in step, since each alone would keep the processor waiting.
#[inline(always)]
fn fill<S: CellSet>(back: &mut Way<S>, on: &mut Way<S>, offset: isize, length: usize) {
    #[inline(always)]
    fn spread<S: CellSet>(back: &mut Way<S>, on: &mut Way<S>, offset: isize) {
        back.spread(-offset);
        on.spread(offset);
    }

    if S::SIDE.is_some() {
        // Spelt out, so that each shift is by a constant.
        spread(back, on, offset);
        spread(back, on, 2 * offset);
        spread(back, on, 4 * offset);
        spread(back, on, 8 * offset);
    } else {
        (0..length.next_power_of_two().ilog2())
            .for_each(|doublings| spread(back, on, offset << doublings));
    }
}
