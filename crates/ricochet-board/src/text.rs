//! The strict text forms: what `Display` prints and `FromStr` reads.

use std::fmt::{self, Write};
use std::str::FromStr;

use grid_core::{Coord, Dir};
use slide_model::{Rules, Slant, Surface, Terrain};

use crate::symbol::goal_symbol;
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

    /// Whether one character a cell says everything.
    pub(crate) fn is_plain(&self) -> bool {
        let is_on_ice = |cell| self.terrain().surface(cell) == Surface::Ice;
        self.terrain().mirrors().len() == 0
            && self.robots().all(|robot| robot != self.goal())
            && self.robots().chain([self.goal()]).all(is_on_ice)
            && self.terrain().walls().next().is_none()
    }

    /// One row of a [plain](Self::is_plain) board.
    pub(crate) fn plain_row(&self, row: i32) -> String {
        let cells = (0..self.size().cols() as i32).map(|col| Coord::new(row, col));
        let mut symbols: Vec<_> = cells
            .map(|cell| terrain_symbol(self.terrain(), cell))
            .collect();
        let robots = self
            .robots()
            .enumerate()
            .map(|(robot, cell)| (self.names.of(robot), cell));
        for (symbol, cell) in robots.chain([(goal_symbol(self.rules()), self.goal())]) {
            if cell.row == row {
                symbols[cell.col as usize] = symbol;
            }
        }
        symbols.into_iter().collect()
    }

    /// The symbols of a cell, then spaces.
    fn walled_cell(&self, cell: Coord) -> impl Iterator<Item = char> {
        let name = |robot| self.names.of(robot);
        let robot = self.robots().position(|robot| robot == cell).map(name);
        let goal = (cell == self.goal()).then(|| goal_symbol(self.rules()));
        let is_shown = |&symbol: &char| symbol != '.' || robot.or(goal).is_none();
        let symbols = match self.terrain().mirror(cell) {
            Some(mirror) => [
                Some(slant_symbol(mirror.slant)),
                mirror.passes.map(name),
                None,
            ],
            None => [
                robot,
                goal,
                Some(terrain_symbol(self.terrain(), cell)).filter(is_shown),
            ],
        };
        symbols.into_iter().flatten().chain(std::iter::repeat(' '))
    }

    fn write_walled(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let mut line = String::new();
        // Only a robot on a goal on ground takes three characters.
        let (width, wall, gap) = match self.walled_cell(self.goal()).nth(2) {
            Some(' ') => (2, "--+", "  +"),
            _ => (3, "---+", "   +"),
        };
        write!(f, "+{}", wall.repeat(size.cols()))?;
        for row in 0..size.rows() as i32 {
            let cells = (0..size.cols() as i32).map(|col| Coord::new(row, col));
            line.clear();
            line.push_str("\n|");
            for cell in cells.clone() {
                line.extend(self.walled_cell(cell).take(width));
                line.push(if self.is_walled(cell, Dir::Right) {
                    '|'
                } else {
                    ' '
                });
            }
            line.push_str("\n+");
            line.extend(cells.map(|cell| {
                if self.is_walled(cell, Dir::Down) {
                    wall
                } else {
                    gap
                }
            }));
            f.write_str(&line)?;
        }
        Ok(())
    }

    /// Whether that side of `cell` is a wall or the edge.
    pub(crate) fn is_walled(&self, cell: Coord, side: Dir) -> bool {
        !self.size().contains(cell.step(side)) || self.terrain().has_wall(cell, side)
    }
}

/// Whether `line` is like `2x3`, which in pasted text could be a size as well as robots and a pit.
pub(super) fn looks_like_size(line: &str) -> bool {
    let sides = line.split_once(['x', 'X']);
    sides.is_some_and(|(rows, cols)| [rows, cols].iter().all(|side| side.parse::<u16>().is_ok()))
}

/// What `cell` is, whatever is on it.
pub(crate) fn terrain_symbol(terrain: &Terrain, cell: Coord) -> char {
    match terrain.surface(cell) {
        Surface::Ground => '_',
        Surface::Pit => 'X',
        _ if terrain.obstacles().contains(cell) => '#',
        _ => '.',
    }
}

pub(crate) fn slant_symbol(slant: Slant) -> char {
    match slant {
        Slant::Rising => '/',
        Slant::Falling => '\\',
    }
}

/// A character a cell, or the walled form if there are walls, mirrors or two things in a cell. There
/// is no line break after the last line, and the rules are not printed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_plain() || looks_like_size(&self.plain_row(0)) {
            return self.write_walled(f);
        }
        for row in 0..self.size().rows() as i32 {
            if row > 0 {
                f.write_char('\n')?;
            }
            f.write_str(&self.plain_row(row))?;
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
