//! Runs a stream of jobs on several threads, and prints their results in order as they come.
//!
//! Each worker takes one job at a time, so a hard puzzle holds up no other. Results that are ready
//! early wait in a queue of bounded size. Results are printed in blocks, but none waits longer than
//! a tick of the calling thread, which also draws the progress bar.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use grid_records::{Reply, Status};

use crate::failure::Failure;
use crate::output::{BLOCK_BYTES, WholeLines};
use crate::progress::Meter;

const TICK: Duration = Duration::from_millis(20);
/// Workers pause while the results that wait for an earlier one take more than this.
const MOST_WAITING_BYTES: usize = 4 << 20;

/// A stream of jobs.
pub(crate) trait Source: Send {
    /// A worker keeps one and has it refilled.
    type Job: Default;

    /// What the progress bar counts.
    const NOUN: &str;

    /// Fills in the next job, or returns `None` at the end.
    fn next(&mut self, job: &mut Self::Job) -> Result<Option<Taken>, Failure>;

    /// Whether a progress bar would get in the way of someone typing.
    fn is_typed(&self) -> bool {
        false
    }
}

/// Where a [`Source`] stands after it has given a job.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taken {
    /// The part of all jobs that has been given, if that is known.
    pub(crate) share: Option<f64>,
    /// Whether the next job may not come until this one is answered.
    pub(crate) is_awaited: bool,
}

/// Gives each job to `work`, prints what `in_turn` makes of each reply in order, and returns the worst
/// status.
///
/// A job that gives up is reported in its turn. Any other failure ends the process there.
pub(crate) fn run<S: Source, State: Default>(
    source: S,
    threads: usize,
    mut in_turn: impl FnMut(Reply) -> Result<Reply, Failure> + Send,
    work: impl Fn(&mut State, &S::Job) -> Result<Reply, Failure> + Sync,
) -> Result<Status, Failure> {
    let shows_progress = !source.is_typed();
    let pipeline = Pipeline {
        source: Mutex::new((Some(source), 0)),
        printer: Mutex::new(Printer::new(&mut in_turn)),
        has_room: Condvar::new(),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::bad(format!("cannot start threads: {error}")))?;
    pool.in_place_scope(|scope| {
        // Nothing is sent: the channel closes when the last worker ends.
        let (running, ended) = mpsc::channel::<()>();
        for running in vec![running; threads] {
            let pipeline = &pipeline;
            let work = &work;
            scope.spawn(move |_| {
                // The others would wait for ever for a result that a panic has lost.
                if catch_unwind(AssertUnwindSafe(|| pipeline.work(work))).is_err() {
                    std::process::abort();
                }
                drop(running);
            });
        }
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let printer = &mut *lock(&pipeline.printer);
            printer.flush();
            if printer.output.is_closed() {
                printer.meter.clear();
                Failure::ClosedPipe.exit();
            } else if shows_progress {
                printer
                    .meter
                    .show_count(printer.finished, S::NOUN, printer.share);
            }
        }
    });
    let mut printer = lock(&pipeline.printer);
    printer.meter.clear();
    printer.flush();
    Ok(printer.status)
}

struct Pipeline<'a, S> {
    /// The source until it ends, and the number of jobs that it has given.
    source: Mutex<(Option<S>, u64)>,
    printer: Mutex<Printer<'a>>,
    has_room: Condvar,
}

impl<S: Source> Pipeline<'_, S> {
    fn work<State: Default>(&self, work: impl Fn(&mut State, &S::Job) -> Result<Reply, Failure>) {
        let mut state = State::default();
        let mut job = S::Job::default();
        while let Some((index, taken)) = self.take(&mut job) {
            let result = taken.and_then(|taken| Ok((work(&mut state, &job)?, taken)));
            let mut printer = lock(&self.printer);
            let was_full = printer.is_full();
            printer.accept(index, result);
            if was_full && !printer.is_full() {
                self.has_room.notify_all();
            }
            drop(
                self.has_room
                    .wait_while(printer, |printer| printer.is_full()),
            );
        }
    }

    fn take(&self, job: &mut S::Job) -> Option<(u64, Result<Taken, Failure>)> {
        let (source, given) = &mut *lock(&self.source);
        let taken = source.as_mut()?.next(job).transpose();
        if !matches!(taken, Some(Ok(_))) {
            *source = None;
        }
        *given += 1;
        Some((*given - 1, taken?))
    }
}

type JobResult = Result<(Reply, Taken), Failure>;

type InTurn<'a> = &'a mut (dyn FnMut(Reply) -> Result<Reply, Failure> + Send);

struct Printer<'a> {
    in_turn: InTurn<'a>,
    output: WholeLines,
    shares_screen_with_meter: bool,
    meter: Meter,
    block: Vec<u8>,
    next_index: u64,
    waiting: BTreeMap<u64, JobResult>,
    waiting_bytes: usize,
    finished: u64,
    share: Option<f64>,
    status: Status,
}

impl<'a> Printer<'a> {
    fn new(in_turn: InTurn<'a>) -> Self {
        Self {
            in_turn,
            output: WholeLines::new(),
            shares_screen_with_meter: io::stdout().is_terminal(),
            meter: Meter::new(),
            block: Vec::new(),
            next_index: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            finished: 0,
            share: None,
            status: Status::Answered,
        }
    }

    fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_WAITING_BYTES
    }

    fn accept(&mut self, index: u64, result: JobResult) {
        // A tree's nodes may be half empty.
        let cost = |result: &JobResult| {
            2 * size_of::<JobResult>()
                + result
                    .as_ref()
                    .map_or(0, |(reply, _)| reply.text.capacity())
        };
        self.finished += 1;
        if index != self.next_index {
            self.waiting_bytes += cost(&result);
            self.waiting.insert(index, result);
            return;
        }
        self.print(result);
        while let Some(result) = self.waiting.remove(&self.next_index) {
            self.waiting_bytes -= cost(&result);
            self.print(result);
        }
    }

    fn print(&mut self, result: JobResult) {
        self.next_index += 1;
        match result.and_then(|(reply, taken)| Ok(((self.in_turn)(reply)?, taken))) {
            Ok((reply, taken)) => {
                self.status = self.status.max(reply.status);
                self.share = taken.share;
                self.block.extend_from_slice(reply.text.as_bytes());
                if taken.is_awaited || self.block.len() >= BLOCK_BYTES {
                    self.flush();
                }
            }
            Err(failure) => {
                self.meter.clear();
                self.flush();
                if failure.status() != Status::GaveUp {
                    failure.exit();
                }
                self.status = self.status.max(failure.report());
            }
        }
    }

    fn flush(&mut self) {
        if self.block.is_empty() {
            return;
        }
        if self.shares_screen_with_meter {
            self.meter.clear();
        }
        if let Err(failure) = self.output.write(&self.block) {
            self.meter.clear();
            failure.exit();
        }
        self.block.clear();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
