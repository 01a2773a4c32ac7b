use alloc::boxed::Box;
use core::fmt;
use core::ops::ControlFlow;

use crate::{GaveUp, Limit};

/// Work between two calls of the progress callback: a fraction of a millisecond.
const REPORT_EVERY: u64 = 4096;

/// Steps of set-up between two calls of the callback: about a millisecond.
const POLL_EVERY: usize = 1 << 16;

type Callback<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// What a search may spend: work, memory, and the caller's patience.
///
/// A unit of work is about one position examined, some tens of nanoseconds. It is counted, not
/// timed, so a work limit ends a search at the same place on every run. Work adds up over the
/// searches that share a budget.
///
/// A budget is not `Send`, so that its callback may hold anything. Build it on the thread that
/// searches.
///
/// No library here reads a clock. For a time limit, read yours in the callback:
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(10);
/// let mut budget = grid_core::Budget::new().on_progress(|_| {
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// while budget.spend(1).is_ok() {}
/// assert!(Instant::now() >= deadline);
/// ```
pub struct Budget<'a> {
    max_work: Option<u64>,
    max_memory: usize,
    callback: Option<Callback<'a>>,
    progress: Progress,
    /// The total work at which `spend` next leaves its fast path.
    next_check: u64,
    cancelled: bool,
    steps_since_poll: usize,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Units of work spent from the budget.
    pub work: u64,
    /// The number of moves that the search has reached, or 0 if it does not go by depth.
    pub depth: usize,
}

impl<'a> Budget<'a> {
    /// The memory limit of a new budget: 2 GiB, or 512 MiB on a 32-bit target, where a growing table
    /// and its old copy must both fit the address space. Searches take it only as they need it.
    pub const DEFAULT_MEMORY: usize = if usize::BITS < 64 { 512 << 20 } else { 2 << 30 };

    /// No work limit, the default memory limit and no callback.
    pub const fn new() -> Self {
        Self {
            max_work: None,
            max_memory: Self::DEFAULT_MEMORY,
            callback: None,
            progress: Progress { work: 0, depth: 0 },
            next_check: 0,
            cancelled: false,
            steps_since_poll: 0,
        }
    }

    /// Gives up after this many units of work.
    #[must_use]
    pub fn with_work_limit(mut self, units: u64) -> Self {
        self.max_work = Some(units);
        self.next_check = 0;
        self
    }

    /// Gives up rather than hold more than this many bytes of search tables.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Calls `callback` on the searching thread, many times a second. `Break` cancels for good.
    #[must_use]
    pub fn on_progress(mut self, callback: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.callback = Some(Box::new(callback));
        self.next_check = 0;
        self
    }

    /// The work limit, if there is one.
    pub const fn work_limit(&self) -> Option<u64> {
        self.max_work
    }

    /// The memory limit in bytes.
    pub const fn memory_limit(&self) -> usize {
        self.max_memory
    }

    /// What has been spent so far.
    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// For searches: counts `units` of work.
    ///
    /// # Errors
    ///
    /// If the work limit is passed or the callback has cancelled.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), GaveUp> {
        self.progress.work = self.progress.work.saturating_add(units);
        if self.progress.work < self.next_check {
            Ok(())
        } else {
            self.check()
        }
    }

    /// For searches: lets the callback cancel during set-up that is not counted as work, such as a pass
    /// of so many `steps` over a huge board.
    ///
    /// # Errors
    ///
    /// If the callback has cancelled, or the work limit was passed before.
    #[inline]
    pub fn poll_after(&mut self, steps: usize) -> Result<(), GaveUp> {
        self.steps_since_poll = self.steps_since_poll.saturating_add(steps);
        if self.steps_since_poll < POLL_EVERY {
            return Ok(());
        }
        self.steps_since_poll = 0;
        self.check()
    }

    /// For searches: asks whether they may hold `bytes` in all, before they allocate.
    ///
    /// # Errors
    ///
    /// If that is over the memory limit.
    #[inline]
    pub fn allow_memory(&self, bytes: usize) -> Result<(), GaveUp> {
        if bytes <= self.max_memory {
            Ok(())
        } else {
            Err(Limit::Memory.into())
        }
    }

    /// For searches: sets the depth that the callback is told.
    #[inline]
    pub fn report_depth(&mut self, depth: usize) {
        self.progress.depth = depth;
    }

    /// For searches that might never end: runs `search`, and lends it a limit of `units` more work
    /// if this budget has no work limit of its own.
    pub fn run_bounded<T>(&mut self, units: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let own_limit = self.max_work;
        self.max_work = own_limit.or(Some(self.progress.work.saturating_add(units)));
        self.next_check = 0;
        let result = search(self);
        self.max_work = own_limit;
        result
    }

    #[cold]
    fn check(&mut self) -> Result<(), GaveUp> {
        let max_work = self.max_work.unwrap_or(u64::MAX);
        if self.progress.work > max_work {
            return Err(Limit::Work.into());
        }
        if let (false, Some(callback)) = (self.cancelled, &mut self.callback) {
            self.cancelled = callback(self.progress).is_break();
        }
        if self.cancelled {
            return Err(Limit::Cancelled.into());
        }
        let next_report = self.progress.work.saturating_add(REPORT_EVERY);
        self.next_check = next_report.min(max_work.saturating_add(1));
        Ok(())
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work_limit", &self.max_work)
            .field("memory_limit", &self.max_memory)
            .field("progress", &self.progress)
            .finish_non_exhaustive()
    }
}
