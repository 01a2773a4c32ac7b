//! `check`: solves the levels of a directory, and compares or records their results.

mod files;
mod report;
mod rewrite;
mod tables;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};
use grid_records::level::{self, Checked, Entry, Form, Mismatch, Puzzle, Repeats};
use grid_records::{ErrorKind, Options, Status};
use rayon::prelude::*;

use self::files::{File, Holds};
use self::report::{Fault, Report, Subject};
use crate::args::Limits;
use crate::failure::Failure;
use crate::snippet::printable;
use crate::{input, progress};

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
    /// Fail a level that repeats an earlier one, turned or mirrored, or by the same route
    #[arg(long, conflicts_with = "bless")]
    duplicates: bool,
    /// What to print
    #[arg(long, value_enum, default_value_t = ReportFormat::Text, help_heading = "Output")]
    format: ReportFormat,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ReportFormat {
    /// The levels that fail, and a summary
    Text,
    /// A record for every level
    Json,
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
        repeats: args.duplicates.then(Repeats::default),
        report: Report::new(args.bless, args.format == ReportFormat::Json),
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
    /// If they are looked for.
    repeats: Option<Repeats<String>>,
    report: Report,
}

impl<'a> Checker<'a> {
    fn new(is_wanted: &'a (dyn Fn(&str) -> bool + Sync), replay: &'a Replay) -> Self {
        Self {
            options: Options::default(),
            usual: Puzzle::Tiles,
            bless: false,
            is_wanted,
            replay,
            repeats: None,
            report: Report::default(),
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
                Err(Failure::ClosedPipe) => return Ok(self.report.status),
                Err(failure) if (self.is_wanted)(&file.name) => self.report.add(
                    &Subject::new(&file.name, &file.name),
                    Err(Fault::Unchecked(failure)),
                )?,
                _ => {}
            }
        }
        self.report.finish()
    }

    fn rows(&mut self, file: &File, table: tables::Table) -> Result<(), Failure> {
        for (name, result) in tables::check(file, table, self.is_wanted)? {
            self.report.add(&Subject::new(&name, &file.name), result)?;
        }
        Ok(())
    }

    fn levels(&mut self, file: &File, form: Form) -> Result<(), Failure> {
        let (bytes, text) = input::bytes_and_text(&file.path)?;
        let entries = Vec::from_iter(form.entries(&text, self.usual));
        let has_several = form == Form::Lines || entries.len() > 1;
        let named = |entry| (name(file, has_several, &entry), entry);
        let mut entries = Vec::from_iter(entries.into_iter().map(named));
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
        if self.bless && mismatches().any(Mismatch::can_be_blessed) {
            let blessed = level::bless(&text, mismatches());
            rewrite::rewrite(&file.path, &bytes, &text, &blessed)
                .map_err(|why| Failure::bad(format!("cannot bless {}: {why}", file.name)))?;
        }
        let is_blessed = |mismatches: &[Mismatch]| {
            self.bless && !mismatches.is_empty() && mismatches.iter().all(Mismatch::can_be_blessed)
        };
        for ((name, entry), result) in entries.iter().zip(results) {
            self.report.notes.show_new(name, entry.notes());
            let mut subject = Subject {
                line: Some(entry.line()),
                id: entry.id(),
                ..Subject::new(name, &file.name)
            };
            match result {
                Ok(checked) => {
                    subject.mismatches = &checked.mismatches;
                    subject.repeats = (self.repeats.as_mut())
                        .and_then(|it| it.add_checked(name.clone(), &checked));
                    match is_blessed(&checked.mismatches) {
                        true => self.report.add_blessed(&subject)?,
                        false => self
                            .report
                            .add(&subject, self.judge(&subject, entry, &checked))?,
                    }
                }
                Err(error) => {
                    let failure = match error.kind() {
                        ErrorKind::GaveUp(_) => {
                            let error = self.options.name_limit(error);
                            Failure::GaveUp(format!("{}: {error}", printable(name)))
                        }
                        _ => Failure::in_text(&file.name, &text, error),
                    };
                    self.report.add(&subject, Err(Fault::Unchecked(failure)))?;
                }
            }
        }
        Ok(())
    }

    fn judge(&self, subject: &Subject, entry: &Entry, checked: &Checked) -> Result<(), Fault> {
        let mut report = subject.faults();
        if let Err(fault) = (self.replay)(entry, checked) {
            report += &format!("the solution is wrong: {fault}\n");
        }
        if report.is_empty() {
            return Ok(());
        } else if !self.report.is_json && checked.board.size().area() <= MOST_CELLS_SHOWN {
            report += &checked.to_string();
        }
        Err(Fault::Differs(report))
    }
}

/// Its file, its line if the file has several, and its `id` and `name`.
fn name(file: &File, has_several: bool, entry: &Entry) -> String {
    let mut name = file.name.clone();
    name.extend(has_several.then(|| format!(":{}", entry.line())));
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
