//! A user's text, made safe to show.

use unicode_width::UnicodeWidthStr;

/// One long word must not widen every cell.
const MOST_COLUMNS: usize = 12;
/// Combining marks take no columns, so their number needs a limit of its own.
const MOST_CHARS: usize = 48;

/// Writes as `\u{1b}` whatever a terminal would act on or XML forbids.
pub(crate) fn escape(text: &str) -> String {
    grid_text::escape(text, |c| matches!(c, '\u{fffe}' | '\u{ffff}')).into()
}

/// What a piece shows for `text`: escaped, visible and short.
pub(crate) fn for_piece(text: &str) -> String {
    let mut shown = escape(&text.chars().take(MOST_CHARS).collect::<String>());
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
