//! How to read a board that is written in other people's symbols.

use std::str::FromStr;

use grid_core::Coord;
use grid_text::SymbolMap;
use slide_model::{Rules, Surface};

use super::symbol::{Piece, Symbol};

const ROLES: [(&str, Symbol); 8] = [
    ("ice", Symbol::ICE),
    ("ground", Symbol::Floor(Surface::Ground, None)),
    ("pit", Symbol::Floor(Surface::Pit, None)),
    ("obstacle", Symbol::Obstacle),
    (
        "robot",
        Symbol::Floor(Surface::Ice, Some(Piece::Unnamed(0))),
    ),
    ("goal", Symbol::Floor(Surface::Ice, Some(Piece::Goal))),
    (
        "robot+ground",
        Symbol::Floor(Surface::Ground, Some(Piece::Unnamed(0))),
    ),
    (
        "goal+ground",
        Symbol::Floor(Surface::Ground, Some(Piece::Goal)),
    ),
];

/// Symbols with other meanings than the usual ones, and the pieces that a board does not show.
///
/// `FromStr` reads `SYMBOL=ROLE[,...]`. A symbol is a character, a word or a number, in that case
/// only. A role is `ice`, `ground`, `pit`, `obstacle`, `robot`, `goal`, `robot+ground` or
/// `goal+ground`. Each cell with a robot's symbol is a robot: in the order of the list, and then in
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
}

impl Legend {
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
            (Some((place, Symbol::Floor(surface, Some(Piece::Unnamed(_))))), _) => {
                Some(Symbol::Floor(surface, Some(Piece::Unnamed(place))))
            }
            (Some((_, symbol)), _) => Some(symbol),
            (None, []) => Some(Symbol::ICE),
            (None, &[byte]) => Symbol::read(byte, rules),
            (None, _) => None,
        }
    }
}

impl FromStr for Legend {
    type Err = grid_text::Error;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        Ok(Self {
            symbols: SymbolMap::parse(list, &ROLES)?,
            ..Self::default()
        })
    }
}
