//! The typed form: `key: value` lines, a blank line, then the board. Requests and level files both
//! come through here, so that `solve` and `check` see one board.

mod board;
pub(crate) mod header;

use std::fmt::Display;
use std::ops::Range;

use ricochet::Target;
use serde_json::{Map, Value};

use self::header::{Setting, header};
use super::FromRecord;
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
        let has_game_id = settings.iter().flatten().any(|it| it.key == "game_id");
        let changes_puzzle = |setting: &Setting| match setting.key {
            "target" => B::HAS_ROBOTS && (has_game_id || target(setting.value()).is_some()),
            "barriers" => B::HAS_ROBOTS,
            "rules" => {
                !B::HAS_ROBOTS && sacheon::Rules::named(&setting.value().to_lowercase()).is_some()
            }
            key => B::rule_names().contains(&key),
        };
        let has_rule = settings.iter().flatten().any(changes_puzzle);
        // A record has a colon too, and may be huge.
        let first = header(level).next().and_then(Setting::of);
        if !has_rule && first.is_some_and(|setting| !setting.is_known()) {
            return Ok(None);
        }
        let mut typed = match Self::parse(text) {
            typed if has_rule => typed?,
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
        typed.add_named_rules()?;
        Ok(typed)
    }

    /// Those of a line such as `rules: onet`.
    fn add_named_rules(&mut self) -> Result<()> {
        let Some(name) = self.get("rules").map(|it| it.value().to_lowercase()) else {
            return Ok(());
        };
        let named = crate::options::rules(Value::from(&*name));
        for (key, value) in named.map_err(|error| self.fault("rules", error))? {
            if *self.rules.entry(&key).or_insert_with(|| value.clone()) != value {
                let message =
                    format!("this contradicts `rules: {name}`, which means `{key}: {value}`");
                return Err(self.fault(&key, message));
            }
        }
        Ok(())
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
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

fn target(text: &str) -> Option<Target> {
    let value = value(text);
    match value.as_f64() {
        Some(robot) if robot >= 0.0 && robot.fract() == 0.0 => Some(Target::Robot(robot as usize)),
        _ if value == "any" => Some(Target::Any),
        _ => (COLOURS
            .iter()
            .position(|colour| text.eq_ignore_ascii_case(colour)))
        .map(Target::Robot),
    }
}
