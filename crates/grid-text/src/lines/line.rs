//! What each line is, judged by itself.

use grid_core::{Size, SizeError};

use super::breaks;
use super::margin::{self, Marker, Wrapper};
use crate::chars::{
    DELIMITERS, has_word, head, is_bar, is_bracket, is_integer, is_one_symbol, is_quote, is_space,
    trim, unquote,
};
use crate::header::Header;
use crate::labels::{Label, label, leading_label};
use crate::reader::Reader;
use crate::row::{Row, Split};
use crate::{Alphabet, Error};

/// The cells of a line that must be in the alphabet for it to be surely a row.
const SAMPLE_CELLS: usize = 8;

/// Enough for a rule and a comment beside every row.
const MAX_LINES: usize = 3 * Size::MAX_SIDE + 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It has cells, and may be a row.
    Cells,
    /// Words that no row has.
    Prose,
    Label(Label),
    /// The line under `Output`.
    Answer,
    Fence,
    /// `-----` or `|---|---|`.
    Rule,
    /// The leftovers of code, such as `""";`.
    Syntax,
}

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// As written.
    pub(super) text: &'a str,
    /// Without its margins.
    pub(super) body: &'a str,
    pub(super) remark: Option<&'a str>,
    pub(super) marker: Option<Marker>,
    pub(super) follows_blank: bool,
    pub(super) role: Role,
    pub(super) split: Split,
    pub(super) width: usize,
}

pub(super) type Shape = (Option<Marker>, Split, usize);

impl<'a> Line<'a> {
    pub(super) fn row(&self) -> Row<'a> {
        Row::new(self.body, self.split)
    }

    pub(super) fn shape(&self) -> Shape {
        (self.marker, self.split, self.width)
    }

    /// How surely this is a row, from 0 to 3.
    pub(super) fn weight(&self, alphabet: &Alphabet<'_>) -> usize {
        let text = trim(self.body);
        let has_scenery = head(text)
            .trim_end_matches('.')
            .contains(|c| alphabet.is_scenery(c));
        match self.split {
            _ if self.role != Role::Cells => 0,
            Split::Packed if is_integer(text) && text.len() < 3 => 1,
            Split::Packed if has_word(text) && !has_scenery => 1,
            _ if has_word(text) && !has_scenery || Header::line(text).is_some() => 2,
            _ => 3,
        }
    }

    /// Takes the marker for a cell after all.
    pub(super) fn unmark(&mut self) {
        if let Some(Marker::Ambiguous(_)) = self.marker {
            self.marker = None;
            self.body = self.text;
            if self.split == Split::Packed {
                self.split = Split::Spaced;
            }
            self.width = self.row().width();
        }
    }
}

/// The lines of `text`, a slice of the reader's.
pub(super) fn scan<'a>(reader: &Reader<'a>, text: &'a str) -> Result<Vec<Line<'a>>, Error> {
    let mut lines = Vec::new();
    let mut follows_blank = false;
    for text in breaks::lines(text) {
        if trim(text).is_empty() && !text.contains('\t') {
            follows_blank = true;
            continue;
        }
        if lines.len() == MAX_LINES {
            return Err(reader.over_limit(text, SizeError::TooManyRows));
        }
        let (marker, body) = margin::strip_marker(text);
        let (body, remark) = margin::strip_remark(body);
        let role = Role::Cells;
        let split = Split::Packed;
        let width = 0;
        let body = if is_fence(body) {
            body
        } else {
            margin::strip_block_ends(body)
        };
        lines.push(Line {
            text,
            body,
            remark,
            marker,
            follows_blank,
            role,
            split,
            width,
        });
        follows_blank = false;
    }
    unwrap(&mut lines);

    let delimiters: Vec<_> = DELIMITERS
        .into_iter()
        .filter(|&delimiter| separates(&lines, delimiter))
        .collect();
    let is_idle = |c| matches!(c, ',' | ';') && !delimiters.contains(&c) || is_space(c);
    let mut follows_blank = false;
    lines.retain_mut(|line| {
        line.role = role(line.body, &reader.alphabet);
        line.split = Split::of(line.body, &delimiters);
        if line.split != Split::Delimited('\t') {
            line.body = trim(line.body).trim_end_matches(is_idle);
        }
        line.width = line.row().width();
        line.follows_blank |= follows_blank;
        follows_blank = line.body.is_empty();
        !follows_blank
    });
    Ok(lines)
}

fn unwrap(lines: &mut [Line<'_>]) {
    let wrappers: Vec<_> = lines.iter().map(|line| Wrapper::of(line.body)).collect();
    let continues = |at: usize| match wrappers.get(at.wrapping_sub(1)).zip(wrappers.get(at)) {
        Some((Some((previous, _)), Some((next, _)))) => next.continues(*previous),
        _ => false,
    };
    for (at, line) in lines.iter_mut().enumerate() {
        if let Some((wrapper, inside)) = wrappers[at] {
            let is_bare_string = wrapper == Wrapper::Quotes
                && (trim(line.body).starts_with(is_quote) || !has_word(inside));
            let is_field = wrapper == Wrapper::Quotes
                && trim(line.body)
                    .trim_end_matches([',', ';'])
                    .ends_with(|c| !is_quote(c))
                && !is_bare_string;
            if continues(at) || continues(at + 1) || is_bare_string && !is_field {
                line.body = inside;
            }
        }
    }
}

/// Whether `delimiter` parts cells in this text. Otherwise it only indents or ends its lines.
fn separates(lines: &[Line<'_>], delimiter: char) -> bool {
    let mut places = Vec::new();
    let mut all_single = true;
    for line in lines.iter().filter(|line| line.body.contains(delimiter)) {
        let mut fields = 0;
        let mut place = None;
        for field in line.body.split(delimiter).map(|field| unquote(trim(field))) {
            if !field.is_empty() {
                if place.replace(fields).is_some() {
                    return true;
                }
                all_single &= is_one_symbol(field);
            }
            fields += 1;
        }
        places.push((fields, place));
    }
    let Some(&(fields, _)) = places.first() else {
        return false;
    };
    let is_even = places.iter().all(|&(other, _)| other == fields);
    let filled: Vec<_> = places.iter().filter_map(|&(_, place)| place).collect();
    let wanders = filled.iter().any(|&place| place != filled[0]);
    match delimiter {
        '\t' => is_even && !filled.is_empty() && (all_single || wanders),
        _ => all_single || wanders || fields > 2 || filled.contains(&1),
    }
}

fn is_fence(text: &str) -> bool {
    let text = trim(text);
    text.starts_with("```") && !text.trim_start_matches('`').contains('`')
        || text.strip_prefix("~~~").is_some_and(has_word)
}

fn role(body: &str, alphabet: &Alphabet<'_>) -> Role {
    let text = trim(body);
    let is_stroke = |c| "-=_~—".contains(c) || matches!(c, '─'..='╿') && !is_bar(c);
    // A puzzle may have a stroke among its symbols, but no cell of a table is `--`.
    let has_symbols = || {
        head(text).contains(|c| is_stroke(c) && alphabet.lists(c))
            && !(text.contains(is_bar) && text.contains("--"))
    };
    if is_fence(text) {
        Role::Fence
    } else if margin::is_syntax(text) {
        Role::Syntax
    } else if text
        .chars()
        .all(|c| is_stroke(c) || is_bar(c) || "+: ".contains(c))
        && head(text).matches(is_stroke).count() > 1
        && !has_symbols()
    {
        Role::Rule
    } else if let Some(label) = label(text).filter(|_| {
        !alphabet.is_run_of_cells(text)
            || text.contains(' ')
            || text.starts_with("**") && text.ends_with("**")
    }) {
        Role::Label(label)
    } else if leading_label(text).is_some() || is_prose(text, alphabet) {
        Role::Prose
    } else {
        Role::Cells
    }
}

fn is_prose(text: &str, alphabet: &Alphabet<'_>) -> bool {
    let is_sentence = text.ends_with([':', '：'])
        || head(text).contains(|c| is_bracket(c) || c == '=' || c == ':')
            && text.contains(|c| c == ' ' || is_bracket(c));
    let is_setting = text.starts_with("sep=") || text.starts_with('<') && text.ends_with('>');
    has_word(text) && (is_sentence || is_setting)
        || !alphabet.is_open()
            && !alphabet.mostly_lists(text)
            && (has_word(text) || Header::line(text).is_some())
}

pub(super) fn first_plain_rows<'a>(
    lines: &[Line<'a>],
    alphabet: &Alphabet<'_>,
    count: usize,
) -> Option<&'a str> {
    let is_plain = |line: &Line<'_>| {
        let is_numbers = line.weight(alphabet) == 2 && line.row().cells().all(is_integer);
        (line.weight(alphabet) == 3 || is_numbers && count > 1)
            && line
                .row()
                .cells()
                .take(SAMPLE_CELLS)
                .all(|cell| alphabet.allows(alphabet.symbol(cell)))
            && line.row().cells().any(|cell| !cell.is_empty())
    };
    let mut runs = lines.windows(count);
    let run = runs.find(|run| {
        run.iter()
            .all(|line| line.shape() == run[0].shape() && is_plain(line))
    })?;
    Some(run[0].body)
}
