//! The names of tiles, and the numbers that stand for them in the search.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use grid_text::is_variation_selector;

/// What one cell of a [`Board`](crate::Board) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell<'a> {
    /// Nothing: paths cross it.
    Empty,
    /// Something that never moves or leaves.
    Obstacle,
    /// A tile.
    Tile(Kind<'a>),
}

/// What is written on a tile: a character, a number or a word.
///
/// `Display` is safe to print: it writes spaces and control characters as `\u{20}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind<'a>(pub(crate) Name<'a>);

/// Each text has one form: a numeral that fits is a `Number`, any other character a `Letter`. A tile
/// whose text usually means something else, such as `0`, is a `Word`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Name<'a> {
    Number(u32),
    Letter(char),
    Word(&'a str),
}

impl<'a> Kind<'a> {
    /// The number, if the tile bears one that [`Board::from_numbers`](crate::Board::from_numbers)
    /// could have given it.
    pub fn as_number(self) -> Option<i32> {
        match self.0 {
            Name::Number(number) => Some(number as i32),
            _ => None,
        }
    }

    /// The character, if there is just one.
    pub fn as_char(self) -> Option<char> {
        match self.0 {
            Name::Letter(letter) => Some(letter),
            Name::Number(number) => char::from_digit(number, 10),
            Name::Word(word) => word.parse().ok(),
        }
    }

    /// The kind that bears `symbol`, whatever that usually means.
    pub(crate) fn bearing(symbol: &'a str) -> Self {
        match classify(symbol) {
            Some(Cell::Tile(kind)) => kind,
            _ => Self(Name::Word(symbol)),
        }
    }

    /// Whether its text alone would not be read as a tile.
    pub(crate) fn needs_marking(self) -> bool {
        matches!(self.0, Name::Word(word) if !matches!(classify(word), Some(Cell::Tile(_))))
    }

    /// The text as it was given, with nothing escaped.
    pub fn text(self) -> Cow<'a, str> {
        match self.0 {
            Name::Number(number) => number.to_string().into(),
            Name::Letter(letter) => letter.to_string().into(),
            Name::Word(word) => word.into(),
        }
    }

    #[doc(hidden)]
    pub fn push_to(self, text: &mut String) {
        match self.as_char() {
            Some(letter) => text.push(letter),
            None => text.push_str(&self.text()),
        }
    }
}

impl fmt::Display for Kind<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Name::Number(number) => f.pad(&number.to_string()),
            Name::Letter(letter) => f.pad(&escape(letter.encode_utf8(&mut [0; 4]))),
            Name::Word(word) => f.pad(&escape(word)),
        }
    }
}

/// Writes spaces and unprintable characters as `\u{20}`, and likewise a backslash that would look
/// like that.
pub(crate) fn escape(text: &str) -> String {
    grid_text::escape(&text.replace("\\u{", "\\u{5c}u{"), char::is_whitespace).into()
}

/// What a symbol stands for, or `None` for a negative number other than -1.
pub(crate) fn classify(symbol: &str) -> Option<Cell<'_>> {
    let mut letters = symbol.chars();
    match (letters.next(), letters.next()) {
        (None, _) => Some(Cell::Empty),
        (Some(letter), None) => Some(classify_letter(letter)),
        _ if is_numeral(symbol) => Some(match symbol.parse() {
            Ok(number) => classify_number(number)?,
            Err(_) => Cell::Tile(Kind(Name::Word(symbol.trim_start_matches('0')))),
        }),
        _ if symbol.strip_prefix('-').is_some_and(is_numeral) => {
            classify_number(symbol.parse().ok()?)
        }
        _ => Some(Cell::Tile(Kind(Name::Word(symbol)))),
    }
}

pub(crate) fn classify_letter(letter: char) -> Cell<'static> {
    match letter {
        '.' | '0' => Cell::Empty,
        '*' | '#' => Cell::Obstacle,
        _ => Cell::Tile(Alphabet::Letters.kind(letter.into())),
    }
}

pub(crate) fn classify_number(number: i32) -> Option<Cell<'static>> {
    match number {
        ..-1 => None,
        -1 => Some(Cell::Obstacle),
        0 => Some(Cell::Empty),
        1.. => Some(Cell::Tile(Kind(Name::Number(number as u32)))),
    }
}

pub(crate) fn is_numeral(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How a board's kinds are numbered for the search. Lower numbers come first in an order.
#[derive(Clone, Debug)]
pub enum Alphabet {
    /// By code point.
    Letters,
    /// By value.
    Numbers,
    /// By place in the list.
    Words(Arc<WordList>),
}

#[derive(Debug)]
pub struct WordList {
    words: Vec<String>,
}

impl WordList {
    pub(crate) fn new(mut words: Vec<String>) -> Self {
        words.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)));
        words.dedup();
        Self { words }
    }

    pub(crate) fn place_of(&self, word: &str) -> Option<u32> {
        let place = (self.words).binary_search_by_key(&rank(word), |other| rank(other));
        place.ok().map(|place| place as u32)
    }
}

/// Text goes by code point, with the numerals, by value, where `0` would stand. Every alphabet
/// agrees with this, so the order of two kinds never depends on what else a board holds.
fn rank(word: &str) -> (u8, usize, &str) {
    if is_numeral(word) {
        (1, word.len(), word)
    } else if word < "0" {
        (0, 0, word)
    } else {
        (2, 0, word)
    }
}

impl Alphabet {
    /// The kind that a position numbers `id`.
    #[inline]
    pub fn kind(&self, id: u32) -> Kind<'_> {
        match self {
            Self::Letters => {
                let letter = char::from_u32(id).unwrap_or_default();
                Kind(
                    letter
                        .to_digit(10)
                        .map_or(Name::Letter(letter), Name::Number),
                )
            }
            Self::Numbers => Kind(Name::Number(id)),
            Self::Words(list) => Kind::bearing(&list.words[id as usize]),
        }
    }

    /// The number of `kind`, if this alphabet can spell it.
    pub(crate) fn id(&self, kind: Kind) -> Option<u32> {
        // An emoji is one kind with and without its variation selector.
        let text = kind.text();
        let is_it = |word: &String| grid_text::is_same_symbol(word, &text);
        match self {
            _ if text.contains(is_variation_selector) && !matches!(self, Self::Words(_)) => {
                self.id(Kind::bearing(&text.replace(is_variation_selector, "")))
            }
            Self::Letters => kind.as_char().map(u32::from),
            Self::Numbers => kind.as_number().map(|number| number as u32),
            Self::Words(list) => {
                (list.place_of(&text)).or_else(|| Some(list.words.iter().position(is_it)? as u32))
            }
        }
    }
}
