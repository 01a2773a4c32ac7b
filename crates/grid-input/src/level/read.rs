//! Reads a level, and remembers where its expected results are written.

use std::ops::Range;

use grid_text::Quoted;
use serde::de::IgnoredAny;

use super::expected::{Key, Written};
use super::moves::Moves;
use super::{Board, Expected, Level, Puzzle};
use crate::error::{Result, span_in};
use crate::read::json_error::JsonError;
use crate::read::typed::Typed;
use crate::read::typed::header::{Setting, line_end};
use crate::read::{all_fields, plain, whole_record};
use crate::{Error, Options};

/// The fields of a record that only a slide board has.
const OF_SLIDES: [&str; 3] = ["walls", "robots", "game_id"];
/// The other fields that the readers know, or that the commands write.
const KNOWN: &str = "id name board tiles rules obstacles goal goals mirrors target travelled last_move last_axes \
                     painted shuffles start played seed seed_exact level level_exact classic_id positions status";

#[derive(Debug)]
pub(super) struct Source {
    pub(super) level: Level,
    pub(super) written: Vec<Written>,
    pub(super) opening: Opening,
    /// The expected results that a record has as `null`, which says nothing.
    nulls: Vec<Written>,
    pub(super) moves_have_other_fields: bool,
    pub(super) notes: Vec<String>,
}

/// Where one more expected result would go, with the text to put before and after it.
#[derive(Debug)]
pub(super) struct Opening {
    at: usize,
    pub(super) before: String,
    pub(super) after: String,
}

impl Source {
    /// What a level that expects nothing gets, with no value yet.
    pub(super) fn usual_result(&self) -> Written {
        let key = match self.level.board.puzzle() {
            Puzzle::Tiles => Key::Solvable,
            Puzzle::Slides => Key::Optimal,
        };
        let null = self.nulls.iter().rfind(|null| null.key == key).cloned();
        null.unwrap_or_else(|| Written::new(key, "", self.opening.at..self.opening.at))
    }
}

pub(super) fn record(text: &str, usual: Puzzle) -> Result<Source> {
    let fields = all_fields(text).map_err(|error| {
        let as_list = || serde_json::from_str::<IgnoredAny>(text).err();
        let error = (text.trim_start().starts_with('[').then(as_list).flatten()).unwrap_or(error);
        let error = JsonError(error, None);
        Error::input(text, Some(error.span(text)), error)
    })?;
    let mut keys = Vec::new();
    let mut written = Vec::<Written>::new();
    let mut nulls = Vec::new();
    let mut moves = Vec::new();
    let mut name = None;
    let mut end = 0;
    for (key, value) in fields {
        let key_span = span_in(text, key.get());
        let span = span_in(text, value.get());
        let key = plain(key);
        let json = value.get();
        end = span.end;
        match Key::named(&key) {
            key if json == "null" => {
                nulls.extend(key.map(|key| Written::new(key, "", span)));
                continue;
            }
            Some(key) if key.is_text() && json.starts_with(['[', '{']) => {
                let message = format!("expected text for `{}`, or \"?\"", key.name());
                return Err(Error::input(text, Some(span), message));
            }
            Some(key) if written.iter().any(|earlier| earlier.key == key) => {
                let message = format!("`{}` is given twice", key.name());
                return Err(Error::input(text, Some(key_span), message));
            }
            Some(key) => written.push(Written::new(key, &plain(value), span)),
            None if key == "name" => name = Some(plain(value)),
            None if key == "moves" => moves.push(value),
            None => {}
        }
        keys.push((key, key_span));
    }

    let options = Options::default();
    let has = |name: &str| keys.iter().any(|(key, _)| key == name);
    let certain = puzzle_of(text, &keys)?
        .or(has("tiles").then_some(Puzzle::Tiles))
        .or(OF_SLIDES.into_iter().any(has).then_some(Puzzle::Slides));
    let (board, doubt) = either(certain, likely(&keys, usual), |puzzle| match puzzle {
        Puzzle::Tiles => whole_record(text, &options).map(Board::Tiles),
        Puzzle::Slides => whole_record(text, &options).map(Board::Slides),
    })?;

    written.retain(|it| it.key.puzzle() != Some(board.puzzle().other()));
    let mut moves_have_other_fields = false;
    for value in moves {
        let kind = Moves::of(value.get(), board.puzzle());
        moves_have_other_fields |= kind == Moves::Annotated;
        if kind != Moves::Other {
            written.push(Written::new(
                Key::Moves,
                &plain(value),
                span_in(text, value.get()),
            ));
        }
    }
    written.sort_by_key(|it| it.span.start);
    let is_read = |key: &str| {
        let mut known = KNOWN.split(' ').chain(OF_SLIDES);
        known.any(|name| name == key) || written.iter().any(|it| it.key.name() == key)
    };
    let ignored = keys.iter().filter(|(key, _)| !is_read(key));
    let notes = ignored.map(
        |(key, _)| match rules_of(board.puzzle()).contains(&&**key) {
            true => format!(
                "ignored {} at a record's top level; put it in \"rules\"",
                Quoted(key)
            ),
            false => format!(
                "ignored the field {}, which is no expected result",
                Quoted(key)
            ),
        },
    );
    Ok(Source {
        notes: notes.chain(doubt.filter(|_| written.is_empty())).collect(),
        opening: Opening {
            at: end,
            before: ",".into(),
            after: String::new(),
        },
        nulls,
        moves_have_other_fields,
        level: level(text, name, board, &written)?,
        written,
    })
}

pub(super) fn typed(text: &str, usual: Puzzle) -> Result<Source> {
    let typed = Typed::parse(text)?;
    let key = |it: &Setting| (it.key.to_owned(), span_in(text, it.written_key));
    let keys = Vec::from_iter(typed.settings.iter().map(key));
    let expected = || (typed.settings.iter()).filter_map(|it| Some((Key::named(it.key)?, it)));
    let certain = puzzle_of(text, &keys)?;
    let (board, doubt) = either(certain, likely(&keys, usual), |puzzle| match puzzle {
        Puzzle::Tiles => match expected().find(|(key, _)| key.puzzle() == Some(Puzzle::Slides)) {
            Some((_, Setting { key, .. })) => {
                Err(typed.fault(key, format!("tiles have no `{key}`")))
            }
            None => typed.tiles().map(Board::Tiles),
        },
        Puzzle::Slides => typed.slides().map(Board::Slides),
    })?;

    let written = Vec::from_iter(expected().map(|(key, setting)| {
        let value = match &board {
            Board::Tiles(board) if key == Key::Answer => answer(setting, board),
            _ => setting.value(),
        };
        Written::new(key, value, span_in(text, value))
    }));
    let opening = match typed.settings.is_empty() {
        true => Opening {
            at: span_in(text, typed.board).start,
            before: String::new(),
            after: line_end(text).repeat(2),
        },
        false => Opening {
            at: typed.header_end,
            before: line_end(text).into(),
            after: String::new(),
        },
    };
    let name = typed.settings.iter().find(|it| it.key == "name");
    Ok(Source {
        notes: Vec::from_iter(doubt.filter(|_| written.is_empty())),
        opening,
        nulls: Vec::new(),
        moves_have_other_fields: false,
        level: level(text, name.map(|it| it.whole_value.into()), board, &written)?,
        written,
    })
}

/// A kind such as `#f00` starts no comment, while the order still has room for one.
fn answer<'a>(setting: &Setting<'a>, board: &sacheon::Board) -> &'a str {
    let is_kind =
        |word: &str| (board.tiles()).any(|(_, kind)| [word, "#"].contains(&&*kind.text()));
    let is_open = setting.value() == "?";
    setting.value_with(|index, word| !is_open && index < board.tile_count() / 2 && is_kind(word))
}

fn level(text: &str, name: Option<String>, board: Board, written: &[Written]) -> Result<Level> {
    let mut expected = Expected::default();
    for written in written {
        let fault = |message| Error::input(text, Some(written.span.clone()), message);
        expected.add(written).map_err(fault)?;
    }
    Ok(Level {
        name,
        board,
        expected,
    })
}

/// The puzzle that the expected answers are of. It refuses a misspelt one.
fn puzzle_of(text: &str, keys: &[(String, Range<usize>)]) -> Result<Option<Puzzle>> {
    let mut first = None::<(&str, Puzzle)>;
    for (name, span) in keys {
        let fault = |message| Err(Error::input(text, Some(span.clone()), message));
        if let Some(meant) = Key::meant_by(name) {
            return fault(format!(
                "{} is no expected result; is it `{}`?",
                Quoted(name),
                meant.name()
            ));
        }
        // A tile record may hold these two as its author's own fields.
        let key = Key::named(name).filter(|key| !matches!(key, Key::SolutionCount | Key::NoTraps));
        match (key.and_then(Key::puzzle), first) {
            (Some(puzzle), None) => first = Some((name, puzzle)),
            (Some(puzzle), Some((earlier, other))) if puzzle != other => {
                let puzzle = puzzle.name();
                let other = other.name();
                return fault(format!(
                    "`{name}` is for {puzzle}, but `{earlier}` is for {other}"
                ));
            }
            _ => {}
        }
    }
    Ok(first.map(|(_, puzzle)| puzzle))
}

fn likely(keys: &[(String, Range<usize>)], usual: Puzzle) -> Puzzle {
    let has = |names: &[&str]| keys.iter().any(|(key, _)| names.contains(&&**key));
    if has(rules_of(Puzzle::Slides))
        || has(&[
            "game_id",
            "target",
            "barriers",
            "solution_count",
            "no_traps",
        ])
    {
        Puzzle::Slides
    } else if has(rules_of(Puzzle::Tiles)) {
        Puzzle::Tiles
    } else {
        usual
    }
}

fn rules_of(puzzle: Puzzle) -> &'static [&'static str] {
    match puzzle {
        Puzzle::Tiles => sacheon::rule_names(),
        Puzzle::Slides => ricochet::rule_names(),
    }
}

/// The board, and a note if it is not of the `likely` puzzle. Rows that show one goal have a tile with no
/// partner, so no rows are a board of both.
fn either(
    certain: Option<Puzzle>,
    likely: Puzzle,
    read: impl Fn(Puzzle) -> Result<Board>,
) -> Result<(Board, Option<String>)> {
    let error = match read(certain.unwrap_or(likely)) {
        Err(error) if certain.is_none() => error,
        read => return read.map(|board| (board, None)),
    };
    let first = likely.name();
    let second = likely.other().name();
    match read(likely.other()) {
        Ok(board) => Ok((
            board,
            Some(format!("read as {second}, since as {first}: {error}")),
        )),
        Err(other) if other == error => Err(error),
        Err(other) => Err(error.with_message(format!("as {first}: {error}. As {second}: {other}"))),
    }
}
