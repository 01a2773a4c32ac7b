//! The board under a header, and the place of a fault in it.

use std::fmt::Display;

use grid_core::Coord;
use grid_text::{Note, NoteKind};
use serde::Deserialize;

use super::Typed;
use super::header::{self, Setting};
use crate::Error;
use crate::error::{Result, span_in};

impl<'a> Typed<'a> {
    /// The board as the strict form has it.
    pub(crate) fn tiles(&self) -> Result<sacheon::Board> {
        self.check_has_one_board()?;
        if let Some(Setting { key, .. }) = self.first_of(&["target", "game_id", "barriers"]) {
            return Err(self.fault(key, format!("tiles have no `{key}`")));
        }
        let rules: sacheon::Rules = self.rules(|rules| Deserialize::deserialize(rules))?;
        let board = match self.loosely_written_tiles(&rules) {
            Some(board) => board?,
            None => sacheon::Board::from_text(&self.rows(), rules.clone())
                .map_err(|error| self.fault_in_board(error.cell(), error))?,
        };

        // With no setting, nothing says that the text is a level and not pasted text.
        let as_pasted = if self.has_header() {
            self.board
        } else {
            self.text
        };
        let is_other = |pasted: sacheon::Pasted| *pasted.board() != board;
        if self.settings.is_empty()
            && sacheon::Board::from_pasted(as_pasted, rules).is_ok_and(is_other)
        {
            let message = "these lines can be read as two boards; if all are rows, put `solvable: ?` and a blank line above them";
            return Err(self.fault_at(0, Some, message));
        }
        Ok(board)
    }

    /// In the strict form any character or word is a tile: a comma, the skin tone of an emoji, or the
    /// `0.0` of a spreadsheet. A board with such things is read as pasted text, if that skips nothing.
    fn loosely_written_tiles(&self, rules: &sacheon::Rules) -> Option<Result<sacheon::Board>> {
        let is_loose_number =
            |word: &str| word.contains('.') && matches!(word.parse(), Ok(0.0 | -1.0f64));
        let is_loose = self
            .board
            .contains(|c: char| !c.is_ascii() || ",;|/\"'[](){}\t".contains(c))
            || self.board.contains(' ') && self.board.split_whitespace().any(is_loose_number);
        let is_csv =
            |line: &str| line.matches([',', ';']).count() > 1 && !line.contains([' ', '\t']);
        let is_skipped = |note: &Note| note.kind() == NoteKind::Skipped;
        match is_loose.then(|| sacheon::Board::from_pasted(self.board, rules.clone()))? {
            Ok(pasted) if !pasted.notes().iter().any(is_skipped) => Some(Ok(pasted.into_board())),
            Err(error) if self.lines().all(is_csv) => {
                let start = span_in(self.text, self.board).start;
                let span = error
                    .span()
                    .map(|span| start + span.start..start + span.end);
                Some(Err(Error::input(self.text, span, error)))
            }
            _ => None,
        }
    }

    /// The board as the strict form or the game ID has it.
    pub(crate) fn slides(&self) -> Result<ricochet::Board> {
        self.check_has_one_board()?;
        if self.get("rules").is_some() {
            return Err(self.fault("rules", "only tile rules have names"));
        }
        let rules = self.rules(|rules| ricochet::deserialize_rules(rules))?;
        let board = match self.get("game_id") {
            Some(id) => ricochet::Board::from_game_id(id.value(), rules)
                .map_err(|error| self.fault(id.key, error))?,
            None => ricochet::Board::from_text(&self.rows(), rules)
                .map_err(|error| self.fault_in_slides(error))?,
        };
        let board = match self.target()? {
            Some(target) => {
                let rules = board.rules().clone().with_target(target);
                (board.with_rules(rules)).map_err(|error| self.fault("target", error))?
            }
            None => board,
        };
        self.add_barriers(board)
    }

    /// If the header asks for them.
    pub(crate) fn add_barriers(&self, board: ricochet::Board) -> Result<ricochet::Board> {
        match self.get("barriers").map(|it| it.value()) {
            None | Some("false") => Ok(board),
            Some("true") => (board.with_barriers()).map_err(|error| self.fault("barriers", error)),
            Some(_) => Err(self.fault("barriers", "expected true or false")),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        header::lines(self.board)
    }

    fn rows(&self) -> String {
        Vec::from_iter(self.lines()).join("\n")
    }

    fn check_has_one_board(&self) -> Result<()> {
        match self.has_board() == self.get("game_id").is_some() {
            true => Err(self.fault(
                "game_id",
                "expected either a board after a blank line, or a `game_id`",
            )),
            false => Ok(()),
        }
    }

    fn fault_in_slides(&self, error: ricochet::Error) -> Error {
        let top = self.lines().next().filter(|top| top.starts_with('+'));
        let (line, column) = match (&error, top.zip(error.cell())) {
            (ricochet::Error::Drawing { line, column, .. }, _) => (*line, *column),
            (_, Some((top, cell))) => {
                let corner = top.match_indices('+').nth(cell.col as usize);
                (
                    2 * cell.row as usize + 1,
                    corner.map_or(0, |(at, _)| at + 1),
                )
            }
            (_, None) => return self.fault_in_board(error.cell(), error),
        };
        self.fault_at(
            line,
            |line| line.split_inclusive(|_| true).nth(column),
            error,
        )
    }

    /// In a board of characters or of words.
    fn fault_in_board(&self, cell: Option<Coord>, message: impl Display) -> Error {
        let Some(Coord { row, col }) = cell else {
            return self.fault_at(0, Some, message);
        };
        let cell = |line: &'a str| match line.trim_start().contains(' ') {
            true => line.split_whitespace().nth(col as usize),
            false => line.split_inclusive(|_| true).nth(col as usize),
        };
        self.fault_at(row as usize, cell, message)
    }

    /// At a `part` of a line of the board, or else at the end of that line.
    fn fault_at(
        &self,
        line: usize,
        part: impl Fn(&'a str) -> Option<&'a str>,
        message: impl Display,
    ) -> Error {
        let part = self
            .lines()
            .nth(line)
            .map(|line| part(line).unwrap_or(&line[line.len()..]));
        Error::input(
            self.text,
            part.map(|part| span_in(self.text, part)),
            message,
        )
    }
}
