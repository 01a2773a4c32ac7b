//! Finds the bracketed lists in a text, in one pass and without keeping their items.

use grid_core::{Size, SizeError};

use crate::chars::{after, before, is_integer, is_quote, last_line, offset, through, trim_start};
use crate::escape::quoted;
use crate::lexer::{Lexer, Token};
use crate::reader::Reader;
use crate::row::{Row, Split};
use crate::{Error, ErrorKind};

const MAX_DEPTH: usize = 32;
/// Enough for a statement with a few brackets for each row.
const MAX_LISTS: usize = 4 * Size::MAX_SIDE;

/// A list with no list inside it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flat<'a> {
    /// With its brackets.
    pub(super) text: &'a str,
    pub(super) strings: usize,
    pub(super) words: usize,
    pub(super) has_commas: bool,
    pub(super) has_semicolons: bool,
    pub(super) margin: Option<u8>,
}

impl<'a> Flat<'a> {
    pub(super) fn items(&self) -> Row<'a> {
        let margin = self.margin;
        Row::new(self.inside(), Split::Items { margin })
    }

    pub(super) fn inside(&self) -> &'a str {
        &self.text[1..self.text.len() - 1]
    }

    pub(super) fn is_round(&self) -> bool {
        self.text.starts_with('(')
    }

    pub(super) fn len(&self) -> usize {
        self.strings + self.words
    }
}

/// A flat list, or a list of them.
#[derive(Debug)]
pub(super) struct List<'a> {
    pub(super) text: &'a str,
    /// Never empty.
    pub(super) flats: Vec<Flat<'a>>,
    pub(super) is_nested: bool,
}

/// A bracket that is open.
#[derive(Debug, Default)]
struct Frame<'a> {
    own: Flat<'a>,
    children: Vec<List<'a>>,
    /// The words since the last comma, which are code if a bracket follows: `new int {`.
    pending_words: usize,
    last_item: &'a str,
    is_code: bool,
}

pub(super) fn scan<'a>(reader: &Reader<'a>) -> Result<Vec<List<'a>>, Error> {
    let mut scanner = Scanner {
        reader,
        open: Vec::new(),
        found: Vec::new(),
        flats: 0,
    };
    let mut rest = reader.text;
    while let Some(at) = rest
        .bytes()
        .position(|byte| matches!(byte, b'(' | b'[' | b'{'))
    {
        rest = scanner.outermost(&rest[at..])?;
    }
    scanner
        .found
        .sort_by_key(|list| offset(reader.text, list.text));
    Ok(scanner.found)
}

struct Scanner<'r, 'a> {
    reader: &'r Reader<'a>,
    open: Vec<Frame<'a>>,
    found: Vec<List<'a>>,
    /// How many flat lists have been kept.
    flats: usize,
}

impl<'a> Scanner<'_, 'a> {
    /// Reads from an opening bracket to its match, and returns what follows.
    fn outermost(&mut self, text: &'a str) -> Result<&'a str, Error> {
        let line = trim_start(last_line(before(self.reader.text, text)));
        let margin = line
            .bytes()
            .next()
            .filter(|marker| b"/#*>-%;".contains(marker));
        let margin = if line.starts_with("/*") {
            Some(b'*')
        } else {
            margin
        };
        let margin = if line.starts_with(">>>") {
            Some(b'.')
        } else {
            margin
        };
        let mut lexer = Lexer::new(text, margin);
        while let Some(token) = lexer.next() {
            match (token, self.open.last_mut()) {
                (Token::Open(bracket), _) => self.push(bracket, margin)?,
                (_, None) => return Ok(&text[1..]),
                (Token::Close(bracket), _) => self.close(bracket)?,
                (Token::Unclosed(line), _) => self.unclosed_quote(line)?,
                (token, Some(frame)) => frame.add(token),
            }
            if self.open.is_empty() {
                return Ok(lexer.rest());
            }
        }
        self.abandon()?;
        Ok("")
    }

    fn push(&mut self, bracket: &'a str, margin: Option<u8>) -> Result<(), Error> {
        if self.open.len() == MAX_DEPTH {
            let message = format!("brackets are nested over the limit of {MAX_DEPTH} deep");
            return Err(self.reader.error(ErrorKind::OverLimit, bracket, message));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.own.words -= std::mem::take(&mut parent.pending_words);
        }
        let own = Flat {
            text: bracket,
            margin,
            ..Flat::default()
        };
        self.open.push(Frame {
            own,
            last_item: bracket,
            ..Frame::default()
        });
        Ok(())
    }

    fn close(&mut self, bracket: &'a str) -> Result<(), Error> {
        let is_match = |frame: &mut Frame<'_>| {
            matches!(
                (frame.own.text, bracket),
                ("(", ")") | ("[", "]") | ("{", "}")
            )
        };
        let Some(mut frame) = self.open.pop_if(is_match) else {
            return self.abandon();
        };
        let text = through(self.reader.text, frame.own.text, bracket);
        frame.own.text = text;

        let is_pure = !frame.is_code && frame.own.len() == 0;
        let list = match &frame.children[..] {
            [] if self.is_subscript(&frame.own) => return Ok(()),
            [] if !frame.is_code => {
                self.flats += 1;
                List {
                    text,
                    flats: vec![frame.own],
                    is_nested: false,
                }
            }
            [only]
                if is_pure
                    && (only.is_nested || frame.own.is_round() && !only.flats[0].is_round()) =>
            {
                frame.children.remove(0)
            }
            [_, ..] if is_pure && frame.holds_rows() => {
                let flats = frame.children.iter().map(|child| child.flats[0]).collect();
                List {
                    text,
                    flats,
                    is_nested: true,
                }
            }
            _ => {
                if frame.mixes_rows_and_items() {
                    let message =
                        "this list mixes lists with other items; expected a row in each place";
                    return Err(self
                        .reader
                        .error(ErrorKind::Syntax, frame.last_item, message));
                }
                if let Some(parent) = self.open.last_mut() {
                    parent.is_code = true;
                }
                self.found.append(&mut frame.children);
                return Ok(());
            }
        };
        let siblings = self
            .open
            .last_mut()
            .map_or(&mut self.found, |parent| &mut parent.children);
        siblings.push(list);
        if self.flats > MAX_LISTS {
            return Err(self.reader.over_limit(bracket, SizeError::TooManyRows));
        }
        Ok(())
    }

    /// The brackets of `board[0]` or `int[4][4]`.
    fn is_subscript(&self, flat: &Flat<'_>) -> bool {
        let name = before(self.reader.text, flat.text);
        let follows_name =
            name.ends_with(|c: char| c.is_alphanumeric() || c == '_') && !name.ends_with("%w");
        let is_chained = name.ends_with(']')
            || after(self.reader.text, flat.text)
                .starts_with(|c: char| c == '[' || c.is_alphabetic());
        let is_index = flat.len() == 1 && is_integer(flat.inside());
        flat.text.starts_with('[')
            && flat.strings == 0
            && (follows_name && flat.len() <= 2 || is_chained && is_index && self.open.is_empty())
    }

    /// An apostrophe in prose and a string of several lines are left to be read as lines.
    fn unclosed_quote(&mut self, line: &'a str) -> Result<(), Error> {
        let is_list = |frame: &Frame<'_>| {
            frame.own.strings > 0 || frame.own.text == "[" && frame.own.words == 0
        };
        let is_text_block =
            line.chars().all(is_quote) || line.starts_with("\"\"\"") || line.starts_with("'''");
        if self.open.last().is_some_and(is_list) && !is_text_block {
            let message = "this quote is never closed; expected another on the same line";
            return Err(self.reader.error(ErrorKind::Syntax, line, message));
        }
        for mut frame in self.open.drain(..) {
            self.found.append(&mut frame.children);
        }
        Ok(())
    }

    /// Gives up on the open brackets. That is an error if they had begun a list, as rows may be lost.
    fn abandon(&mut self) -> Result<(), Error> {
        while let Some(mut frame) = self.open.pop() {
            let own = frame.own;
            let has_items =
                own.strings > 0 || !frame.children.is_empty() || own.has_commas && !own.is_round();
            if has_items && !frame.is_code {
                let message = format!(
                    "this {} is never closed; expected its match after the last row",
                    quoted(own.text)
                );
                return Err(self.reader.error(ErrorKind::Syntax, own.text, message));
            }
            self.found.append(&mut frame.children);
        }
        Ok(())
    }
}

impl<'a> Frame<'a> {
    #[inline]
    fn add(&mut self, token: Token<'a>) {
        let pending_words = std::mem::take(&mut self.pending_words);
        match token {
            Token::Word(word) => {
                self.own.words += 1;
                self.last_item = word;
                let is_name =
                    word.len() > 1 && !word.starts_with(|c: char| c.is_ascii_digit() || c == '-');
                self.pending_words = if is_name || matches!(word, "&" | "c" | "@") {
                    pending_words + 1
                } else {
                    0
                };
            }
            Token::Quoted(text) => {
                self.own.strings += 1;
                self.last_item = text;
            }
            Token::Comma(_) => self.own.has_commas = true,
            Token::Semicolon(_) => self.own.has_semicolons = true,
            Token::Binding => self.is_code = true,
            _ => {}
        }
    }

    /// `[[0; 4], [1, 1]]` is not two rows of two.
    fn holds_rows(&self) -> bool {
        self.children
            .iter()
            .all(|child| !(child.is_nested || self.own.has_commas && child.flats[0].has_semicolons))
    }

    /// An argument list has one list among its items. Anything else is a damaged board.
    fn mixes_rows_and_items(&self) -> bool {
        let is_block = self.is_code || self.own.has_semicolons;
        match &self.children[..] {
            _ if is_block => false,
            [only] => {
                !only.is_nested
                    && !self.own.is_round()
                    && self.own.strings > usize::from(!only.flats[0].is_round())
            }
            [first, ..] => !self.own.is_round() && (self.own.len() > 0 || !first.is_nested),
            [] => false,
        }
    }
}
