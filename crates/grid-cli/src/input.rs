//! Opens a file or standard input, and reads one puzzle from it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use grid_records::Error;
use grid_text::{MAX_BYTES, Note};

use crate::failure::{Failure, note};

/// An open file, or standard input.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) reader: Box<dyn Read + Send>,
    /// Known for a regular file.
    pub(crate) length: Option<u64>,
    pub(crate) is_typed: bool,
}

impl Input {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                note(format!("reading standard input; end it with {key}"));
            }
            return Ok(Self {
                name: "standard input".into(),
                reader: Box::new(io::stdin()),
                length: None,
                is_typed,
            });
        };
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(Failure::bad(format!(
                "cannot read {name}: it is a directory; expected a file"
            )));
        }
        let file = File::open(path).map_err(|error| Failure::reading(&name, &error))?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        Ok(Self {
            name,
            length: metadata.map(|metadata| metadata.len()),
            is_typed: file.is_terminal(),
            reader: Box::new(file),
        })
    }

    /// Its name and its bytes, with at most one past the limit.
    fn read_all(self) -> Result<(String, Vec<u8>), Failure> {
        let name = self.name;
        let length = self.length.unwrap_or(0);
        if length > MAX_BYTES as u64 {
            return Err(Failure::bad(format!("{name}: {}", over_limit("the text"))));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        let read = self
            .reader
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        read.map_err(|error| Failure::reading(&name, &error))?;
        Ok((name, bytes))
    }
}

/// All of a file, or of standard input.
pub(crate) struct Text {
    name: String,
    pub(crate) text: String,
}

impl Text {
    pub(crate) fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, bytes) = Input::open(path)?.read_all()?;
        let (text, guess) = decode(&name, &bytes)?;
        guess.into_iter().for_each(note);
        let text = text.into_owned();
        Ok(Self { name, text })
    }

    /// An error about it, with its place.
    pub(crate) fn failure(&self, error: Error) -> Failure {
        Failure::in_text(&self.name, &self.text, error)
    }
}

pub(crate) fn bytes_and_text(path: &Path) -> Result<(Vec<u8>, String), Failure> {
    let (name, bytes) = Input::open(Some(path))?.read_all()?;
    let text = decode(&name, &bytes)?.0.into_owned();
    Ok((bytes, text))
}

fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<(Cow<'a, str>, Option<Note>), Failure> {
    grid_text::decode_with_note(bytes).map_err(|error| Failure::bad(format!("{name}: {error}")))
}

pub(crate) fn over_limit(what: &str) -> String {
    format!("{what} is over the limit of {} MiB", MAX_BYTES >> 20)
}
