//! Runs the pipelines of `pins/outputs.tsv`, and compares a digest of what they print.

use std::fs::{self, File};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sha2::{Digest, Sha256};
use xtask::record::{Puzzle, read_text};
use xtask::workspace::{self, Commands};

use crate::wasm::probe;

const UNPINNED: &str = "?";
/// Stands for what the libraries give in the probe, which has what no command prints.
const PROBE: &str = "probe";
const DIGEST_BYTES: usize = 8;

pub(super) fn check(pins_new_lines: bool) -> Result<()> {
    let path = super::pins("outputs.tsv");
    let table = compare(&read_text(&path)?, &Commands::build()?, pins_new_lines)?;
    if pins_new_lines {
        fs::write(path, table)?;
    }
    println!("every pinned output has kept its bytes");
    Ok(())
}

/// Returns the table, with its new digests if there are any to pin.
pub(super) fn compare(pins: &str, commands: &Commands, pins_new_lines: bool) -> Result<String> {
    let mut table = String::new();
    let mut changed = 0;
    for line in pins.lines() {
        let mut line = line.to_owned();
        if !line.is_empty() && !line.starts_with('#') {
            let (pinned, runs, pipeline) = (line.split('\t').collect_tuple())
                .with_context(|| format!("expected a digest, runs and a pipeline: {line}"))?;
            let found = digest(commands, runs.parse()?, pipeline)?;
            if pins_new_lines && pinned == UNPINNED {
                line = line.replacen(UNPINNED, &found, 1);
            } else if pinned != found {
                println!("CHANGED {pipeline}\n    pinned: {pinned}\n     found: {found}");
                changed += 1;
            }
        }
        table += &(line + "\n");
    }
    ensure!(changed == 0, "{changed} pinned outputs have changed");
    Ok(table)
}

/// Covers the output of each command, in `runs` runs with `{seed}` from 0.
fn digest(commands: &Commands, runs: u64, pipeline: &str) -> Result<String> {
    let mut hasher = Sha256::new();
    let piped = tempfile::NamedTempFile::new()?;
    if pipeline == PROBE {
        hasher.update(probe::transcript().map_err(anyhow::Error::from_boxed)?);
    }
    for seed in (0..runs).filter(|_| pipeline != PROBE) {
        for stage in pipeline.replace("{seed}", &seed.to_string()).split(" | ") {
            let mut words = stage.split(' ');
            let puzzle = words.next().and_then(Puzzle::named);
            let mut command = commands.command(puzzle.context("no such command")?);
            command.args(words).current_dir(workspace::root());
            let output = command.stdin(File::open(&piped)?).output()?;
            let message = String::from_utf8_lossy(&output.stderr);
            // Only a level that was made is promised, so a pinned run must never give up.
            ensure!(output.status.success(), "{stage}: {message}");
            hasher.update(without_added_fields(str::from_utf8(&output.stdout)?));
            fs::write(&piped, output.stdout)?;
        }
    }
    let bytes = hasher.finalize().into_iter().take(DIGEST_BYTES);
    Ok(bytes.map(|byte| format!("{byte:02x}")).collect())
}

/// A later release may add fields to the end of a record. These are the first that were added to each.
const ADDED_FIELDS: [&str; 3] = ["fallback", "goal_distances", "mean_cleared"];

fn without_added_fields(output: &str) -> String {
    let as_released = |line: &str| {
        let mut cuts = ADDED_FIELDS
            .iter()
            .filter_map(|it| line.find(&format!(r#","{it}":"#)));
        cuts.next()
            .map_or_else(|| line.to_owned(), |cut| format!("{}}}\n", &line[..cut]))
    };
    output.split_inclusive('\n').map(as_released).collect()
}
