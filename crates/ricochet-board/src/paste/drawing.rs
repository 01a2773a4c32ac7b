//! Finds the walled form in pasted text, behind any indentation or comment marker.

use std::borrow::Cow;
use std::ops::Range;

use grid_text::{ErrorKind, Note, Pasted};
use slide_model::Rules;

use crate::pieces::Readable;
use crate::{Error, Legend, PasteError, walled};

/// `None` if the text has no drawing, or only a table or a frame, whose lines are not walls.
pub(super) fn read<B: Readable>(
    text: &str,
    rules: &Rules,
    legend: &Legend,
) -> Option<Result<Pasted<B>, PasteError>> {
    if text.len() > grid_text::MAX_BYTES {
        return None;
    }
    let corner = text.find("+-")?;
    let start = text[..corner]
        .rfind(['\n', '\r'])
        .map_or(0, |line_end| line_end + 1);
    let margin = &text[start..corner];
    let spans: Vec<_> = lines(text, start..text.len())
        .filter(|line| !text[line.clone()].trim().is_empty())
        .map_while(|line| {
            let drawn = text[line.clone()].strip_prefix(margin)?;
            drawn
                .starts_with(['+', '|'])
                .then(|| line.start + margin.len()..line.end)
        })
        .take(walled::MAX_LINES + 1)
        .collect();
    let drawn: Vec<_> = spans
        .iter()
        .map(|span| with_plain_spaces(&text[span.clone()]))
        .collect();
    let drawn: Vec<&str> = drawn.iter().map(|line| line.trim_end()).collect();
    if !drawn
        .first()?
        .bytes()
        .all(|byte| matches!(byte, b'+' | b'-'))
    {
        return None;
    }

    let board = walled::read(&drawn, rules.clone(), legend);
    let is_as_printed = |board: &B| board.is_printed_as(&drawn);
    if !has_opening(&drawn) && !board.as_ref().is_ok_and(is_as_printed) {
        return None;
    }
    let around = lines(text, 0..start).chain(lines(text, spans.last()?.end..text.len()));
    Some(skipped(text, around).and_then(|notes| {
        let board = board.map_err(|error| {
            let span = place(&error, drawn[0])
                .and_then(|(line, column)| character(text, spans.get(line)?, column));
            PasteError::of_board(error, span)
        })?;
        Ok(Pasted::new(board, notes))
    }))
}

/// The lines in a span of `text`, some of them empty.
fn lines(text: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    text[span.clone()]
        .split(['\n', '\r'])
        .scan(span.start, |start, line| {
            let span = *start..*start + line.len();
            *start = span.end + 1;
            Some(span)
        })
}

/// Web pages keep a drawing's columns with no-break spaces.
fn with_plain_spaces(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    line.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ")
        .into()
}

/// Whether a robot could cross any line of the grid. In a table every one is drawn.
fn has_opening(drawn: &[&str]) -> bool {
    let posts = walled::posts(drawn[0]);
    let inner_posts = posts.get(1..posts.len() - 1).unwrap_or_default();
    drawn.iter().any(|line| {
        let has_no_bars = line.matches('|').count() < posts.len();
        let is_open_at = |&post: &usize| line.as_bytes().get(post) == Some(&b' ');
        line.starts_with('+') && line.contains(' ')
            || has_no_bars && inner_posts.iter().any(is_open_at)
    })
}

fn skipped(
    text: &str,
    around: impl Iterator<Item = Range<usize>>,
) -> Result<Vec<Note>, PasteError> {
    let mut spans = Vec::new();
    for span in around {
        let line = text[span.clone()].trim();
        if line.contains("+-") || line.matches(['|', '+']).count() > 1 && line.ends_with(['|', '+'])
        {
            let message = "this line looks like part of a walled board; expected one board, with every line starting in the same column";
            return Err(
                grid_text::Error::new(ErrorKind::SeveralBoards, Some(span), message).into(),
            );
        } else if !(line.is_empty() || line.starts_with("```") || line.starts_with("~~~")) {
            spans.push(span);
        }
    }
    Ok(Note::for_skipped(text, spans))
}

/// The line and the character of the drawing that `error` is about.
fn place(error: &Error, top: &str) -> Option<(usize, usize)> {
    if let Error::Drawing { line, column, .. } = *error {
        return Some((line, column));
    }
    let cell = error.cell()?;
    Some((
        2 * cell.row as usize + 1,
        walled::posts(top).get(cell.col as usize)? + 1,
    ))
}

/// The bytes of a character of a line, or the line's end.
fn character(text: &str, line: &Range<usize>, column: usize) -> Option<Range<usize>> {
    Some(match text.get(line.clone())?.char_indices().nth(column) {
        Some((offset, found)) => line.start + offset..line.start + offset + found.len_utf8(),
        None => line.end..line.end,
    })
}
