//! What `check` prints, and the status that it ends with.

use grid_records::level::{Likeness, Mismatch};
use grid_records::{Reply, Status};
use serde_json::{Value, json};

use crate::failure::{Failure, Notes};
use crate::output;
use crate::snippet::printable;

/// Why a level does not hold.
pub(super) enum Fault {
    Differs(String),
    Unchecked(Failure),
}

/// A level, and what its JSON has beside its verdict.
#[derive(Default)]
pub(super) struct Subject<'a> {
    pub(super) name: &'a str,
    pub(super) file: &'a str,
    pub(super) line: Option<usize>,
    pub(super) id: Option<String>,
    pub(super) mismatches: &'a [Mismatch],
    /// The name of the earlier level that it repeats.
    pub(super) repeats: Option<(String, Likeness)>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(name: &'a str, file: &'a str) -> Self {
        Self {
            name,
            file,
            ..Self::default()
        }
    }

    /// What is wrong with it, as lines.
    pub(super) fn faults(&self) -> String {
        let mut text =
            String::from_iter(self.mismatches.iter().map(|it| difference(self.file, it)));
        text.extend(
            self.repeats
                .as_ref()
                .map(|(earlier, likeness)| match likeness {
                    Likeness::Board => format!("repeats the board of {earlier}\n"),
                    Likeness::Route => format!("repeats the route of {earlier}\n"),
                }),
        );
        text
    }

    fn record(&self, status: &str, message: &str) -> Value {
        let mismatches = self.mismatches.iter().map(|it| {
            json!({"key": it.key, "expected": it.expected, "found": it.found, "reason": it.reason})
        });
        json!({
            "name": self.name,
            "file": self.file,
            "line": self.line,
            "id": self.id,
            "status": status,
            "mismatches": Vec::from_iter(mismatches),
            "repeats": self.repeats.as_ref().map(|(name, by)| json!({"name": name, "by": by})),
            "message": Some(message.trim_end()).filter(|it| !it.is_empty()),
        })
    }
}

#[derive(Default)]
pub(super) struct Report {
    passed: usize,
    blessed: usize,
    failed: usize,
    pub(super) status: Status,
    pub(super) notes: Notes,
    is_blessing: bool,
    pub(super) is_json: bool,
}

impl Report {
    pub(super) fn new(is_blessing: bool, is_json: bool) -> Self {
        Self {
            is_blessing,
            is_json,
            ..Self::default()
        }
    }

    pub(super) fn add(
        &mut self,
        level: &Subject,
        result: Result<(), Fault>,
    ) -> Result<(), Failure> {
        let Err(fault) = result else {
            self.passed += 1;
            return if self.is_json {
                self.say("passed", level, "")
            } else {
                Ok(())
            };
        };
        self.failed += 1;
        self.status = self.status.max(Status::Mismatch);
        match fault {
            Fault::Differs(details) => self.say("failed", level, &details),
            Fault::Unchecked(failure) => {
                let said = self.say(
                    "failed",
                    level,
                    if self.is_json { failure.message() } else { "" },
                );
                self.status = self.status.max(failure.report());
                said
            }
        }
    }

    pub(super) fn add_blessed(&mut self, level: &Subject) -> Result<(), Failure> {
        self.blessed += 1;
        self.say("blessed", level, &level.faults())
    }

    fn say(&self, verdict: &str, level: &Subject, details: &str) -> Result<(), Failure> {
        let text = if self.is_json {
            Reply::of_record(level.record(verdict, details)).text
        } else {
            let indented = |line| format!("    {}", printable(line)).trim_end().to_owned() + "\n";
            let details = String::from_iter(details.lines().map(indented));
            format!(
                "{} {}\n{details}",
                verdict.to_uppercase(),
                printable(level.name)
            )
        };
        match output::write(text.as_bytes()) {
            // The files are the work that was asked for, whether or not the report is read.
            Err(Failure::ClosedPipe) if self.is_blessing => Ok(()),
            written => written,
        }
    }

    pub(super) fn finish(self) -> Result<Status, Failure> {
        let passed = self.passed;
        let blessed = self.blessed;
        let failed = self.failed;
        let summary = match self.is_blessing {
            _ if passed + blessed + failed == 0 => {
                return Err(Failure::bad("there is no such level"));
            }
            _ if self.is_json => String::new(),
            true => format!("{passed} passed, {blessed} blessed, {failed} failed\n"),
            false => format!("{passed} passed, {failed} failed\n"),
        };
        match output::write(summary.as_bytes()) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self.status),
            Err(failure) => Err(failure),
        }
    }
}

fn difference(file: &str, it: &Mismatch) -> String {
    let expected = it
        .expected
        .as_deref()
        .unwrap_or("nothing; --bless records a result");
    let place = format!("{file}:{}:{}", it.place.line, it.place.column);
    let [place, expected, found] = [&place, expected, &it.found].map(printable);
    let mut text = format!(
        "{} at {place}\n  expected: {expected}\n     found: {found}\n",
        it.key
    );
    text.extend(it.reason.as_ref().map(|why| format!("   because: {why}\n")));
    if !it.can_be_blessed() {
        text += "  --bless leaves these moves, since they have fields of your own\n";
    }
    text
}
