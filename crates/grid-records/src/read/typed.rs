//! The typed form: `key: value` lines, a blank line, then the board.

use std::error::Error as StdError;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::FromRecord;
use crate::error::Result;
use crate::{Error, Options};

pub(crate) type Fault = Box<dyn StdError>;

/// A text in the typed form, with its keys sorted as a record would have them.
#[derive(Default)]
pub(crate) struct Typed {
    pub(crate) fields: Map<String, Value>,
    pub(crate) rules: Map<String, Value>,
    board: String,
    header_bytes: usize,
}

/// The lines up to the first blank one that follows a setting, without comments.
fn header(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(str::trim_end);
    let lines = lines.filter(|line| !line.starts_with('#'));
    (lines.skip_while(|line| line.is_empty())).take_while(|line| !line.is_empty())
}

impl Typed {
    /// The header of a request, with the rules of the `options` in place of its own. It must be all
    /// settings, one of which changes the puzzle; any other is a title for the pasted reader to skip.
    pub(crate) fn of_request<B: FromRecord>(text: &str, options: &Options) -> Result<Option<Self>> {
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

    pub(crate) fn parse(text: &str) -> Result<Self> {
        let (mut typed, mut end) = (Self::default(), text.len());
        for line in header(text) {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            end = start + line.len();
            let fault = |message| Error::input(text, Some(start..end), message);
            typed.add(line).map_err(fault)?;
        }
        let rest = text[end..].trim_end().lines().skip(1).map(str::trim_end);
        let board: Vec<_> = rest.skip_while(|line| !line.is_empty()).skip(1).collect();
        (typed.board, typed.header_bytes) = (board.join("\n"), end);
        Ok(typed)
    }

    pub(crate) fn has_board(&self) -> bool {
        !self.board.is_empty()
    }

    /// `text` with spaces for its header, so that the board's lines and bytes keep their places.
    pub(crate) fn blank_header(&self, text: &str) -> String {
        let (header, rest) = text.split_at(self.header_bytes);
        let blank = header
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        blank.collect::<String>() + rest
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        let expected = "expected `key: value`, or a blank line before the board";
        let (key, text) = line.split_once(':').ok_or(expected)?;
        let (key, text) = (key.trim(), text.trim());
        let json = || serde_json::from_str(text).unwrap_or_else(|_| text.into());
        let (settings, value) = match key {
            "answer" | "route" | "game_id" => (&mut self.fields, text.into()),
            "solvable" | "fewest_turns" | "optimal" | "target" => (&mut self.fields, json()),
            "gravity" if !text.starts_with('[') => {
                (&mut self.rules, text.split(',').map(str::trim).collect())
            }
            // The puzzle's own reader refuses a rule that it does not know.
            _ => (&mut self.rules, json()),
        };
        match settings.insert(key.into(), value) {
            Some(_) => Err(format!("`{key}` is given twice")),
            None => Ok(()),
        }
    }

    fn check_has_one_board(&self) -> Result<(), Fault> {
        if self.has_board() == self.fields.contains_key("game_id") {
            return Err("expected either a board after a blank line, or a `game_id`".into());
        }
        Ok(())
    }

    pub(crate) fn into_tiles(self) -> Result<sacheon::Board, Fault> {
        self.check_has_one_board()?;
        if self.fields.contains_key("target") {
            return Err("tiles have no `target`".into());
        }
        let rules = Deserialize::deserialize(&self.rules)?;
        Ok(sacheon::Board::from_text(&self.board, rules)?)
    }

    pub(crate) fn into_slides(self) -> Result<ricochet::Board, Fault> {
        self.check_has_one_board()?;
        // Through a record, whose reader knows how a target and a game ID combine.
        let mut record = match self.board.as_str() {
            "" => json!({}),
            board => {
                let rules = ricochet::deserialize_rules(&self.rules)?;
                json!(ricochet::Board::from_text(board, rules)?)
            }
        };
        record["rules"] = self.rules.into();
        (self.fields.into_iter()).for_each(|(key, value)| record[key] = value);
        Ok(ricochet::Board::deserialize(record)?)
    }
}
