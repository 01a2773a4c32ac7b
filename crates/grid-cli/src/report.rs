//! Prints the result for one puzzle in the format that was asked for.

use std::io;

use anstream::{AutoStream, ColorChoice};
use grid_core::{Coord, GaveUp, Outcome, Size};
use grid_draw::{Picture, Terminal};
use serde::Serialize;
use terminal_size::{Width, terminal_size_of};

use crate::args::{Format, Limits};
use crate::failure::{Failure, Status};
use crate::record::Id;
use crate::{output, reply};

/// The most tiles, moves or numbered cells in an SVG picture. A browser struggles with more.
const MOST_DRAWN: usize = 20_000;
const MOST_CELLS_NAMED: usize = 24;

/// A result in each of its forms.
pub(crate) trait Report {
    fn is_solved(&self) -> bool;

    /// The lines under the picture, without a last line break.
    fn text(&self) -> String;

    fn answer(&self) -> String;

    /// The record's fields after `id` and `status`.
    fn fields(&self) -> impl Serialize;

    /// Fails if there is too much to draw.
    fn picture(&self) -> Result<Picture, Failure>;

    /// The size of the board, or `None` if the text has no picture because it is itself a board.
    fn size_for_text(&self) -> Option<Size>;
}

pub(crate) fn print(
    result: Result<impl Report, GaveUp>,
    id: Option<&Id>,
    format: Format,
    limits: &Limits,
) -> Result<Status, Failure> {
    let mut out = Vec::new();
    let status = match (result, format) {
        (Err(gave_up), Format::Json) => {
            reply::write_outcome(&mut out, id, &Outcome::<()>::GaveUp(gave_up), limits)
        }
        (Err(gave_up), _) => return Err(Failure::GaveUp(limits.explain(gave_up).to_string())),
        (Ok(report), Format::Json) => {
            reply::write_answer(&mut out, id, report.is_solved(), report.fields())
        }
        (Ok(report), Format::Answer) => return output::print((report.answer() + "\n").as_bytes()),
        (Ok(report), Format::Svg) => return output::print(report.picture()?.to_svg().as_bytes()),
        (Ok(report), Format::Text) => return output::print(illustrated(&report).as_bytes()),
    };
    output::print(&out).map(|_| status)
}

fn illustrated(report: &impl Report) -> String {
    let has_color = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
    let mut terminal = Terminal::new().with_color(has_color);
    if let Some((Width(columns), _)) = terminal_size_of(io::stdout()) {
        terminal = terminal.with_columns(columns.into());
    }
    let fits = report
        .size_for_text()
        .is_some_and(|size| terminal.may_fit(size));
    let picture = fits
        .then(|| report.picture().ok()?.to_text(terminal))
        .flatten();
    picture.map_or_else(String::new, |picture| picture + "\n") + &report.text() + "\n"
}

/// Refuses a picture with too many of `what`.
pub(crate) fn check_drawable(count: usize, what: &str) -> Result<(), Failure> {
    if count <= MOST_DRAWN {
        return Ok(());
    }
    Err(Failure::bad(format!(
        "a picture of {count} {what} is over the limit of {MOST_DRAWN}; use --format text or json"
    )))
}

/// `1 move` or `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
