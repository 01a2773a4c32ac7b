//! `generate`.

use grid_input::{Message, Result, counted, message, option, slides};
use ricochet::{Board, Budget, GenerateError, Generator, Size};
use serde::{Deserialize, Serialize};

use super::picture::draw;
use super::solve::draw_solution;
use crate::reply::{Field, Merged};
use crate::report::{LevelName, check_solution_options, level_text};
use crate::{Error, Format, Options, Reply};

const CLASSIC_SIDE: usize = 16;
const CLASSIC_ROBOTS: usize = 4;

/// What to make. Each field is the command's flag of that name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Levels {
    /// The height, unless the board is classic.
    pub rows: Option<usize>,
    /// The width, unless the board is classic.
    pub cols: Option<usize>,
    /// The length of the shortest solution.
    pub moves: usize,
    /// The number of robots: by default 1, or 4 on a classic board, or 2 marbles.
    pub robots: Option<usize>,
    /// Whether there is only one shortest solution.
    pub unique: bool,
    /// Whether the goal can be reached from everywhere that play can get to.
    pub no_traps: bool,
    /// Whether the board is one of the physical game.
    pub classic: bool,
    /// Whether the board has ground.
    pub ground: bool,
    /// Whether the board has pits.
    pub pits: bool,
    /// The number of gems to take before the goal counts.
    pub gems: usize,
}

impl Levels {
    /// The generator for these settings, under the rules and the target of `options`.
    ///
    /// # Errors
    ///
    /// If the settings contradict each other or the options.
    pub fn generator(self, options: &Options) -> Result<Generator> {
        check_solution_options(options)?;
        let mut sides = [self.rows, self.cols].into_iter().flatten();
        let (generator, usual_robots) = if !self.classic {
            let size = Size::new(self.rows.unwrap_or(0), self.cols.unwrap_or(0));
            (Generator::new(size.map_err(Error::options)?, self.moves), 1)
        } else if sides.all(|side| side == CLASSIC_SIDE) {
            (Generator::classic(self.moves), CLASSIC_ROBOTS)
        } else {
            let side = format!(", whose board is {CLASSIC_SIDE} by {CLASSIC_SIDE}");
            return Err(Error::options(message![
                "the size contradicts ",
                option("classic"),
                side
            ]));
        };
        let mut rules = slides::rules(options)?;
        if let Some(name) = &options.target {
            let symbols: String = match self.robots.unwrap_or(usual_robots) {
                1 => "R".into(),
                robots => ('1'..='8').take(robots).collect(),
            };
            rules = rules.with_target(slides::target(name, &symbols)?);
        }
        let generator = generator.with_rules(rules).with_unique(self.unique);
        let generator = generator.with_no_traps(self.no_traps);
        let generator = generator.with_barriers(options.barriers);
        let generator = generator.with_ground(self.ground).with_pits(self.pits);
        let generator = generator.with_gems(self.gems);
        Ok((self.robots.into_iter()).fold(generator, Generator::with_robots))
    }
}

/// Makes that `level` of the series that `seed` names.
///
/// # Errors
///
/// If no level fits the settings, or it gives up.
pub fn generate(
    generator: &Generator,
    seed: u64,
    level: u64,
    budget: &mut Budget,
    options: &Options,
) -> Result<Reply> {
    let name = LevelName { seed, level };
    let level = generator
        .level(seed, level, budget)
        .map_err(|error| match error {
            GenerateError::GaveUp(gave_up) if generator.is_classic() && !options.barriers => {
                let remedy = message![
                    "for a long level, give any classic board to `ricochet hardest` with ",
                    option("moves")
                ];
                name.gave_up(gave_up, options, Message::default().with_remedy(remedy))
            }
            GenerateError::GaveUp(gave_up) => name.gave_up(gave_up, options, Message::default()),
            impossible => Error::options(impossible),
        })?;
    let board = level.board();
    let optimal = level.solution().moves().len();
    let mut reply = match options.reply_format() {
        Format::Text(_) => level_text(board),
        Format::Answer => Reply::answered(format!("{optimal}\n")),
        Format::Svg if options.no_solution => {
            Reply::answered(draw(board, &[], &counted(optimal, "move")).to_svg())
        }
        Format::Svg => Reply::answered(draw_solution(board, level.solution(), None)?.to_svg()),
        _ => {
            let moves = options
                .with_solution
                .then(|| Field("moves", level.solution().moves()));
            name.record(Merged(level_fields(board, optimal), moves))
        }
    };
    if let Some(note) = slides::on_barriers(board) {
        reply.note(note);
    }
    Ok(reply)
}

pub(super) fn level_fields(board: &Board, optimal: usize) -> impl Serialize {
    // Not `game_id`, since a record gives its board in one way only.
    let game_id = board.game_id().map(|id| Field("classic_id", id));
    Merged(board, Merged(Field("optimal", optimal), game_id))
}
