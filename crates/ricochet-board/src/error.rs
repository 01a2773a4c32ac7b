use std::fmt;

use grid_core::{Coord, GaveUp, SizeError};
use grid_text::Quoted;
use slide_model::{PuzzleError, Rules};

use crate::symbol::{cell_kinds, spelling};

/// Why there is no board, or no verdict.
///
/// Messages count rows, columns and lines from 1; the fields count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board is empty or too large.
    Size(SizeError),
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// Which row.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// A cell holds something that has no meaning under the rules.
    #[non_exhaustive]
    Unknown {
        /// The cell.
        cell: Coord,
        /// What it holds.
        symbol: String,
        /// Whether the board was read under the tilt rule.
        is_tilt: bool,
    },
    /// A robot appears twice, or a lone robot has two goals.
    #[non_exhaustive]
    Repeated {
        /// Its symbol.
        symbol: char,
        /// The second place.
        cell: Coord,
        /// The first.
        first: Coord,
    },
    /// There is no robot or no goal.
    #[non_exhaustive]
    Missing {
        /// The symbol that was expected.
        symbol: char,
        /// Whether the board was read under the tilt rule.
        is_tilt: bool,
    },
    /// A board with walls is drawn wrongly.
    #[non_exhaustive]
    Drawing {
        /// The line of the drawing.
        line: usize,
        /// The character in that line.
        column: usize,
        /// What should be there, in words.
        expected: &'static str,
    },
    /// A game ID is wrong.
    #[non_exhaustive]
    GameId {
        /// The character at fault.
        column: usize,
        /// What should be there, in words.
        expected: &'static str,
    },
    /// The pieces do not fit the terrain or the rules.
    Puzzle(PuzzleError),
    /// The search ran out of its default budget.
    GaveUp(GaveUp),
    /// A board shows a robot or the goal, and those are also given beside it.
    #[non_exhaustive]
    ShownAndGiven {
        /// Which, in words.
        what: &'static str,
        /// Where the board shows it.
        cell: Coord,
    },
    /// The symbol of a pair of portals appears once, or more than twice.
    #[non_exhaustive]
    UnpairedPortal {
        /// The symbol.
        symbol: char,
        /// Where it is alone, or the third.
        cell: Coord,
        /// Whether it is the third.
        is_third: bool,
    },
}

impl Error {
    /// The cell to point at. For a row of the wrong length it is the first missing or extra one.
    pub fn cell(&self) -> Option<Coord> {
        match *self {
            Self::Ragged {
                row,
                found,
                expected,
            } => Some(Coord::new(row as i32, found.min(expected) as i32)),
            Self::Unknown { cell, .. }
            | Self::Repeated { cell, .. }
            | Self::UnpairedPortal { cell, .. }
            | Self::ShownAndGiven { cell, .. } => Some(cell),
            Self::Puzzle(error) => error.cell(),
            _ => None,
        }
    }

    #[cold]
    pub(crate) fn unknown(symbol: &str, cell: Coord, rules: &Rules) -> Self {
        let symbol = symbol.to_owned();
        let is_tilt = rules.tilt();
        Self::Unknown {
            cell,
            symbol,
            is_tilt,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::Ragged {
                row,
                found,
                expected,
            } => {
                let row = row + 1;
                let plural = if *found == 1 { "" } else { "s" };
                write!(
                    f,
                    "row {row} has {found} cell{plural}, but row 1 has {expected}"
                )
            }
            Self::Unknown {
                cell,
                symbol,
                is_tilt,
            } => {
                write!(f, "unknown symbol {} at {cell}; expected", Quoted(symbol))?;
                let cells = cell_kinds(*is_tilt).flat_map(|kind| spelling(kind).symbols.chars());
                cells
                    .into_iter()
                    .try_for_each(|symbol| write!(f, " {symbol}"))?;
                f.write_str(match (is_tilt, symbol.as_str()) {
                    (true, _) => " R B or O under the tilt rule",
                    (false, "B" | "O" | "b" | "o") => " G R or 1 to 8, unless the tilt rule is on",
                    (false, _) => " G R or 1 to 8",
                })
            }
            Self::Repeated {
                symbol,
                cell,
                first,
            } => {
                let (what, why) = match symbol {
                    'G' => ("goal", ", and each needs a robot of its own"),
                    _ => ("robot", ", and several are written 1 to 8"),
                };
                write!(
                    f,
                    "a second {what} '{symbol}' at {cell}; the first is at {first}{why}"
                )
            }
            Self::Missing { symbol, is_tilt } => f.write_str(match (symbol, is_tilt) {
                ('R', false) => "there is no robot; expected an R, or 1 to 8",
                ('R', true) => "there is no red marble; expected an R",
                ('O', _) => "there is no hole; expected an O",
                _ => "there is no goal; expected a G, a gem $, or the rule paint",
            }),
            Self::Drawing {
                line,
                column,
                expected,
            } => {
                let (line, column) = (line + 1, column + 1);
                write!(
                    f,
                    "expected {expected} at line {line}, character {column} of the walled board"
                )
            }
            Self::GameId { column, expected } => write!(
                f,
                "expected {expected} at character {} of the game ID; one looks like 0765+41+2E21BD0F+1C",
                column + 1
            ),
            Self::ShownAndGiven { what, cell } => write!(
                f,
                "the board shows {what} at {cell}, and one is given beside it too; expected only one of the two"
            ),
            Self::UnpairedPortal {
                symbol,
                cell,
                is_third,
            } => {
                let fault = match is_third {
                    true => "is the third of its pair; the two pairs are written @ and &",
                    false => "has no partner; a pair of portals has two cells",
                };
                write!(f, "the portal at {cell}, of the pair '{symbol}', {fault}")
            }
            Self::Puzzle(error) => error.fmt(f),
            Self::GaveUp(gave_up) => gave_up.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<SizeError> for Error {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

impl From<GaveUp> for Error {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}
