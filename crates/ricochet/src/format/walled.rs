//! Reads the drawing of a board with walls. The crate's README shows the form.

use slide_search::{Coord, Dir, Mirror, Rules, Size, Slant, Terrain};

use crate::format::cells::Pieces;
use crate::format::symbol::Symbol;
use crate::{Board, Error};

pub(crate) const MAX_LINES: usize = 2 * Size::MAX_SIDE + 1;

/// Where the `+` signs of the top line are, up to one past the limit.
pub(crate) fn posts(top: &str) -> Vec<usize> {
    let posts = top.match_indices('+').map(|(column, _)| column);
    posts.take(Size::MAX_SIDE + 2).collect()
}

/// `lines` starts with a line that starts with `+`.
pub(crate) fn read(lines: &[&str], rules: Rules) -> Result<Board, Error> {
    let posts = posts(lines[0]);
    let size = Size::new(lines.len() / 2, posts.len() - 1)?;
    let mut drawing = Drawing {
        posts: &posts,
        terrain: Terrain::new(size),
        pieces: Pieces::default(),
        passed_mirrors: Vec::new(),
        rules: &rules,
    };
    for (line, text) in lines.iter().enumerate() {
        drawing.read_line(line, text.trim_end())?;
    }
    if lines.len().is_multiple_of(2) {
        return Err(fault(lines.len() - 1, 0, "a bottom edge below the row"));
    }
    let Drawing {
        mut terrain,
        pieces,
        passed_mirrors,
        ..
    } = drawing;
    for (cell, mirror, name) in passed_mirrors {
        let (line, column) = (2 * cell.row as usize + 1, posts[cell.col as usize] + 1);
        let robot = pieces.search(name).or(Err(fault(
            line,
            column,
            "a mirror for a robot that is on the board",
        )))?;
        terrain.set_mirror(cell, Some(mirror.passing(robot)));
    }
    pieces.finish(terrain, rules)
}

fn fault(line: usize, column: usize, expected: &'static str) -> Error {
    Error::Drawing {
        line,
        column,
        expected,
    }
}

struct Drawing<'a> {
    posts: &'a [usize],
    terrain: Terrain,
    pieces: Pieces,
    /// Mirrors that name a robot, whose index is known only at the end.
    passed_mirrors: Vec<(Coord, Mirror, u8)>,
    rules: &'a Rules,
}

impl Drawing<'_> {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), Error> {
        // From here on a byte is a column.
        if let Some(column) = text.find(|c: char| c != ' ' && !c.is_ascii_graphic()) {
            return Err(fault(
                line,
                column,
                "a space or a printable ASCII character",
            ));
        }
        let (is_row, last) = (line % 2 == 1, self.posts[self.posts.len() - 1]);
        let edges = if is_row { &b"|"[..] } else { b"+|" };
        for column in [0, last] {
            if !text
                .as_bytes()
                .get(column)
                .is_some_and(|byte| edges.contains(byte))
            {
                return Err(fault(
                    line,
                    column.min(text.len()),
                    if is_row { "the edge |" } else { "a corner +" },
                ));
            }
        }
        if text.len() > last + 1 {
            return Err(fault(line, last + 1, "the end of the line"));
        }
        for (col, pair) in self.posts.windows(2).enumerate() {
            let (start, end) = (pair[0] + 1, pair[1]);
            let cell = Coord::new((line / 2) as i32, col as i32);
            match (is_row, text.as_bytes()[end]) {
                (true, b'|') => self.terrain.set_wall(cell, Dir::Right, true),
                (true, b' ') | (false, b'+' | b'-' | b'|' | b' ') => {}
                (true, _) => return Err(fault(line, end, "a wall | or a space between two cells")),
                (false, _) => return Err(fault(line, end, "a corner +")),
            }
            if is_row {
                self.read_cell(cell, text[start..end].trim_ascii())?;
            } else {
                self.read_top_side(cell, &text[start..end])
                    .map_err(|expected| fault(line, start, expected))?;
            }
        }
        Ok(())
    }

    fn read_top_side(&mut self, cell: Coord, text: &str) -> Result<(), &'static str> {
        let is_all = |wanted| !text.is_empty() && text.bytes().all(|byte| byte == wanted);
        let is_edge = cell.row == 0 || !self.terrain.size().contains(cell);
        if is_all(b'-') {
            self.terrain.set_wall(cell, Dir::Up, true);
        } else if is_edge {
            return Err("an unbroken edge of -");
        } else if !is_all(b' ') {
            return Err("a wall of - or spaces alone");
        }
        Ok(())
    }

    fn read_cell(&mut self, cell: Coord, text: &str) -> Result<(), Error> {
        let symbol = |byte: u8| Symbol::read(byte.into(), self.rules);
        let mirror = |byte| {
            Mirror::new(if byte == b'/' {
                Slant::Rising
            } else {
                Slant::Falling
            })
        };
        let unknown = || Err(Error::unknown(text, cell, self.rules));
        match *text.as_bytes() {
            [] => {}
            [slant @ (b'/' | b'\\')] => self.terrain.set_mirror(cell, Some(mirror(slant))),
            [slant @ (b'/' | b'\\'), passes] => match symbol(passes) {
                Some(Symbol::Robot(name)) => self.passed_mirrors.push((cell, mirror(slant), name)),
                _ => return unknown(),
            },
            [first, second] => match (symbol(first), symbol(second)) {
                (Some(Symbol::Robot(_)), Some(Symbol::Goal))
                | (Some(Symbol::Goal), Some(Symbol::Robot(_))) => {
                    self.pieces.read(first.into(), cell, self.rules)?;
                    self.pieces.read(second.into(), cell, self.rules)?;
                }
                _ if first == second && matches!(first, b'#' | b'.') => {
                    self.read_cell(cell, &text[..1])?
                }
                _ => return unknown(),
            },
            [only] => {
                let is_obstacle = self.pieces.read(only.into(), cell, self.rules)?;
                self.terrain.set_obstacle(cell, is_obstacle);
            }
            _ => return unknown(),
        }
        Ok(())
    }
}
