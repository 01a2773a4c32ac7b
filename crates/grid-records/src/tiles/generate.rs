//! `generate`.

use std::fmt::{self, Display};

use grid_input::{Message, OptionValue, Result, message, option};
use sacheon::{Budget, Difficulty, GenerateError, Generator, Mask, Size, Solver, Verdict};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::picture::draw;
use super::solve::draw_verdict;
use crate::pack::NewLevel;
use crate::reply::{Field, Merged};
use crate::report::{LevelName, check_drawable, check_solution_options, level_text};
use crate::{Error, Format, Options, Reply, level};

const USUAL_COPIES: u32 = 4;

/// What to deal. Each field is the command's flag of that name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Levels {
    /// The height, unless a mask gives it.
    pub rows: Option<usize>,
    /// The width, unless a mask gives it.
    pub cols: Option<usize>,
    /// The shape, written like a board: any tile marks a place for one.
    #[serde(skip)]
    pub mask: Option<Mask>,
    /// The tiles of each kind, 4 by default.
    pub copies: Option<u32>,
    /// The number of kinds, in place of `copies`.
    pub kinds: Option<u32>,
    /// The number of tiles of each kind from 1 on, in place of `copies`.
    pub bag: Option<Vec<u32>>,
    /// Whether to deal with no promise that the board can be cleared.
    pub any: bool,
    /// The share of random games that clear the board: `easy`, `medium`, `hard` or a range.
    #[serde(deserialize_with = "difficulty")]
    pub difficulty: Option<Difficulty>,
    /// Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached.
    pub closest: bool,
}

fn difficulty<'de, D: Deserializer<'de>>(given: D) -> Result<Option<Difficulty>, D::Error> {
    let given = Value::deserialize(given)?;
    let range = || {
        let [low, high] = Deserialize::deserialize(&given).ok()?;
        Difficulty::from_share(low..=high)
    };
    let expected = "expected easy, medium, hard or a range such as [0.3, 0.5]";
    let difficulty = given.as_str().map_or_else(range, difficulty_named);
    difficulty
        .map(Some)
        .ok_or_else(|| de::Error::custom(expected))
}

#[doc(hidden)]
pub fn difficulty_named(name: &str) -> Option<Difficulty> {
    match name {
        "easy" => Some(Difficulty::EASY),
        "medium" => Some(Difficulty::MEDIUM),
        "hard" => Some(Difficulty::HARD),
        _ => None,
    }
}

impl Levels {
    /// The generator for these settings, under the rules of `options`.
    ///
    /// # Errors
    ///
    /// If the settings contradict each other or the options.
    pub fn generator(self, options: &Options) -> Result<Generator> {
        check_solution_options(options)?;
        let contradiction = |first, second, more: &str| {
            let message = message![option(first), " contradicts ", option(second), more];
            Err(Error::options(message))
        };
        if self.any && options.with_solution {
            return contradiction("with_solution", "any", ", whose deals may have none");
        } else if self.copies.is_some() && self.kinds.is_some() {
            return contradiction("copies", "kinds", "; leave out one of them");
        } else if self.bag.is_some() && self.copies.or(self.kinds).is_some() {
            let other = if self.copies.is_some() {
                "copies"
            } else {
                "kinds"
            };
            return contradiction("bag", other, "; leave out one of them");
        } else if self.closest && self.difficulty.is_none() {
            return Err(Error::options(message![
                option("closest"),
                " needs ",
                option("difficulty")
            ]));
        }
        let rules = grid_input::tiles::rules(options)?;
        let copies = self.copies.unwrap_or(USUAL_COPIES);
        let (size, places, generator) = match self.mask {
            Some(mask) => (mask.size(), mask.places(), Generator::from_mask(mask)),
            None => {
                let size = Size::new(self.rows.unwrap_or(0), self.cols.unwrap_or(0));
                let size = size.map_err(Error::options)?;
                (size, size.area(), Generator::new(size))
            }
        };
        for (side, given, actual) in [
            ("rows", self.rows, size.rows()),
            ("cols", self.cols, size.cols()),
        ] {
            if let Some(given) = given.filter(|&given| given != actual) {
                let message = message![
                    option(side).set_to(given),
                    " contradicts the mask, which has ",
                    size
                ];
                return Err(Error::options(message));
            }
        }
        if options.reply_format() == Format::Svg {
            check_drawable(places, "tiles")?;
        }
        let in_bag = self.bag.as_ref().map(|counts| counts.len() as u32);
        let kinds = self
            .kinds
            .or(in_bag)
            .unwrap_or(places as u32 / copies.max(1));
        let is_dealt = |name: &&String| name.parse().is_ok_and(|kind| (1..=kinds).contains(&kind));
        if let Some(name) = rules.groups().flatten().find(|name| !is_dealt(name)) {
            return Err(Error::options(message![
                OptionValue::rule("groups", ()),
                format!(
                    " names the kind '{name}', but this deal's kinds are the numbers 1 to {kinds}"
                )
            ]));
        }
        let generator = generator.with_rules(rules).with_copies(copies);
        let generator = self
            .kinds
            .into_iter()
            .fold(generator, Generator::with_kinds);
        let generator = match &self.bag {
            Some(counts) => generator.with_bag(tiles_of_bag(counts, places)?),
            None => generator,
        };
        let generator = generator.with_any(self.any).with_closest(self.closest);
        Ok((self.difficulty.into_iter()).fold(generator, Generator::with_difficulty))
    }
}

/// The kind of each tile. The counts are checked first, since they may be huge.
fn tiles_of_bag(counts: &[u32], places: usize) -> Result<impl Iterator<Item = u32>> {
    let tiles: u64 = counts.iter().copied().map(u64::from).sum();
    if tiles != places as u64 {
        let fault = format!(" has {tiles} tiles, but there are {places} places for them");
        return Err(Error::options(message![option("bag"), fault]));
    }
    Ok((1..)
        .zip(counts)
        .flat_map(|(kind, &count)| std::iter::repeat_n(kind, count as usize)))
}

/// Deals that `level` of the series that `seed` names. While deals miss the difficulty, `on_miss` is
/// given a note with the range that they have reached, to show if the wait gets long.
///
/// # Errors
///
/// If no board fits the settings, or it gives up.
pub fn generate(
    generator: &Generator,
    seed: u64,
    level: u64,
    budget: &mut Budget,
    options: &Options,
    mut on_miss: impl FnMut(&dyn Display),
) -> Result<Reply> {
    let name = LevelName { seed, level };
    let mut reached = None;
    let level = generator.level_with(seed, level, budget, |range| {
        on_miss(reached.insert(Reached(range)))
    });
    let level = level.map_err(|error| match error {
        GenerateError::GaveUp(gave_up) => {
            let more = reached.map(|reached| message!["; ", reached]);
            name.gave_up(gave_up, options, more.unwrap_or_default())
        }
        impossible => Error::options(impossible),
    })?;
    let board = level.board();
    let gave_up = |gave_up| name.gave_up(gave_up, options, Message::default());
    let aimed_at = generator.difficulty().filter(|_| generator.takes_closest());
    let play = aimed_at.map(|_| Solver::new().random_play(board, budget));
    let share = play
        .transpose()
        .map_err(gave_up)?
        .map(|play| play.clear_share());
    let mut solve = || {
        let solution = Solver::new().solve(board, budget).decided();
        solution.map(Verdict::from).map_err(gave_up)
    };
    let mut reply = match options.reply_format() {
        Format::Text(_) => level_text(board),
        Format::Answer => Reply::answered(solve()?.answer() + "\n"),
        Format::Svg if options.no_solution => Reply::answered(draw(board, &[], &[], "").to_svg()),
        Format::Svg => {
            let dealt = level.solution().cloned().map(Verdict::Solved);
            Reply::answered(draw_verdict(board, &dealt.map_or_else(solve, Ok)?, &[]).to_svg())
        }
        _ => {
            let solvable = level.solution().map(|_| Field("solvable", true));
            let solution = level.solution().filter(|_| options.with_solution);
            let moves = solution.map(|solution| Field("moves", solution.moves()));
            let share = share.map(|share| Field("clear_share", share));
            name.record(Merged(Merged(board, solvable), Merged(share, moves)))
        }
    };
    if let Some((wanted, share)) = aimed_at.zip(share)
        && !wanted.share().contains(&share)
    {
        reply.note(format!(
            "no deal had that difficulty; this is the closest, with a share of {share}"
        ));
    }
    if !board.is_settled() {
        reply.note(
            "the mask has gaps for tiles to fall into, so its shape collapses on the first move",
        );
    }
    reply.level = Some(Box::new(NewLevel {
        number: name.level,
        board: level::Board::Tiles(level.into_board()),
        route: Vec::new(),
    }));
    Ok(reply)
}

struct Reached(Difficulty);

impl Display for Reached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lowest, highest) = self.0.share().into_inner();
        write!(
            f,
            "no deal has had that difficulty, and their shares have been from about {lowest} to {highest}"
        )
    }
}
