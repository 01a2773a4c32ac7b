//! Cuts a stream into lines, and never holds more than the limit for one.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use grid_text::MAX_BYTES;

use crate::failure::Failure;
use crate::input::Input;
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
    /// The line without the space round it, or `None` if it is over the limit.
    pub(crate) fn content(&self) -> Option<&[u8]> {
        let bytes = self
            .bytes
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(&self.bytes);
        let bytes = bytes.strip_suffix(DOS_END_OF_FILE).unwrap_or(bytes);
        (!self.is_too_long).then(|| bytes.trim_ascii_end())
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
        }
    }

    /// Returns whether there was a line.
    fn read(&mut self, line: &mut Line) -> io::Result<bool> {
        if std::mem::take(&mut self.is_inside_long_line) {
            self.bytes_read += self.reader.skip_until(b'\n')? as u64;
        }
        self.lines_read += 1;
        (line.number, line.is_too_long) = (self.lines_read, false);
        line.bytes.clear();
        line.bytes.shrink_to(16 * BUFFER_BYTES);
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) => return Ok(!line.bytes.is_empty()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let end = memchr::memchr(b'\n', buffer);
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            if line.bytes.len() + piece.len() > MAX_BYTES {
                (line.is_too_long, self.is_inside_long_line) = (true, true);
                return Ok(true);
            }
            line.bytes.extend_from_slice(piece);
            let used = piece.len() + usize::from(end.is_some());
            self.reader.consume(used);
            self.bytes_read += used as u64;
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

impl Source for Lines {
    type Job = Line;

    const NOUN: &str = "puzzles";

    fn next(&mut self, line: &mut Line) -> Result<Option<Taken>, Failure> {
        while (self.read(line)).map_err(|error| Failure::reading(&self.name, &error))? {
            if line.content() != Some(&[]) {
                let share = |length| (self.bytes_read as f64 / length as f64).min(1.0);
                return Ok(Some(Taken {
                    share: self.length.map(share),
                    is_awaited: self.reader.buffer().is_empty(),
                }));
            }
        }
        Ok(None)
    }

    fn is_typed(&self) -> bool {
        self.is_typed
    }
}
