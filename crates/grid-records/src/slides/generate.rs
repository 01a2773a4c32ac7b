//! `generate`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grid_input::{Message, Result, counted, message, option, slides};
use ricochet::{Board, Budget, ClassicBoard, GenerateError, Generator, Room, Rules, Size};
use serde::{Deserialize, Serialize};

use super::picture::draw;
use super::solve::draw_solution;
use crate::pack::NewLevel;
use crate::reply::{Field, Merged};
use crate::report::{LevelName, check_solution_options, level_text};
use crate::{Error, Format, Options, Reply, level};

const CLASSIC_ROBOTS: usize = 4;

/// What to make. Each field is the command's flag of that name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Levels {
    /// The height, unless a room gives it or the board is classic.
    pub rows: Option<usize>,
    /// The width, unless a room gives it or the board is classic.
    pub cols: Option<usize>,
    /// A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed.
    #[serde(skip)]
    pub room: Option<Room>,
    /// The length of the shortest solution, or a range for it.
    #[serde(rename = "moves", deserialize_with = "crate::operation::range")]
    pub move_range: Option<RangeInclusive<usize>>,
    /// The length of the shortest solution, unless there is a `move_range`.
    #[serde(skip)]
    pub moves: usize,
    /// How many obstacles are placed, or a range for that.
    #[serde(deserialize_with = "crate::operation::range")]
    pub obstacles: Option<RangeInclusive<usize>>,
    /// Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long.
    pub tidy: bool,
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
        let moves = self.move_range.clone().unwrap_or(self.moves..=self.moves);
        let rules = self.rules(options)?;
        let generator = self.of_board(*moves.start())?.with_most_moves(*moves.end());
        let generator = generator.with_tidy(self.tidy);
        let generator = (self.obstacles.into_iter()).fold(generator, Generator::with_obstacles);
        let generator = generator.with_rules(rules).with_unique(self.unique);
        let generator = generator.with_no_traps(self.no_traps);
        let generator = generator.with_barriers(options.barriers);
        let generator = generator.with_ground(self.ground).with_pits(self.pits);
        let generator = generator.with_gems(self.gems);
        Ok((self.robots.into_iter()).fold(generator, Generator::with_robots))
    }

    fn of_board(&self, moves: usize) -> Result<Generator> {
        let has_other_size = |size: Size| {
            self.rows.is_some_and(|rows| rows != size.rows())
                || self.cols.is_some_and(|cols| cols != size.cols())
        };
        let contradiction = |name, size: Size| {
            let size = format!(", whose board is {} by {}", size.rows(), size.cols());
            Err(Error::options(message![
                "the size contradicts ",
                option(name),
                size
            ]))
        };
        match (&self.room, self.classic) {
            (Some(_), true) => Err(Error::options(message![
                option("room"),
                " contradicts ",
                option("classic")
            ])),
            (Some(room), _) if has_other_size(room.size()) => contradiction("room", room.size()),
            (Some(room), _) => Ok(Generator::in_room(room.clone(), moves)),
            (None, true) if has_other_size(ClassicBoard::SIZE) => {
                contradiction("classic", ClassicBoard::SIZE)
            }
            (None, true) => Ok(Generator::classic(moves)),
            (None, false) => {
                let size = Size::new(self.rows.unwrap_or(0), self.cols.unwrap_or(0));
                Ok(Generator::new(size.map_err(Error::options)?, moves))
            }
        }
    }

    /// A room was read under the rules of the options, but for their target.
    fn rules(&self, options: &Options) -> Result<Rules> {
        let room = self.room.as_ref();
        let rules = room.map_or_else(|| slides::rules(options), |room| Ok(room.rules().clone()))?;
        let Some(name) = &options.target else {
            return Ok(rules);
        };
        let shown = String::from_iter((0..).map_while(|robot| room?.robot_symbol(robot)));
        let usual = if self.classic {
            CLASSIC_ROBOTS
        } else {
            shown.len().max(1)
        };
        let symbols = match self.robots.unwrap_or(usual) {
            robots if robots == shown.len() => shown,
            1 => "R".into(),
            robots => ('1'..='8').take(robots).collect(),
        };
        Ok(rules.with_target(slides::target(name, &symbols)?))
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
    let mut reached = BTreeSet::new();
    let level = generator
        .level_with(seed, level, budget, |length| _ = reached.insert(length))
        .map_err(|error| match error {
            GenerateError::GaveUp(gave_up) if generator.is_classic() && !options.barriers => {
                let remedy = message![
                    "for a long level, give any classic board to `ricochet hardest` with ",
                    option("moves")
                ];
                name.gave_up(gave_up, options, Message::default().with_remedy(remedy))
            }
            GenerateError::GaveUp(gave_up) => name.gave_up(gave_up, options, on_lengths(&reached)),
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
    reply.level = Some(Box::new(NewLevel {
        number: name.level,
        route: level.solution().moves().to_vec(),
        board: level::Board::Slides(level.into_board()),
    }));
    Ok(reply)
}

/// Lists them as in `3, 5-9`.
fn on_lengths(reached: &BTreeSet<Option<usize>>) -> Message {
    let has_tried = !reached.is_empty();
    let reached = Vec::from_iter(reached.iter().flatten());
    let runs = reached
        .chunk_by(|&&one, &&next| one + 1 == next)
        .map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
    match &*Vec::from_iter(runs).join(", ") {
        "" if has_tried => "; none of the layouts that were tried could be won".into(),
        "" => Message::default(),
        runs => format!(
            "; whatever their other faults, the layouts that were tried had these lengths: {runs}"
        )
        .into(),
    }
}

pub(super) fn level_fields(board: &Board, optimal: usize) -> impl Serialize {
    // Not `game_id`, since a record gives its board in one way only.
    let game_id = board.game_id().map(|id| Field("classic_id", id));
    Merged(board, Merged(Field("optimal", optimal), game_id))
}
