//! Puts a result into the format that was asked for.

use std::fmt::Display;

use grid_core::{Budget, Coord, GaveUp, Size};
use grid_draw::Picture;
use grid_input::{Message, Result, message, option};
use serde::Serialize;
use serde_json::Value;

use crate::reply::{Field, Merged};
use crate::{Error, ErrorKind, Format, Options, Reply, Request, Status};

/// The most tiles, moves or numbered cells in an SVG picture. A browser struggles with more.
const MOST_DRAWN: usize = 20_000;
const MOST_CELLS_NAMED: usize = 24;

/// A result in each of its forms. Only the one that is asked for is made.
pub(crate) struct Report<'a, F> {
    pub(crate) is_solved: bool,
    /// The record's fields after `id` and `status`.
    pub(crate) fields: F,
    pub(crate) answer: &'a dyn Fn() -> String,
    /// The lines under the picture, without a last line break.
    pub(crate) text: &'a dyn Fn() -> String,
    /// Fails if there is too much to draw.
    pub(crate) picture: &'a dyn Fn() -> Result<Picture>,
    /// The size of the board, or `None` if the text has no picture because it is itself a board.
    pub(crate) size: Option<Size>,
}

impl<B> Request<'_, B> {
    pub(crate) fn reply(&self, report: Report<impl Serialize>) -> Result<Reply> {
        let text = match self.options.reply_format() {
            Format::Answer => (report.answer)() + "\n",
            Format::Svg => (report.picture)()?.to_svg(),
            Format::Text(terminal) => {
                let fits = report.size.is_some_and(|size| terminal.may_fit(size));
                let picture = fits.then(|| (report.picture)().ok()?.to_text(terminal));
                let picture = picture.flatten().map(|picture| picture + "\n");
                picture.unwrap_or_default() + &(report.text)() + "\n"
            }
            _ => return Ok(self.record(report.is_solved, report.fields)),
        };
        Ok(Reply::answered(text))
    }

    /// The board alone. As text it is in the typed form, with those of its `rules` that are not `usual`,
    /// and `always` that one, so that a reader does not put its own default rules in their place.
    pub(crate) fn show_board(
        &self,
        [rules, usual]: [Value; 2],
        always: &str,
        picture: impl FnOnce() -> Picture,
    ) -> Reply
    where
        B: Display + Serialize,
    {
        let mut text = String::new();
        for (key, value) in rules.as_object().into_iter().flatten() {
            if *value != usual[key] || key == always {
                let value = value.as_str().map_or_else(|| value.to_string(), Into::into);
                text += &format!("{key}: {value}\n");
            }
        }
        match self.options.reply_format() {
            Format::Svg => Reply::answered(picture().to_svg()),
            Format::Text(_) | Format::Answer => {
                Reply::answered(format!("{text}\n{}\n", self.board))
            }
            _ => Reply::record(Status::Answered, self.id.as_ref(), &self.board),
        }
    }

    pub(crate) fn record(&self, is_solved: bool, fields: impl Serialize) -> Reply {
        let status = Field("status", if is_solved { "solved" } else { "unsolvable" });
        Reply::record(Status::Answered, self.id.as_ref(), Merged(status, fields))
    }

    /// Runs an operation, in which `?` on a search that gave up ends with the reply for that.
    pub(crate) fn attempt(&self, operation: impl FnOnce(&B) -> Result<Reply>) -> Result<Reply> {
        operation(&self.board).or_else(|error| match error.kind() {
            ErrorKind::GaveUp(gave_up) => self.gave_up(gave_up, (), ""),
            _ => Err(error),
        })
    }

    /// The reply for a search that gave up. What it has found is `fields` in JSON, and otherwise `found`.
    pub(crate) fn gave_up(
        &self,
        gave_up: GaveUp,
        fields: impl Serialize,
        found: &str,
    ) -> Result<Reply> {
        let (limit, message) = self.options.limit_reached(gave_up);
        if self.options.reply_format() != Format::Json {
            return Err(Error::new(ErrorKind::GaveUp(gave_up), message.and(found)));
        }
        let bound = gave_up.lower_bound.map(|moves| Field("lower_bound", moves));
        let why = Merged(
            Field("message", message.without_remedy().with_flags()),
            Merged(Field("limit", limit), bound),
        );
        let fields = Merged(Field("status", "unknown"), Merged(why, fields));
        Ok(Reply::record(Status::GaveUp, self.id.as_ref(), fields))
    }
}

/// Which level of which series.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct LevelName {
    pub(crate) seed: u64,
    pub(crate) level: u64,
}

impl LevelName {
    /// `more` follows the limit's own message.
    pub(crate) fn gave_up(self, gave_up: GaveUp, options: &Options, more: Message) -> Error {
        let level = format!("level {}: ", self.level);
        let message = message![level, options.limit_reached(gave_up).1, more];
        Error::new(ErrorKind::GaveUp(gave_up), message)
    }

    pub(crate) fn record(self, fields: impl Serialize) -> Reply {
        let id = Field("id", format!("{}-{}", self.seed, self.level));
        Reply::record(Status::Answered, None, Merged(Merged(id, self), fields))
    }
}

/// A blank line follows each level, so that the output of several jobs can simply be joined.
pub(crate) fn level_text(board: impl Display) -> Reply {
    Reply::answered(format!("{board}\n\n"))
}

/// Counts a list of results that is held whole against the memory limit.
pub(crate) fn allow_list(text: &str, budget: &Budget) -> Result<(), GaveUp> {
    // JavaScript gets a copy of the text, and makes objects of it.
    let copies = if cfg!(target_family = "wasm") { 8 } else { 1 };
    budget.allow_memory(text.len().saturating_mul(copies))
}

/// Refuses a picture with too many of `what`.
pub(crate) fn check_drawable(count: usize, what: &str) -> Result<()> {
    if count <= MOST_DRAWN {
        return Ok(());
    }
    let reason = format!("a picture of {count} {what} is over the limit of {MOST_DRAWN}");
    Err(needs_format(reason, &["text", "json"]))
}

/// Refuses a format, and names those that would do.
pub(crate) fn needs_format(reason: impl Into<Message>, formats: &[&str]) -> Error {
    let first = option("format").set_to(formats[0]);
    let others = String::from_iter(formats[1..].iter().map(|it| format!(" or {it}")));
    let remedy = message!["use ", first, others];
    Error::options(reason.into().with_remedy(remedy))
}

/// Refuses a generator's options on solutions unless they suit the format.
pub(crate) fn check_solution_options(options: &Options) -> Result<()> {
    if options.with_solution && options.reply_format() != Format::Json {
        let reason = message![option("with_solution"), " adds to a record"];
        Err(needs_format(reason, &["json"]))
    } else if options.no_solution && options.reply_format() != Format::Svg {
        let reason = message![option("no_solution"), " is for a picture"];
        Err(needs_format(reason, &["svg"]))
    } else {
        Ok(())
    }
}

/// `r1c2 r3c4`, cut short if there are many.
pub(crate) fn cell_names(mut cells: impl Iterator<Item = Coord>) -> String {
    let named = cells.by_ref().take(MOST_CELLS_NAMED);
    let mut names: Vec<_> = named.map(|cell| format!("{cell:#}")).collect();
    if let more @ 1.. = cells.count() {
        names.push(format!("and {more} more"));
    }
    names.join(" ")
}
