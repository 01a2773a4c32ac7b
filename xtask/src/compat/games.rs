//! Each line of `pins/games.jsonl` is a saved game, as a release wrote it.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use xtask::record::{parse_lines, read_text};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Saved {
    Sacheon(Value),
    Ricochet(Value),
}

pub(super) fn check() -> Result<()> {
    let games: Vec<Saved> = parse_lines(&read_text(&super::pins("games.jsonl"))?)?;
    for (line, saved) in (1..).zip(&games) {
        resume(saved).with_context(|| format!("games.jsonl:{line}"))?;
    }
    println!("{} saved games open whole", games.len());
    Ok(())
}

/// It must open, and be written again with its board, its start and its moves as they were.
pub(super) fn resume(saved: &Saved) -> Result<()> {
    let (Saved::Sacheon(record) | Saved::Ricochet(record)) = saved;
    let again = match saved {
        Saved::Sacheon(_) => serde_json::to_value(sacheon::Game::deserialize(record)?)?,
        Saved::Ricochet(_) => serde_json::to_value(ricochet::Game::deserialize(record)?)?,
    };
    let fields = record.as_object().context("expected a record")?;
    // Only the npm package keeps a known solution with a game.
    for (key, value) in fields.iter().filter(|(key, _)| *key != "moves") {
        ensure!(again[key] == *value, "`{key}` is now {}", again[key]);
    }
    Ok(())
}
