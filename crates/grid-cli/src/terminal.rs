//! The commands as callers of the operations.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use grid_core::Progress;
use grid_records::{Caller, Context, Message, Operand, Operation, Options, Status};

use crate::failure::{Failure, note};
use crate::input::Text;
use crate::output::{self, BLOCK_BYTES, WholeLines};
use crate::progress::Meter;

/// Runs an operation on one puzzle, with a progress bar, and prints its reply.
pub(crate) fn answer(
    mut context: Context,
    operation: impl Into<Operation>,
    input: Operand,
    source: Option<&Text>,
    options: &Options,
) -> Result<Status, Failure> {
    let meter = RefCell::new(Some(Meter::new()));
    let list = RefCell::new(List::default());
    let print = |text: &str| {
        meter.take();
        list.borrow_mut()
            .push(text)
            .unwrap_or_else(|end| end.exit());
    };
    let watched = Watched {
        started: Instant::now(),
        meter: &meter,
        print: &print,
    };
    let reply = context.answer(&operation.into(), input, options, &watched);
    meter.take();
    list.borrow_mut().flush()?;
    output::print(reply.map_err(|error| match source {
        Some(source) => source.failure(error),
        None => error.into(),
    })?)
}

/// The caller for one puzzle. Dropping its meter clears the bar.
struct Watched<'a> {
    started: Instant,
    meter: &'a RefCell<Option<Meter>>,
    print: &'a dyn Fn(&str),
}

impl Caller for Watched<'_> {
    fn tick(&self, progress: Progress) -> Option<Duration> {
        if let Some(meter) = &mut *self.meter.borrow_mut() {
            meter.show_search(progress);
        }
        Some(self.started.elapsed())
    }

    fn note(&self, message: &Message) {
        if let Some(meter) = &mut *self.meter.borrow_mut() {
            meter.clear();
        }
        note(message.with_flags());
    }

    fn pick_seed(&self) -> u64 {
        pick_seed()
    }

    fn printer(&self) -> Option<&dyn Fn(&str)> {
        Some(self.print)
    }
}

/// A list that is printed as it grows, a block at a time.
#[derive(Default)]
struct List {
    /// Made when it is first needed, since it watches for signals.
    output: Option<WholeLines>,
    block: String,
}

impl List {
    fn push(&mut self, text: &str) -> Result<(), Failure> {
        self.block += text;
        match self.block.len() < BLOCK_BYTES {
            true => Ok(()),
            false => self.flush(),
        }
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if !self.block.is_empty() {
            let output = self.output.get_or_insert_with(WholeLines::new);
            output.write(self.block.as_bytes())?;
            self.block.clear();
        }
        Ok(())
    }
}

/// The caller for one puzzle of many.
pub(crate) struct Unwatched<F> {
    started: Instant,
    on_note: F,
}

impl<F: Fn(String)> Unwatched<F> {
    pub(crate) fn new(on_note: F) -> Self {
        let started = Instant::now();
        Self { started, on_note }
    }
}

impl<F: Fn(String)> Caller for Unwatched<F> {
    fn tick(&self, _: Progress) -> Option<Duration> {
        Some(self.started.elapsed())
    }

    fn note(&self, message: &Message) {
        (self.on_note)(message.with_flags());
    }
}

/// A new seed, which the user is told.
pub(crate) fn pick_seed() -> u64 {
    let seed = Unwatched::new(drop).pick_seed();
    note(format!("picked --seed {seed}"));
    seed
}
