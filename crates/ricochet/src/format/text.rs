//! The strict text forms: what `Display` prints and `FromStr` reads.

use std::fmt::{self, Write};
use std::str::FromStr;

use slide_search::{Coord, Dir, Rules, Slant};

use crate::format::symbol::goal_symbol;
use crate::format::walled;
use crate::{Board, Error};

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
            walled::read(&lines, rules)
        } else {
            Self::from_rows(&lines, rules)
        }
    }

    /// Whether one character a cell says everything.
    pub(crate) fn is_plain(&self) -> bool {
        self.terrain().mirrors().len() == 0
            && self.robots().all(|robot| robot != self.goal())
            && self.terrain().walls().next().is_none()
    }

    /// One row of a [plain](Self::is_plain) board.
    pub(crate) fn plain_row(&self, row: i32) -> String {
        let is_obstacle = |col| self.terrain().obstacles().contains(Coord::new(row, col));
        let cols = 0..self.size().cols() as i32;
        let mut symbols: Vec<_> = cols
            .map(|col| if is_obstacle(col) { '#' } else { '.' })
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

    fn walled_cell(&self, cell: Coord) -> [char; 2] {
        let robot = self.robots().position(|robot| robot == cell);
        let goal = (cell == self.goal()).then(|| goal_symbol(self.rules()));
        match (
            self.terrain().mirror(cell),
            robot.map(|robot| self.names.of(robot)),
        ) {
            (Some(mirror), _) => [
                slant_symbol(mirror.slant),
                mirror.passes.map_or(' ', |robot| self.names.of(robot)),
            ],
            (_, Some(name)) => [name, goal.unwrap_or(' ')],
            _ if self.terrain().obstacles().contains(cell) => ['#', ' '],
            _ => [goal.unwrap_or('.'), ' '],
        }
    }

    fn write_walled(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, mut line) = (self.size(), String::new());
        write!(f, "+{}", "--+".repeat(size.cols()))?;
        for row in 0..size.rows() as i32 {
            let cells = (0..size.cols() as i32).map(|col| Coord::new(row, col));
            line.clear();
            line.push_str("\n|");
            for cell in cells.clone() {
                line.extend(self.walled_cell(cell));
                line.push(if self.is_walled(cell, Dir::Right) {
                    '|'
                } else {
                    ' '
                });
            }
            line.push_str("\n+");
            line.extend(cells.map(|cell| {
                if self.is_walled(cell, Dir::Down) {
                    "--+"
                } else {
                    "  +"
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

pub(crate) fn slant_symbol(slant: Slant) -> char {
    match slant {
        Slant::Rising => '/',
        Slant::Falling => '\\',
    }
}

/// A character a cell, or the walled form if there are walls, mirrors or a robot on the goal. There
/// is no line break after the last line, and the rules are not printed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_plain() {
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
