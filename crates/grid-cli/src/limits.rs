//! Turns the limit flags into a budget for one puzzle, and a spent budget into words.

use std::fmt;
use std::ops::ControlFlow;
use std::time::Instant;

use grid_core::{Budget, GaveUp, Limit};

use crate::args::Limits;
use crate::progress::Meter;

impl Limits {
    /// A budget whose clock starts now.
    pub(crate) fn budget(&self) -> Budget<'static> {
        match self.time_limit {
            Some(_) => self.watched_budget(None),
            None => Budget::new().with_memory_limit(self.memory_bytes()),
        }
    }

    /// Runs the searches for one puzzle, with a progress bar that is gone when they return.
    pub(crate) fn search<T>(&self, search: impl FnOnce(&mut Budget) -> T) -> T {
        search(&mut self.watched_budget(Some(Meter::new())))
    }

    fn watched_budget(&self, mut meter: Option<Meter>) -> Budget<'static> {
        let (started, time_limit) = (Instant::now(), self.time_limit);
        let budget = Budget::new().with_memory_limit(self.memory_bytes());
        // A time limit takes the place of the work limit that generators would set themselves.
        let budget = match time_limit {
            Some(_) => budget.with_work_limit(u64::MAX),
            None => budget,
        };
        budget.on_progress(move |progress| {
            if let Some(meter) = &mut meter {
                meter.show_search(progress);
            }
            match time_limit {
                Some(limit) if started.elapsed() >= limit => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        })
    }

    fn memory_bytes(&self) -> usize {
        self.memory_limit.saturating_mul(1 << 20)
    }

    /// Names the flag's limit that a search ran into.
    pub(crate) fn explain(&self, gave_up: GaveUp) -> Spent {
        Spent {
            limits: *self,
            gave_up,
        }
    }
}

/// A search that gave up, and the limits that it had.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent {
    limits: Limits,
    gave_up: GaveUp,
}

impl Spent {
    pub(crate) fn lower_bound(&self) -> Option<usize> {
        self.gave_up.lower_bound
    }

    pub(crate) fn limit_name(&self) -> &'static str {
        match self.gave_up.limit {
            Limit::Cancelled => "time",
            Limit::Memory => "memory",
            _ => "work",
        }
    }
}

impl fmt::Display for Spent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gave up at the {} limit", self.limit_name())?;
        match (self.gave_up.limit, self.limits.time_limit) {
            (Limit::Memory, _) => write!(f, " of {} MiB", self.limits.memory_limit)?,
            (Limit::Cancelled, Some(time)) => write!(f, " of {} s", time.as_secs_f64())?,
            (_, None) => f.write_str(", which --time-limit replaces")?,
            (_, Some(_)) => {}
        }
        match self.lower_bound() {
            Some(1) => f.write_str("; a solution needs at least 1 move"),
            Some(moves @ 2..) => write!(f, "; a solution needs at least {moves} moves"),
            _ => Ok(()),
        }
    }
}
