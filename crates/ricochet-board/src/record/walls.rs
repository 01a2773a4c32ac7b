//! The field `walls`: a hex digit for each cell, with a bit for each side.

use std::borrow::Cow;

use grid_core::{Coord, Dir, Size};
use grid_text::Quoted;
use slide_model::Terrain;

use super::read::Fault;
use crate::{Board, Error};

pub(super) struct Walls {
    pub(super) size: Size,
    digits: Vec<u8>,
}

impl Walls {
    pub(super) fn read(rows: &[Cow<str>]) -> Result<Self, Fault> {
        let expected = rows.first().map_or(0, |row| row.chars().count());
        let size = Size::new(rows.len(), expected).map_err(Error::from)?;
        let mut digits = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().enumerate() {
            let found = text.chars().count();
            if found != expected {
                return Err(Error::Ragged {
                    row,
                    found,
                    expected,
                }
                .into());
            }
            for symbol in text.chars() {
                let digit = symbol.to_digit(16).ok_or_else(|| {
                    let cell = size.coord(digits.len());
                    let symbol = symbol.to_string();
                    let symbol = Quoted(&symbol);
                    Fault(
                        format!("{symbol} at {cell} of \"walls\" is not a hex digit"),
                        Some(cell),
                    )
                })?;
                digits.push(digit as u8);
            }
        }
        Ok(Self { size, digits })
    }

    /// The obstacles must be there already, since their sides need no walls.
    pub(super) fn add_to(self, terrain: &mut Terrain) -> Result<(), Fault> {
        let Self { size, digits } = self;
        if size != terrain.size() {
            let message = format!("\"walls\" has {size}, but \"board\" has {}", terrain.size());
            return Err(Fault(message, None));
        }
        for (cell, &digit) in size.cells().zip(&digits).filter(|&(_, &digit)| digit != 0) {
            for side in Dir::ALL
                .into_iter()
                .filter(|&side| digit >> side as u8 & 1 == 1)
            {
                terrain.set_wall(cell, side, true);
                let beside = cell.step(side);
                let facing = side.opposite();
                let is_open = size
                    .index(beside)
                    .is_some_and(|index| digits[index] >> facing as u8 & 1 == 0);
                if is_open && terrain.has_wall(cell, side) {
                    let message = format!(
                        "a one-sided wall: {cell} has its {side} wall, but {beside} lacks its {facing} wall"
                    );
                    return Err(Fault(message, Some(cell)));
                }
            }
        }
        Ok(())
    }
}

/// The digit of a cell that is closed on these sides.
pub(super) fn wall_digit(is_closed: impl Fn(Dir) -> bool) -> char {
    let sides = Dir::ALL.into_iter().filter(|&side| is_closed(side));
    let digit: usize = sides.map(|side| 1 << side as usize).sum();
    char::from(b"0123456789abcdef"[digit])
}

impl Board {
    /// Obstacles are walled in too, so that a reader that knows only walls gets the same puzzle.
    pub(super) fn record_wall_digit(&self, cell: Coord) -> char {
        let is_obstacle = |cell| self.terrain().obstacles().contains(cell);
        wall_digit(|side| {
            self.is_walled(cell, side) || is_obstacle(cell) || is_obstacle(cell.step(side))
        })
    }
}
