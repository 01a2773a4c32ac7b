//! The typed form: `key: value` lines, a blank line, then the board. Requests and level files both
//! come through here, so that `solve` and `check` see one board.

use std::fmt::Display;
use std::ops::Range;

use grid_core::Coord;
use grid_text::{Note, NoteKind};
use ricochet::Target;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::FromRecord;
use super::header::{self, Setting, header};
use super::pasted::BoardText;
use crate::error::{Result, span_in};
use crate::slides::COLOURS;
use crate::{Error, Options};

/// More than there are keys.
const MOST_SETTINGS: usize = 64;

/// A text in the typed form. Its errors point at the setting or the cell at fault.
pub(crate) struct Typed<'a> {
    text: &'a str,
    /// All of the text, unless the level is in a code fence.
    pub(crate) span: Range<usize>,
    pub(crate) settings: Vec<Setting<'a>>,
    rules: Map<String, Value>,
    /// Where the last setting's line ends.
    pub(crate) header_end: usize,
    /// Empty if there is none.
    pub(crate) board: &'a str,
}

impl<'a> Typed<'a> {
    /// The header of a request, with the rules of the `options` in place of its own. It is one if it
    /// has a rule, or only what a level may have. Any other is a title for the pasted reader to skip.
    pub(crate) fn of_request<B: FromRecord>(
        text: &'a str,
        options: &Options,
    ) -> Result<Option<Self>> {
        let (level, _) = header::level_in(text);
        let settings: Option<Vec<_>> = header(level).map(Setting::of).collect();
        let changes_puzzle = |setting: &Setting| match setting.key {
            "target" => B::HAS_ROBOTS && target(setting.value()).is_some(),
            "barriers" => B::HAS_ROBOTS,
            // The flag's spelling, which is refused here, and must not pass for a title.
            "rules" => {
                !B::HAS_ROBOTS && ["sacheon", "shisen-sho", "onet"].contains(&setting.value())
            }
            key => B::RULES.contains(&key),
        };
        let mut typed = match Self::parse(text) {
            typed if settings.iter().flatten().any(changes_puzzle) => typed?,
            Ok(mut typed) if typed.is_level_without_rules::<B>() => {
                if typed.has_board() {
                    typed.rules.clone_from(&options.default_rules);
                }
                typed
            }
            _ => return Ok(None),
        };
        typed.rules.extend(options.rules.clone());
        Ok(Some(typed))
    }

    fn is_level_without_rules<B: FromRecord>(&self) -> bool {
        let has_one_board = match self.get("game_id") {
            Some(_) => B::HAS_ROBOTS && !self.has_board(),
            None => self.has_board(),
        };
        self.has_header()
            && has_one_board
            && self.rules.is_empty()
            && self.first_of(&["target", "barriers"]).is_none()
    }

    /// A board may also stand alone, or under comments and a blank line.
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let (level, span) = header::level_in(text);
        let (head, rest) = level.split_at(Self::header_length(level));
        let mut typed = Self {
            text,
            span,
            settings: Vec::new(),
            rules: Map::new(),
            header_end: span_in(text, head).end,
            board: header::board_in(rest),
        };
        for line in header(head) {
            typed.header_end = span_in(text, line).end;
            let fault = |message| Error::input(text, Some(span_in(text, line)), message);
            typed.add(line).map_err(fault)?;
        }
        Ok(typed)
    }

    /// With any comments that end it.
    fn header_length(level: &str) -> usize {
        let blank = if header(level).any(|line| line.contains(':')) {
            let first = header(level)
                .next()
                .map_or(0, |it| span_in(level, it).start);
            let blank = header::lines(&level[first..]).find(|line| line.is_empty());
            blank.unwrap_or(&level[level.len()..])
        } else {
            let blank = header::lines(level.trim_end()).rfind(|line| line.is_empty());
            blank.unwrap_or(&level[..0])
        };
        span_in(level, blank).start
    }

    fn add(&mut self, line: &'a str) -> Result<(), String> {
        let expected = "expected `key: value`, or a blank line before the board";
        let setting = Setting::of(line).ok_or(expected)?;
        let key = setting.key;
        let text = setting.value();
        if self.get(key).is_some() {
            return Err(format!("`{key}` is given twice"));
        }
        if self.settings.len() == MOST_SETTINGS {
            return Err(format!(
                "this is over the limit of {MOST_SETTINGS} settings"
            ));
        }
        self.settings.push(setting);
        // The puzzle's own reader refuses a rule that it does not know.
        if setting.is_rule() {
            let rule = match key {
                "gravity" if !text.starts_with('[') => text.split(',').map(str::trim).collect(),
                // A `#` in a JSON string starts no comment.
                _ => serde_json::from_str(setting.whole_value).unwrap_or_else(|_| value(text)),
            };
            self.rules.insert(key.into(), rule);
        }
        Ok(())
    }

    /// Whether there is a setting or a comment.
    fn has_header(&self) -> bool {
        let above_board = &self.text[..span_in(self.text, self.board).start];
        !self.settings.is_empty() || above_board.contains('#')
    }

    pub(crate) fn has_board(&self) -> bool {
        !self.board.is_empty()
    }

    /// What is under the header, for the reader of pasted text.
    pub(crate) fn board_text(&self) -> BoardText<'a> {
        let level_end = span_in(self.text, header::level_in(self.text).0).end;
        // Blank lines that belong to a board of spaces are part of it.
        let under = &self.text[self.header_end..level_end];
        let blank = header::lines(under).skip(1).find(|line| line.is_empty());
        let start = blank.filter(|_| !self.settings.is_empty()).unwrap_or(under);
        BoardText::part(self.text, span_in(self.text, start).start..level_end)
    }

    /// The rules, by their puzzle's own reader.
    pub(crate) fn rules<R>(
        &self,
        read: impl Fn(&Map<String, Value>) -> serde_json::Result<R>,
    ) -> Result<R> {
        read(&self.rules).map_err(|error| {
            let alone = |(key, value): (&String, &Value)| {
                let error = read(&Map::from_iter([(key.clone(), value.clone())])).err()?;
                Some(self.fault(key, error))
            };
            let placed = self.rules.iter().find_map(alone);
            placed.unwrap_or_else(|| Error::input(self.text, None, error))
        })
    }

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
        let is_loose_number = |word: &str| word.parse::<f64>().is_ok() && word.contains('.');
        let is_loose = self
            .board
            .contains(|c: char| !c.is_ascii() || ",;|/\"'\t".contains(c))
            || self.board.contains(' ') && self.board.split_whitespace().any(is_loose_number);
        let is_skipped = |note: &Note| note.kind() == NoteKind::Skipped;
        match is_loose.then(|| sacheon::Board::from_pasted(self.board, rules.clone()))? {
            Ok(pasted) if !pasted.notes().iter().any(is_skipped) => Some(Ok(pasted.into_board())),
            Err(error)
                if self
                    .lines()
                    .all(|line| line.matches([',', ';']).count() > 1) =>
            {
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

    pub(crate) fn target(&self) -> Result<Option<Target>> {
        let expected = || {
            self.fault(
                "target",
                "expected a robot's index from 0, its colour, or any",
            )
        };
        let read = |setting: Setting| target(setting.value()).ok_or_else(expected);
        self.get("target").map(read).transpose()
    }

    /// An error at the line of `key`.
    pub(crate) fn fault(&self, key: &str, message: impl Display) -> Error {
        let line = |it: Setting| {
            span_in(self.text, it.written_key).start..span_in(self.text, it.value()).end
        };
        Error::input(self.text, self.get(key).map(line), message)
    }

    fn first_of(&self, keys: &[&str]) -> Option<Setting<'a>> {
        keys.iter().find_map(|key| self.get(key))
    }

    fn get(&self, key: &str) -> Option<Setting<'a>> {
        self.settings.iter().copied().find(|it| it.key == key)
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

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

fn target(text: &str) -> Option<Target> {
    let value = value(text);
    match value.as_f64() {
        Some(robot) if robot >= 0.0 && robot.fract() == 0.0 => Some(Target::Robot(robot as usize)),
        _ if value == "any" => Some(Target::Any),
        _ => (COLOURS.iter().position(|colour| value == *colour)).map(Target::Robot),
    }
}
