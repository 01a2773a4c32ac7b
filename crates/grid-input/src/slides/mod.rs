//! Reads slide puzzles.

mod dump;
mod notes;
mod room;

use std::fmt::Display;

use ricochet::{Board, ClassicBoard, Coord, Legend, PasteError, Rules, Target, TextErrorKind};
use serde::{Deserialize, Deserializer};
use serde_json::json;

pub use self::notes::on_barriers;
pub use self::room::read_room;
use crate::error::Result;
use crate::read::FromRecord;
use crate::read::pasted::{BoardText, symbols_advice};
use crate::read::typed::Typed;
use crate::subset::{HAS_TEXT, read_json};
use crate::{Error, Message, OptionValue, Options, Reading, message, option};

/// By a robot's index, as the pictures colour them on any board.
pub const COLOURS: [&str; 8] = [
    "red", "green", "blue", "yellow", "silver", "purple", "orange", "teal",
];

impl FromRecord for Board {
    const HAS_ROBOTS: bool = true;

    fn rule_names() -> &'static [&'static str] {
        ricochet::rule_names()
    }

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }

    fn notes_on_lists(&self, record: &str) -> Vec<Message> {
        notes::on_cell_lists(self, record)
    }
}

/// Reads one record, the typed form, a DriftingDroids game ID or dump, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules, or the target is not on it.
pub fn read(text: &str, options: &Options) -> Result<Reading<Board>> {
    if !HAS_TEXT {
        return finish(read_json(text, options)?, options);
    }
    let trimmed = text.trim();
    let is_id_symbol = |c: char| c.is_ascii_hexdigit() || c == '+';
    if trimmed.chars().all(is_id_symbol) && trimmed.find('+') > Some(0) {
        return read_game_id(trimmed, options);
    }
    if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        return finish(read_typed(text, &typed, options)?, options);
    }
    let reading = match (crate::read::record(text, options)?, text.find(dump::START)) {
        (Some(reading), _) => reading,
        (None, Some(start)) => read_dump(text, start, options)?,
        (None, None) => read_pasted(&BoardText::whole(text), rules(options)?, options)?,
    };
    finish(reading, options)
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules, or the target is not on its board.
pub fn read_line(line: &str, options: &Options) -> Result<Reading<Board>> {
    finish(crate::read::line(line, options)?, options)
}

/// Reads a DriftingDroids game ID.
///
/// # Errors
///
/// If it is damaged, or does not suit the rules or the target.
pub fn read_game_id(id: &str, options: &Options) -> Result<Reading<Board>> {
    let board = Board::from_game_id(id, rules(options)?);
    let board = board.map_err(|error| Error::input(id, None, error))?;
    finish(of_game_id(board, options)?, options)
}

fn of_game_id(board: Board, options: &Options) -> Result<Reading<Board>> {
    let others = Options {
        goal: None,
        ..options.clone()
    };
    others.refuse_text_options("a game ID")?;
    let board = match options.goal {
        Some(goal) => with_goal(&board, goal).map_err(Error::options)?,
        None => board,
    };
    Ok(Reading {
        is_game_id: true,
        ..Reading::new(board)
    })
}

/// The same robots with another goal. A printed one is for the robot of its colour.
fn with_goal(board: &Board, goal: Coord) -> Result<Board, ricochet::Error> {
    let robots = Vec::from_iter(board.robots());
    let rules = board.rules().clone();
    let mut printed = board
        .classic_board()
        .into_iter()
        .flat_map(ClassicBoard::goals);
    let target = match printed.find(|&(cell, _)| cell == goal) {
        Some((_, Target::Robot(robot))) if robot >= robots.len() => rules.target(),
        Some((_, target)) => target,
        None => rules.target(),
    };
    Board::new(
        board.terrain().clone(),
        &robots,
        goal,
        rules.with_target(target),
    )
}

/// Applies the options that suit a board in any form, and notes what then holds.
fn finish(reading: Reading<Board>, options: &Options) -> Result<Reading<Board>> {
    let mut reading = with_target(reading, options)?;
    if options.barriers {
        let refuse = |error| Error::options(message![option("barriers"), ": ", error]);
        reading.board = reading.board.with_barriers().map_err(refuse)?;
    }
    if reading.is_game_id {
        let has_new_goal = options.goal.is_some();
        let on_id = notes::on_game_id(&reading.board, has_new_goal);
        reading.notes.extend(on_id);
    }
    reading.notes.extend(notes::on_barriers(&reading.board));
    Ok(reading)
}

fn read_dump(text: &str, start: usize, options: &Options) -> Result<Reading<Board>> {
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
    let mut reading = Reading::new(board);
    reading.note_text_around(text, span, "dump");
    Ok(reading)
}

fn read_pasted(board: &BoardText, rules: Rules, options: &Options) -> Result<Reading<Board>> {
    let read = |legend: Legend| {
        let legend = (options.robots.iter().copied()).fold(legend, Legend::with_robot);
        let legend = options.goal.into_iter().fold(legend, Legend::with_goal);
        Board::from_pasted_with(&board.text, rules.clone(), &legend)
    };
    let with_symbols = |symbols: &str| Some(read(symbols.parse().ok()?).ok()?.into_board());
    let advice = |error: &PasteError, at_fault: &str| {
        let on_spaces = board.advice_on_spaces("ice", options, |it| with_symbols(it).is_some());
        on_spaces.or_else(|| advice(error, at_fault, &rules))
    };
    let mut reading = board.reading(read(options.legend()?), advice)?;
    let on_robots = notes::on_unlisted_robots(&reading.board, options, with_symbols);
    reading.notes.extend(on_robots);
    let on_one_row = board.note_on_one_row(reading.board.size(), &reading.notes);
    reading.notes.extend(on_one_row);
    Ok(reading)
}

fn advice(error: &PasteError, at_fault: &str, rules: &Rules) -> Option<Message> {
    use ricochet::Error::{Missing, Repeated, Unknown, UnpairedPortal};

    let or_use = |role: &str, cell| {
        let symbols = option("symbols").set_to(format!("SYMBOL={role}"));
        Some(message!["or use ", symbols, " or ", cell])
    };
    let roles = &format!("one of {}", Vec::from_iter(Legend::roles()).join(", "));
    let on_unknown = |symbol: &str| {
        let tilt = OptionValue::rule("tilt", true);
        let first = match (symbol, rules.tilt()) {
            ("B" | "O", false) => message!["for marbles, use ", tilt, "; "],
            ("_" | "X" | "$" | "@" | "&", true) => {
                return Some("marbles have only walls, obstacles and holes".into());
            }
            ("?", _) => message!["a ? belongs in a ", option("room"), " for generate; "],
            _ => Message::default(),
        };
        Some(first.and(symbols_advice(symbol, roles)))
    };
    // Tiled writes a layer as numbers, with a comma after each.
    let is_tile_map =
        at_fault.ends_with(',') && at_fault.chars().all(|c| "0123456789-, ".contains(c));
    let name_numbers = || {
        let symbols = option("symbols").set_to("0=ice,1=obstacle");
        Some(message![
            "if these are the numbers of a tile map, say what each is, as in ",
            symbols
        ])
    };
    match (error.text_error_kind(), error.board_error()) {
        (Some(TextErrorKind::Ambiguous), _) if is_tile_map => name_numbers(),
        (_, Some(Repeated { symbol, .. })) if symbol.is_ascii_digit() => name_numbers(),
        (Some(TextErrorKind::UnknownSymbol | TextErrorKind::NoBoard), _) => on_unknown(at_fault),
        (_, Some(Unknown { symbol, .. })) => on_unknown(symbol),
        (_, Some(UnpairedPortal { symbol, .. })) => {
            Some(symbols_advice(&symbol.to_string(), roles))
        }
        (
            _,
            Some(Missing {
                symbol: 'G' | 'O', ..
            }),
        ) => or_use("goal", option("goal").set_to(json!([0, 0]))),
        (_, Some(Missing { .. })) => or_use("robot", option("robot_cells").set_to(json!([[0, 0]]))),
        _ => None,
    }
}

/// A board that is valid in a level's file is read as it is there, and any other as pasted text.
fn read_typed(text: &str, typed: &Typed, options: &Options) -> Result<Reading<Board>> {
    let rules = typed.rules(|rules| ricochet::deserialize_rules(rules))?;
    let rules = rules.with_target(typed.target()?.unwrap_or_default());
    let strict = (!options.has_legend()).then(|| typed.slides().ok());
    let mut reading = match (strict.flatten(), typed.settings.is_empty()) {
        _ if !typed.has_board() => of_game_id(typed.slides()?, options)?,
        (Some(board), false) => Reading::new(board),
        // What look like comments may be the rows.
        (None, true) => return read_pasted(&BoardText::whole(text), rules, options),
        _ => {
            let reading = read_pasted(&typed.board_text(), rules, options)?;
            let board = typed.add_barriers(reading.board)?;
            Reading { board, ..reading }
        }
    };
    reading.note_text_around_level(text, typed);
    Ok(reading)
}

/// The rules of the options, but for the target, whose index depends on the board.
pub fn rules(options: &Options) -> Result<Rules> {
    ricochet::deserialize_rules(options.all_rules()).map_err(Error::options)
}

/// The target that `name` picks among robots with these `symbols`.
pub fn target(name: &str, symbols: &str) -> Result<Target> {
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
            Err(Error::options(message![
                option("target").set_to(name),
                format!(
                    " is not a robot on this board; expected {}, or any",
                    known.join(", ")
                )
            ]))
        }
    }
}

fn with_target(reading: Reading<Board>, options: &Options) -> Result<Reading<Board>> {
    let (Some(name), board) = (&options.target, &reading.board) else {
        return Ok(reading);
    };
    let symbols: String = (0..).map_while(|robot| board.robot_symbol(robot)).collect();
    let target = target(name, &symbols)?;
    let rules = board.rules().clone();
    if target == rules.target() {
        return Ok(reading);
    }
    if is_in_mid_play(board) {
        return Err(Error::options(message![
            option("target"),
            " cannot change the target of a record with \"travelled\", \"last_move\", \"last_axes\" or \"painted\"; leave out one of them",
        ]));
    }
    let board = reading.board.with_rules(rules.with_target(target));
    Ok(Reading {
        board: board.map_err(Error::options)?,
        ..reading
    })
}

/// Whether the board remembers moves, which new rules would make it forget.
pub fn is_in_mid_play(board: &Board) -> bool {
    let rules = board.rules();
    (rules.must_turn() || rules.strict_turn() || rules.no_rebound() || rules.paint())
        && board.clone().with_rules(rules.clone()).as_ref() != Ok(board)
}

/// `0d` for robot 0 down, or `d` for a tilt.
pub fn route(moves: &[ricochet::Move]) -> String {
    let step = |next: &ricochet::Move| {
        let robot = (!next.is_tilt()).then(|| next.robot().to_string());
        robot.unwrap_or_default() + ["u", "r", "d", "l"][next.dir() as usize]
    };
    Vec::from_iter(moves.iter().map(step)).join(" ")
}
