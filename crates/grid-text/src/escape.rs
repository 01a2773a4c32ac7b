//! The one way to show a user's text.

use std::borrow::Cow;
use std::fmt;

use crate::chars::is_invisible;

const MOST_QUOTED_CHARS: usize = 32;

/// Whether printing `c` could steer a terminal, split a line, reorder the text or hide a difference.
pub fn is_unprintable(c: char) -> bool {
    // Boards are stored with these escaped, so a change here changes their text.
    c.is_control()
        || matches!(
            c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes each character that [`is_unprintable`], or that `also` picks, as `\u{1b}`.
///
/// ```
/// assert_eq!(grid_text::escape("a b\n", |c| c == ' '), r"a\u{20}b\u{a}");
/// ```
pub fn escape(text: &str, also: impl Fn(char) -> bool) -> Cow<'_, str> {
    let is_escaped = |c| is_unprintable(c) || also(c);
    if !text.contains(is_escaped) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        match is_escaped(c) {
            true => shown.extend(c.escape_unicode()),
            false => shown.push(c),
        }
    }
    shown.into()
}

/// A user's text for a message: escaped, cut short if it is long, and in single quotes, or in
/// backquotes with the `#` flag.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(
    /// The text.
    pub &'a str,
);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if f.alternate() { '`' } else { '\'' };
        let (shown, rest) = match self.0.char_indices().nth(MOST_QUOTED_CHARS) {
            Some((cut, _)) => (&self.0[..cut], "…"),
            None => (self.0, ""),
        };
        let shown = shown.replace('\n', "\\n").replace('\t', "\\t");
        write!(f, "{mark}{}{rest}{mark}", escape(&shown, is_invisible))
    }
}

/// Pasted text, which may run over several lines, as one line in backquotes.
pub(crate) fn quoted(text: &str) -> String {
    let start = crate::chars::head(text).replace(['\t', '\n', '\r'], " ");
    format!("{:#}", Quoted(&start))
}
