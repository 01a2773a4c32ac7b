use crate::chars::{head, is_punctuation, narrow};
use crate::number::{is_wide_digit, plain_integer, wide_integer};

const PRINTABLE_ASCII: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;

type WholeTest = fn(&mut dyn Iterator<Item = &str>) -> bool;

/// The symbols of a puzzle, which tell its rows from the text around them.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet<'a> {
    empty: &'a str,
    others: &'a str,
    /// What a blank cell reads as.
    blank: &'a str,
    /// Bit `c` says that the ASCII character `c` is listed.
    listed_ascii: u128,
    open: bool,
    is_whole: Option<WholeTest>,
}

impl<'a> Alphabet<'a> {
    /// A cell is one character of `empty` or of `others`, and anything else is an error.
    ///
    /// A blank spreadsheet cell reads as the first character of `empty`.
    pub fn closed(empty: &'a str, others: &'a str) -> Self {
        let ascii = empty.bytes().chain(others.bytes()).filter(u8::is_ascii);
        Self {
            empty,
            others,
            blank: &empty[..empty.chars().next().map_or(0, char::len_utf8)],
            listed_ascii: ascii.fold(0, |bits, byte| bits | 1 << byte),
            open: false,
            is_whole: None,
        }
    }

    /// A cell is any character, word or number. Those of `empty` and `obstacles` are the ones that
    /// mark a line as a row.
    ///
    /// A blank spreadsheet cell reads as the first character of `empty`.
    pub fn open(empty: &'a str, obstacles: &'a str) -> Self {
        Self {
            open: true,
            ..Self::closed(empty, obstacles)
        }
    }

    /// Adds a test of whether some cells make a whole board, such as "there is one goal".
    ///
    /// The reader asks only when a text can be read in two ways: is `3 2` a size or a row, and does
    /// a blank line part two boards? Without the test it refuses more texts as ambiguous.
    #[must_use]
    pub fn whole_when(self, is_whole: fn(&mut dyn Iterator<Item = &str>) -> bool) -> Self {
        Self {
            is_whole: Some(is_whole),
            ..self
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.open
    }

    #[inline]
    pub(crate) fn lists(&self, c: char) -> bool {
        if c.is_ascii() {
            self.listed_ascii >> c as u32 & 1 == 1
        } else {
            self.empty.contains(c) || self.others.contains(c)
        }
    }

    /// Whether `c` is a listed symbol that words and numbers do not have, such as `.` or `#`.
    pub(crate) fn is_scenery(&self, c: char) -> bool {
        let c = if c == '…' { '.' } else { narrow(c) };
        self.lists(c) && !c.is_alphanumeric()
    }

    pub(crate) fn is_empty_symbol(&self, symbol: &str) -> bool {
        only_char(symbol).is_some_and(|c| self.empty.contains(c))
    }

    /// Whether at least half of the start of `text` is listed, leaving punctuation aside.
    pub(crate) fn mostly_lists(&self, text: &str) -> bool {
        let symbols = head(text).chars().filter(|&c| !is_punctuation(c));
        let vote = |c| {
            if self.lists(narrow(c)) || self.is_scenery(c) {
                1
            } else {
                -1
            }
        };
        symbols.map(vote).sum::<i32>() >= 0
    }

    /// Whether `cell` is more likely a row of its own than a word, as `A.*B` is and `St.` is not.
    pub(crate) fn is_run_of_cells(&self, cell: &str) -> bool {
        let cell = head(cell);
        let scenery = cell.chars().filter(|&c| self.is_scenery(c)).count();
        let capitals = cell.chars().all(|c| c.is_uppercase() || self.is_scenery(c));
        !crate::chars::is_one_symbol(cell)
            && (scenery > 1 || scenery == 1 && capitals && !cell.ends_with('#'))
    }

    #[inline]
    pub(crate) fn allows(&self, symbol: &str) -> bool {
        let is_garbage = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        match only_char(symbol) {
            Some(c) if self.lists(c) => true,
            _ if !self.open => false,
            Some(c) => c.is_ascii_alphanumeric() || !is_punctuation(c) && !is_garbage(c),
            None if symbol.bytes().all(|byte| byte.is_ascii_alphanumeric()) => true,
            None => {
                let is_name = |c| c == ' ' && crate::chars::has_word(symbol);
                !symbol.contains(|c| is_garbage(c) || c == '\\' || is_punctuation(c) && !is_name(c))
                    && !self.is_run_of_cells(symbol)
            }
        }
    }

    pub(crate) fn is_whole<'c>(&self, cells: impl Iterator<Item = &'c str>) -> bool
    where
        'a: 'c,
    {
        let mut all_allowed = true;
        let mut symbols = cells
            .map(|cell| self.symbol(cell))
            .inspect(|symbol| all_allowed &= self.allows(symbol));
        let is_whole = self.is_whole.is_none_or(|test| test(&mut symbols));
        symbols.for_each(drop);
        is_whole && all_allowed
    }

    /// The listed symbols, for a message.
    pub(crate) fn listing(&self) -> String {
        let all = || self.empty.chars().chain(self.others.chars());
        let repeats_capital =
            |c: char| c.is_ascii_lowercase() && self.lists(c.to_ascii_uppercase());
        let shown = all().filter(|&c| !repeats_capital(c));
        shown.map(String::from).collect::<Vec<_>>().join(" ")
    }

    /// The symbol that `cell` spells.
    #[inline]
    pub(crate) fn symbol<'c>(&self, cell: &'c str) -> &'c str
    where
        'a: 'c,
    {
        match cell.len() {
            0 => self.blank,
            1 => cell,
            _ => self.respelled(cell),
        }
    }

    fn respelled<'c>(&self, cell: &'c str) -> &'c str {
        match cell {
            "−1" | "–1" | "－1" => "-1",
            "\\*" => "*",
            "…" if self.lists('.') => ".",
            _ => match only_char(cell).map(narrow) {
                Some(c @ '!'..='~') if self.lists(c) => &PRINTABLE_ASCII[c as usize - 0x21..][..1],
                _ if cell.starts_with(is_wide_digit) => wide_integer(cell).unwrap_or(cell),
                Some(_) => cell,
                None => plain_integer(cell).unwrap_or(cell),
            },
        }
    }
}

#[inline]
fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.as_str().is_empty())
}
