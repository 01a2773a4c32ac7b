//! The command line of `sacheon`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;
use grid_records::Options;
use grid_records::contest::Problem;
use sacheon::{Difficulty, Gravity, MAX_GRAVITIES, Rules};

use crate::args::{Batch, EXIT_STATUS, Flags, PackFlags, PuzzleFile, Series, Settings, side};
use crate::contest::{Stress, problem};
use crate::failure::Failure;
use crate::pack::Check;

const PROBLEMS: &[Problem] = &[Problem::Sacheon];

/// Solves, hints, analyses and deals boards of matching tiles: Sacheon, Shisen-Sho and Onet.
///
/// Two tiles of a kind go if a path with few enough turns joins them. On a board, `.` or `0` is
/// empty, `*`, `#` or `-1` is an obstacle, and any other character, word or number is a kind.
#[derive(Debug, Parser)]
#[command(
    name = "sacheon",
    version,
    propagate_version = true,
    max_term_width = 100
)]
#[command(after_help = format!("\
Examples:
  echo 'DBA/C*A/CDB' | sacheon solve
  sacheon generate --rows 6 --cols 8 --rules shisen-sho --format json | sacheon hint

{EXIT_STATUS}"))]
pub(crate) enum Command {
    /// Clear a board, or prove that it cannot be cleared
    #[command(after_help = "\
Examples:
  echo 'DBA/C*A/CDB' | sacheon solve --format answer
  echo 'ABA/CBC' | sacheon solve --rules shisen-sho --gravity down --format svg > board.svg")]
    Solve(OneBoard),

    /// Give a move that keeps the board solvable, or say that it is already lost
    #[command(after_help = "\
Example:
  echo 'ABAB/BABA' | sacheon hint --rules shisen-sho")]
    Hint(OneBoard),

    /// Rearrange the tiles, in the cells they hold, into a board that can be cleared
    #[command(after_help = "\
Example:
  echo 'AB/BA' | sacheon shuffle --seed 7")]
    Shuffle {
        /// Names the arrangement [default: picked, and printed on standard error]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        board: OneBoard,
    },

    /// Say whether a board can be cleared, which first moves lose, and how random play fares
    #[command(
        alias = "analyse",
        after_help = "\
Example:
  echo 'ABAB/BABA' | sacheon analyze --rules shisen-sho --format json"
    )]
    Analyze(OneBoard),

    /// Play a record's moves, and say whether they are legal, whether they win, and how many are left
    #[command(after_help = r#"Example:
  echo '{"board":["ABBA"],"moves":[{"from":[0,1],"to":[0,2]}]}' | sacheon replay"#)]
    Replay(OneBoard),

    /// Deal boards that can be cleared
    #[command(after_help = "\
Examples:
  sacheon generate --rows 8 --cols 18 --copies 4 --rules shisen-sho --seed 7
  sacheon generate --rows 6 --cols 8 --gravity down --difficulty hard --count 10 --format json")]
    Generate(Generate),

    /// Answer JSON Lines: one result for each record, in order
    #[command(after_help = r#"Examples:
  echo '{"id":"a","board":["DBA","C*A","CDB"]}' | sacheon batch
  sacheon generate --rows 4 --cols 6 --count 100 --format json | sacheon batch --time-limit 0.5"#)]
    Batch(Batch<EachLine, RuleFlags>),

    /// Solve a directory of levels of either puzzle, and compare with the results that they expect
    #[command(after_help = "\
Examples:
  sacheon generate --rows 4 --cols 6 --count 3 --format json > tiles.jsonl
  sacheon check tiles.jsonl --bless
  sacheon check tiles.jsonl")]
    Check(Check),

    /// Run your program on a contest problem's inputs, and shrink the first that it gets wrong
    #[command(after_help = "\
Example:
  sacheon stress --problem programmers-1836 --count 50 -- sacheon solve --format answer")]
    Stress {
        /// The contest problem
        #[arg(long, value_name = "NAME", value_parser = problem(PROBLEMS))]
        problem: Problem,
        #[command(flatten)]
        stress: Stress,
    },

    /// Print a completion script for a shell
    #[command(after_help = "\
Example:
  sacheon completions bash > sacheon.bash")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

#[derive(Debug, Args)]
pub(crate) struct OneBoard {
    #[command(flatten)]
    pub(super) input: PuzzleFile,
    /// Other meanings for the text's symbols, such as 0=tile,-1=empty. A role is empty, obstacle or tile
    #[arg(long, value_name = "SYMBOL=ROLE[,...]", allow_hyphen_values = true)]
    pub(super) symbols: Option<String>,
    #[command(flatten)]
    pub(super) order: Order,
    #[command(flatten)]
    pub(super) settings: Settings<RuleFlags>,
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Order {
    /// Give the first solution by kind and reading order, which is the same in every release
    #[arg(long)]
    first: bool,
}

impl Order {
    pub(super) fn refuse_for_replay(self) -> Result<(), Failure> {
        match self.first {
            true => Err(Failure::bad(
                "--first is not for replay, which gives no solution",
            )),
            false => Ok(()),
        }
    }
}

impl Flags for Order {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        options.first = self.first;
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(crate) struct EachLine {
    /// What to do with each record, as the subcommand of that name does
    #[arg(long, value_enum, default_value_t = LineOperation::Solve)]
    pub(super) op: LineOperation,
    /// With --op shuffle, names the arrangement of every board [default: picked, and printed on
    /// standard error]
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum LineOperation {
    Solve,
    Hint,
    #[value(alias = "analyse")]
    Analyze,
    Replay,
    Shuffle,
}

impl Flags for EachLine {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        if self.seed.is_some() && self.op != LineOperation::Shuffle {
            return Err(Failure::bad("--seed is only for --op shuffle"));
        } else if self.op == LineOperation::Replay {
            self.order.refuse_for_replay()?;
        }
        self.order.apply(options)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// The height; a mask brings its own
    #[arg(long, value_name = "R", value_parser = side, required_unless_present_any = ["mask", "problem"])]
    pub(super) rows: Option<usize>,

    /// The width; a mask brings its own
    #[arg(long, value_name = "C", value_parser = side, required_unless_present_any = ["mask", "problem"])]
    pub(super) cols: Option<usize>,

    /// The tiles of each kind, an even number [default: 4]
    #[arg(long, value_name = "N")]
    pub(super) copies: Option<u32>,

    /// This many kinds instead, as evenly as pairs allow
    #[arg(long, value_name = "K")]
    pub(super) kinds: Option<u32>,

    /// This many tiles of each kind from 1 on instead, such as 4,4,6
    #[arg(long, value_name = "N[,...]", value_delimiter = ',')]
    pub(super) bag: Option<Vec<u32>>,

    /// The shape, written like a board: any tile marks a place for one
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) mask: Option<PathBuf>,

    /// Deal at random, with no promise that the board can be cleared
    #[arg(long)]
    pub(super) any: bool,

    /// The share of random games that clear the board: easy (0.6 and up), medium, hard (under 0.2),
    /// or a range such as 0.3-0.5
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    pub(super) difficulty: Option<Difficulty>,

    /// Take the deal that is closest to the difficulty after about a second's work, and say what share it has
    #[arg(long)]
    pub(super) closest: bool,

    /// Write inputs for this contest problem instead, small ones first unless a size is given
    #[arg(long, value_name = "NAME", value_parser = problem(PROBLEMS))]
    #[arg(conflicts_with_all = ["copies", "kinds", "mask", "any", "difficulty", "bag", "closest"])]
    pub(super) problem: Option<Problem>,

    /// Add the moves of a solution to each record; needs --format json
    #[arg(long)]
    pub(super) with_solution: bool,

    /// Draw the puzzle without its solution; needs --format svg
    #[arg(long, conflicts_with = "problem")]
    pub(super) no_solution: bool,

    #[command(flatten)]
    pub(super) series: Series,
    #[command(flatten)]
    pub(super) pack: PackFlags,
    #[command(flatten)]
    pub(super) settings: Settings<RuleFlags>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules (each replaces a record's own)")]
pub(crate) struct RuleFlags {
    /// The most turns in a path [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turns: Option<u32>,

    /// Paths may use a free ring round the board
    #[arg(long)]
    outside: bool,

    /// Where tiles move after each removal; a list is applied in order
    #[arg(long, value_name = "G[,G]", value_delimiter = ',', value_parser = gravity())]
    gravity: Vec<Gravity>,

    /// Kinds that all match each other, like the flowers in mahjong; repeat it for more groups
    #[arg(long, value_name = "KIND,KIND", value_parser = group)]
    group: Vec<Vec<String>>,

    /// A named set of rules
    #[arg(long, value_name = "NAME", value_enum)]
    rules: Option<Preset>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Preset {
    /// One turn, no outside ring
    Sacheon,
    /// The same as --turns 2 --outside
    #[value(alias = "onet")]
    ShisenSho,
}

impl Flags for RuleFlags {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        let mut turns = self.turns;
        let mut outside = self.outside.then_some(true);
        if let Some(preset) = self.rules {
            let (named, meaning) = match preset {
                Preset::Sacheon => (
                    Rules::default(),
                    "sacheon means --turns 1 without --outside",
                ),
                Preset::ShisenSho => (Rules::shisen_sho(), "shisen-sho means --turns 2 --outside"),
            };
            if *turns.get_or_insert(named.turns()) != named.turns()
                || *outside.get_or_insert(named.outside()) != named.outside()
            {
                return Err(Failure::bad(format!(
                    "the flags contradict each other: --rules {meaning}; leave out --rules to choose your own"
                )));
            }
        }

        if self.gravity.len() > MAX_GRAVITIES {
            return Err(Failure::bad(format!(
                "--gravity: the list of gravities is over the limit of {MAX_GRAVITIES}"
            )));
        }

        let gravity = self.gravity.iter().map(|gravity| gravity.name());
        let rules = [
            ("turns", turns.map(Into::into)),
            ("outside", outside.map(Into::into)),
            ("gravity", (gravity.len() > 0).then(|| gravity.collect())),
            (
                "groups",
                (!self.group.is_empty()).then(|| self.group.clone().into()),
            ),
        ];
        options.rules.extend(
            rules
                .into_iter()
                .filter_map(|(name, value)| Some((name.into(), value?))),
        );
        Ok(())
    }
}

fn gravity() -> impl TypedValueParser<Value = Gravity> {
    let names = Gravity::ALL.iter().map(|gravity| gravity.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Gravity>())
}

fn group(text: &str) -> Result<Vec<String>, &'static str> {
    let kinds: Vec<_> = text.split(',').map(|kind| kind.trim().to_owned()).collect();
    let is_kind = |kind: &String| !["", ".", "0", "*", "#", "-1"].contains(&kind.as_str());
    match kinds.len() >= 2 && kinds.iter().all(is_kind) {
        true => Ok(kinds),
        false => Err("expected two or more kinds of tile, such as A,B or plum,orchid"),
    }
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let share = |text: &str| {
        text.parse()
            .ok()
            .filter(|share| (0.0..=1.0).contains(share))
    };
    let range = |(low, high)| Some(share(low)?..=share(high)?);
    match (
        grid_records::tiles::difficulty_named(text),
        text.split_once('-').and_then(range),
    ) {
        (Some(named), _) => Ok(named),
        (_, Some(range)) => Difficulty::from_share(range).ok_or(
            "the range is empty; it runs from low to high, and shares come in steps of 0.005",
        ),
        (_, None) => Err("expected easy, medium, hard or a range within 0 to 1, such as 0.3-0.5"),
    }
}
