//! Decides which lines are the board, and accounts for every other line.

use std::ops::Range;

use super::line::{Line, Role, Shape, first_plain_rows};
use super::profile::RowProfile;
use crate::chars::{has_word, is_bar, is_integer, is_space, offset, trim};
use crate::header::Header;
use crate::reader::{Draft, Reader};
use crate::row::{Row, Split};
use crate::table::counts_up;
use crate::{Alphabet, Error, ErrorKind};

pub(super) struct Block<'l, 'a> {
    lines: &'l [Line<'a>],
    shape: Shape,
    profile: RowProfile<'a>,
    /// From the first row to the last.
    extent: Range<usize>,
}

impl<'l, 'a> Block<'l, 'a> {
    pub(super) fn new(
        lines: &'l mut [Line<'a>],
        shape: Shape,
        alphabet: Alphabet<'a>,
    ) -> Option<Self> {
        let is_row = |line: &Line<'_>| line.role == Role::Cells && line.shape() == shape;
        demote_titles(lines, is_row, &alphabet);
        let rows: Vec<_> = lines.iter().filter(|line| is_row(line)).collect();
        rows.first()?;
        let profile = RowProfile::new(alphabet, &rows);
        // `----` and `map 1` are rows if other rows have such cells.
        for line in lines
            .iter_mut()
            .filter(|line| line.shape() == shape && alphabet.is_open())
        {
            let is_cell = |cell| profile.uses(cell) && !cell.is_empty();
            match line.role {
                Role::Rule if line.row().cells().any(is_cell) => line.role = Role::Cells,
                Role::Label(_) if line.row().cells().all(is_cell) => line.role = Role::Cells,
                _ => {}
            }
        }
        let extent = lines.iter().position(is_row)?..lines.iter().rposition(is_row)? + 1;
        Some(Self {
            lines,
            shape,
            profile,
            extent,
        })
    }

    pub(super) fn into_draft(mut self, reader: &mut Reader<'a>) -> Result<Draft<'a>, Error> {
        let mut draft = Draft {
            is_numbered: self.has_ruler(),
            ..Draft::default()
        };
        if !draft.is_numbered {
            self.grow_up();
        }
        let above = &self.lines[..self.extent.start - usize::from(draft.is_numbered)];
        draft.header = Header::above(reader.text, above.iter().rev().map(|line| line.body));
        self.drop_answer(draft.header);
        self.grow_down(draft.header);

        let mut gaps = Vec::new();
        let mut follows_gap = false;
        for line in &self.lines[self.extent.clone()] {
            follows_gap |= line.follows_blank;
            match line.role {
                Role::Syntax => {}
                Role::Rule if draft.rows.len() == 1 && line.body.contains(is_bar) => {
                    draft.has_heading = true
                }
                Role::Rule => follows_gap = true,
                _ if self.is_comment(line) => reader.skip(line.text),
                _ if line.split != self.shape.1
                    && Header::line(line.body).and_then(Header::sides).is_some() =>
                {
                    return Err(reader.second_board(line.body));
                }
                _ if line.shape() == self.shape && line.role == Role::Cells
                    || self.profile.could_be_row(line) =>
                {
                    if std::mem::take(&mut follows_gap) && !draft.rows.is_empty() {
                        gaps.push(draft.rows.len());
                    }
                    draft.rows.push(self.row(reader, line)?);
                }
                _ => {
                    let message =
                        "this line stands between rows; expected one board with nothing inside it";
                    return Err(reader.error(ErrorKind::SeveralBoards, trim(line.text), message));
                }
            }
        }
        // A rule under every row is a frame, and says nothing about the first.
        if draft.has_heading && !gaps.is_empty() && gaps.len() + 2 == draft.rows.len() {
            draft.has_heading = false;
            gaps = Vec::new();
        }
        check_gaps(reader, &draft, &gaps)?;
        self.check_indents(reader)?;
        self.skip_the_rest(reader, draft.header)?;
        Ok(draft)
    }

    fn row(&self, reader: &mut Reader<'a>, line: &Line<'a>) -> Result<Row<'a>, Error> {
        if line.marker != self.shape.0 {
            let message = "only some rows start with a comment marker; expected it on all or none";
            return Err(reader.error(ErrorKind::Ambiguous, trim(line.text), message));
        }
        if let Some(remark) = line.remark {
            reader.skip(remark);
        }
        Ok(Row::new(line.body, self.shape.1))
    }

    fn is_comment(&self, line: &Line<'_>) -> bool {
        let is_remark =
            line.body.starts_with("# ") && has_word(line.body) && line.shape() != self.shape;
        line.marker.is_some() && self.shape.0.is_none()
            || is_remark && !self.profile.could_be_row(line)
    }

    /// Column numbers with no corner cell, above numbered rows.
    fn has_ruler(&self) -> bool {
        let rows = self.lines[self.extent.clone()]
            .iter()
            .filter(|line| line.role == Role::Cells);
        let above = self.lines[..self.extent.start]
            .iter()
            .rfind(|line| line.role != Role::Rule);
        self.shape.1 != Split::Packed
            && self.extent.len() > 1
            && above.is_some_and(|line| {
                let is_indented = line.text.starts_with(is_space);
                is_indented && line.width > 1 && counts_up(line.row().cells())
            })
            && counts_up(rows.map(|line| line.row().first()))
    }

    /// Whether `line`, next to the board or one blank line away, has to be counted as a row.
    fn claims(&self, line: &Line<'a>, is_apart: bool) -> bool {
        let rows = &self.lines[self.extent.clone()];
        let is_close_set = rows.len() > 1 && !rows[1].follows_blank;
        !self.is_comment(line)
            && self.profile.could_be_row(line)
            && !(is_apart && is_close_set && !self.profile.has_scenery(line))
    }

    fn grow_up(&mut self) {
        while let Some(at) = self.lines[..self.extent.start]
            .iter()
            .rposition(|line| line.role != Role::Syntax)
        {
            let line = &self.lines[at];
            // Among numbers, `4 4 2` is more likely a short row than a size and a parameter.
            let is_row_of_numbers = self.profile.has_digits()
                && line.split == self.shape.1
                && line.row().cells().filter(|cell| is_integer(cell)).count() > 2;
            let is_size = Header::line(line.body).is_some() && !is_row_of_numbers;
            if is_size || !self.claims(line, self.lines[at + 1].follows_blank) {
                break;
            }
            self.extent.start = at;
        }
    }

    fn grow_down(&mut self, header: Option<Header<'_>>) {
        let is_complete = header.is_some_and(|header| header.fits(self.row_count(), self.shape.2));
        while let Some(at) =
            (self.extent.end..self.lines.len()).find(|&at| self.lines[at].role != Role::Syntax)
        {
            let line = &self.lines[at];
            let is_number = is_integer(trim(line.body))
                && !self.profile.has_digits()
                && line.width + 1 < self.shape.2;
            let is_answer = is_number
                || is_complete && line.split == Split::Packed && !self.profile.has_scenery(line);
            // Contest inputs end with a size of nothing.
            let is_end_mark = is_complete && line.body == "0 0" && line.shape() != self.shape;
            if is_answer || is_end_mark || !self.claims(line, line.follows_blank) {
                break;
            }
            self.extent.end = at + 1;
        }
    }

    fn row_count(&self) -> usize {
        self.lines[self.extent.clone()]
            .iter()
            .filter(|line| line.role == Role::Cells && !self.is_comment(line))
            .count()
    }

    /// An answer as wide as the board, after a blank line and after all the rows that were stated.
    fn drop_answer(&mut self, header: Option<Header<'_>>) {
        let last = &self.lines[self.extent.end - 1];
        if self.extent.len() > 2
            && last.follows_blank
            && !self.lines[self.extent.start + 1].follows_blank
            && !self.profile.has_scenery(last)
            && header.is_some_and(|header| header.fits(self.row_count() - 1, self.shape.2))
        {
            self.extent.end -= 1;
        }
    }

    /// Rows of one length that are indented differently may have spaces for empty cells.
    fn check_indents(&self, reader: &Reader<'a>) -> Result<(), Error> {
        let rows = || {
            self.lines[self.extent.clone()]
                .iter()
                .filter(|line| line.role == Role::Cells)
        };
        let indent = |line: &Line<'_>| offset(line.text, line.body);
        let margins = |line: &Line<'_>| line.text.len() - line.body.len();
        let first = &self.lines[self.extent.start];
        let is_padded = |line: &Line<'_>| {
            margins(line) == margins(first) && line.text.trim_matches(' ') == line.body
        };
        match rows().find(|line| indent(line) != indent(first)) {
            Some(line) if self.shape.1 == Split::Packed && rows().all(is_padded) => {
                let message =
                    "the spaces round these rows could be empty cells; write those with a symbol";
                Err(reader.error(ErrorKind::Ambiguous, line.text, message))
            }
            _ => Ok(()),
        }
    }

    fn skip_the_rest(
        &self,
        reader: &mut Reader<'a>,
        header: Option<Header<'a>>,
    ) -> Result<(), Error> {
        let above = &self.lines[..self.extent.start];
        let below = &self.lines[self.extent.end..];
        for line in above.last().into_iter().chain(below.first()) {
            let is_underline =
                above.len() > 1 && above.last().is_some_and(|last| last.text == line.text);
            if line.role == Role::Rule
                && line.shape() == self.shape
                && line.split == Split::Packed
                && reader.alphabet.is_open()
                && !is_underline
            {
                let message = "this could be a rule or a row of cells; remove it, or put spaces between the cells";
                return Err(reader.error(ErrorKind::Ambiguous, line.body, message));
            }
        }
        for side in [above, below] {
            let live: Vec<_> = side
                .iter()
                .filter(|line| !self.is_comment(line))
                .copied()
                .collect();
            if let Some(row) = first_plain_rows(&live, &reader.alphabet, 2) {
                return Err(reader.second_board(row));
            }
        }
        for line in above.iter().chain(below) {
            let is_size =
                header.is_some_and(|header| header.sides().is_some() && header.text == line.body);
            let is_frame = line.role == Role::Rule && line.shape() != self.shape;
            let is_plain = matches!(line.role, Role::Fence | Role::Syntax) && line.remark.is_none();
            if !(is_size && line.width == 2 && !self.profile.has_digits() || is_frame || is_plain) {
                reader.skip(line.text);
            }
        }
        Ok(())
    }
}

/// A word above or below the board that happens to be as long as a row, such as `Tiny`.
fn demote_titles<'a>(
    lines: &mut [Line<'a>],
    is_row: impl Fn(&Line<'_>) -> bool,
    alphabet: &Alphabet<'a>,
) {
    let rows: Vec<_> = (0..lines.len()).filter(|&at| is_row(&lines[at])).collect();
    let [first, second, ..] = rows[..] else {
        return;
    };
    let before_last = rows[rows.len() - 2];
    let last = rows[rows.len() - 1];
    let is_wordy = |at: usize| has_word(lines[at].body);
    let plain: Vec<_> = rows
        .iter()
        .filter(|&&at| !is_wordy(at))
        .map(|&at| &lines[at])
        .collect();
    if plain.len() * 2 <= rows.len() {
        return;
    }
    let profile = RowProfile::new(*alphabet, &plain);
    let is_apart =
        |upper: usize, lower: usize| upper + 1 < lower && lines[upper + 1].role != Role::Rule;
    let is_title = |at: usize, is_apart: bool| {
        // Whether a word next to the rows is cells is the puzzle's to say, if it takes any symbol.
        let is_capitalised = lines[at].body.starts_with(char::is_uppercase)
            && lines[at].width > 3
            && lines[at].split == Split::Packed;
        is_wordy(at)
            && !profile.could_be_row(&lines[at])
            && (is_apart
                || !alphabet.is_open()
                || is_capitalised
                    && !alphabet.is_whole(rows.iter().flat_map(|&row| lines[row].row().cells()))
                    && alphabet.is_whole(plain.iter().flat_map(|line| line.row().cells())))
    };
    let titles = [
        (first, is_title(first, is_apart(first, second))),
        (last, is_title(last, is_apart(before_last, last))),
    ];
    for (at, _) in titles.into_iter().filter(|&(_, is_title)| is_title) {
        lines[at].role = Role::Prose;
    }
}

/// Blank lines after some rows and not others may part boards. `gaps` are the rows that follow one.
fn check_gaps<'a>(reader: &mut Reader<'a>, draft: &Draft<'a>, gaps: &[usize]) -> Result<(), Error> {
    let rows = &draft.rows;
    let is_stated = draft
        .header
        .is_some_and(|header| header.fits(rows.len(), rows[0].width()));
    if gaps.is_empty() || gaps.len() + 1 == rows.len() || is_stated {
        return Ok(());
    }
    let starts = [0].into_iter().chain(gaps.iter().copied());
    let ends = gaps.iter().copied().chain([rows.len()]);
    let mut boards = starts
        .zip(ends)
        .filter(|&(start, end)| reader.is_whole(&rows[start..end]));
    if let Some((second, _)) = boards.nth(1) {
        let message = "this looks like a second board; if it is not, remove the gap above it";
        return Err(reader.error(ErrorKind::SeveralBoards, rows[second].text, message));
    }
    reader.assume(
        rows[gaps[0]].text,
        "read the rows on both sides of the gap as one board",
    );
    Ok(())
}
