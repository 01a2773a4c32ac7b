//! Runs the user's program once, and leaves no process behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// More standard output than this is a flood. Of standard error, so much is kept at each end.
pub(super) const MOST_OUTPUT: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);

pub(super) struct Program<'a> {
    words: &'a [OsString],
    time_limit: Duration,
    /// A signal that asks us to end, or 0. The child has its own process group and so does not get it.
    signal: Arc<AtomicUsize>,
}

pub(super) enum End {
    Printed(String),
    /// With what it wrote to standard error.
    Crashed(ExitStatus, String),
    Hung,
    Flooded,
}

impl<'a> Program<'a> {
    /// `words` is not empty.
    pub(super) fn new(words: &'a [OsString], time_limit: Duration) -> io::Result<Self> {
        let signal = Arc::default();
        let mut numbers = TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        numbers.push(signal_hook::consts::SIGHUP);
        for number in numbers {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self {
            words,
            time_limit,
            signal,
        })
    }

    pub(super) fn run(&self, input: String) -> io::Result<End> {
        let end = self.run_in_group(input);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            low_level::emulate_default_handler(signal as i32)?;
        }
        end
    }

    fn run_in_group(&self, input: String) -> io::Result<End> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut group = Group(command.spawn()?);
        let start = Instant::now();
        let stdin = group.0.stdin.take();
        // A program need not read its input.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let stdout = read_start(group.0.stdout.take());
        let stderr = read_ends(group.0.stderr.take());

        let mut printed = None;
        let status = loop {
            printed = printed.or_else(|| stdout.try_recv().ok());
            let is_flood = printed
                .as_ref()
                .is_some_and(|bytes| bytes.len() > MOST_OUTPUT);
            match group.0.try_wait()? {
                _ if is_flood => return Ok(End::Flooded),
                Some(status) => break status,
                None if start.elapsed() > self.time_limit || self.signal.load(SeqCst) != 0 => {
                    return Ok(End::Hung);
                }
                None => thread::sleep(POLL),
            }
        };
        // What it has started may still hold the pipes open.
        drop(group);
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Ok(
            match printed.or_else(|| stdout.recv_timeout(self.time_limit).ok()) {
                None => End::Hung,
                Some(bytes) if bytes.len() > MOST_OUTPUT => End::Flooded,
                Some(bytes) if status.success() => End::Printed(text(bytes)),
                Some(_) => End::Crashed(
                    status,
                    text(stderr.recv_timeout(self.time_limit).unwrap_or_default()),
                ),
            },
        )
    }
}

/// Sends what a pipe holds once it closes, or has one byte too many.
fn read_start(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?;
        let mut bytes = Vec::new();
        let _ = pipe
            .by_ref()
            .take(MOST_OUTPUT as u64 + 1)
            .read_to_end(&mut bytes);
        sender.send(bytes).ok()?;
        io::copy(&mut pipe, &mut io::sink()).ok()
    });
    receiver
}

/// Sends the start and the end of what a pipe holds, once it closes.
fn read_ends(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?;
        let mut bytes = Vec::new();
        while let Ok(1..) = pipe
            .by_ref()
            .take(MOST_OUTPUT as u64)
            .read_to_end(&mut bytes)
        {
            if bytes.len() > 2 * MOST_OUTPUT {
                bytes.drain(MOST_OUTPUT..bytes.len() - MOST_OUTPUT);
            }
        }
        sender.send(bytes).ok()
    });
    receiver
}

/// A child, and on Unix whatever it has started. Dropping it ends them.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
