//! Takes off what wraps a row on its line: comment markers, numbers, quotes and labels.

use crate::chars::{
    DELIMITERS, after, has_word, head, is_bracket, is_punctuation, is_quote, trim, trim_start,
};
use crate::labels::{Label, leading_label};
use crate::row::Split;

/// One more than any row number has.
const MOST_DIGITS: usize = 5;

/// The comment marker at the start of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    /// One that could be a cell, such as `#`.
    Ambiguous(char),
    Slashes,
}

/// Splits off a comment marker. A `#` counts only before a space and cells that are not spaced.
pub(super) fn strip_marker(line: &str) -> (Option<Marker>, &str) {
    let text = trim_start(line);
    if let Some(rest) = text.strip_prefix("//") {
        return (Some(Marker::Slashes), rest.trim_start_matches(['/', '!']));
    }
    let Some(marker) = text.chars().next().filter(|&c| "#*>-%;•".contains(c)) else {
        return (None, line);
    };
    let rest = text.trim_start_matches(marker);
    let cells = trim(rest);
    let is_set_off = rest.starts_with(|c: char| c.is_whitespace() && c != '\t');
    let is_spaced = Split::of(cells, &DELIMITERS) == Split::Spaced
        || cells.starts_with(DELIMITERS) && !(cells.starts_with('|') && cells.ends_with('|'));
    if is_set_off && !is_spaced && !crate::chars::is_one_symbol(cells) {
        (
            Some(Marker::Ambiguous(marker)),
            rest.trim_start_matches(' '),
        )
    } else {
        (None, line)
    }
}

/// Splits a line into its row and a remark before or after it.
pub(super) fn strip_remark(line: &str) -> (&str, Option<&str>) {
    if let Some((Label::Title, rest)) = leading_label(line)
        && !rest.chars().all(is_punctuation)
        && !has_word(rest)
    {
        return (rest, Some(&line[..line.len() - rest.len()]));
    }
    let is_remark = |&at: &usize| {
        has_word(head(&line[at..])) && !has_word(&line[..at]) || line[at..].starts_with(" //")
    };
    let starts = [" //", "  # ", " <-", " ←"]
        .into_iter()
        .filter_map(|marker| line.find(marker));
    match starts.filter(is_remark).min() {
        Some(at) if !trim(&line[..at]).is_empty() => (&line[..at], Some(&line[at..])),
        _ => (line, None),
    }
}

/// Takes off the ends of a block comment or of a string that spans lines.
pub(super) fn strip_block_ends(line: &str) -> &str {
    let text = trim(line);
    let opened = ["/** ", "/* ", "<pre>", "<code>", "<!--"]
        .iter()
        .fold(text, |text, open| text.strip_prefix(open).unwrap_or(text));
    let inner = [" */", "</pre>", "</code>", "-->"]
        .iter()
        .fold(opened, |text, close| {
            text.strip_suffix(close).unwrap_or(text)
        });
    if inner.len() < text.len() {
        return inner;
    }
    let Some((lead, trail)) = text.split_once(is_quote) else {
        return line;
    };
    let trail = trail.trim_start_matches(is_quote);
    let opens = trim(lead.trim_end_matches(['r', '#', '@', 'R'])).ends_with(['=', '(', '+', ':'])
        || lead.is_empty();
    let is_call = trail.starts_with('.') && has_word(trail);
    let closes = is_call || trail.chars().all(|c| is_punctuation(c) || "#+".contains(c));
    match (opens, closes) {
        _ if trim(lead).ends_with(DELIMITERS) || lead.ends_with('\t') => line,
        (false, true) if is_call || !trail.contains(is_quote) => lead,
        (true, false)
            if !trail.contains(is_quote)
                && !trail.trim_start_matches(' ').starts_with(DELIMITERS) =>
        {
            trail
        }
        _ => line,
    }
}

/// Whether a line holds only the brackets, quotes or comment marks of the code around the rows.
pub(super) fn is_syntax(line: &str) -> bool {
    let text = trim(line);
    let is_mark = |c| is_quote(c) || is_bracket(c) || c == '\\';
    let quote_runs = head(text)
        .split(|c| !is_quote(c))
        .filter(|run| !run.is_empty())
        .count();
    matches!(text, "/*" | "/**" | "*/")
        || text.chars().all(|c| is_mark(c) || " +;,#".contains(c))
            && text.contains(is_mark)
            && quote_runs < 2
            && text.matches('#').count() <= quote_runs
}

/// Something that wraps a row only if the next or the previous line has it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrapper {
    /// `3: row`, `3. row` or `row 3: row`.
    Number(usize),
    /// One string, with any code round it.
    Quotes,
    Brackets,
}

impl Wrapper {
    pub(super) fn of(line: &str) -> Option<(Self, &str)> {
        let text = trim(line);
        if let Some((_, rest)) = text.split_once(is_quote)
            && let Some((inside, trail)) = rest.trim_start_matches(is_quote).split_once(is_quote)
            && !trail.trim_start_matches(is_quote).contains(is_quote)
            && !text.starts_with(DELIMITERS)
            && trail.matches(DELIMITERS).count() < 2
        {
            return Some((Self::Quotes, inside));
        }
        let bracketed = text.trim_end_matches([',', ';']).strip_prefix(is_bracket);
        if let Some(inside) = bracketed.and_then(|rest| rest.strip_suffix(is_bracket)) {
            return Some((Self::Brackets, inside));
        }
        let numbered = trim_start(
            ["row", "Row", "line", "Line"]
                .iter()
                .find_map(|name| text.strip_prefix(name))
                .unwrap_or(text),
        );
        let digits = &numbered[..numbered
            .bytes()
            .take(MOST_DIGITS)
            .take_while(u8::is_ascii_digit)
            .count()];
        let rest = after(numbered, digits);
        let row = [": ", ". ", ") ", ":\t", "행: "]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark))?;
        // `1. 0. 2.` is a row of floats.
        let is_float = rest.starts_with('.')
            && row.ends_with('.')
            && row.contains(". ")
            && row.starts_with(|c: char| c.is_ascii_digit());
        (!is_float).then_some((Self::Number(digits.parse().ok()?), row))
    }

    pub(super) fn continues(self, previous: Self) -> bool {
        match (previous, self) {
            (Self::Number(previous), Self::Number(next)) => previous + 1 == next,
            _ => previous == self,
        }
    }
}
