//! The flags that both commands share.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint, value_parser};
use grid_records::Options;

use crate::failure::Failure;
use crate::output;

pub(crate) const EXIT_STATUS: &str = "Exit status: 0 answered (unsolvable is an answer), 1 mismatch, 2 bad input or usage, 3 gave up.";

#[derive(Debug, Args)]
pub(crate) struct PuzzleFile {
    /// A board as text, however it was pasted, or one JSON record [default: standard input]
    #[arg(value_name = "FILE|-", value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
}

/// Flags that say something in the [`Options`].
pub(crate) trait Flags: Args {
    fn apply(&self, options: &mut Options) -> Result<(), Failure>;
}

/// The flags of `batch`: a puzzle's own, and its rules.
#[derive(Debug, Args)]
pub(crate) struct Batch<Own: Flags, Rules: Flags> {
    /// JSON Lines, one puzzle a line [default: standard input]
    #[arg(value_name = "FILE|-", value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) own: Own,
    #[command(flatten)]
    pub(crate) rules: Rules,
    /// What to print for each line
    #[arg(long, value_enum, default_value_t = LineFormat::Json, help_heading = "Output")]
    pub(crate) format: LineFormat,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum LineFormat {
    /// A record
    Json,
    /// The contest answer alone
    Answer,
}

/// The flags of every other subcommand.
#[derive(Debug, Args)]
pub(crate) struct Settings<Rules: Flags> {
    #[command(flatten)]
    rules: Rules,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text, help_heading = "Output")]
    format: Format,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

impl<Rules: Flags> Settings<Rules> {
    pub(crate) fn options(&self) -> Result<Options, Failure> {
        let mut options = self.limits.options();
        options.format = match self.format {
            Format::Text => grid_records::Format::Text(output::terminal()),
            Format::Answer => grid_records::Format::Answer,
            Format::Json => grid_records::Format::Json,
            Format::Svg => grid_records::Format::Svg,
        };
        self.rules.apply(&mut options).map(|()| options)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    /// For people
    Text,
    /// The contest answer alone
    Answer,
    /// One record a line
    Json,
    /// A picture that plays the solution, or a sheet of several new levels
    Svg,
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Use at most N threads; the output is the same for any N [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Give up on a puzzle after this long; may be fractional
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Give up on a puzzle whose search needs more memory than this
    #[arg(long, value_name = "MIB", value_parser = mebibytes, default_value = "2048")]
    #[arg(allow_negative_numbers = true)]
    memory_limit: usize,
}

impl Limits {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.time_limit = self.time_limit;
        options.memory_limit = self.memory_limit;
        options
    }

    pub(crate) fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Which levels")]
pub(crate) struct Series {
    /// Names a series of levels [default: picked, and printed on standard error]
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,

    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,

    /// The first level's number in the series
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub(crate) start: u64,
}

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Which levels")]
pub(crate) struct PackFlags {
    /// Leave out a level that repeats an earlier one of this run, turned or mirrored, or by the same route
    #[arg(long, conflicts_with = "problem")]
    pub(crate) distinct: bool,

    /// Sort the levels from the easiest to the hardest, and print them at the end
    #[arg(long, conflicts_with = "problem")]
    pub(crate) rising: bool,
}

/// Reads `9` or `9-15`.
pub(crate) fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a whole number, or a rising range such as 9-15"),
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}

fn mebibytes(text: &str) -> Result<usize, &'static str> {
    let expected = "expected a whole number of MiB from 1, such as 256";
    text.parse().map(NonZeroUsize::get).map_err(|_| expected)
}

/// Reads `--rows` or `--cols`.
pub(crate) fn side(text: &str) -> Result<usize, String> {
    count_up_to(grid_core::Size::MAX_SIDE, text)
}

pub(crate) fn count_up_to(most: usize, text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| format!("expected a whole number from 1 to the limit of {most}"))
}
