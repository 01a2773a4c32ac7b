//! The two tables that a pack may have: of pasted texts, and of game IDs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use grid_records::level::{Board, Form, Puzzle};
use grid_records::{Context, Format, Operand, Operation, Options, slides, tiles};

use super::files::{self, File, Holds};
use super::report::Fault;
use crate::failure::{Failure, exit_code};
use crate::input;
use crate::terminal::Unwatched;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    /// Under a heading: a file, a command, its exit status, and its answer or words of its message.
    Pasted,
    /// The `id` of a record in the same directory, and its game ID.
    GameIds,
}

/// The name of a row, and whether it holds.
type Row = (String, Result<(), Fault>);

pub(super) fn check(
    file: &File,
    table: Table,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Row>, Failure> {
    let (_, text) = input::bytes_and_text(&file.path)?;
    let boards = match table {
        Table::Pasted => HashMap::new(),
        Table::GameIds => boards_beside(&file.path)?,
    };
    if rows(&text, table).next().is_none() {
        return Err(Failure::bad(format!("there is no level in {}", file.name)));
    }
    let check = |(line, cells): (usize, Vec<&str>)| {
        let name = format!("{}:{line} {}", file.name, cells[0]);
        let expected = |what| {
            Err(Fault::Unchecked(Failure::bad(format!(
                "{name}: expected {what}, with tabs between"
            ))))
        };
        let result = match (table, &cells[..]) {
            _ if !is_wanted(&name) => return None,
            (Table::Pasted, &[path, command @ ("sacheon" | "ricochet"), status, answer]) => {
                pasted(&file.path.with_file_name(path), command, status, answer)
            }
            (Table::Pasted, _) => {
                expected("a file, sacheon or ricochet, an exit status and an answer")
            }
            (Table::GameIds, &[id, game_id]) => {
                names(game_id, boards.get(id)).map_err(Fault::Differs)
            }
            (Table::GameIds, _) => expected("an id and a game ID"),
        };
        Some((name, result))
    };
    Ok(rows(&text, table).filter_map(check).collect())
}

pub(super) fn pasted_files(table: &Path) -> Vec<PathBuf> {
    // A table that cannot be read fails when its turn comes.
    let (_, text) = input::bytes_and_text(table).unwrap_or_default();
    Vec::from_iter(rows(&text, Table::Pasted).map(|(_, cells)| table.with_file_name(cells[0])))
}

fn rows(text: &str, table: Table) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    (lines.skip(usize::from(table == Table::Pasted)))
        .map(|(number, line)| (number, line.split('\t').collect()))
}

/// Does what `solve --format answer` does.
fn pasted(path: &Path, command: &str, status: &str, expected: &str) -> Result<(), Fault> {
    let (_, text) = input::bytes_and_text(path).map_err(Fault::Unchecked)?;
    let mut options = Options::default();
    options.format = Format::Answer;
    let solve: Operation = match command {
        "sacheon" => tiles::Operation::Solve.into(),
        _ => slides::Operation::Solve.into(),
    };
    let reply = Context::new().answer(
        &solve,
        Operand::Text(&text),
        &options,
        &Unwatched::new(drop),
    );
    let (found_status, holds, found) = match reply {
        Ok(reply) => (reply.status, reply.text.trim_end() == expected, reply.text),
        Err(error) => {
            let message = error.to_string();
            let has_words = message.to_lowercase().contains(&expected.to_lowercase());
            (Failure::from(error).status(), has_words, message)
        }
    };
    match exit_code(found_status) {
        code if holds && code.to_string() == status => Ok(()),
        code => Err(Fault::Differs(format!(
            "expected: exit {status}, {expected}\n   found: exit {code}, {found}"
        ))),
    }
}

fn names(game_id: &str, recorded: Option<&ricochet::Board>) -> Result<(), String> {
    let recorded = recorded.ok_or("no slide record in this directory has that id")?;
    match ricochet::Board::from_game_id(game_id, recorded.rules().clone()) {
        Ok(named) if named == *recorded => Ok(()),
        Ok(named) => Err(format!(
            "{game_id} is another puzzle, with the target {:?}:\n{named}",
            named.rules().target()
        )),
        Err(error) => Err(error.to_string()),
    }
}

fn boards_beside(table: &Path) -> Result<HashMap<String, ricochet::Board>, Failure> {
    let directory = Path::new(".").join(table.with_file_name(""));
    let mut boards = HashMap::new();
    for file in files::under(&directory, &directory)? {
        if file.holds == Holds::Levels(Form::Lines) && !file.name.contains('/') {
            let (_, text) = input::bytes_and_text(&file.path)?;
            for entry in Form::Lines.entries(&text, Puzzle::Slides) {
                if let (Some(id), Ok(Board::Slides(board))) =
                    (entry.id(), entry.level().map(|it| &it.board))
                {
                    boards.entry(id).or_insert_with(|| board.clone());
                }
            }
        }
    }
    Ok(boards)
}
