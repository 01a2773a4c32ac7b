//! A run of new levels as a whole: without its repeats, in rising order, or on one sheet.

use grid_core::Budget;
use grid_draw::Picture;
use grid_input::level::{Board, Repeats};
use grid_input::subset::{HAS_TEXT, LEFT_OUT};
use grid_input::{Result, counted, message, option};
use ricochet::Move;
use serde::Deserialize;

use crate::job::Job;
use crate::report::allow_list;
use crate::{Error, Format, Options, Reply, Series, slides, tiles};

/// A browser struggles with more.
const MOST_ON_A_SHEET: u64 = 600;

/// How many levels to make, and which to keep. Each field is the command's flag of that name.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Packing {
    /// How many levels to make, 1 by default.
    pub count: u64,
    /// Whether to leave out a level that repeats an earlier one, turned or mirrored, or by the same route.
    pub distinct: bool,
    /// Whether to sort the levels from the easiest to the hardest.
    pub rising: bool,
}

impl Default for Packing {
    fn default() -> Self {
        Self {
            count: 1,
            distinct: false,
            rising: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewLevel {
    pub(crate) number: u64,
    pub(crate) board: Board,
    /// The first solution of a slide puzzle.
    pub(crate) route: Vec<Move>,
}

/// Takes the replies of `generate` in the order of their levels. As SVG, it draws them on one sheet.
#[derive(Debug)]
pub struct Pack<'a> {
    packing: Packing,
    options: &'a Options,
    repeats: Repeats<()>,
    left_out: usize,
    held: Vec<Held>,
}

/// A level that waits for the end.
#[derive(Debug)]
struct Held {
    /// Sorts from easy to hard.
    rank: (usize, u64),
    level: Box<NewLevel>,
    text: String,
}

impl<'a> Pack<'a> {
    /// An empty pack.
    ///
    /// # Errors
    ///
    /// If a sheet cannot hold that many levels.
    pub fn new(packing: Packing, options: &'a Options) -> Result<Self> {
        if options.reply_format() == Format::Svg && !(1..=MOST_ON_A_SHEET).contains(&packing.count)
        {
            let limit = format!(": a sheet has 1 to {MOST_ON_A_SHEET} levels");
            return Err(Error::options(message![option("count"), limit]));
        }
        Ok(Self {
            packing,
            options,
            repeats: Repeats::default(),
            left_out: 0,
            held: Vec::new(),
        })
    }

    /// Returns what can be printed now. It has no text if the level is left out, or must wait for the others.
    ///
    /// # Errors
    ///
    /// If the budget ends while the level is ranked.
    pub fn add(&mut self, mut reply: Reply, budget: &mut Budget) -> Result<Reply> {
        let Some(level) = reply.level.take() else {
            return Ok(reply);
        };
        if self.packing.distinct && self.repeats.add((), &level.board, &level.route).is_some() {
            self.left_out += 1;
            reply.text.clear();
        } else if self.packing.rising || self.is_sheet() {
            let rank = self
                .packing
                .rising
                .then(|| level.rank(budget))
                .transpose()?;
            let text = std::mem::take(&mut reply.text);
            self.held.push(Held {
                rank: rank.unwrap_or_default(),
                level,
                text,
            });
        }
        Ok(reply)
    }

    /// Returns the levels that have waited, and a note on those that were left out.
    pub fn finish(mut self) -> Reply {
        self.held.sort_by_key(|it| it.rank);
        let mut reply = Reply::answered(if self.is_sheet() {
            let pictures = (1..)
                .zip(&self.held)
                .map(|(place, it)| it.level.draw(place, self.options));
            Picture::sheet_to_svg(&Vec::from_iter(pictures))
        } else {
            self.held.iter().map(|it| &*it.text).collect()
        });
        if self.left_out > 0 {
            let repeats = counted(self.left_out, "repeat");
            reply.note(format!(
                "left out {repeats} among {} levels",
                self.packing.count
            ));
        }
        reply
    }

    fn is_sheet(&self) -> bool {
        self.options.reply_format() == Format::Svg
    }
}

impl NewLevel {
    fn rank(&self, budget: &mut Budget) -> Result<(usize, u64)> {
        let difficulty = match &self.board {
            Board::Slides(board) => {
                let difficulty = ricochet::Solver::new()
                    .difficulty(board, budget)
                    .decided()?;
                difficulty.unwrap_or_default() as u64
            }
            Board::Tiles(board) => {
                let play = sacheon::Solver::new().random_play(board, budget)?;
                // The bits of numbers from 0 sort as the numbers do.
                (1.0 - play.mean_cleared()).to_bits()
            }
        };
        Ok((self.route.len(), difficulty))
    }

    fn draw(&self, place: usize, options: &Options) -> Picture {
        let name = format!("{place}. level {}", self.number);
        match &self.board {
            Board::Slides(board) => {
                let caption = format!("{name}: {}", counted(self.route.len(), "move"));
                let route = if options.no_solution {
                    &[][..]
                } else {
                    &self.route
                };
                slides::draw(board, route, &caption)
            }
            // All the paths of a solution at once would hide the tiles.
            Board::Tiles(board) => tiles::draw(board, &[], &[], &name),
        }
    }
}

/// The operation `pack`. `generate` takes the seed and the number of a level.
pub(crate) fn run(
    series: Series,
    packing: Packing,
    job: &Job,
    generate: impl Fn(u64, u64) -> Result<Reply>,
) -> Result<Reply> {
    if !HAS_TEXT {
        return Err(Error::options(LEFT_OUT));
    }
    let mut pack = Pack::new(packing, job.options)?;
    let seed = job.seed(series.seed);
    let mut text = String::new();
    let mut notes = Vec::new();
    for level in (series.level..=u64::MAX).take(packing.count.try_into().unwrap_or(usize::MAX)) {
        let reply = generate(seed, level)?;
        let budget = &mut job.budget();
        let reply = pack.add(reply, budget)?;
        text += &reply.text;
        allow_list(&text, budget)?;
        for note in reply.messages {
            if !notes.contains(&note) {
                job.caller.note(&note);
                notes.push(note);
            }
        }
    }
    let rest = pack.finish();
    Ok(Reply {
        text: text + &rest.text,
        ..rest
    })
}
