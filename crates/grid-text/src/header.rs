//! The size that a text states before its board.

use crate::chars::{head, is_punctuation, offset, through};
use crate::labels::is_among;

/// How far above a board its size may stand, with labels and fences between.
const MOST_LINES_ABOVE: usize = 6;

const SIZE_WORDS: &str = "m n r c h w x by row rows col cols column columns height width size \
    int let const var val 행 열 가로 세로 크기";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Header<'a> {
    pub(crate) text: &'a str,
    pub(crate) first: usize,
    second: Option<usize>,
}

impl<'a> Header<'a> {
    /// A line that is a size and nothing else: `4 5`, `4x5`, `m = 4, n = 5`, `4`, or `4 5 9` with
    /// a parameter of the problem.
    pub(crate) fn line(text: &'a str) -> Option<Self> {
        if head(text).len() < text.len() {
            return None;
        }
        let mut numbers = Vec::new();
        for word in words(text).filter(|word| !is_among(word, SIZE_WORDS)) {
            numbers.push(side(word)?);
        }
        match numbers[..] {
            [first] if !text.contains('#') => Some(Self {
                text,
                first,
                second: None,
            }),
            [first, second] => Some(Self::pair(text, first, second)),
            [first, second, _] if !text.contains('x') => Some(Self::pair(text, first, second)),
            _ => None,
        }
    }

    pub(crate) fn pair(text: &'a str, first: usize, second: usize) -> Self {
        Self {
            text,
            first,
            second: Some(second),
        }
    }

    /// The size in the lines above a board, which are given from the board upwards.
    pub(crate) fn above(text: &'a str, lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut lone: Option<Self> = None;
        for line in lines.take(MOST_LINES_ABOVE) {
            match (Self::line(line).or_else(|| Self::in_title(line)), lone) {
                (
                    Some(
                        pair @ Self {
                            second: Some(_), ..
                        },
                    ),
                    _,
                ) => return Some(pair),
                (Some(upper), Some(lower)) => {
                    return Some(Self::pair(
                        through(text, line, lower.text),
                        upper.first,
                        lower.first,
                    ));
                }
                (Some(number), None) => lone = Some(number),
                (None, Some(_)) => break,
                (None, None) => {}
            }
        }
        lone
    }

    /// The `5x7` of `Level 3 (5x7)`.
    fn in_title(line: &'a str) -> Option<Self> {
        let words: Vec<_> = words(head(line)).collect();
        words.windows(2).find_map(|pair| {
            let text = through(line, pair[0], pair[1]);
            let between = &text[pair[0].len()..text.len() - pair[1].len()];
            let sides = side(pair[0]).zip(side(pair[1]));
            let (first, second) = sides.filter(|_| matches!(between.trim(), "x" | "X" | "×"))?;
            Some(Self::pair(text, first, second))
        })
    }

    /// The last two numbers of the code or table row that leads up to a literal, as in
    /// `solution(4, 5, new String[]`. The bounds in `board[9][9]` are room, not a size.
    pub(crate) fn before_literal(code: &'a str) -> Option<Self> {
        let is_bound = |word: &str| {
            let at = offset(code, word);
            code[..at].ends_with('[') && code[at + word.len()..].starts_with(']')
        };
        let words: Vec<_> = words(code)
            .filter(|word| !is_bound(word) && !is_among(word, SIZE_WORDS))
            .collect();
        let last = words.iter().rposition(|word| side(word).is_some())?;
        let first = words[last.checked_sub(1)?];
        let numbers_a_title = last > 1 && crate::labels::label(words[last - 2]).is_some();
        let sides = side(first)
            .zip(side(words[last]))
            .filter(|_| !numbers_a_title)?;
        Some(Self::pair(
            through(code, first, words[last]),
            sides.0,
            sides.1,
        ))
    }

    /// The two sides in the order written.
    pub(crate) fn sides(self) -> Option<(usize, usize)> {
        Some((self.first, self.second?))
    }

    pub(crate) fn other_side(self, side: usize) -> Option<usize> {
        let (first, second) = self.sides()?;
        (first == side)
            .then_some(second)
            .or((second == side).then_some(first))
    }

    pub(crate) fn fits(self, rows: usize, cols: usize) -> bool {
        self.other_side(rows) == Some(cols) || self.second.is_none() && self.first == rows
    }
}

fn side(word: &str) -> Option<usize> {
    word.parse()
        .ok()
        .filter(|&side| side > 0 && word.starts_with(|c| matches!(c, '1'..='9')))
}

/// Words and numbers, where `4x5` is two numbers, `4행` is one, and `board2` and `1.5` are words.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_punctuation(c) && c != '/' || "=:#×<>".contains(c))
        .flat_map(|word| {
            let is_size = word.starts_with(|c: char| c.is_ascii_digit()) || word.len() == 1;
            word.split(move |c| is_size && matches!(c, 'x' | 'X' | '행' | '열'))
        })
        .filter(|word| !word.is_empty() && !matches!(*word, "*" | "//"))
}
