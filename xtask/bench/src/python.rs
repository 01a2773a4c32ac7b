//! The Python package, in a new environment.

use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use xtask::python;
use xtask::record::{Puzzle, parse_lines};
use xtask::workspace::output_of;

use super::process;
use super::report::{Report, aim, number, time};
use super::rows::{Row, fixture_text};

const MOST_SLOWDOWN: f64 = 1.2;
const LEAST_STEPS_A_SECOND: f64 = 50_000.0;

/// What `benchmark.py` prints.
#[derive(Deserialize)]
struct Measured {
    seconds: f64,
    results: Vec<Value>,
}

pub(super) fn run(row: &Row, report: &mut Report) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let python = python::install_in(folder.path())?;
    let records = fixture_text("robots/classic")?;
    let input = folder.path().join("records.jsonl");
    fs::write(&input, &records)?;
    let measure = |what: &str| -> Result<Measured> {
        let mut run = Command::new(&python);
        run.arg(python::source().join("benchmark.py")).arg(what);
        Ok(serde_json::from_str(&output_of(
            run.stdin(File::open(&input)?),
        )?)?)
    };

    let (printed, command) = process::cost_of(&process::batch(Puzzle::Slides)?, &records)?;
    let solved = measure("solve")?;
    ensure!(
        solved.results == parse_lines::<Value>(&printed)?,
        "the results differ"
    );
    let ours = Duration::from_secs_f64(solved.seconds);
    let ratio = ours.div_duration_f64(command.time);
    report.figure(
        row,
        "`solve` on `robots/classic`: from `ricochet batch` to Python",
        format!("{} to {}: **{ratio:.2}×**", time(command.time), time(ours)),
        aim(&format!("at most {MOST_SLOWDOWN}×"), ratio <= MOST_SLOWDOWN),
    );

    for puzzle in Puzzle::ALL {
        let played = measure(puzzle.name())?;
        let mut steps = 0;
        // Reading a saved game plays its moves again.
        for saved in &played.results {
            steps += match puzzle {
                Puzzle::Slides => ricochet::Game::deserialize(saved)?.moves_played(),
                Puzzle::Tiles => sacheon::Game::deserialize(saved)?.moves_played(),
            };
        }
        let rate = steps as f64 / played.seconds;
        report.figure(
            row,
            &format!(
                "`legal_moves` and `play`, {}, 10×10: steps a second",
                puzzle.name()
            ),
            format!("**{} thousand**", number(rate / 1e3)),
            aim(
                &format!("{} thousand", LEAST_STEPS_A_SECOND / 1e3),
                rate >= LEAST_STEPS_A_SECOND,
            ),
        );
    }
    Ok(())
}
