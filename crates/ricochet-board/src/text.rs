//! The strict text forms: what `Display` prints and `FromStr` reads.

use std::fmt::{self, Write};
use std::str::FromStr;

use grid_core::{Coord, Dir};
use slide_model::{Rules, Slant};

use crate::layout::{Layout, terrain_symbol};
use crate::{Board, Error, Legend, walled};

impl Board {
    /// Reads what `Display` prints: a line for each row, or the walled form if the text starts
    /// with `+`. `FromStr` is this with the default rules. Blank lines before and after the board
    /// are ignored.
    ///
    /// # Errors
    ///
    /// If the text has any other form, or is not a valid board.
    pub fn from_text(text: &str, rules: Rules) -> Result<Self, Error> {
        let lines: Vec<_> = grid_text::board_lines(text)
            .take(walled::MAX_LINES + 1)
            .collect();
        if lines.first().is_some_and(|top| top.starts_with('+')) {
            walled::read(&lines, rules, &Legend::default())
        } else {
            Self::from_rows(&lines, rules)
        }
    }

    /// Whether that side of `cell` is a wall or the edge.
    pub(crate) fn is_walled(&self, cell: Coord, side: Dir) -> bool {
        !self.size().contains(cell.step(side)) || self.terrain().has_wall(cell, side)
    }
}

impl Layout<'_> {
    /// The symbols of a cell in the walled form.
    fn walled_cell(&self, cell: Coord) -> impl Iterator<Item = char> {
        let terrain = self.board.terrain();
        let mirror = terrain.mirror(cell);
        let slant = mirror.map(|mirror| slant_symbol(mirror.slant));
        let passes = mirror.and_then(|mirror| Some(self.board.names.of(mirror.passes?)));
        let is_empty = mirror.is_none() && self.marks_on(cell).next().is_none();
        let floor = Some(terrain_symbol(terrain, cell)).filter(|&it| it != '.' || is_empty);
        (slant.into_iter().chain(passes))
            .chain(self.marks_on(cell))
            .chain(floor)
    }

    fn write_walled(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let mut line = String::new();
        let widths = self
            .marked_cells()
            .map(|cell| self.walled_cell(cell).count());
        let width = widths.fold(2, usize::max);
        let [wall, gap] = ["-", " "].map(|side| side.repeat(width) + "+");
        write!(f, "+{}", wall.repeat(size.cols()))?;
        for row in 0..size.rows() as i32 {
            let cells = (0..size.cols() as i32).map(|col| Coord::new(row, col));
            line.clear();
            line.push_str("\n|");
            for cell in cells.clone() {
                line.extend(
                    self.walled_cell(cell)
                        .chain(std::iter::repeat(' '))
                        .take(width),
                );
                line.push(if self.board.is_walled(cell, Dir::Right) {
                    '|'
                } else {
                    ' '
                });
            }
            line.push_str("\n+");
            line.extend(cells.map(|cell| {
                if self.board.is_walled(cell, Dir::Down) {
                    &*wall
                } else {
                    &*gap
                }
            }));
            f.write_str(&line)?;
        }
        Ok(())
    }
}

/// Whether `line` is like `2x3`, which in pasted text could be a size as well as robots and a pit.
pub(super) fn looks_like_size(line: &str) -> bool {
    let sides = line.split_once(['x', 'X']);
    sides.is_some_and(|(rows, cols)| [rows, cols].iter().all(|side| side.parse::<u16>().is_ok()))
}

pub(crate) fn slant_symbol(slant: Slant) -> char {
    match slant {
        Slant::Rising => '/',
        Slant::Falling => '\\',
    }
}

/// A character a cell, or the walled form if there are walls, mirrors or two things in a cell. There
/// is no line break after the last line, and the rules are not printed. Nor is paint, or a marble
/// that has dropped while others have yet to.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = Layout::of(self);
        if !layout.is_plain() || looks_like_size(&layout.row(0)) {
            return layout.write_walled(f);
        }
        for row in 0..self.size().rows() as i32 {
            if row > 0 {
                f.write_char('\n')?;
            }
            f.write_str(&layout.row(row))?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text, Rules::default())
    }
}
