//! Boards written one row a line.
//!
//! The commonest shape of line is taken as the shape of a row. The board runs from the first such
//! line to the last and on through any neighbour that could be a damaged row, which the last stage
//! then refuses. Only what is left is a title.

mod block;
mod breaks;
mod line;
mod margin;
mod profile;

use std::collections::BTreeMap;

use block::Block;
use line::{Line, Role, Shape, first_plain_rows};
use margin::Marker;

use crate::chars::{has_word, trim};
use crate::check::no_board;
use crate::header::Header;
use crate::labels::Label;
use crate::reader::{Draft, Reader};
use crate::row::Split;
use crate::{Alphabet, Error};

pub(crate) fn find<'a>(reader: &mut Reader<'a>) -> Result<Draft<'a>, Error> {
    let alphabet = reader.alphabet;
    let mut lines = line::scan(reader, reader.text)?;
    settle_markers(&mut lines, &alphabet);
    set_answers_aside(&mut lines);
    if lines.iter().all(|line| line.role != Role::Cells) && alphabet.is_open() {
        // With nothing else to be the board, `--` and `map 1` are rows.
        lines
            .iter_mut()
            .filter(|line| {
                line.role == Role::Rule
                    || matches!(line.role, Role::Label(_)) && line.split != Split::Packed
            })
            .for_each(|line| line.role = Role::Cells);
    }
    let shape = commonest_shape(&lines, &alphabet).ok_or_else(no_board)?;
    if shape.0.is_none() {
        let may_be_cell = |line: &&mut Line<'_>| {
            !has_word(line.body) || shape.1 == Split::Spaced || line.body.starts_with('|')
        };
        lines.iter_mut().filter(may_be_cell).for_each(Line::unmark);
    }
    Block::new(&mut lines, shape, alphabet)
        .ok_or_else(no_board)?
        .into_draft(reader)
}

/// The first of `count` lines in a row of `text` that are surely rows of one board.
pub(crate) fn plain_rows<'a>(reader: &Reader<'a>, text: &'a str, count: usize) -> Option<&'a str> {
    match line::scan(reader, text) {
        Ok(mut lines) => {
            set_answers_aside(&mut lines);
            first_plain_rows(&lines, &reader.alphabet, count)
        }
        Err(_) => Some(trim(text)),
    }
}

fn commonest_shape(lines: &[Line<'_>], alphabet: &Alphabet<'_>) -> Option<Shape> {
    let mut votes = BTreeMap::new();
    let mut rows = lines
        .iter()
        .filter(|line| line.role == Role::Cells)
        .peekable();
    while let Some(line) = rows.next() {
        let (weight, count) = votes.entry(line.shape()).or_insert((0, 0));
        if !rows.peek().is_some_and(|next| is_size_of_run(line, next)) {
            *weight += line.weight(alphabet);
        }
        *count += 1;
    }
    let voters = lines.iter().rev().filter(|line| line.role == Role::Cells);
    let is_size = |line: &Line<'_>| Header::line(line.body).and_then(Header::sides).is_some();
    voters
        .max_by_key(|line| (votes[&line.shape()], line.marker.is_none(), !is_size(line)))
        .map(Line::shape)
}

/// Whether `line` is a size, and `next` about as many cells in a run. A run in lower case looks
/// like a word, so the size would otherwise be the likelier row.
fn is_size_of_run(line: &Line<'_>, next: &Line<'_>) -> bool {
    let is_run = next.split == Split::Packed && has_word(next.body);
    let sides = || Header::line(line.body)?.sides();
    let is_about_as_many = |(rows, cols): (usize, usize)| {
        let area = rows.saturating_mul(cols);
        area.abs_diff(next.width) <= area / 4
    };
    is_run && sides().is_some_and(is_about_as_many)
}

/// `# cat` is a row of two cells if `cat dog` is one too.
fn settle_markers(lines: &mut [Line<'_>], alphabet: &Alphabet<'_>) {
    let is_two_cells =
        |line: &Line<'_>| line.role == Role::Cells && line.shape() == (None, Split::Spaced, 2);
    let first_marked = lines
        .iter()
        .position(|line| matches!(line.marker, Some(Marker::Ambiguous(_))));
    let is_size =
        |at: usize, line: &Line<'_>| Some(at) < first_marked && Header::line(line.body).is_some();
    let has_packed_row = lines
        .iter()
        .any(|line| line.marker.is_some() && alphabet.is_run_of_cells(line.body));
    if !has_packed_row
        && lines
            .iter()
            .enumerate()
            .any(|(at, line)| is_two_cells(line) && !is_size(at, line))
    {
        lines.iter_mut().for_each(Line::unmark);
    }
}

/// The one line under `Output` is the answer, however much it looks like a row.
fn set_answers_aside(lines: &mut [Line<'_>]) {
    for at in 1..lines.len() {
        let has_value = lines[at]
            .body
            .rsplit_once(':')
            .is_some_and(|(_, value)| !trim(value).is_empty());
        if lines[at].role != Role::Label(Label::Answer) || has_value {
            continue;
        }
        let Some(answer) = (at + 1..lines.len())
            .take(2)
            .find(|&next| lines[next].role != Role::Fence)
        else {
            continue;
        };
        let is_alone = lines
            .get(answer + 1)
            .is_none_or(|next| next.role != Role::Cells || next.shape() != lines[answer].shape());
        if is_alone && lines[answer].role == Role::Cells {
            lines[answer].role = Role::Answer;
        }
    }
}
