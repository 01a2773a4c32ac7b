//! The typed form: `key: value` lines, a blank line, then the board.

use std::fmt::Display;

use grid_core::Coord;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::FromRecord;
use crate::error::{Result, span_in};
use crate::level::Key;
use crate::{Error, Options};

/// More than there are keys.
const MOST_SETTINGS: usize = 64;

/// A text in the typed form. Its errors point at the setting or the cell at fault.
#[derive(Default)]
pub(crate) struct Typed<'a> {
    text: &'a str,
    /// Each key and its value, as parts of `text`.
    pub(crate) settings: Vec<(&'a str, &'a str)>,
    rules: Map<String, Value>,
    pub(crate) header_end: usize,
    pub(crate) board_start: usize,
}

/// The lines up to the first blank one that follows a setting, without comments.
fn header(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(str::trim_end);
    let lines = lines.filter(|line| !line.starts_with('#'));
    (lines.skip_while(|line| line.is_empty())).take_while(|line| !line.is_empty())
}

impl<'a> Typed<'a> {
    /// The header of a request, with the rules of the `options` in place of its own. It must be all
    /// settings, one of which changes the puzzle; any other is a title for the pasted reader to skip.
    pub(crate) fn of_request<B: FromRecord>(
        text: &'a str,
        options: &Options,
    ) -> Result<Option<Self>> {
        let settings: Option<Vec<_>> = header(text).map(|line| line.split_once(':')).collect();
        let settings = settings.unwrap_or_default();
        let changes_puzzle = |&(key, value): &(&str, &str)| match (key.trim(), value.trim()) {
            ("target", robot) => B::HAS_ROBOTS && (robot == "any" || robot.parse::<u8>().is_ok()),
            (key, _) => B::RULES.contains(&key),
        };
        let mut typed = if settings.iter().any(changes_puzzle) {
            Self::parse(text)?
        } else if B::HAS_ROBOTS
            && settings.iter().any(|(key, _)| key.trim() == "game_id")
            && let Ok(typed) = Self::parse(text)
            && !typed.has_board()
        {
            typed
        } else {
            return Ok(None);
        };
        typed.rules.extend(options.rules.clone());
        Ok(Some(typed))
    }

    /// As a level's file, which may also be a board alone, or under comments and a blank line.
    pub(crate) fn parse_level(text: &'a str) -> Result<Self> {
        if header(text).any(|line| line.contains(':')) {
            return Self::parse(text);
        }
        let lines = text.trim_end().lines().rev();
        let top = lines.take_while(|line| !line.trim().is_empty()).last();
        let board_start = top.map_or(text.len(), |top| span_in(text, top).start);
        Ok(Self {
            text,
            board_start,
            ..Self::parse(&text[..board_start])?
        })
    }

    fn parse(text: &'a str) -> Result<Self> {
        let mut typed = Self {
            text,
            header_end: text.len(),
            ..Self::default()
        };
        for line in header(text) {
            typed.header_end = span_in(text, line).end;
            let fault = |message| Error::input(text, Some(span_in(text, line)), message);
            typed.add(line).map_err(fault)?;
        }
        let rest = text[typed.header_end..].lines().skip(1);
        let top =
            (rest.skip_while(|line| !line.trim().is_empty())).find(|line| !line.trim().is_empty());
        typed.board_start = top.map_or(text.len(), |top| span_in(text, top).start);
        Ok(typed)
    }

    fn add(&mut self, line: &'a str) -> Result<(), String> {
        let expected = "expected `key: value`, or a blank line before the board";
        let (key, text) = line.split_once(':').ok_or(expected)?;
        let (key, text) = (key.trim(), text.trim());
        if self.get(key).is_some() {
            return Err(format!("`{key}` is given twice"));
        }
        if self.settings.len() == MOST_SETTINGS {
            return Err(format!(
                "this is over the limit of {MOST_SETTINGS} settings"
            ));
        }
        self.settings.push((key, text));
        let rule = match key {
            "game_id" | "target" | "name" => return Ok(()),
            _ if Key::named(key).is_some() => return Ok(()),
            "gravity" if !text.starts_with('[') => text.split(',').map(str::trim).collect(),
            // The puzzle's own reader refuses a rule that it does not know.
            _ => value(text),
        };
        self.rules.insert(key.into(), rule);
        Ok(())
    }

    pub(crate) fn has_board(&self) -> bool {
        self.board_start < self.text.len()
    }

    /// The text with spaces for its header, so that the board's lines and bytes keep their places.
    pub(crate) fn blank_header(&self) -> String {
        let (header, rest) = self.text.split_at(self.header_end);
        let blank = header
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        blank.collect::<String>() + rest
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

    pub(crate) fn target(&self) -> Option<Value> {
        self.get("target").map(|(_, robot)| value(robot))
    }

    pub(crate) fn tiles(&self) -> Result<sacheon::Board> {
        self.check_has_one_board()?;
        if let Some((key, _)) = self.get("target").or(self.get("game_id")) {
            return Err(self.fault(key, format!("tiles have no `{key}`")));
        }
        let rules = self.rules(|rules| Deserialize::deserialize(rules))?;
        let board = sacheon::Board::from_text(&self.board(), rules);
        board.map_err(|error| self.fault_in_board(error.cell(), error))
    }

    pub(crate) fn slides(&self) -> Result<ricochet::Board> {
        self.check_has_one_board()?;
        let rules = self.rules(|rules| ricochet::deserialize_rules(rules))?;
        // Through a record, whose reader knows how a target and a game ID combine.
        let mut record = if let Some((key, id)) = self.get("game_id") {
            ricochet::Board::from_game_id(id, rules).map_err(|error| self.fault(key, error))?;
            json!({ "game_id": id })
        } else {
            let board = ricochet::Board::from_text(&self.board(), rules);
            json!(board.map_err(|error| self.fault_in_slides(error))?)
        };
        record["rules"] = self.rules.clone().into();
        if let Some(target) = self.target() {
            record["target"] = target;
        }
        ricochet::Board::deserialize(record).map_err(|error| self.fault("target", error))
    }

    /// An error at the line of `key`.
    pub(crate) fn fault(&self, key: &str, message: impl Display) -> Error {
        let line = |(key, value)| span_in(self.text, key).start..span_in(self.text, value).end;
        Error::input(self.text, self.get(key).map(line), message)
    }

    fn get(&self, wanted: &str) -> Option<(&'a str, &'a str)> {
        self.settings
            .iter()
            .copied()
            .find(|&(key, _)| key == wanted)
    }

    fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text[self.board_start..]
            .trim_end()
            .lines()
            .map(str::trim_end)
    }

    fn board(&self) -> String {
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
