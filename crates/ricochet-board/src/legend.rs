//! How to read a board that is written in other people's symbols.

use std::str::FromStr;

use grid_core::Coord;
use grid_text::SymbolMap;
use slide_model::{CellKind, Rules};

use super::symbol::{OPEN, Piece, Symbol, spelling};

const PIECE_ROLES: [(&str, Symbol); 6] = [
    ("robot", Symbol::of(Piece::Unnamed(0), CellKind::Ice)),
    ("goal", Symbol::of(Piece::Goal, CellKind::Ice)),
    (
        "robot+ground",
        Symbol::of(Piece::Unnamed(0), CellKind::Ground),
    ),
    ("goal+ground", Symbol::of(Piece::Goal, CellKind::Ground)),
    ("red-marble", Symbol::of(Piece::Robot(b'R'), CellKind::Ice)),
    ("blue-marble", Symbol::of(Piece::Robot(b'B'), CellKind::Ice)),
];

/// Each role's name and meaning: the kinds of cell, and then the pieces.
fn roles() -> impl Iterator<Item = (&'static str, Symbol)> {
    let cells = CellKind::ALL.map(|kind| (spelling(kind).role, Symbol::bare(kind)));
    cells.into_iter().chain(PIECE_ROLES)
}

/// Symbols with other meanings than the usual ones, and the pieces that a board does not show.
///
/// `FromStr` reads `SYMBOL=ROLE[,...]`. A symbol is a character, a word or a number, in that case
/// only. A role is `ice`, `ground`, `pit`, `obstacle`, `gem`, `portal`, `second-portal`, `robot`, `goal`, `robot+ground`,
/// `goal+ground`, `red-marble` or `blue-marble`. Each cell with a robot's symbol is a robot: in the order of the list, and then in
/// reading order.
///
/// ```
/// use ricochet::{Board, Coord, Legend, Rules};
///
/// let legend = "0=ice,1=obstacle,F=goal".parse::<Legend>()?.with_robot(Coord::new(0, 0));
/// let pasted = Board::from_pasted_with("001\n0F1", Rules::default(), &legend)?;
/// assert_eq!(pasted.board().to_string(), "R.#\n.G#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub(super) symbols: SymbolMap<Symbol>,
    pub(super) robots: Vec<Coord>,
    pub(super) goal: Option<Coord>,
    pub(super) is_for_room: bool,
}

impl Legend {
    pub(super) fn for_room() -> Self {
        Self {
            is_for_room: true,
            ..Self::default()
        }
    }

    /// The names of the roles.
    pub fn roles() -> impl Iterator<Item = &'static str> {
        roles().map(|(name, _)| name)
    }

    /// Adds a robot, for a board that shows none.
    #[must_use]
    pub fn with_robot(mut self, cell: Coord) -> Self {
        self.robots.push(cell);
        self
    }

    /// Sets the goal, for a board that shows none.
    #[must_use]
    pub fn with_goal(self, cell: Coord) -> Self {
        let goal = Some(cell);
        Self { goal, ..self }
    }

    /// What a cell's text stands for. No text is ice.
    #[inline]
    pub(super) fn read(&self, text: &str, rules: &Rules) -> Option<Symbol> {
        match (self.symbols.find(text), text.as_bytes()) {
            (Some((place, symbol)), _) => match symbol.piece {
                Some(Piece::Unnamed(_)) => Some(Symbol::of(Piece::Unnamed(place), symbol.kind)),
                Some(Piece::Robot(_)) => rules.tilt().then_some(symbol),
                Some(Piece::Goal | Piece::Open) | None => Some(symbol),
            },
            (None, []) => Some(Symbol::bare(CellKind::Ice)),
            (None, [OPEN]) if self.is_for_room => Some(Symbol::of(Piece::Open, CellKind::Ice)),
            (None, &[byte]) => Symbol::read(byte, rules),
            (None, _) => None,
        }
    }
}

impl FromStr for Legend {
    type Err = grid_text::Error;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        Ok(Self {
            symbols: SymbolMap::parse(list, &Vec::from_iter(roles()))?,
            ..Self::default()
        })
    }
}
