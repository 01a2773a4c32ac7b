//! Tells a damaged row from a title, by how much it resembles the rows that are sound.

use std::collections::BTreeSet;

use super::line::{Line, Role};
use crate::Alphabet;
use crate::chars::{has_word, head, is_integer, is_one_symbol, is_punctuation, narrow, trim};
use crate::row::{Row, Split};

/// A sample is enough, and keeps the time from growing with the board.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_CELLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Capital,
    Small,
    Digit,
    OtherLetter,
    Picture,
    Sign(char),
}

impl Class {
    fn of(c: char) -> Self {
        match c {
            _ if c.is_uppercase() => Self::Capital,
            _ if c.is_lowercase() => Self::Small,
            _ if c.is_numeric() => Self::Digit,
            _ if c.is_alphabetic() => Self::OtherLetter,
            _ if c.is_ascii() => Self::Sign(c),
            _ => Self::Picture,
        }
    }
}

/// What a sample of the sound rows is made of.
pub(super) struct RowProfile<'a> {
    alphabet: Alphabet<'a>,
    split: Split,
    width: usize,
    cells: BTreeSet<&'a str>,
    classes: BTreeSet<Class>,
}

impl<'a> RowProfile<'a> {
    pub(super) fn new(alphabet: Alphabet<'a>, rows: &[&Line<'a>]) -> Self {
        let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS));
        let cells: BTreeSet<_> = sample
            .flat_map(|line| line.row().cells().take(SAMPLE_CELLS))
            .collect();
        let classes = cells
            .iter()
            .flat_map(|cell| head(cell).chars())
            .map(Class::of)
            .collect();
        Self {
            alphabet,
            split: rows[0].split,
            width: rows[0].width,
            cells,
            classes,
        }
    }

    pub(super) fn has_digits(&self) -> bool {
        self.classes.contains(&Class::Digit)
    }

    pub(super) fn uses(&self, cell: &str) -> bool {
        self.cells.contains(cell)
    }

    fn is_familiar(&self, c: char) -> bool {
        self.alphabet.lists(narrow(c))
            || self.alphabet.is_scenery(c)
            || self.alphabet.is_open() && self.classes.contains(&Class::of(c))
    }

    pub(super) fn has_scenery(&self, line: &Line<'_>) -> bool {
        head(line.body).contains(|c| self.alphabet.is_scenery(c))
    }

    pub(super) fn could_be_row(&self, line: &Line<'a>) -> bool {
        let text = trim(line.body);
        if !matches!(line.role, Role::Cells | Role::Prose) {
            return false;
        }
        if text.is_empty() || self.hides_row(text) {
            return !text.is_empty() || line.split == self.split;
        }
        if self.has_the_build_of_a_row(line) {
            return true;
        }
        let words = || {
            head(text)
                .split(is_punctuation)
                .filter(|word| !word.is_empty())
        };
        if self.alphabet.is_open()
            && self
                .cells
                .iter()
                .any(|cell| has_word(cell) && !is_one_symbol(cell))
        {
            let known = words()
                .filter(|word| self.uses(word) || self.alphabet.is_empty_symbol(word))
                .count();
            let is_near = line.role == Role::Cells
                && line.split == self.split
                && line.width.abs_diff(self.width) < 2;
            let repeats = words().collect::<BTreeSet<_>>().len() < words().count();
            return known * 2 >= words().count() || is_near && (known > 0 || repeats);
        }

        let count = words().flat_map(str::chars).count();
        let familiar = words()
            .flat_map(str::chars)
            .filter(|&c| self.is_familiar(c))
            .count();
        let scenery = text
            .trim_start_matches(['#', '*'])
            .trim_end_matches(['.', '*', '#'])
            .matches(|c| self.alphabet.is_scenery(c))
            .count();
        let is_near = count.abs_diff(self.width) <= 2;
        let is_phrase = words()
            .filter(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1)
            .count()
            > 1;
        if has_word(text) && scenery == 0 && count - familiar > 1
            || is_phrase && scenery == 0 && !is_near && text.contains(' ')
        {
            return false;
        }
        let is_heading = text.starts_with("# ") && has_word(text) && count > familiar;
        !is_heading
            && (familiar * 2 >= count
                || line.width == self.width && !has_word(text)
                || count == self.width && !has_word(text))
    }

    /// Split like the rows and nearly as long, whatever its symbols, unless it reads as words.
    fn has_the_build_of_a_row(&self, line: &Line<'_>) -> bool {
        let text = head(trim(line.body));
        let letters: BTreeSet<_> = text.chars().filter(|c| c.is_alphabetic()).collect();
        let is_wordless = match self.split {
            Split::Delimited(_) => !line.row().cells().any(|cell| cell.contains(' ')),
            Split::Packed => {
                !has_word(text)
                    || letters.len() < 3 && (text.is_ascii() || line.width > 2)
                    || line
                        .row()
                        .cells()
                        .any(|cell| self.uses(cell) && !cell.contains(char::is_uppercase))
                    || text
                        .trim_end_matches('.')
                        .contains(|c| self.alphabet.is_scenery(c))
            }
            _ => {
                !has_word(text)
                    || line
                        .row()
                        .cells()
                        .skip(1)
                        .any(|cell| self.uses(cell) && !is_integer(cell))
            }
        };
        line.split == self.split && line.width.abs_diff(self.width) < 2 && is_wordless
    }

    /// Whether a row stands among other words, as in `top: A..B`.
    fn hides_row(&self, text: &str) -> bool {
        let is_row = |word: &str| {
            self.alphabet.is_run_of_cells(word)
                && head(word).chars().all(|c| self.is_familiar(c))
                && Row::new(word, Split::Packed).width() == self.width
        };
        let is_cell = |word: &&str| self.uses(word) && (is_one_symbol(word) || is_integer(word));
        let words = || {
            text.split(|c| is_punctuation(c) || c == ':' || c == '=')
                .filter(|word| !word.is_empty())
        };
        match self.split {
            Split::Packed => words().any(is_row),
            _ => words().filter(is_cell).count() >= self.width.max(3),
        }
    }
}
