//! What single characters mean in pasted text.

use unicode_segmentation::UnicodeSegmentation;

/// Characters between cells, the one that binds most loosely first.
pub(crate) const DELIMITERS: [char; 12] = [
    '|', '│', '┃', '║', '｜', ';', '；', '/', ',', '，', '、', '\t',
];

const SAMPLE_BYTES: usize = 256;

pub(crate) fn is_bar(c: char) -> bool {
    DELIMITERS[..5].contains(&c)
}

/// Marks that web pages and editors leave in text and that nobody sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The ASCII form of a full-width character.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - ('！' as u32 - '!' as u32)) as u8),
        _ => c,
    }
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(
        c,
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '＂'
    )
}

pub(crate) fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}

/// Whether `c` shapes the text and so is never a symbol.
pub(crate) fn is_punctuation(c: char) -> bool {
    is_space(c) || is_quote(c) || is_bracket(c) || DELIMITERS.contains(&c)
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => trim_start(text).trim_end_matches(is_space),
    }
}

pub(crate) fn trim_start(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// What is between the quotes, if `text` is quoted.
#[inline]
pub(crate) fn unquote(text: &str) -> &str {
    let inside = text
        .strip_prefix(is_quote)
        .and_then(|rest| rest.strip_suffix(is_quote));
    inside.map_or(text, trim)
}

/// The length of the first character as a person sees it, with its accents and emoji modifiers.
#[inline]
pub(crate) fn symbol_len(text: &str) -> usize {
    // Full segmentation is ten times slower, and these never join each other.
    let stands_alone = |c| {
        matches!(c, ' '..='\u{2ff}' | '\u{2010}'..='\u{2027}' | '\u{2190}'..='\u{2bff}'
            | '\u{30a0}'..='\u{9fff}' | '가'..='힣' | '！'..='～'
            | '\u{1f000}'..='\u{1f1e5}' | '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}')
    };
    let mut chars = text.chars();
    match (chars.next(), chars.next()) {
        (Some(only), None) => only.len_utf8(),
        (Some(first), Some(next)) if stands_alone(first) && stands_alone(next) => first.len_utf8(),
        _ => text.graphemes(true).next().map_or(0, str::len),
    }
}

pub(crate) fn is_one_symbol(text: &str) -> bool {
    symbol_len(text) == text.len()
}

pub(crate) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` has two letters in a row of which the second is not a capital, as words do.
pub(crate) fn has_word(text: &str) -> bool {
    let text = head(text);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(first, second)| {
        first.is_alphabetic() && second.is_alphabetic() && !second.is_uppercase()
    })
}

/// The start of `text`: enough to judge what it is, so that judging takes constant time.
pub(crate) fn head(text: &str) -> &str {
    let end = (0..=text.len().min(SAMPLE_BYTES)).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// The end of `text`, as [`head`] is its start.
pub(crate) fn tail(text: &str) -> &str {
    let start =
        (text.len().saturating_sub(SAMPLE_BYTES)..text.len()).find(|&at| text.is_char_boundary(at));
    &text[start.unwrap_or(text.len())..]
}

/// The last line of `text`, cut short as by [`tail`].
pub(crate) fn last_line(text: &str) -> &str {
    tail(text).rsplit(['\n', '\r']).next().unwrap_or_default()
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What comes before `part`, a slice of `text`.
pub(crate) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// What comes after `part`, a slice of `text`.
pub(crate) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// From the start of `first` to the end of `last`, both slices of `text`.
pub(crate) fn through<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}
