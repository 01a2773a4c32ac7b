//! A user's text, made safe to show.

use unicode_width::UnicodeWidthStr;

/// One long word must not widen every cell.
const MOST_COLUMNS: usize = 12;
/// Combining marks take no columns, so their number needs a limit of its own.
const MOST_CHARS: usize = 48;

/// Writes as `\u{1b}` whatever a terminal would act on or XML forbids.
pub(crate) fn escape(text: impl Iterator<Item = char>) -> String {
    let mut shown = String::new();
    for c in text {
        let steers = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || steers || matches!(c, '\u{fffe}' | '\u{ffff}') {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// What a piece shows for `text`: escaped, visible and short.
pub(crate) fn for_piece(text: &str) -> String {
    let mut shown = escape(text.chars().take(MOST_CHARS));
    if shown.trim().width() == 0 {
        shown = shown.escape_unicode().to_string();
    }
    if shown.width() > MOST_COLUMNS || text.chars().nth(MOST_CHARS).is_some() {
        while shown.width() >= MOST_COLUMNS {
            shown.pop();
        }
        shown.push('…');
    }
    shown
}
