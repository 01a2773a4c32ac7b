//! Where the header and the board of the typed form are, and how a setting may be spelt.

use std::ops::Range;

use super::FromRecord;
use crate::error::span_in;
use crate::level::Key;

/// The keys that are neither a rule nor an expected result.
const OTHER_KEYS: [&str; 4] = ["name", "target", "game_id", "barriers"];
const FENCE: &str = "```";

/// A `key: value` line.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    /// As a record spells it, if it is a rule or one of [`OTHER_KEYS`].
    pub(crate) key: &'a str,
    pub(crate) written_key: &'a str,
    /// With any comment after it.
    pub(crate) whole_value: &'a str,
}

impl<'a> Setting<'a> {
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let (key, value) = line.split_once(':')?;
        let written_key = key.trim();
        let is_spelling_of = |known: &&str| {
            let plain = |byte: u8| match byte {
                b'-' | b' ' => b'_',
                _ => byte.to_ascii_lowercase(),
            };
            written_key.bytes().map(plain).eq(known.bytes())
        };
        Some(Self {
            key: respellable_keys()
                .find(is_spelling_of)
                .unwrap_or(written_key),
            written_key,
            whole_value: value.trim(),
        })
    }

    /// Without a comment, which starts at a `#` that begins a word.
    pub(crate) fn value(&self) -> &'a str {
        self.value_with(|_| false)
    }

    /// The same, but a word that `is_value` starts no comment.
    pub(crate) fn value_with(&self, is_value: impl Fn(&str) -> bool) -> &'a str {
        let whole = self.whole_value;
        let mut words = whole.split_whitespace();
        let comment = words.find(|word| word.starts_with('#') && !is_value(word));
        whole[..comment.map_or(whole.len(), |it| span_in(whole, it).start)].trim_end()
    }

    pub(super) fn is_rule(&self) -> bool {
        !OTHER_KEYS.contains(&self.key) && Key::named(self.key).is_none()
    }

    fn is_known(&self) -> bool {
        !self.is_rule() || respellable_keys().any(|key| key == self.key)
    }
}

/// An expected result that is spelt otherwise is an error, since `--bless` must find it again.
fn respellable_keys() -> impl Iterator<Item = &'static str> {
    let rules = sacheon::Board::RULES.iter().chain(ricochet::Board::RULES);
    rules.copied().chain(OTHER_KEYS)
}

/// The lines without their ends, which are LF, CRLF or CR, and without trailing spaces.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = text.split_terminator('\n');
    let lines = lines.flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    lines.map(str::trim_end)
}

/// The line end that `text` uses.
pub(crate) fn line_end(text: &str) -> &'static str {
    let mut ends = ["\r\n", "\n", "\r"].into_iter();
    ends.find(|end| text.contains(end)).unwrap_or("\n")
}

/// The lines up to the first blank one that follows a setting, without comments.
pub(super) fn header(level: &str) -> impl Iterator<Item = &str> {
    let lines = lines(level).filter(|line| !line.starts_with('#'));
    (lines.skip_while(|line| line.is_empty())).take_while(|line| !line.is_empty())
}

/// The part of `text` that is the level, and that part with its code fence. A fence counts if it
/// holds a header, and no setting stands before it.
pub(super) fn level_in(text: &str) -> (&str, Range<usize>) {
    let text_start = text.len() - text.trim_start_matches('\u{feff}').len();
    let fenced = [FENCE, "~~~"].into_iter().find_map(|fence| {
        // Most texts have none, and some are huge.
        memchr::memmem::find(text.as_bytes(), fence.as_bytes())?;
        let mut fences = lines(&text[text_start..]).filter(|line| is_fence(line, fence));
        let opening = span_in(text, fences.next()?);
        let closing = (fences.next_back()).map_or(text.len()..text.len(), |it| span_in(text, it));
        let level = &text[opening.end..closing.start];
        let is_setting = |line| Setting::of(line).is_some_and(|it| it.is_known());
        let is_level = is_setting(header(level).next()?)
            && !lines(&text[text_start..opening.start]).any(is_setting);
        is_level.then_some((level, opening.start..closing.end))
    });
    fenced.unwrap_or((&text[text_start..], 0..text.len()))
}

/// The board in what follows a header, without the blank lines and any code fence round it.
pub(super) fn board_in(rest: &str) -> &str {
    let board = without_blank_ends(rest);
    let mut lines = lines(board);
    match lines.next().zip(lines.next_back()) {
        Some((top, bottom)) if is_fence(top, FENCE) && bottom == FENCE => {
            without_blank_ends(&board[span_in(board, top).end..span_in(board, bottom).start])
        }
        _ => board,
    }
}

/// Spaces that end the last line stay, since they may be cells.
fn without_blank_ends(text: &str) -> &str {
    let Some(top) = lines(text).find(|line| !line.is_empty()) else {
        return &text[text.len()..];
    };
    let filled = text.trim_end().len();
    let end = (text[filled..].find(['\r', '\n'])).map_or(text.len(), |length| filled + length);
    &text[span_in(text, top).start..end]
}

/// The fence alone, or with the name of a language.
fn is_fence(line: &str, fence: &str) -> bool {
    let language = line.trim_start().strip_prefix(fence);
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase()))
}
