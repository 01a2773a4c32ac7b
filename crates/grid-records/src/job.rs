use std::cell::Cell;
use std::time::Duration;

use grid_core::{Budget, Limit, Progress};
use grid_input::{Reading, Result};

use crate::{Caller, Error, ErrorKind, Operand, Options, Request};

/// One call in progress.
pub(crate) struct Job<'a> {
    pub(crate) input: Operand<'a>,
    pub(crate) options: &'a Options,
    pub(crate) caller: &'a dyn Caller,
    /// The time that the latest budget had taken when the caller was last asked.
    elapsed: Cell<Duration>,
    is_cancelled: Cell<bool>,
}

impl<'a> Job<'a> {
    pub(crate) fn run<T>(
        input: Operand<'a>,
        options: &'a Options,
        caller: &'a dyn Caller,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let job = Self {
            input,
            options,
            caller,
            elapsed: Cell::default(),
            is_cancelled: Cell::default(),
        };
        let result = work(&job);
        // A search cannot tell this from its time limit, and would name that.
        if job.is_cancelled.get() {
            let kind = ErrorKind::GaveUp(Limit::Cancelled.into());
            return Err(Error::new(kind, "the call was cancelled"));
        }
        result
    }

    /// A budget whose time starts now.
    pub(crate) fn budget(&self) -> Budget<'_> {
        self.budget_of(self.options)
    }

    pub(crate) fn budget_of(&self, options: &Options) -> Budget<'_> {
        let start = self.tick(Progress::default()).unwrap_or_default();
        options.budget(move |progress| {
            let now = self.tick(progress);
            self.elapsed
                .set(now.map_or(Duration::MAX, |now| now.saturating_sub(start)));
            self.elapsed()
        })
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }

    fn tick(&self, progress: Progress) -> Option<Duration> {
        let now = self
            .caller
            .tick(progress)
            .filter(|_| !self.is_cancelled.get());
        self.is_cancelled.set(now.is_none());
        now
    }

    /// Passes on the notes.
    pub(crate) fn request<B>(&self, reading: Reading<B>) -> Request<'a, B> {
        reading.notes.iter().for_each(|note| self.caller.note(note));
        match self.input {
            Operand::Line(_) => Request::of_line(reading, self.options),
            _ => Request::of(reading, self.options),
        }
    }

    pub(crate) fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| self.caller.pick_seed())
    }
}
