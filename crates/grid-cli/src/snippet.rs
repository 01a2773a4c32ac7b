//! Users' text, made short and safe for a terminal.

use std::ops::Range;

use grid_records::Place;

/// The most characters of a line that are shown on each side of a fault.
const CONTEXT: usize = 36;
/// Three dots would pass for empty cells.
const ELLIPSIS: &str = "…";

/// The part of one line that holds a fault.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub(crate) name: String,
    /// Counted from 1, like `column`.
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) text: String,
    /// The fault's bytes in `text`.
    pub(crate) span: Range<usize>,
}

impl Excerpt {
    pub(crate) fn new(name: &str, text: &str, place: &Place) -> Self {
        let start = place.span.start;
        let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let rest = text[start..].find(['\n', '\r']);
        let line_end = rest.map_or(text.len(), |length| start + length);
        let end = place.span.end.min(line_end);

        let before = &text[line_start..start];
        let mut shown = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("{ELLIPSIS}{}", printable(&before[cut..])),
            None => printable(before),
        };
        let shown_start = shown.len();
        let cut = text[start..line_end].char_indices().nth(CONTEXT);
        let cut = cut.map_or(line_end, |(length, _)| start + length);
        shown += &printable(&text[start..end.min(cut)]);
        let span = shown_start..shown.len();
        shown += &printable(&text[end.min(cut)..cut]);
        if cut < line_end {
            shown += ELLIPSIS;
        }
        Self {
            name: printable(name),
            line: place.line,
            column: place.column,
            text: shown,
            span,
        }
    }
}

/// `text` with tabs as spaces, and other unprintable characters as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    grid_text::escape(&text.replace('\t', " "), |_| false).into()
}
