//! Standard output, written so that Ctrl-C never leaves half a line.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use grid_draw::Terminal;
use grid_records::{Reply, Status};
use signal_hook::consts::{SIGINT, SIGTERM};
use terminal_size::{Width, terminal_size_of};

use crate::failure::{Failure, note};
use crate::signals::Signals;

/// How much of a stream is worth a write.
pub(crate) const BLOCK_BYTES: usize = 32 << 10;
/// A pipe takes a write of up to this many bytes whole or not at all.
const ATOMIC_PIPE_WRITE: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// Prints a command's one result.
pub(crate) fn print(reply: Reply) -> Result<Status, Failure> {
    write(reply.text.as_bytes())?;
    reply.notes.iter().for_each(note);
    Ok(reply.status)
}

/// The room and the colours that standard output has for a picture.
pub(crate) fn terminal() -> Terminal {
    let has_color = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
    let terminal = Terminal::new().with_color(has_color);
    match terminal_size_of(io::stdout()) {
        Some((Width(columns), _)) => terminal.with_columns(columns.into()),
        None => terminal,
    }
}

pub(crate) fn write(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let result = stdout.write_all(bytes).and_then(|()| stdout.flush());
    result.map_err(Failure::writing)
}

/// Writes a stream of results, and puts off a signal that comes in the middle of a line.
#[derive(Debug)]
pub(crate) struct WholeLines {
    sink: Sink,
    signals: Signals,
}

impl WholeLines {
    pub(crate) fn new() -> Self {
        let sink = Sink::of_stdout();
        // Anything but a file may stall for ever, and then SIGTERM must still get through.
        let put_off: &[_] = if sink == Sink::File {
            &[SIGINT, SIGTERM]
        } else {
            &[SIGINT]
        };
        let signals = Signals::watch(put_off);
        Self { sink, signals }
    }

    pub(crate) fn write(&self, mut lines: &[u8]) -> Result<(), Failure> {
        if self.sink != Sink::Pipe {
            return self.write_undisturbed(lines);
        }
        // A full pipe blocks for as long as its reader likes, so let signals in wherever it is safe.
        while !lines.is_empty() {
            let atomic = &lines[..lines.len().min(ATOMIC_PIPE_WRITE)];
            let length = if let Some(end) = memchr::memrchr(b'\n', atomic) {
                write(&lines[..=end])?;
                end + 1
            } else {
                let length = memchr::memchr(b'\n', lines).map_or(lines.len(), |end| end + 1);
                self.write_undisturbed(&lines[..length])?;
                length
            };
            lines = &lines[length..];
        }
        Ok(())
    }

    /// Whether the pipe's reader has gone. A write would tell, but the next may be a search away.
    pub(crate) fn is_closed(&self) -> bool {
        #[cfg(unix)]
        if self.sink == Sink::Pipe {
            use rustix::event::{PollFd, PollFlags, Timespec, poll};

            let stdout = io::stdout();
            let mut pipe = [PollFd::new(&stdout, PollFlags::OUT)];
            return poll(&mut pipe, Some(&Timespec::default())).is_ok()
                && pipe[0]
                    .revents()
                    .intersects(PollFlags::ERR | PollFlags::HUP);
        }
        false
    }

    fn write_undisturbed(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.signals.put_off_during(|| write(bytes))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
enum Sink {
    File,
    Pipe,
    Other,
}

impl Sink {
    fn of_stdout() -> Self {
        #[cfg(unix)]
        {
            use std::os::fd::AsFd;
            use std::os::unix::fs::FileTypeExt;

            let stdout = io::stdout().as_fd().try_clone_to_owned();
            match stdout.and_then(|stdout| std::fs::File::from(stdout).metadata()) {
                Ok(metadata) if metadata.is_file() => return Self::File,
                Ok(metadata) if metadata.file_type().is_fifo() => return Self::Pipe,
                _ => {}
            }
        }
        Self::Other
    }
}
