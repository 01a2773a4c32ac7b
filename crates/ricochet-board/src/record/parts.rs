//! Parts of a record, for a front end that draws a board.

use grid_core::{Coord, Size};
use serde::Serialize;
pub use slide_model::CellKind;
use slide_model::{Mirror, Terrain};

pub use super::values::TargetField;
use super::walls::wall_digit;
use crate::layout::terrain_symbol;
use crate::text::slant_symbol;

/// Rows of the bare cells: `.`, `_`, `X`, `#`, `@` or `&`.
pub fn cell_rows(terrain: &Terrain) -> Vec<String> {
    text_rows(terrain.size(), |cell| terrain_symbol(terrain, cell)).collect()
}

/// Rows of a hex digit a cell. Unlike a record's, they leave out the edge and the sides of obstacles.
pub fn wall_rows(terrain: &Terrain) -> Vec<String> {
    let digit = |cell| wall_digit(|side| terrain.has_wall(cell, side));
    text_rows(terrain.size(), digit).collect()
}

pub(super) fn text_rows(
    size: Size,
    symbol: impl Fn(Coord) -> char,
) -> impl Iterator<Item = String> {
    (0..size.rows() as i32).map(move |row| {
        let cols = 0..size.cols() as i32;
        cols.map(|col| symbol(Coord::new(row, col))).collect()
    })
}

/// A mirror as a record has it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct MirrorFields {
    at: Coord,
    slant: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<usize>,
}

impl MirrorFields {
    /// The fields of `mirror` on the cell `at`.
    pub fn new(at: Coord, mirror: Mirror) -> Self {
        Self {
            at,
            slant: slant_symbol(mirror.slant),
            passes: mirror.passes,
        }
    }
}
