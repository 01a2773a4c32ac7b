//! Slide puzzles.

mod generate;
mod operations;
mod picture;

use std::fmt::Display;

use ricochet::{Board, Coord, Rules, Target};
use serde::{Deserialize, Deserializer};

pub use self::generate::{Levels, generate};
use crate::error::Result;
use crate::read::FromRecord;
use crate::read::typed::Typed;
use crate::{Error, Options, Request};

impl FromRecord for Board {
    const RULES: &[&str] = &["must_turn", "tilt", "max_moves"];
    const HAS_ROBOTS: bool = true;

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads one record, the typed form, a game ID, or a board however it was pasted.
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
        return with_target(read_typed(text, typed, options)?);
    }
    let request = match crate::read::record(text, options)? {
        Some(request) => request,
        None => Request::pasted(text, Board::from_pasted(text, rules(options)?), options)?,
    };
    with_target(request)
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules, or the target is not on its board.
pub fn read_line<'a>(line: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    with_target(crate::read::line(line, options)?)
}

/// Reads a DriftingDroids game ID.
///
/// # Errors
///
/// If it is damaged, or does not suit the rules or the target.
pub fn read_game_id<'a>(id: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    let board = Board::from_game_id(id, rules(options)?);
    let board = board.map_err(|error| Error::input(id, None, error))?;
    with_target(Request::new(board, options))
}

fn read_typed<'a>(text: &str, typed: Typed, options: &'a Options) -> Result<Request<'a, Board>> {
    let fault = |message: &dyn Display| Error::input(text, None, message);
    if !typed.has_board() {
        let board = typed.into_slides().map_err(|error| fault(&error))?;
        return Ok(Request::new(board, options));
    }
    let target = match typed.fields.get("target") {
        None => Target::default(),
        Some(name) if name == "any" => Target::Any,
        Some(robot) => Target::Robot(usize::deserialize(robot).map_err(|error| fault(&error))?),
    };
    let rules = ricochet::deserialize_rules(&typed.rules).map_err(|error| fault(&error))?;
    let pasted = Board::from_pasted(&typed.blank_header(text), rules.with_target(target));
    Request::pasted(text, pasted, options)
}

/// All but the target, whose index depends on the board.
fn rules(options: &Options) -> Result<Rules> {
    ricochet::deserialize_rules(&options.rules).map_err(Error::options)
}

/// The target that `name` picks among robots with these `symbols`.
fn target(name: &str, symbols: &str) -> Result<Target> {
    let name = name.to_ascii_uppercase();
    match symbols.find(&name).filter(|_| name.len() == 1) {
        Some(robot) => Ok(Target::Robot(robot)),
        None if name == "ANY" => Ok(Target::Any),
        None => {
            let symbols: String = symbols.chars().flat_map(|c| [c, ',', ' ']).collect();
            Err(Error::options(format!(
                "--target {name} is not a robot on this board; expected {symbols}or any"
            )))
        }
    }
}

fn with_target(request: Request<Board>) -> Result<Request<Board>> {
    let (Some(name), board) = (&request.options.target, &request.board) else {
        return Ok(request);
    };
    let symbols: String = (0..).map_while(|robot| board.robot_symbol(robot)).collect();
    let (target, rules) = (target(name, &symbols)?, board.rules().clone());
    if target == rules.target() {
        return Ok(request);
    }
    // New rules start a board afresh, so one that its own rules would change is in mid-play.
    if rules.must_turn() && board.clone().with_rules(rules.clone()).as_ref() != Ok(board) {
        return Err(Error::options(
            "--target cannot change the target of a record with \"travelled\"; leave out one of them",
        ));
    }
    let board = request.board.with_rules(rules.with_target(target));
    Ok(Request {
        board: board.map_err(Error::options)?,
        ..request
    })
}
