//! Chooses among the paths with the fewest turns.
//!
//! Such a path takes one run from each layer of a wave. Going back from the last layer, two sweeps
//! along a run tell each of its cells the best corner to make for, and how far the end then is.
//! Runs that cross nothing useful in the layer after them are skipped with a word scan.

use alloc::vec::Vec;

use grid_core::{Axis, Coord, Dir, bits};
use smallvec::smallvec;

use crate::run::{Place, Run};
use crate::wave::Wave;
use crate::{Field, Path};

/// The best way on from a cell, along the run that it was planned for.
#[derive(Clone, Copy, Debug)]
struct Leg {
    steps_to_end: u32,
    /// The place on the same line where the leg stops.
    stop: u16,
}

impl Leg {
    const NONE: Self = Self {
        steps_to_end: u32::MAX / 2,
        stop: 0,
    };

    fn dir_from(self, place: Place) -> Dir {
        place.axis.dir(place.at, self.stop.into())
    }

    /// Plain words come zeroed from the allocator, so a large table costs only where it is used.
    fn pack(self) -> u64 {
        u64::from(self.steps_to_end) << 16 | u64::from(self.stop)
    }

    fn unpack(word: u64) -> Self {
        Self {
            steps_to_end: (word >> 16) as u32,
            stop: word as u16,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    /// A packed leg for each cell, meaningful only where this query wrote one.
    legs: Vec<u64>,
    width: usize,
    /// The legs of the run in hand.
    sweep: Vec<Leg>,
    useful: Vec<Run>,
}

impl Planner {
    /// `wave` starts at `from`, and its last layer holds only runs through `to`.
    pub(crate) fn best_path(
        &mut self,
        field: &Field,
        wave: &Wave,
        planned: &mut Wave,
        [from, to]: [Coord; 2],
    ) -> Option<Path> {
        self.width = field.size().cols() + 2;
        let area = self.width * (field.size().rows() + 2);
        if self.legs.len() < area {
            self.legs = alloc::vec![0; area];
        }
        planned.clear(field);
        for &run in wave.front() {
            let end = Place::new(to, run.axis).at;
            for at in run.places() {
                let steps_to_end = at.abs_diff(end) as u32;
                let stop = end as u16;
                self.store(run.place(at), Leg { steps_to_end, stop });
            }
            planned.push(run);
        }
        for turns in (1..wave.layers() - 1).rev() {
            self.plan_layer(wave.layer(turns), planned);
        }

        let first_legs = wave.layer(0).iter().map(|&run| {
            let place = Place::new(from, run.axis);
            self.sweep_run(run, planned);
            (place, self.sweep[place.at - run.first()])
        });
        let (mut place, mut leg) =
            first_legs.min_by_key(|&(place, leg)| (leg.steps_to_end, leg.dir_from(place)))?;
        let mut points = smallvec![from];
        for _ in 0..wave.layers() {
            place = place.moved_to(leg.stop.into()).turned();
            points.push(place.coord());
            leg = self.load(place);
        }
        Some(Path::new(points))
    }

    fn plan_layer(&mut self, layer: &[Run], planned: &mut Wave) {
        for &run in layer.iter().filter(|&&run| planned.crosses(run)) {
            self.sweep_run(run, planned);
            let corners = planned.crossed_line(run);
            // A corner keeps the leg that leaves this run.
            for at in run.places().filter(|&at| !bits::get(corners, at)) {
                self.store(run.place(at), self.sweep[at - run.first()]);
            }
            self.useful.push(run);
        }
        // Only now, or runs of one layer would take each other for the next.
        self.useful.drain(..).for_each(|run| planned.push(run));
    }

    fn sweep_run(&mut self, run: Run, planned: &Wave) {
        self.sweep.clear();
        self.sweep.resize(run.places().len(), Leg::NONE);
        let corners = planned.crossed_line(run);
        // The direction that wins a tie goes first.
        if run.axis == Axis::Horizontal {
            self.sweep_towards(Dir::Right, run, corners, run.places().rev());
            self.sweep_towards(Dir::Left, run, corners, run.places());
        } else {
            self.sweep_towards(Dir::Up, run, corners, run.places());
            self.sweep_towards(Dir::Down, run, corners, run.places().rev());
        }
    }

    /// Offers each cell the best leg that heads in `dir`. `places` run against `dir`.
    fn sweep_towards(
        &mut self,
        dir: Dir,
        run: Run,
        corners: &[usize],
        places: impl Iterator<Item = usize>,
    ) {
        let mut ahead = Leg::NONE;
        for at in places {
            ahead.steps_to_end += 1;
            let best = &mut self.sweep[at - run.first()];
            if ahead.steps_to_end < best.steps_to_end {
                *best = ahead;
            }
            if bits::get(corners, at) {
                let corner = run.place(at).turned();
                let turning = self.load(corner);
                if (turning.steps_to_end, turning.dir_from(corner)) < (ahead.steps_to_end, dir) {
                    ahead = Leg {
                        stop: at as u16,
                        ..turning
                    };
                }
            }
        }
    }

    fn index(&self, place: Place) -> usize {
        let (row, col) = place.axis.orient(place.line, place.at);
        row * self.width + col
    }

    fn load(&self, place: Place) -> Leg {
        Leg::unpack(self.legs[self.index(place)])
    }

    fn store(&mut self, place: Place, leg: Leg) {
        let index = self.index(place);
        self.legs[index] = leg.pack();
    }
}
