//! Where lines end.

/// The lines of `text`. Besides real line ends, `\n` in a string and `<br>` end one.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let (end, len) = first_break(text.as_bytes()).unzip();
        rest = end.zip(len).map(|(end, len)| &text[end + len..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// The place and length of the first line end.
fn first_break(bytes: &[u8]) -> Option<(usize, usize)> {
    let may_start = |byte: &u8| matches!(byte, b'\n'..=b'\r' | b'\\' | b'<' | 0xc2 | 0xe2);
    let mut at = 0;
    loop {
        at += bytes[at..].iter().position(may_start)?;
        let written = match bytes[at..] {
            [b'\r', b'\r', b'\n', ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => return Some((at, 3)),
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => return Some((at, 2)),
            [b'\n'..=b'\r', ..] => return Some((at, 1)),
            [b'\\' | b'<', ..] => ["\\n", "\\r\\n", "<br>", "<br/>", "<br />"]
                .iter()
                .find(|end| bytes[at..].starts_with(end.as_bytes())),
            _ => None,
        };
        if let Some(end) = written {
            let real = match bytes[at + end.len()..] {
                [b'\r', b'\n', ..] => 2,
                [b'\n', ..] => 1,
                _ => 0,
            };
            return Some((at, end.len() + real));
        }
        at += 1;
    }
}
