//! The command line of `ricochet`.

use clap::{Args, Parser};
use clap_complete::Shell;
use ricochet::{Board, MAX_ROBOTS, Rules, Target};

use crate::args::{EXIT_STATUS, FormatArg, Limits, PuzzleFile, RecordsFile, Series, side};
use crate::record::Overrides;

/// Solves, hints, analyses and generates slide puzzles: the ricochet robot, ice, Ricochet Robots
/// and tilted marbles.
///
/// A robot slides until something stops it, and must come to rest on the goal. On a board, `.` is
/// floor, `D` or `#` an obstacle, `G` the goal, and `R` the robot or `1` to `8` several.
#[derive(Debug, Parser)]
#[command(
    name = "ricochet",
    version,
    propagate_version = true,
    max_term_width = 100
)]
#[command(after_help = format!("\
Examples:
  echo '...D..R/.D.G.../....D.D/D....D./..D....' | ricochet solve
  ricochet generate --rows 8 --cols 8 --moves 10 | ricochet hint

{EXIT_STATUS}"))]
pub(crate) enum Command {
    /// Find the first shortest solution, or prove that there is none
    #[command(after_help = "\
Examples:
  echo '...D..R/.D.G.../....D.D/D....D./..D....' | ricochet solve --format answer
  echo 'R../..G' | ricochet solve --all
  ricochet solve --game-id 0765+41+2E21BD0F+1C --must-turn --format svg > game.svg")]
    Solve {
        #[command(flatten)]
        counting: Counting,
        /// List every shortest solution, in move order
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        board: OneBoard,
    },

    /// Give the next move of a shortest solution, and the number of moves left
    #[command(after_help = "\
Example:
  echo '1.#/..G/2..' | ricochet hint --target any")]
    Hint(OneBoard),

    /// Count the shortest solutions, and map the distances and the traps
    #[command(
        alias = "analyse",
        after_help = "\
Examples:
  echo '...D..R/.D.G.../....D.D/D....D./..D....' | ricochet analyze
  echo '#####/#..B#/#.#.#/#RO.#/#####' | ricochet analyze --tilt --format svg > map.svg"
    )]
    Analyze(OneBoard),

    /// Make levels whose shortest solution has an exact number of moves
    #[command(after_help = "\
Examples:
  ricochet generate --rows 10 --cols 12 --moves 14 --unique --no-traps --seed 7
  ricochet generate --classic --moves 6 --count 3 --format json")]
    Generate(Generate),

    /// Solve JSON Lines: one result for each record, in order
    #[command(after_help = r#"Examples:
  echo '{"id":"a","board":["R..","..G"]}' | ricochet batch
  ricochet generate --rows 8 --cols 8 --moves 6 --count 100 --format json | ricochet batch --count"#)]
    Batch {
        #[command(flatten)]
        input: RecordsFile,
        #[command(flatten)]
        counting: Counting,
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        limits: Limits,
    },

    /// Print a completion script for a shell
    #[command(after_help = "\
Example:
  ricochet completions bash > ricochet.bash")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

#[derive(Debug, Args)]
pub(crate) struct OneBoard {
    #[command(flatten)]
    pub(super) input: PuzzleFile,

    /// Take the board from a DriftingDroids game ID, such as 0765+41+2E21BD0F+1C
    #[arg(long, value_name = "ID", conflicts_with_all = ["file", "tilt"])]
    pub(super) game_id: Option<String>,

    #[command(flatten)]
    pub(super) rules: RuleFlags,
    #[command(flatten)]
    pub(super) output: FormatArg,
    #[command(flatten)]
    pub(super) limits: Limits,
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Counting {
    /// Count the shortest solutions too
    #[arg(long)]
    pub(super) count: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// The height; --classic brings its own
    #[arg(long, value_name = "R", value_parser = side, required_unless_present = "classic")]
    pub(super) rows: Option<usize>,

    /// The width; --classic brings its own
    #[arg(long, value_name = "C", value_parser = side, required_unless_present = "classic")]
    pub(super) cols: Option<usize>,

    /// The length of the shortest solution
    #[arg(long, value_name = "M")]
    pub(super) moves: usize,

    /// How many robots [default: 1; 4 with --classic; 2 marbles with --tilt]
    #[arg(long, value_name = "N", value_parser = robots)]
    pub(super) robots: Option<usize>,

    /// There is only one shortest solution
    #[arg(long)]
    pub(super) unique: bool,

    /// The goal can still be reached from everywhere that play can get to
    #[arg(long)]
    pub(super) no_traps: bool,

    /// A 16 by 16 board of the physical game, with its walls and one of its goals
    #[arg(long, conflicts_with = "tilt")]
    pub(super) classic: bool,

    #[command(flatten)]
    pub(super) series: Series,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
    #[command(flatten)]
    pub(super) output: FormatArg,
    #[command(flatten)]
    pub(super) limits: Limits,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules (each replaces a record's own)")]
pub(crate) struct RuleFlags {
    /// The robot that must reach the goal [default: the first]
    #[arg(long, value_name = "SYMBOL|any", value_parser = target)]
    pub(super) target: Option<TargetFlag>,

    /// That robot must have travelled both horizontally and vertically
    #[arg(long)]
    must_turn: bool,

    /// Marbles that all roll at once: red R must drop into the hole O, and blue B must not
    #[arg(long, conflicts_with_all = ["target", "must_turn"])]
    pub(super) tilt: bool,

    /// A puzzle that needs more moves is unsolvable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_moves: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TargetFlag {
    Any,
    /// In upper case.
    Symbol(char),
}

impl TargetFlag {
    /// The target among robots with these `symbols`.
    pub(super) fn among(self, symbols: &str) -> Result<Target, String> {
        let Self::Symbol(symbol) = self else {
            return Ok(Target::Any);
        };
        symbols.find(symbol).map(Target::Robot).ok_or_else(|| {
            let symbols: String = symbols.chars().flat_map(|c| [c, ',', ' ']).collect();
            format!("--target {symbol} is not a robot on this board; expected {symbols}or any")
        })
    }
}

impl RuleFlags {
    /// All but the target, whose index depends on the board.
    pub(super) fn rules(&self) -> Rules {
        let rules = Rules::default().with_must_turn(self.must_turn);
        rules.with_tilt(self.tilt).with_max_moves(self.max_moves)
    }

    /// The same as changes to a record's rules.
    pub(super) fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        overrides.set_rule("must_turn", self.must_turn.then_some(true));
        overrides.set_rule("tilt", self.tilt.then_some(true));
        overrides.set_rule("max_moves", self.max_moves);
        overrides
    }

    /// Applies `--target`.
    pub(super) fn aim(&self, board: Board) -> Result<Board, String> {
        let Some(target) = self.target else {
            return Ok(board);
        };
        let symbols: String = (0..).map_while(|robot| board.robot_symbol(robot)).collect();
        let (target, rules) = (target.among(&symbols)?, board.rules().clone());
        if target == rules.target() {
            return Ok(board);
        }
        // New rules start a board afresh, so one that its own rules would change is in mid-play.
        if rules.must_turn() && board.clone().with_rules(rules.clone()).as_ref() != Ok(&board) {
            return Err("--target cannot change the target of a record with \"travelled\"; leave out one of them".into());
        }
        let aimed = board.with_rules(rules.with_target(target));
        aimed.map_err(|error| error.to_string())
    }
}

fn target(text: &str) -> Result<TargetFlag, &'static str> {
    match text.to_ascii_uppercase().as_bytes() {
        b"ANY" => Ok(TargetFlag::Any),
        &[symbol @ (b'R' | b'1'..=b'8')] => Ok(TargetFlag::Symbol(symbol.into())),
        _ => Err("expected a robot's symbol on the board, R or 1 to 8, or any"),
    }
}

fn robots(text: &str) -> Result<usize, String> {
    let count = text
        .parse()
        .ok()
        .filter(|count| (1..=MAX_ROBOTS).contains(count));
    count.ok_or_else(|| {
        format!("expected a whole number from 1 to the limit of {MAX_ROBOTS} robots")
    })
}
