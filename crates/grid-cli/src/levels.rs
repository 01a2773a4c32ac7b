//! `generate`: a run of levels from one seed.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use serde::Serialize;

use crate::args::{Format, Limits, Series};
use crate::failure::{Failure, Status, note};
use crate::limits::Spent;
use crate::pipeline::{self, Source, Taken};
use crate::reply;

/// Which level to make.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct LevelName {
    pub(crate) seed: u64,
    pub(crate) level: u64,
}

impl LevelName {
    pub(crate) fn gave_up(self, spent: Spent) -> Failure {
        Failure::GaveUp(format!("level {}: {spent}", self.level))
    }

    /// Appends the level's record: its name, then the fields of `body`.
    pub(crate) fn write_record(self, out: &mut Vec<u8>, body: impl Serialize) {
        let id = format!("{}-{}", self.seed, self.level);
        let head = reply::Both(reply::Field("id", id), self);
        reply::write_json(out, &reply::Both(head, body));
    }
}

/// A blank line follows each level, so that the output of several jobs can simply be joined.
pub(crate) fn write_text(out: &mut Vec<u8>, board: impl Display) -> io::Result<()> {
    writeln!(out, "{board}\n")
}

/// The seed that was given, or a new one, which the user is told.
pub(crate) fn seed_or_pick(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        // Short enough to type, and exact in any JSON reader.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
        note(format!("picked --seed {seed}"));
        seed
    })
}

pub(crate) fn run(
    series: Series,
    format: Format,
    limits: &Limits,
    make: impl Fn(LevelName, &mut Vec<u8>) -> Result<(), Failure> + Sync,
) -> Result<Status, Failure> {
    let Series { seed, count, start } = series;
    if format == Format::Svg && count != 1 {
        return Err(Failure::bad(
            "--format svg draws one level; choose it with --start and leave out --count",
        ));
    }
    if start.checked_add(count.saturating_sub(1)).is_none() {
        return Err(Failure::bad(format!(
            "--start and --count run past the last level, {}",
            u64::MAX
        )));
    }
    let levels = Levels {
        seed: seed_or_pick(seed),
        start,
        count,
        given: 0,
    };
    let threads = count.clamp(1, limits.threads() as u64) as usize;
    pipeline::run(levels, threads, |(): &mut (), name, out| {
        make(*name, out).map(|()| Status::Answered)
    })
}

struct Levels {
    seed: u64,
    start: u64,
    count: u64,
    given: u64,
}

impl Source for Levels {
    type Job = LevelName;

    const NOUN: &str = "levels";

    fn next(&mut self, name: &mut LevelName) -> Result<Option<Taken>, Failure> {
        if self.given == self.count {
            return Ok(None);
        }
        (name.seed, name.level) = (self.seed, self.start + self.given);
        self.given += 1;
        Ok(Some(Taken {
            share: Some(self.given as f64 / self.count as f64),
            is_awaited: false,
        }))
    }
}
