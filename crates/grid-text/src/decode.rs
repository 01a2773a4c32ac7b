//! From bytes to text.

use std::borrow::Cow;

use crate::{Error, ErrorKind, Note};

const BLOCK_BYTES: usize = 4096;

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF87a", "a GIF picture"),
    (b"GIF89a", "a GIF picture"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\x7fELF", "a program"),
];

/// Turns the bytes of a file into text, without its byte-order mark. UTF-8 is borrowed.
///
/// It reads UTF-8, UTF-16 with or without a mark, and UTF-32 with one. The `legacy-encodings`
/// feature adds CP949 (Korean) and Windows-1252.
///
/// ```
/// assert_eq!(grid_text::decode(b"\xff\xfeR\0.\0G\0")?, "R.G");
/// # Ok::<(), grid_text::Error>(())
/// ```
///
/// # Errors
///
/// If there are more than [`MAX_BYTES`](crate::MAX_BYTES), or they are binary data, or they are in
/// no encoding above.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    decode_with_note(bytes).map(|(text, _)| text)
}

/// [`decode`], with a note that names the encoding if the bytes leave it to be guessed.
///
/// # Errors
///
/// As for [`decode`].
pub fn decode_with_note(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Note>), Error> {
    Error::check_length(bytes.len())?;
    if let Some((_, name)) = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        return Err(binary(&format!(" ({name})")));
    }
    let (text, guess) = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => (str::from_utf8(rest).ok().map(Cow::from), None),
        [0xff, 0xfe, 0, 0, rest @ ..] => (utf32(rest, u32::from_le_bytes), None),
        [0, 0, 0xfe, 0xff, rest @ ..] => (utf32(rest, u32::from_be_bytes), None),
        [0xff, 0xfe, rest @ ..] => (utf16(rest, u16::from_le_bytes), None),
        [0xfe, 0xff, rest @ ..] => (utf16(rest, u16::from_be_bytes), None),
        _ if bytes.contains(&0) => (
            Some(unmarked_utf16(bytes).ok_or_else(|| binary(""))?),
            Some("UTF-16"),
        ),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| legacy(bytes).unzip(), |text| (Some(text.into()), None)),
    };
    if has_control_codes(text.as_deref().map_or(bytes, str::as_bytes)) {
        return Err(binary(""));
    }
    let message = "the text is damaged or in an unknown encoding; save it as UTF-8";
    let text = text.ok_or_else(|| Error::new(ErrorKind::Encoding, None, message))?;
    let note =
        guess.map(|name| format!("read the text as {name}; if that is wrong, save it as UTF-8"));
    Ok((text, note.map(Note::assumed)))
}

fn binary(name: &str) -> Error {
    let message = format!("this is binary data{name}; expected a board as plain text or CSV");
    Error::new(ErrorKind::Binary, None, message)
}

/// Text may have tabs, line ends, a DOS end-of-file mark and terminal escapes, and no other codes.
fn has_control_codes(bytes: &[u8]) -> bool {
    let is_code = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    // Without a branch for each byte, the loop is vectorised.
    bytes
        .chunks(BLOCK_BYTES)
        .any(|chunk| chunk.iter().fold(false, |any, byte| any | is_code(byte)))
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (units, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(units.iter().copied().map(unit))
        .map(Result::ok)
        .collect()
}

fn utf32(bytes: &[u8], unit: impl Fn([u8; 4]) -> u32) -> Option<Cow<'static, str>> {
    let (units, []) = bytes.as_chunks() else {
        return None;
    };
    units
        .iter()
        .copied()
        .map(unit)
        .map(char::from_u32)
        .collect()
}

/// Takes the byte order that gives more line ends, or else more ASCII.
fn unmarked_utf16(bytes: &[u8]) -> Option<Cow<'static, str>> {
    let units = bytes.as_chunks::<2>().0;
    let evidence = |low: usize| {
        let ascii = units
            .iter()
            .filter(|unit| unit[1 - low] == 0)
            .map(|unit| unit[low]);
        let line_ends = ascii.clone().filter(|byte| b"\n\r".contains(byte)).count();
        (line_ends, ascii.filter(u8::is_ascii_graphic).count())
    };
    let little = evidence(0);
    let big = evidence(1);
    match little.max(big) {
        (0, ascii) if ascii * 2 <= units.len() => None,
        _ if little >= big => utf16(bytes, u16::from_le_bytes),
        _ => utf16(bytes, u16::from_be_bytes),
    }
}

/// The text and the name of its encoding.
#[cfg(feature = "legacy-encodings")]
fn legacy(bytes: &[u8]) -> Option<(Cow<'_, str>, &'static str)> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // On so little text the detector often names some third encoding. That is then taken for CP949,
    // if it can be: nearly every Korean character is two high bytes.
    let is_western = detector.guess(None, Utf8Detection::Deny) == WINDOWS_1252
        || !bytes
            .windows(2)
            .any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    let encodings = [(EUC_KR, "CP949"), (WINDOWS_1252, "Windows-1252")];
    encodings[usize::from(is_western)..]
        .iter()
        .find_map(|&(encoding, name)| {
            Some((
                encoding.decode_without_bom_handling_and_without_replacement(bytes)?,
                name,
            ))
        })
}

#[cfg(not(feature = "legacy-encodings"))]
fn legacy(_: &[u8]) -> Option<(Cow<'_, str>, &'static str)> {
    None
}
