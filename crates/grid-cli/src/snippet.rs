//! Users' text, made short and safe for a terminal.

use std::ops::Range;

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
    pub(crate) fn new(name: &str, text: &str, span: Range<usize>) -> Self {
        let start = char_start(text, span.start);
        let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let rest = text[start..].find(['\n', '\r']);
        let line_end = rest.map_or(text.len(), |length| start + length);
        let end = char_start(text, span.end.clamp(start, line_end));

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
            line: line_number(text, start),
            column: before.chars().count() + 1,
            text: shown,
            span,
        }
    }
}

/// The line that byte `at` is on, counted from 1. A line ends with LF, CRLF or CR.
pub(crate) fn line_number(text: &str, at: usize) -> usize {
    let bytes = text.as_bytes();
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[..at]);
    1 + ends
        .filter(|&end| !bytes[end..].starts_with(b"\r\n"))
        .count()
}

/// The start of the character that holds byte `at`, or the end of the text.
pub(crate) fn char_start(text: &str, at: usize) -> usize {
    let mut starts = (0..=at.min(text.len())).rev();
    starts.find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// Whether a terminal or a reader of lines would act on `c` rather than show it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with tabs as spaces, and other control characters as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            _ if is_control(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// Both ends of a message that quotes too much of the input.
pub(crate) fn shortened(message: &str) -> String {
    const KEPT: usize = 120;
    if message.len() <= 3 * KEPT {
        return message.to_owned();
    }
    let head = &message[..char_start(message, KEPT)];
    let tail = &message[char_start(message, message.len() - KEPT)..];
    format!("{head}{ELLIPSIS}{tail}")
}
