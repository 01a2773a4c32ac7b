//! `check`: solves the levels of a directory, and compares or records their results.

mod files;
mod tables;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grid_records::level::{self, Checked, Entry, Form, Mismatch, Puzzle};
use grid_records::{ErrorKind, Options, Status};
use rayon::prelude::*;

use self::files::{File, Holds};
use crate::args::Limits;
use crate::failure::{Failure, note};
use crate::snippet::printable;
use crate::{input, output, progress};

/// A board with more cells than this is not printed with its fault.
const MOST_CELLS_SHOWN: usize = 40 * 40;

#[derive(Debug, Args)]
pub(crate) struct Check {
    /// Levels as *.txt, *.json or *.jsonl, or directories of them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Write the results into the files instead, and leave all else in them as it is
    #[arg(long)]
    bless: bool,
    #[command(flatten)]
    limits: Limits,
}

/// Another opinion on a solution: what is wrong with it, if anything.
pub(crate) type Replay = dyn Fn(&Entry, &Checked) -> Result<(), String> + Sync;

pub(crate) fn run(args: &Check, usual: Puzzle) -> Result<Status, Failure> {
    // Without the pool that was asked for, rayon starts its own.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(args.limits.threads())
        .build_global();
    let checker = Checker {
        options: args.limits.options(),
        usual,
        bless: args.bless,
        ..Checker::new(&|_| true, &|_, _| Ok(()))
    };
    let files = args
        .paths
        .iter()
        .map(|path| files::under(path, Path::new("")));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    if let Some(empty) = files.iter().position(Vec::is_empty) {
        let path = args.paths[empty].display();
        return Err(Failure::bad(format!("there is no level in {path}")));
    }
    checker.check(&files.concat())
}

/// Checks the levels in `place` whose names within it are wanted.
pub(crate) fn fixtures(
    place: &Path,
    is_wanted: &(dyn Fn(&str) -> bool + Sync),
    replay: &Replay,
) -> Result<Status, Failure> {
    let files = files::under(place, if place.is_dir() { place } else { Path::new("") })?;
    Checker::new(is_wanted, replay).check(&files)
}

struct Checker<'a> {
    options: Options,
    usual: Puzzle,
    bless: bool,
    is_wanted: &'a (dyn Fn(&str) -> bool + Sync),
    replay: &'a Replay,
    passed: usize,
    blessed: usize,
    failed: usize,
    status: Status,
    notes: HashSet<String>,
}

/// Why a level does not hold.
enum Fault {
    Differs(String),
    Unchecked(Failure),
}

impl<'a> Checker<'a> {
    fn new(is_wanted: &'a (dyn Fn(&str) -> bool + Sync), replay: &'a Replay) -> Self {
        Self {
            options: Options::default(),
            usual: Puzzle::Tiles,
            bless: false,
            is_wanted,
            replay,
            passed: 0,
            blessed: 0,
            failed: 0,
            status: Status::Answered,
            notes: HashSet::new(),
        }
    }

    fn check(mut self, files: &[File]) -> Result<Status, Failure> {
        for file in files {
            let checked = match file.holds {
                Holds::Levels(form) => self.levels(file, form),
                Holds::Table(table) => self.rows(file, table),
                Holds::Unknown => Err(Failure::bad(format!(
                    "{} is not a level; expected *.txt, *.json or *.jsonl",
                    file.name
                ))),
            };
            match checked {
                Err(Failure::ClosedPipe) => return Ok(self.status),
                Err(failure) if (self.is_wanted)(&file.name) => {
                    self.count(&file.name, Err(Fault::Unchecked(failure)))?
                }
                _ => {}
            }
        }
        let Self {
            passed,
            blessed,
            failed,
            ..
        } = self;
        if passed + blessed + failed == 0 {
            return Err(Failure::bad("there is no such level"));
        }
        let blessed = self.bless.then(|| format!("{blessed} blessed, "));
        let summary = format!(
            "{passed} passed, {}{failed} failed\n",
            blessed.unwrap_or_default()
        );
        match output::write(summary.as_bytes()) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self.status),
            Err(failure) => Err(failure),
        }
    }

    fn rows(&mut self, file: &File, table: tables::Table) -> Result<(), Failure> {
        for (name, result) in tables::check(file, table, self.is_wanted)? {
            self.count(&name, result)?;
        }
        Ok(())
    }

    fn levels(&mut self, file: &File, form: Form) -> Result<(), Failure> {
        let (bytes, text) = input::bytes_and_text(&file.path)?;
        let mut entries = Vec::from_iter(
            form.entries(&text, self.usual)
                .map(|entry| (name(file, form, &entry), entry)),
        );
        if entries.is_empty() {
            return Err(Failure::bad(format!("there is no level in {}", file.name)));
        }
        entries.retain(|(name, _)| (self.is_wanted)(name));
        let options = &self.options;
        let results = entries
            .par_iter()
            .map(|(_, entry)| entry.check(&mut progress::unwatched_budget(options)));
        let results: Vec<_> = results.collect();

        let mismatches = || results.iter().flatten().flat_map(|it| &it.mismatches);
        if self.bless && mismatches().next().is_some() {
            files::replace(file, &bytes, &text, &level::bless(&text, mismatches()))?;
        }
        for ((name, entry), result) in entries.iter().zip(results) {
            for new in entry
                .notes()
                .iter()
                .filter(|&note| self.notes.insert(note.clone()))
            {
                note(format!("{name}: {new}"));
            }
            match result {
                Ok(checked) if self.bless && !checked.mismatches.is_empty() => {
                    self.blessed += 1;
                    say("BLESSED", name, &differences(file, &checked.mismatches))?;
                }
                Ok(checked) => self.count(name, self.judge(file, entry, &checked))?,
                Err(error) => {
                    let failure = match error.kind() {
                        ErrorKind::GaveUp(why) => Failure::GaveUp(format!(
                            "{}: {}",
                            printable(name),
                            self.options.explain(why).1
                        )),
                        _ => Failure::in_text(&file.name, &text, error),
                    };
                    self.count(name, Err(Fault::Unchecked(failure)))?;
                }
            }
        }
        Ok(())
    }

    fn judge(&self, file: &File, entry: &Entry, checked: &Checked) -> Result<(), Fault> {
        let mut report = differences(file, &checked.mismatches);
        if let Err(fault) = (self.replay)(entry, checked) {
            report += &format!("the solution is wrong: {fault}\n");
        }
        if report.is_empty() {
            return Ok(());
        } else if checked.board.size().area() <= MOST_CELLS_SHOWN {
            report += &checked.to_string();
        }
        Err(Fault::Differs(report))
    }

    fn count(&mut self, name: &str, result: Result<(), Fault>) -> Result<(), Failure> {
        let Err(fault) = result else {
            self.passed += 1;
            return Ok(());
        };
        self.failed += 1;
        self.status = self.status.max(Status::Mismatch);
        match fault {
            Fault::Differs(report) => say("FAILED", name, &report),
            Fault::Unchecked(failure) => {
                let said = say("FAILED", name, "");
                self.status = self.status.max(failure.report());
                said
            }
        }
    }
}

/// Its file, its line if the file has several, and its `id` and `name`.
fn name(file: &File, form: Form, entry: &Entry) -> String {
    let mut name = file.name.clone();
    name.extend((form == Form::Lines).then(|| format!(":{}", entry.line())));
    let title = entry.level().ok().and_then(|level| level.name.clone());
    name.extend(
        entry
            .id()
            .into_iter()
            .chain(title)
            .map(|word| format!(" {word}")),
    );
    name
}

fn differences(file: &File, mismatches: &[Mismatch]) -> String {
    let describe = |Mismatch {
                        key,
                        expected,
                        found,
                        place,
                        ..
                    }: &Mismatch| {
        let expected = expected
            .as_deref()
            .unwrap_or("nothing; --bless records a result");
        let place = format!("{}:{}:{}", file.name, place.line, place.column);
        let [place, expected, found] = [&place, expected, found].map(printable);
        format!("{key} at {place}\n  expected: {expected}\n     found: {found}\n")
    };
    mismatches.iter().map(describe).collect()
}

fn say(verdict: &str, name: &str, report: &str) -> Result<(), Failure> {
    let mut text = format!("{verdict} {}\n", printable(name));
    for line in report.lines() {
        text += format!("    {}", printable(line)).trim_end();
        text.push('\n');
    }
    output::write(text.as_bytes())
}
