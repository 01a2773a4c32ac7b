//! The tokens that the list literals of common languages have in common.

use crate::chars::{has_word, head, is_quote, is_space, trim_start};
use crate::labels::is_among;

/// What may be glued to the front of a string without changing it.
const STRING_PREFIXES: &str = r"b r u f l u8 br r# br# @ $ & * *b ... \";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open(&'a str),
    Close(&'a str),
    /// What is between a pair of quotes.
    Quoted(&'a str),
    Word(&'a str),
    Comma(&'a str),
    Semicolon(&'a str),
    /// `=` or `:`, which statements and maps have and lists do not.
    Binding,
    LineEnd(&'a str),
    Comment(&'a str),
    /// A quote that its line does not close, with the rest of the line.
    Unclosed(&'a str),
}

#[derive(Clone, Debug)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The comment marker that starts each line, if the whole literal is in a comment.
    margin: Option<u8>,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = match self.text.as_bytes()[self.at..] {
                [] => return None,
                [b' ' | b'\t', ..] => {
                    self.at += 1;
                    continue;
                }
                [b',', ..] => Token::Comma(self.take(1)),
                [b'"', plain, b'"', b',', ..] | [b'\'', plain, b'\'', b',', ..]
                    if is_plain(plain) =>
                {
                    Token::Quoted(&self.take(3)[1..2])
                }
                [plain, b',', ..] if is_plain(plain) => Token::Word(self.take(1)),
                _ => match self.uncommon_token() {
                    Some(token) => token,
                    None => continue,
                },
            };
            return Some(token);
        }
    }
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, margin: Option<u8>) -> Self {
        Self {
            text,
            at: 0,
            margin,
        }
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes the comma after an item, if there is one.
    #[inline]
    pub(crate) fn skip_comma(&mut self) {
        if self.text.as_bytes().get(self.at) == Some(&b',') {
            self.at += 1;
            return;
        }
        let mut ahead = self.clone();
        let next = ahead.find(|token| !matches!(token, Token::Comment(_) | Token::LineEnd(_)));
        if let Some(Token::Comma(_)) = next {
            *self = ahead;
        }
    }

    #[inline]
    fn take(&mut self, len: usize) -> &'a str {
        self.at += len;
        &self.text[self.at - len..self.at]
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest().find(['\n', '\r']).unwrap_or(self.rest().len()))
    }

    /// The next token, or `None` after passing something that means nothing.
    fn uncommon_token(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let first = rest.chars().next()?;
        Some(match first {
            '\n' | '\r' => self.line_end(),
            '[' if self.skip_array_type() => return None,
            '(' | '[' | '{' => Token::Open(self.take(1)),
            ')' | ']' | '}' => Token::Close(self.take(1)),
            '，' | '、' => Token::Comma(self.take(first.len_utf8())),
            '/' if rest.starts_with("//") => Token::Comment(self.take_line()),
            '/' if rest.starts_with("/*") => {
                Token::Comment(self.take(rest.find("*/").map_or(rest.len(), |at| at + 2)))
            }
            '-' if rest.starts_with("-- ") && self.starts_comment(2) => {
                Token::Comment(self.take_line())
            }
            '#' if self.starts_comment(1) => Token::Comment(self.take_line()),
            ';' | '|' | '/' => Token::Semicolon(self.take(1)),
            '=' | ':' => {
                self.at += 1;
                Token::Binding
            }
            _ if is_space(first) => {
                self.at += first.len_utf8();
                return None;
            }
            _ if is_quote(first) => self.string(first),
            _ => return self.word(),
        })
    }

    fn line_end(&mut self) -> Token<'a> {
        let end = self.take(1);
        let line = self.rest().trim_start_matches([' ', '\t']);
        let marker = line
            .bytes()
            .take_while(|&byte| Some(byte) == self.margin)
            .count();
        self.at = self.text.len() - line.len() + marker;
        Token::LineEnd(end)
    }

    /// Passes the brackets of `int[] {`, `[]string{` or `int[,]`. An empty row is not passed.
    fn skip_array_type(&mut self) -> bool {
        let Some(after) = ["[]", "[,]"]
            .iter()
            .find_map(|pair| self.rest().strip_prefix(pair))
        else {
            return false;
        };
        let follows_name =
            self.text[..self.at].ends_with(|c: char| c.is_alphanumeric() || c == ']' || c == '>');
        let is_type = follows_name
            || trim_start(head(after)).starts_with(|c: char| c.is_alphabetic() || "[{".contains(c));
        if is_type {
            self.at = self.text.len() - after.len();
        }
        is_type
    }

    /// A `#` is an obstacle in `[#, A]` and `[#.., ..#]`, and a comment after a row or before words.
    fn starts_comment(&self, marker_len: usize) -> bool {
        let rest = &self.rest()[marker_len..];
        if rest.starts_with([',', ']', '}', ')']) {
            return false;
        }
        let line = head(rest).split(['\n', '\r']).next().unwrap_or_default();
        let before = self.text[..self.at].trim_end_matches([' ', '\t', ',']);
        let text = line.trim_start();
        before.ends_with(|c| is_quote(c) || "]})".contains(c))
            || text.starts_with(|c| is_quote(c) || "[{(".contains(c))
            || line.starts_with(' ') && text.split([' ', ',']).next().is_some_and(has_word)
            || line.starts_with(' ')
                && !line.contains([']', '}', ')', ','])
                && before.ends_with(['\n', '[', '{'])
    }

    /// Quotes may be doubled, as CSV does, or escaped, as in a string inside a string.
    fn string(&mut self, quote: char) -> Token<'a> {
        let rest = self.rest();
        let closes = |c| match quote {
            '`' => c == '`',
            '\'' | '‘' | '’' => matches!(c, '\'' | '‘' | '’'),
            _ => is_quote(c) && !matches!(c, '\'' | '‘' | '’' | '`'),
        };
        let run = head(rest).chars().take_while(|&c| c == quote).count();
        let after_run = &rest[run * quote.len_utf8()..];
        if run.is_multiple_of(2)
            && after_run
                .chars()
                .next()
                .is_none_or(|c| is_space(c) || ",;]})".contains(c))
        {
            return Token::Quoted(&self.take(run * quote.len_utf8())[..0]);
        }
        match after_run.find(|c| closes(c) || c == '\n' || c == '\r') {
            Some(end) if after_run[end..].starts_with(closes) => {
                let closers = after_run[end..]
                    .chars()
                    .take(run)
                    .take_while(|&c| closes(c));
                self.at = self.text.len() - after_run.len()
                    + end
                    + closers.map(char::len_utf8).sum::<usize>();
                if self.rest().starts_with(['#', 's']) {
                    self.at += 1;
                }
                let inside = &after_run[..end];
                let inside = inside
                    .strip_suffix('\\')
                    .filter(|_| self.is_escaped(rest))
                    .unwrap_or(inside);
                Token::Quoted(inside.strip_suffix("\\n").unwrap_or(inside))
            }
            _ => Token::Unclosed(self.take_line()),
        }
    }

    fn is_escaped(&self, quote: &str) -> bool {
        self.text[..self.text.len() - quote.len()].ends_with('\\')
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let mut chars = rest.char_indices();
        let len = loop {
            match chars.next() {
                None => break rest.len(),
                Some((_, c)) if c.is_ascii_alphanumeric() => {}
                Some((at, ':')) if rest[at..].starts_with("::") => drop(chars.next()),
                Some((at, c)) if is_quote(c) && is_among(&rest[..at], STRING_PREFIXES) => {
                    self.at += at;
                    return None;
                }
                Some((at, c)) if is_space(c) || ",;|/=:()[]{}，、".contains(c) => break at,
                Some(_) => {}
            }
        };
        let word = self.take(len);
        // Conversions such as `.to_string()` and `.split("")` leave a row as it is.
        let arguments = match self.rest().as_bytes() {
            [b'(', b')', ..] if word.starts_with('.') => 2,
            [b'(', b'"', b'"', b')', ..] | [b'(', b'\'', b'\'', b')', ..] if word == ".split" => 4,
            _ => return Some(Token::Word(word)).filter(|_| !matches!(word, ".chars" | ".toList")),
        };
        self.at += arguments;
        None
    }
}

#[inline]
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'*' | b'#')
}
