//! Each line of `pins/boards.jsonl` is a board's record and its text, as a release wrote them.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use xtask::record::{parse_lines, read_text};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stored {
    Sacheon(Value, String),
    Ricochet(Value, String),
}

pub(super) fn check() -> Result<()> {
    let boards: Vec<Stored> = parse_lines(&read_text(&super::pins("boards.jsonl"))?)?;
    for (line, stored) in (1..).zip(&boards) {
        reopen(stored).with_context(|| format!("boards.jsonl:{line}"))?;
    }
    println!("{} stored boards open whole", boards.len());
    Ok(())
}

/// Both forms must open, and be written again as they were.
pub(super) fn reopen(stored: &Stored) -> Result<()> {
    let (Stored::Sacheon(record, text) | Stored::Ricochet(record, text)) = stored;
    let (new_record, new_text) = match stored {
        Stored::Sacheon(..) => {
            let board = sacheon::Board::deserialize(record)?;
            let read = sacheon::Board::from_text(text, board.rules().clone())?;
            ensure!(read == board, "the text opens as another board");
            (serde_json::to_value(board)?, read.to_string())
        }
        Stored::Ricochet(..) => {
            let board = ricochet::Board::deserialize(record)?;
            let read = ricochet::Board::from_text(text, board.rules().clone())?;
            // Text keeps no progress under the must-turn rule.
            let fresh = board.clone().with_rules(board.rules().clone())?;
            ensure!(read == fresh, "the text opens as another board");
            (serde_json::to_value(board)?, read.to_string())
        }
    };
    ensure!(new_record == *record, "the record is now {new_record}");
    ensure!(new_text == *text, "the text is now\n{new_text}");
    Ok(())
}
