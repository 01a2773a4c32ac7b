//! The command line of `ricochet`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;
use grid_records::Options;
use grid_records::contest::Problem;
use ricochet::{Coord, Legend, MAX_ROBOTS};

use crate::args::{
    Batch, EXIT_STATUS, Flags, PackFlags, PuzzleFile, Series, Settings, count_up_to, range, side,
};
use crate::contest::{Stress, problem};
use crate::failure::Failure;
use crate::pack::Check;

const PROBLEMS: &[Problem] = &[Problem::Robot, Problem::Marbles];

/// Solves, hints, analyses and generates slide puzzles: the ricochet robot, ice, Ricochet Robots,
/// paint mazes and tilted marbles.
///
/// A robot slides until something stops it, and must come to rest on the goal. On a board, `.` is
/// ice, `_` ground that ends a slide, `X` a pit, `D` or `#` an obstacle, `$` a gem to take, `@` twice or `&` twice a pair of portals, `G` a
/// goal, and `R` the robot or `1` to `8` several.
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
  echo 'S.0/.F.' | ricochet solve --symbols S=robot,F=goal,0=obstacle --goal-stops
  ricochet solve --game-id 0765+41+2E21BD0F+1C --strict-turn --format svg > game.svg")]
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

    /// Count the shortest solutions, rate the difficulty, and map the distances, traps and idle obstacles
    #[command(
        alias = "analyse",
        after_help = "\
Examples:
  echo '...D..R/.D.G.../....D.D/D....D./..D....' | ricochet analyze
  echo '#####/#..B#/#.#.#/#RO.#/#####' | ricochet analyze --tilt --format svg > map.svg"
    )]
    Analyze(OneBoard),

    /// Show what adding or removing each single obstacle would do to the shortest solution
    #[command(after_help = "\
Examples:
  echo 'R..#./...../.G.../....#' | ricochet edits
  echo '...D..R/.D.G.../....D.D/D....D./..D....' | ricochet edits --moves 8 --format svg > edits.svg")]
    Edits {
        /// Only the edits that give this length, or one in this range
        #[arg(long, value_name = "M|A-B", value_parser = range)]
        moves: Option<RangeInclusive<usize>>,
        #[command(flatten)]
        board: OneBoard,
    },

    /// Play a list of moves, and say whether they are legal, whether they win, and how many are left
    #[command(after_help = r#"Examples:
  echo 'R../..G' | ricochet replay --route '0r 0d'
  echo '{"board":["R..","..G"],"moves":[{"robot":0,"dir":"up"}]}' | ricochet replay --format json"#)]
    Replay {
        /// The moves, such as '0r 1d' for robot 0 right and then robot 1 down [default: the record's
        /// `moves`]
        #[arg(long, value_name = "MOVES")]
        route: Option<String>,
        #[command(flatten)]
        board: OneBoard,
    },

    /// Place the robots so that the board needs the most moves, by searching every position
    #[command(after_help = "\
Examples:
  echo '1..#./...../.#G../2....' | ricochet hardest
  echo '1..#./...../.#G../2....' | ricochet hardest --moves 5 --count 3 --format json")]
    Hardest {
        /// Need exactly this many moves instead
        #[arg(long, value_name = "M")]
        moves: Option<usize>,
        /// How many different positions to give
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: usize,
        /// Draws them from all such positions
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        board: OneBoard,
    },

    /// Make levels whose shortest solution has an exact number of moves
    #[command(after_help = "\
Examples:
  ricochet generate --rows 10 --cols 12 --moves 14 --unique --no-traps --seed 7
  ricochet generate --rows 9 --cols 9 --moves 20 --paint
  echo 'R?????/??????/??????/?????G' | ricochet generate --room - --moves 5-8 --tidy --count 4
  ricochet generate --classic --moves 6 --count 3 --format json")]
    Generate(Generate),

    /// Answer JSON Lines: one result for each record, in order
    #[command(after_help = r#"Examples:
  echo '{"id":"a","board":["R..","..G"]}' | ricochet batch
  ricochet generate --rows 8 --cols 8 --moves 6 --count 100 --format json | ricochet batch --count"#)]
    Batch(Batch<EachLine, RuleFlags>),

    /// Solve a directory of levels of either puzzle, and compare with the results that they expect
    #[command(after_help = "\
Examples:
  ricochet generate --rows 8 --cols 8 --moves 6 --count 3 --format json > slides.jsonl
  ricochet check slides.jsonl --bless
  ricochet check slides.jsonl")]
    Check(Check),

    /// Run your program on a contest problem's inputs, and shrink the first that it gets wrong
    #[command(after_help = "\
Example:
  ricochet stress --problem programmers-169199 --count 50 -- ricochet solve --format answer")]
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

    #[arg(long, value_name = "SYMBOL=ROLE[,...]", allow_hyphen_values = true, help = symbols_help())]
    symbols: Option<String>,

    /// A robot's cell, such as r1c2, for a board that shows none; repeat it for more
    #[arg(long, value_name = "CELL", value_parser = cell)]
    robot: Vec<Coord>,

    /// The goal's cell, for a board that shows none, or for the next round of a game ID
    #[arg(long, value_name = "CELL", value_parser = cell)]
    goal: Option<Coord>,

    #[command(flatten)]
    pub(super) settings: Settings<RuleFlags>,
}

impl OneBoard {
    pub(super) fn options(&self) -> Result<Options, Failure> {
        let mut options = self.settings.options()?;
        options.symbols.clone_from(&self.symbols);
        options.robots = self.robot.clone();
        options.goal = self.goal;
        Ok(options)
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Counting {
    /// Count the shortest solutions too
    #[arg(long)]
    pub(super) count: bool,
}

impl Flags for Counting {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        options.count = self.count;
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(crate) struct EachLine {
    /// What to do with each record, as the subcommand of that name does
    #[arg(long, value_enum, default_value_t = LineOperation::Solve)]
    pub(super) op: LineOperation,
    #[command(flatten)]
    counting: Counting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum LineOperation {
    Solve,
    Hint,
    #[value(alias = "analyse")]
    Analyze,
    Replay,
}

impl Flags for EachLine {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        if self.counting.count && self.op != LineOperation::Solve {
            return Err(Failure::bad("--count is only for --op solve"));
        }
        self.counting.apply(options)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// The height; a room and --classic bring their own
    #[arg(long, value_name = "R", value_parser = side, required_unless_present_any = ["classic", "problem", "room"])]
    pub(super) rows: Option<usize>,

    /// The width; a room and --classic bring their own
    #[arg(long, value_name = "C", value_parser = side, required_unless_present_any = ["classic", "problem", "room"])]
    pub(super) cols: Option<usize>,

    /// Fill this board, in which ? marks each cell that may become an obstacle; a robot or a goal that it
    /// does not show is placed
    #[arg(long, value_name = "FILE|-", value_hint = ValueHint::FilePath, conflicts_with = "classic")]
    pub(super) room: Option<PathBuf>,

    /// The length of the shortest solution, or a range for it
    #[arg(long, value_name = "M|A-B", value_parser = range, required_unless_present = "problem")]
    pub(super) moves: Option<RangeInclusive<usize>>,

    /// How many obstacles are placed, or a range for that
    #[arg(long, value_name = "N|A-B", value_parser = range, conflicts_with = "classic")]
    pub(super) obstacles: Option<RangeInclusive<usize>>,

    /// Every obstacle that is placed ends some slide, at most a fifth of the moves are one cell long, and
    /// the route is chosen for its looks
    #[arg(long, conflicts_with = "classic")]
    pub(super) tidy: bool,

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

    /// The board has ground, which ends a slide
    #[arg(long, conflicts_with_all = ["classic", "tilt"])]
    pub(super) ground: bool,

    /// The board has pits, which no slide may enter
    #[arg(long, conflicts_with_all = ["classic", "tilt"])]
    pub(super) pits: bool,

    /// The board has this many gems, which must be taken before the goal counts
    #[arg(long, value_name = "N", conflicts_with_all = ["classic", "tilt", "paint"])]
    pub(super) gems: Option<usize>,

    /// Write inputs for this contest problem instead, small ones first unless a size is given
    #[arg(long, value_name = "NAME", value_parser = problem(PROBLEMS))]
    #[arg(conflicts_with_all = ["moves", "robots", "unique", "no_traps", "classic", "ground", "pits", "gems", "barriers"])]
    #[arg(conflicts_with_all = ["room", "obstacles", "tidy"])]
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
    /// The robot that must reach the goal, by its symbol or as red, green, blue, yellow or silver
    /// [default: the first]
    #[arg(long, value_name = "SYMBOL|COLOUR|any", value_parser = target)]
    target: Option<String>,

    /// That robot must have travelled both horizontally and vertically
    #[arg(long)]
    must_turn: bool,

    /// --must-turn, and also: that robot never stops on the goal before it has turned, and no robot
    /// moves twice running along one axis
    #[arg(long)]
    strict_turn: bool,

    /// Each robot's next slide is at a right angle to its last, whatever moved in between
    #[arg(long)]
    no_rebound: bool,

    /// A board of Ricochet Robots gets the diagonal barriers that are printed on quarters C to F
    #[arg(long)]
    barriers: bool,

    /// The goal ends a slide that enters it
    #[arg(long)]
    goal_stops: bool,

    /// The edge stops nothing, and a slide off the board is not legal
    #[arg(long)]
    open_edges: bool,

    /// A slide that leaves the board comes in at the opposite side
    #[arg(long, conflicts_with = "open_edges")]
    wrap: bool,

    /// Every cell but the obstacles and the pits must be entered; the board needs no goal
    #[arg(long)]
    paint: bool,

    /// Marbles that all roll at once: every red R must drop into a hole O, and no blue B may
    #[arg(long, conflicts_with_all = ["target", "must_turn", "strict_turn", "goal_stops", "open_edges"])]
    #[arg(conflicts_with_all = ["no_rebound", "barriers", "wrap", "paint"])]
    tilt: bool,

    /// A puzzle that needs more moves is unsolvable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_moves: Option<usize>,
}

impl Flags for RuleFlags {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        let switches = [
            ("must_turn", self.must_turn),
            ("strict_turn", self.strict_turn),
            ("no_rebound", self.no_rebound),
            ("goal_stops", self.goal_stops),
            ("open_edges", self.open_edges),
            ("wrap", self.wrap),
            ("paint", self.paint),
            ("tilt", self.tilt),
        ];
        for (name, _) in switches.into_iter().filter(|&(_, is_on)| is_on) {
            options.rules.insert(name.into(), true.into());
        }
        if let Some(moves) = self.max_moves {
            options.rules.insert("max_moves".into(), moves.into());
        }
        options.target.clone_from(&self.target);
        options.barriers = self.barriers;
        Ok(())
    }
}

fn symbols_help() -> String {
    let roles = Vec::from_iter(Legend::roles()).join(", ");
    format!(
        "Other meanings for the text's symbols, such as S=robot,F=goal,0=obstacle. The roles are {roles}"
    )
}

fn target(text: &str) -> Result<String, &'static str> {
    match text.to_ascii_uppercase().as_bytes() {
        b"ANY" | b"RED" | b"GREEN" | b"BLUE" | b"YELLOW" | b"SILVER" | [b'R' | b'1'..=b'8'] => {
            Ok(text.into())
        }
        _ => Err(
            "expected a robot's symbol on the board, R or 1 to 8, a colour from red, green, blue, yellow and silver, or any",
        ),
    }
}

fn cell(text: &str) -> Result<Coord, &'static str> {
    let parts = text
        .strip_prefix(['r', 'R'])
        .and_then(|rest| rest.split_once(['c', 'C']));
    let index = |number| side(number).ok().map(|number| number as i32 - 1);
    let cell = parts.and_then(|(row, col)| Some(Coord::new(index(row)?, index(col)?)));
    cell.ok_or("expected a row and a column counted from 1, such as r1c2")
}

fn robots(text: &str) -> Result<usize, String> {
    count_up_to(MAX_ROBOTS, text).map_err(|expected| expected + " robots")
}
