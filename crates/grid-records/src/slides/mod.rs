//! Slide puzzles.

mod classic;
mod dump;
mod generate;
mod hardest;
mod notes;
mod operations;
mod picture;

use std::fmt::Display;

use ricochet::{Board, Coord, Legend, PasteError, Rules, Target, TextErrorKind};
use serde::{Deserialize, Deserializer};

pub(crate) use self::classic::COLOURS;
pub use self::generate::{Levels, generate};
pub use self::hardest::Positions;
use crate::error::Result;
use crate::read::FromRecord;
use crate::read::pasted::{BoardText, symbols_advice};
use crate::read::typed::Typed;
use crate::{Error, Options, Request};

impl FromRecord for Board {
    const RULES: &[&str] = &[
        "must_turn",
        "tilt",
        "max_moves",
        "strict_turn",
        "goal_stops",
        "open_edges",
        "no_rebound",
    ];
    const HAS_ROBOTS: bool = true;

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads one record, the typed form, a DriftingDroids game ID or dump, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules, or the target is not on it.
pub fn read<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    let trimmed = text.trim();
    let is_id_symbol = |c: char| c.is_ascii_hexdigit() || c == '+';
    if trimmed.chars().all(is_id_symbol) && trimmed.find('+') > Some(0) {
        return read_game_id(trimmed, options);
    }
    if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        return finish(read_typed(text, &typed, options)?);
    }
    let request = match (crate::read::record(text, options)?, text.find(dump::START)) {
        (Some(request), _) => request,
        (None, Some(start)) => read_dump(text, start, options)?,
        (None, None) => read_pasted(&BoardText::whole(text), rules(options)?, options)?,
    };
    finish(request)
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules, or the target is not on its board.
pub fn read_line<'a>(line: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    finish(crate::read::line(line, options)?)
}

/// Reads a DriftingDroids game ID.
///
/// # Errors
///
/// If it is damaged, or does not suit the rules or the target.
pub fn read_game_id<'a>(id: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    let board = Board::from_game_id(id, rules(options)?);
    let board = board.map_err(|error| Error::input(id, None, error))?;
    finish(of_game_id(board, options)?)
}

fn of_game_id(board: Board, options: &Options) -> Result<Request<'_, Board>> {
    let others = Options {
        goal: None,
        ..options.clone()
    };
    others.refuse_text_options("a game ID")?;
    let board = match options.goal {
        Some(goal) => classic::with_goal(&board, goal).map_err(Error::options)?,
        None => board,
    };
    Ok(Request {
        is_game_id: true,
        ..Request::new(board, options)
    })
}

/// Applies the options that suit a board in any form, and notes what then holds.
fn finish(request: Request<Board>) -> Result<Request<Board>> {
    let mut request = with_target(request)?;
    if request.options.barriers {
        let refuse = |error| Error::options(format!("--barriers: {error}"));
        request.board = request.board.with_barriers().map_err(refuse)?;
    }
    if request.is_game_id {
        let has_new_goal = request.options.goal.is_some();
        let on_id = notes::on_game_id(&request.board, has_new_goal);
        request.notes.extend(on_id);
    }
    request.notes.extend(notes::on_barriers(&request.board));
    Ok(request)
}

fn read_dump<'a>(text: &str, start: usize, options: &'a Options) -> Result<Request<'a, Board>> {
    options.refuse_text_options("a DriftingDroids dump")?;
    let span = dump::span(text, start);
    let fault = |start: usize, what: &dyn Display| {
        let message = format!("this DriftingDroids dump {what}");
        Error::input(text, Some(start..start + dump::START.len()), message)
    };
    if let Some(next) = text[span.end..].find(dump::START) {
        return Err(fault(
            span.end + next,
            &"is a second one; expected one board in the text",
        ));
    }
    let mut record = dump::record(&text[span.clone()]).map_err(|what| fault(start, &what))?;
    rules(options)?;
    record["rules"] = options.all_rules().into();
    let board = Board::deserialize(record);
    let board = board.map_err(|error| fault(start, &format!("is no valid puzzle: {error}")))?;
    let mut request = Request::new(board, options);
    request.note_text_around(text, span, "dump");
    Ok(request)
}

fn read_pasted<'a>(
    board: &BoardText,
    rules: Rules,
    options: &'a Options,
) -> Result<Request<'a, Board>> {
    let read = |legend: Legend| {
        let legend = (options.robots.iter().copied()).fold(legend, Legend::with_robot);
        let legend = options.goal.into_iter().fold(legend, Legend::with_goal);
        Board::from_pasted_with(&board.text, rules.clone(), &legend)
    };
    let with_symbols = |symbols: &str| Some(read(symbols.parse().ok()?).ok()?.into_board());
    let advice = |error: &PasteError, at_fault: &str| {
        let on_spaces = board.advice_on_spaces("ice", options, |it| with_symbols(it).is_some());
        on_spaces.or_else(|| advice(error, at_fault))
    };
    let mut request = board.request(read(options.legend()?), advice, options)?;
    let on_robots = notes::on_unlisted_robots(&request.board, options, with_symbols);
    request.notes.extend(on_robots);
    let on_one_row = board.note_on_one_row(request.board.size(), &request.notes);
    request.notes.extend(on_one_row);
    Ok(request)
}

fn advice(error: &PasteError, at_fault: &str) -> Option<String> {
    use ricochet::Error::{Missing, Unknown};

    let roles = "ice, ground, pit, obstacle, robot or goal";
    match (error.text_error_kind(), error.board_error()) {
        (Some(TextErrorKind::UnknownSymbol | TextErrorKind::NoBoard), _) => {
            Some(symbols_advice(at_fault, roles))
        }
        (_, Some(Unknown { symbol, .. })) => Some(symbols_advice(symbol, roles)),
        (
            _,
            Some(Missing {
                symbol: 'G' | 'O', ..
            }),
        ) => Some("or use --symbols SYMBOL=goal or --goal r1c1".into()),
        (_, Some(Missing { .. })) => Some("or use --symbols SYMBOL=robot or --robot r1c1".into()),
        _ => None,
    }
}

/// A board that is valid in a level's file is read as it is there, and any other as pasted text.
fn read_typed<'a>(text: &str, typed: &Typed, options: &'a Options) -> Result<Request<'a, Board>> {
    let rules = typed.rules(|rules| ricochet::deserialize_rules(rules))?;
    let rules = rules.with_target(typed.target()?.unwrap_or_default());
    let strict = (!options.has_legend()).then(|| typed.slides().ok());
    let mut request = match (strict.flatten(), typed.settings.is_empty()) {
        _ if !typed.has_board() => of_game_id(typed.slides()?, options)?,
        (Some(board), false) => Request::new(board, options),
        // What look like comments may be the rows.
        (None, true) => return read_pasted(&BoardText::whole(text), rules, options),
        _ => {
            let request = read_pasted(&typed.board_text(), rules, options)?;
            let board = typed.add_barriers(request.board)?;
            Request { board, ..request }
        }
    };
    request.note_text_around_level(text, typed);
    Ok(request)
}

/// All but the target, whose index depends on the board.
fn rules(options: &Options) -> Result<Rules> {
    ricochet::deserialize_rules(options.all_rules()).map_err(Error::options)
}

/// The target that `name` picks among robots with these `symbols`.
fn target(name: &str, symbols: &str) -> Result<Target> {
    let count = symbols.len().min(COLOURS.len());
    let mut colours = COLOURS[..count].iter();
    let by_symbol = symbols
        .find(&name.to_ascii_uppercase())
        .filter(|_| name.len() == 1);
    match by_symbol.or_else(|| colours.position(|colour| colour.eq_ignore_ascii_case(name))) {
        Some(robot) => Ok(Target::Robot(robot)),
        None if name.eq_ignore_ascii_case("any") => Ok(Target::Any),
        None => {
            let known = match name.len() {
                1 => Vec::from_iter(symbols.split_inclusive(|_| true)),
                _ => COLOURS[..count].to_vec(),
            };
            Err(Error::options(format!(
                "--target {name} is not a robot on this board; expected {}, or any",
                known.join(", ")
            )))
        }
    }
}

fn with_target(request: Request<Board>) -> Result<Request<Board>> {
    let (Some(name), board) = (&request.options.target, &request.board) else {
        return Ok(request);
    };
    let symbols: String = (0..).map_while(|robot| board.robot_symbol(robot)).collect();
    let target = target(name, &symbols)?;
    let rules = board.rules().clone();
    if target == rules.target() {
        return Ok(request);
    }
    if is_in_mid_play(board) {
        return Err(Error::options(
            "--target cannot change the target of a record with \"travelled\", \"last_move\" or \"last_axes\"; leave out one of them",
        ));
    }
    let board = request.board.with_rules(rules.with_target(target));
    Ok(Request {
        board: board.map_err(Error::options)?,
        ..request
    })
}

/// Whether the board remembers moves, which new rules would make it forget.
fn is_in_mid_play(board: &Board) -> bool {
    let rules = board.rules();
    (rules.must_turn() || rules.strict_turn() || rules.no_rebound())
        && board.clone().with_rules(rules.clone()).as_ref() != Ok(board)
}
