//! `stress` and `generate --problem`.

mod child;

use std::ffi::OsString;
use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint, value_parser};
use grid_draw::Terminal;
use grid_records::contest::{Input, Inputs, Problem};
use grid_records::{Format, Options, Status};
use grid_text::Quoted;

use self::child::{End, MOST_OUTPUT, Program};
use crate::args::{Limits, Series, seconds};
use crate::failure::{Failure, note, reason, say};
use crate::snippet::printable;
use crate::{levels, output};

/// Each try of a program that hangs takes its whole time limit, so shrinking has one too.
const LONGEST_SHRINKING: Duration = Duration::from_secs(30);
/// Of a long report of a crash, these many lines are shown. Java names the cause first, and Python last.
const FIRST_ERROR_LINES: usize = 8;
const LAST_ERROR_LINES: usize = 12;

#[derive(Debug, Args)]
#[group(skip)]
pub(crate) struct Stress {
    /// Names the series of inputs [default: picked, and printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u64).range(1..))]
    count: u64,

    /// A run that takes longer has failed; may be fractional
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "2")]
    time_limit: Duration,

    /// Your program and its arguments. It reads ROWS COLS and then the rows, and prints the answer
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

/// Reads the name of one of `problems`.
pub(crate) fn problem(problems: &'static [Problem]) -> impl TypedValueParser<Value = Problem> {
    let named = |name: String| {
        problems
            .iter()
            .copied()
            .find(|it| it.name() == name)
            .ok_or("no such problem")
    };
    PossibleValuesParser::new(problems.iter().map(|it| it.name())).try_map(named)
}

pub(crate) fn generate(
    inputs: Inputs,
    series: Series,
    limits: &Limits,
    options: &Options,
) -> Result<Status, Failure> {
    if options.format == grid_records::Format::Svg && series.count != 1 {
        return Err(Failure::bad(
            "--format svg draws one input; choose it with --start and leave out --count",
        ));
    }
    let make = |seed, level| inputs.generate(seed, level, options);
    levels::run(series, limits, make, Ok)
}

pub(crate) fn stress(problem: Problem, args: &Stress) -> Result<Status, Failure> {
    let cannot_run = |error: io::Error| {
        Failure::bad(format!(
            "cannot run {}: {}",
            args.command[0].display(),
            reason(&error)
        ))
    };
    let program = Program::new(&args.command, args.time_limit).map_err(cannot_run)?;
    let fault = |input: &Input| -> Result<_, Failure> {
        let end = program.run(format!("{input}\n")).map_err(cannot_run)?;
        let is_right = matches!(&end, End::Printed(text) if text.trim() == input.answer());
        Ok((!is_right).then_some(end))
    };
    let inputs = Inputs::new(problem, None, None)?;
    let seed = args.seed.unwrap_or_else(crate::terminal::pick_seed);
    for number in 0..args.count {
        let input = inputs.input(seed, number);
        let Some(mut end) = fault(&input)? else {
            continue;
        };
        note(format!(
            "input {number} of --seed {seed} fails; shrinking it"
        ));
        let start = Instant::now();
        let input = input.shrink(|smaller| -> Result<_, Failure> {
            let found = if start.elapsed() < LONGEST_SHRINKING {
                fault(smaller)?
            } else {
                None
            };
            let alike = found.filter(|found| discriminant(found) == discriminant(&end));
            Ok(alike.map(|found| end = found).is_some())
        })?;
        output::write(format!("{input}\n").as_bytes())?;
        say(&format!(
            "\nyours: {}\n ours: {}\n",
            describe(&end, args.time_limit),
            input.answer()
        ));
        say(input.solve(Format::Text(Terminal::new())).text.trim_end());
        return Ok(Status::Mismatch);
    }
    say(&format!("all {} answers are right", args.count));
    Ok(Status::Answered)
}

fn describe(end: &End, time_limit: Duration) -> String {
    match end {
        End::Printed(text) if text.trim().is_empty() => "no output".into(),
        End::Printed(text) => Quoted(text.trim()).to_string(),
        End::Crashed(status, errors) => {
            let mut lines = Vec::from_iter(errors.trim_end().lines());
            let middle = FIRST_ERROR_LINES..lines.len().saturating_sub(LAST_ERROR_LINES);
            if !middle.is_empty() {
                lines.splice(middle, ["…"]);
            }
            let indented = |line| format!("\n       {}", printable(line));
            let errors: String = lines.into_iter().map(indented).collect();
            format!("a crash ({status}){errors}")
        }
        End::Hung => format!("no answer within {} s", time_limit.as_secs_f64()),
        End::Flooded => format!("over {} kB of output", MOST_OUTPUT / 1000),
    }
}
