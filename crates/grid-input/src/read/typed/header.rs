//! Where the header and the board of the typed form are, and how a setting may be spelt.

use std::ops::Range;

use crate::error::span_in;
use crate::level::Key;

/// The keys that are neither a rule nor an expected result.
const OTHER_KEYS: [&str; 5] = ["name", "target", "game_id", "barriers", "rules"];
const FENCES: [&str; 2] = ["```", "~~~"];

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
        self.value_with(|_, _| false)
    }

    /// The same, but a word that `is_value`, given its index, starts no comment.
    pub(crate) fn value_with(&self, is_value: impl Fn(usize, &str) -> bool) -> &'a str {
        let whole = self.whole_value;
        let mut words = whole.split_whitespace().enumerate();
        let comment = words.find(|&(index, word)| word.starts_with('#') && !is_value(index, word));
        whole[..comment.map_or(whole.len(), |(_, it)| span_in(whole, it).start)].trim_end()
    }

    pub(super) fn is_rule(&self) -> bool {
        !OTHER_KEYS.contains(&self.key) && Key::named(self.key).is_none()
    }

    pub(super) fn is_known(&self) -> bool {
        !self.is_rule() || respellable_keys().any(|key| key == self.key)
    }
}

/// An expected result that is spelt otherwise is an error, since `--bless` must find it again.
fn respellable_keys() -> impl Iterator<Item = &'static str> {
    let rules = sacheon::rule_names().iter().chain(ricochet::rule_names());
    rules.copied().chain(OTHER_KEYS)
}

/// The lines without their ends, which are LF, CRLF or CR, and without trailing spaces.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    whole_lines(text).map(str::trim_end)
}

fn whole_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = text.split_terminator('\n');
    lines.flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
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
/// holds a header, and no setting stands outside it.
pub(super) fn level_in(text: &str) -> (&str, Range<usize>) {
    let text_start = text.len() - text.trim_start_matches('\u{feff}').len();
    let fenced = FENCES.into_iter().find_map(|fence| {
        // Most texts have none, and some are huge.
        memchr::memmem::find(text.as_bytes(), fence.as_bytes())?;
        let mut fences = lines(&text[text_start..]).filter(|line| is_fence(line, fence));
        let opening = span_in(text, fences.next()?);
        let closing = (fences.next_back()).map_or(text.len()..text.len(), |it| span_in(text, it));
        let level = &text[opening.end..closing.start];
        let is_setting = |line| Setting::of(line).is_some_and(|it| it.is_known());
        let is_level = is_setting(header(level).next()?)
            && !lines(&text[text_start..opening.start]).any(is_setting)
            && !lines(&text[closing.end..]).any(is_setting);
        is_level.then_some((level, opening.start..closing.end))
    });
    fenced.unwrap_or((&text[text_start..], 0..text.len()))
}

/// The board in what follows a header, without the blank lines and any code fence round it.
pub(super) fn board_in(rest: &str) -> &str {
    let board = without_blank_ends(rest);
    let mut lines = lines(board);
    match lines.next().zip(lines.next_back()) {
        Some((top, bottom))
            if FENCES.contains(&bottom)
                && is_fence(top, bottom)
                && !lines.any(|row| row.contains(&bottom[..1])) =>
        {
            without_blank_ends(&board[span_in(board, top).end..span_in(board, bottom).start])
        }
        _ => board,
    }
}

/// Spaces that end the last line stay, since they may be cells. So does a row of blank cells between tabs.
fn without_blank_ends(text: &str) -> &str {
    let is_filled = |line: &&str| !line.trim().is_empty();
    let tabs = |line: &str| line.matches('\t').count();
    let row_tabs = whole_lines(text).find(is_filled).map_or(0, tabs);
    let is_row = |line: &&str| is_filled(line) || row_tabs > 0 && tabs(line) == row_tabs;
    match whole_lines(text)
        .find(is_row)
        .zip(whole_lines(text).rfind(is_row))
    {
        Some((top, bottom)) => &text[span_in(text, top).start..span_in(text, bottom).end],
        None => &text[text.len()..],
    }
}

/// The fence alone, or with the name of a language.
fn is_fence(line: &str, fence: &str) -> bool {
    let language = line.trim_start().strip_prefix(fence);
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase()))
}
