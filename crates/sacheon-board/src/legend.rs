//! How to read a board that is written in other people's symbols.

use std::str::FromStr;

use grid_text::SymbolMap;

/// Symbols with other meanings than the usual ones.
///
/// `FromStr` reads `SYMBOL=ROLE[,...]`. A symbol is a character, a word or a number, and a role is
/// `empty`, `obstacle` or `tile`.
///
/// ```
/// use sacheon::{Board, Legend, Rules};
///
/// let legend: Legend = "0=tile,-1=empty".parse()?;
/// let pasted = Board::from_pasted_with("[[0, -1, 0], [7, 7, -1]]", Rules::default(), &legend)?;
/// assert_eq!(pasted.board().tile_count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub(super) SymbolMap<Role>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Empty,
    Obstacle,
    Tile,
}

impl FromStr for Legend {
    type Err = grid_text::Error;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let roles = [
            ("empty", Role::Empty),
            ("obstacle", Role::Obstacle),
            ("tile", Role::Tile),
        ];
        SymbolMap::parse(list, &roles).map(Self)
    }
}
