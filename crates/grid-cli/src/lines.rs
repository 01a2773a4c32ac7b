//! Cuts a stream into lines, and never holds more than the limit for one.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use grid_text::MAX_BYTES;

use crate::failure::{Failure, note};
use crate::input::{Input, over_limit};
use crate::pipeline::{Source, Taken};

const BUFFER_BYTES: usize = 64 << 10;
/// Files that were joined with `cat` have one at the start of each.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const DOS_END_OF_FILE: &[u8] = b"\x1a";

#[derive(Debug, Default)]
pub(crate) struct Line {
    /// Counted from 1, with blank lines.
    pub(crate) number: u64,
    bytes: Vec<u8>,
    is_too_long: bool,
}

impl Line {
    /// The line without its marks and the space after it, or why it cannot be read.
    pub(crate) fn text(&self) -> Result<Cow<'_, str>, String> {
        if self.is_too_long {
            return Err(over_limit("the line"));
        } else if let Ok(text) = str::from_utf8(self.content()) {
            return Ok(text.into());
        }
        let message = "the line is binary data or not UTF-8; expected a JSON record";
        let (text, guess) = grid_text::decode_with_note(self.content()).map_err(|_| message)?;
        guess.inspect(|guess| note(format!("line {}: {guess}", self.number)));
        Ok(text)
    }

    fn content(&self) -> &[u8] {
        let bytes = self
            .bytes
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(&self.bytes);
        bytes
            .strip_suffix(DOS_END_OF_FILE)
            .unwrap_or(bytes)
            .trim_ascii_end()
    }

    /// Where the line ends in `buffer`, which follows what it has so far. A lone CR ends it only
    /// after a whole record, so that one in a damaged line does not make two of it.
    fn end_in(&self, buffer: &[u8]) -> Option<usize> {
        memchr::memchr2_iter(b'\n', b'\r', buffer).find(|&at| {
            buffer[at] == b'\n' || buffer[..at].last().or(self.bytes.last()) == Some(&b'}')
        })
    }
}

/// The lines that are not blank.
pub(crate) struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read + Send>>,
    length: Option<u64>,
    is_typed: bool,
    lines_read: u64,
    bytes_read: u64,
    /// A line over the limit is answered first and skipped afterwards, as it may have no end.
    is_inside_long_line: bool,
    /// An LF that comes next belongs to the line that has just ended.
    is_after_cr: bool,
}

impl Lines {
    pub(crate) fn new(input: Input) -> Self {
        // UTF-16 is what PowerShell's `>` writes. Anything else passes through untouched.
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input.reader);
        Self {
            name: input.name,
            reader: BufReader::with_capacity(BUFFER_BYTES, Box::new(decoder)),
            length: input.length,
            is_typed: input.is_typed,
            lines_read: 0,
            bytes_read: 0,
            is_inside_long_line: false,
            is_after_cr: false,
        }
    }

    /// Returns whether there was a line.
    fn read(&mut self, line: &mut Line) -> io::Result<bool> {
        if std::mem::take(&mut self.is_inside_long_line) {
            self.bytes_read += self.reader.skip_until(b'\n')? as u64;
        }
        self.lines_read += 1;
        line.number = self.lines_read;
        line.is_too_long = false;
        line.bytes.clear();
        line.bytes.shrink_to(16 * BUFFER_BYTES);
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) => return Ok(!line.bytes.is_empty()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.is_after_cr) && buffer[0] == b'\n' {
                self.advance(1);
                continue;
            }
            let end = line.end_in(buffer);
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            if line.bytes.len() + piece.len() > MAX_BYTES {
                line.is_too_long = true;
                self.is_inside_long_line = true;
                return Ok(true);
            }
            line.bytes.extend_from_slice(piece);
            let used = piece.len() + usize::from(end.is_some());
            self.is_after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            self.advance(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.reader.consume(bytes);
        self.bytes_read += bytes as u64;
    }
}

impl Source for Lines {
    type Job = Line;

    const NOUN: &str = "puzzles";

    fn next(&mut self, line: &mut Line) -> Result<Option<Taken>, Failure> {
        while (self.read(line)).map_err(|error| Failure::reading(&self.name, &error))? {
            if line.is_too_long || !line.content().is_empty() {
                let share = |length| (self.bytes_read as f64 / length as f64).min(1.0);
                return Ok(Some(Taken {
                    share: self.length.map(share),
                    is_awaited: self.reader.buffer().trim_ascii_start().is_empty(),
                }));
            }
        }
        Ok(None)
    }

    fn is_typed(&self) -> bool {
        self.is_typed
    }
}
