//! Times a whole process on a file of records.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;
use xtask::record::Puzzle;
use xtask::workspace::Commands;

use super::measure::{Cost, REPEAT_FOR};

/// Our `batch` command on one thread.
pub(super) fn batch(puzzle: Puzzle) -> Result<Vec<OsString>> {
    let program = Commands::build()?.command(puzzle).get_program().into();
    Ok(vec![program, "batch".into(), "--threads=1".into()])
}

/// The command's output, its best CPU time and its peak resident memory. The records are its
/// standard input, and the file that an argument `{}` stands for.
pub(super) fn cost_of(command: &[OsString], records: &str) -> Result<(String, Cost)> {
    let folder = tempfile::tempdir()?;
    let [input, output, usage] =
        ["records.jsonl", "output", "usage"].map(|name| folder.path().join(name));
    fs::write(&input, records)?;

    let mut time = Duration::MAX;
    let mut peak_bytes = 0;
    let mut spent = Duration::ZERO;
    for _ in 0..10 {
        let mut timed = Command::new(env::current_exe()?);
        timed.arg("timed").arg(&usage).arg("--");
        for word in command {
            timed.arg(if word == "{}" {
                input.as_os_str()
            } else {
                word
            });
        }
        timed.stdin(File::open(&input)?);
        timed.stdout(File::create(&output)?);
        ensure!(timed.status()?.success(), "the command failed");

        let (took, bytes): (Duration, usize) = serde_json::from_slice(&fs::read(&usage)?)?;
        time = time.min(took);
        peak_bytes = peak_bytes.max(bytes);
        spent += took;
        if spent >= REPEAT_FOR {
            break;
        }
    }
    let output = String::from_utf8_lossy(&fs::read(output)?).into();
    Ok((output, Cost { time, peak_bytes }))
}

/// Runs in a fresh, small process, because Linux counts a parent's peak memory in its child's.
pub(super) fn run_timed(usage_file: &Path, command: &[OsString]) -> Result<()> {
    let (program, arguments) = command.split_first().context("no command")?;
    let child = Command::new(program).args(arguments).spawn();
    let ended = child
        .with_context(|| format!("cannot start {}", program.display()))?
        .wait4()?;
    ensure!(
        ended.status.success(),
        "{}: {}",
        program.display(),
        ended.status
    );
    let usage = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
    Ok(fs::write(usage_file, serde_json::to_vec(&usage)?)?)
}
