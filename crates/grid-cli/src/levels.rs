//! `generate`: a run of levels from one seed.

use std::sync::Once;

use grid_records::{Context, Error, Operand, Operation, Options, Pack, Packing, Reply, Status};

use crate::args::{Limits, PackFlags, Series};
use crate::failure::{Failure, Notes, note};
use crate::output;
use crate::pipeline::{self, Source, Taken};
use crate::progress::unwatched_budget;
use crate::terminal::{Unwatched, pick_seed};

/// `generate` gives the operation that makes one level.
pub(crate) fn generate(
    series: Series,
    flags: PackFlags,
    limits: &Limits,
    options: &Options,
    generate: impl Fn(grid_records::Series) -> Operation + Sync,
) -> Result<Status, Failure> {
    // A generator's one note is that it is slow, which need not be said of every level.
    let noted = Once::new();
    let make = |seed, level| {
        let mut which = grid_records::Series::default();
        which.seed = Some(seed);
        which.level = level;
        let caller = Unwatched::new(|text| noted.call_once(|| note(text)));
        Context::new().answer(&generate(which), Operand::Text(""), options, &caller)
    };
    if series.count == 1 {
        return run(series, limits, make, Ok);
    }
    let mut packing = Packing::default();
    packing.count = series.count;
    packing.distinct = flags.distinct;
    packing.rising = flags.rising;
    let mut pack = Pack::new(packing, options)?;
    let add = |reply| Ok(pack.add(reply, &mut unwatched_budget(options))?);
    let status = run(series, limits, make, add)?;
    output::print(pack.finish()).map(|_| status)
}

/// `make` takes the seed and the number of a level. `in_turn` gets each reply before it is printed.
pub(crate) fn run(
    series: Series,
    limits: &Limits,
    make: impl Fn(u64, u64) -> Result<Reply, Error> + Sync,
    in_turn: impl FnMut(Reply) -> Result<Reply, Failure> + Send,
) -> Result<Status, Failure> {
    let Series { seed, count, start } = series;
    if start.checked_add(count.saturating_sub(1)).is_none() {
        return Err(Failure::bad(format!(
            "--start and --count run past the last level, {}",
            u64::MAX
        )));
    }
    let seed = seed.unwrap_or_else(pick_seed);
    let given = 0;
    let levels = Levels {
        start,
        count,
        given,
    };
    let threads = count.clamp(1, limits.threads() as u64) as usize;
    let notes = Notes::default();
    pipeline::run(levels, threads, in_turn, |(): &mut (), &level| {
        let reply = make(seed, level)?;
        notes.show_new(format_args!("level {level}"), &reply.notes);
        Ok(reply)
    })
}

struct Levels {
    start: u64,
    count: u64,
    given: u64,
}

impl Source for Levels {
    type Job = u64;

    const NOUN: &str = "levels";

    fn next(&mut self, level: &mut u64) -> Result<Option<Taken>, Failure> {
        if self.given == self.count {
            return Ok(None);
        }
        *level = self.start + self.given;
        self.given += 1;
        Ok(Some(Taken {
            share: Some(self.given as f64 / self.count as f64),
            is_awaited: false,
        }))
    }
}
