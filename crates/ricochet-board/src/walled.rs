//! Reads the drawing of a board with walls. The crate's README shows the form.

use grid_core::{Coord, Dir, Size};
use slide_model::{CellKind, Mirror, Rules, Slant, Surface, Terrain};

use crate::pieces::{Pieces, Readable};
use crate::symbol::{Piece, Symbol};
use crate::{Error, Legend};

pub(crate) const MAX_LINES: usize = 2 * Size::MAX_SIDE + 1;

/// Where the `+` signs of the top line are, up to one past the limit.
pub(crate) fn posts(top: &str) -> Vec<usize> {
    let posts = top.match_indices('+').map(|(column, _)| column);
    posts.take(Size::MAX_SIDE + 2).collect()
}

/// `lines` starts with a line that starts with `+`.
pub(crate) fn read<B: Readable>(lines: &[&str], rules: Rules, legend: &Legend) -> Result<B, Error> {
    let posts = posts(lines[0]);
    let size = Size::new(lines.len() / 2, posts.len() - 1)?;
    let mut drawing = Drawing {
        posts: &posts,
        terrain: Terrain::new(size),
        pieces: Pieces::default(),
        passed_mirrors: Vec::new(),
        rules: &rules,
        legend,
    };
    for (line, text) in lines.iter().enumerate() {
        drawing.read_line(line, text.trim_end())?;
    }
    if lines.len().is_multiple_of(2) {
        return Err(fault(lines.len() - 1, 0, "a bottom edge below the row"));
    }
    let Drawing {
        mut terrain,
        mut pieces,
        passed_mirrors,
        ..
    } = drawing;
    pieces.add_unshown(&legend.robots, legend.goal.as_slice())?;
    pieces.name_robots(&rules);
    for (cell, mirror, name) in passed_mirrors {
        let (line, column) = (2 * cell.row as usize + 1, posts[cell.col as usize] + 1);
        let robot = pieces.search(name).or(Err(fault(
            line,
            column,
            "a mirror for a robot that is on the board",
        )))?;
        terrain.set_mirror(cell, Some(mirror.passing(robot)));
    }
    B::from_parts(terrain, pieces, rules)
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
    legend: &'a Legend,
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
        let is_row = line % 2 == 1;
        let last = self.posts[self.posts.len() - 1];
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
        let legend = self.legend;
        let rules = self.rules;
        let unknown = || Error::unknown(text, cell, rules);
        if let Some(symbol) = legend.read(text, rules) {
            return self.add(symbol, cell);
        }
        let symbol = |at: usize| legend.read(&text[at..=at], rules).ok_or_else(unknown);
        match *text.as_bytes() {
            [slant @ (b'/' | b'\\'), ..] => {
                let mirror = Mirror::new(if slant == b'/' {
                    Slant::Rising
                } else {
                    Slant::Falling
                });
                self.terrain.set_mirror(cell, Some(mirror));
                let mut rest = (1..text.len()).map(symbol).peekable();
                if let Some(&Ok(Symbol {
                    piece: Some(Piece::Robot(name)),
                    ..
                })) = rest.peek()
                {
                    self.passed_mirrors.push((cell, mirror, name));
                    rest.next();
                }
                if let Some(gem) = rest.next_if_eq(&Ok(Symbol::bare(CellKind::Gem))) {
                    self.add(gem?, cell)?;
                }
                if rest.next().is_some() {
                    return Err(unknown());
                }
            }
            [first, second] if first == second && b"#._X?".contains(&first) => {
                self.add(symbol(0)?, cell)?
            }
            _ => {
                let mut parts = Vec::new();
                for at in 0..text.len() {
                    let part = Part::of(symbol(at)?).filter(|part| !parts.contains(part));
                    parts.push(part.ok_or_else(unknown)?);
                    self.add(symbol(at)?, cell)?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, symbol: Symbol, cell: Coord) -> Result<(), Error> {
        if symbol.kind == CellKind::Obstacle {
            self.terrain.set_obstacle(cell, true);
        } else if symbol.kind.surface() != Surface::Ice {
            self.terrain.set_surface(cell, symbol.kind.surface());
        }
        self.pieces.add(symbol, cell, self.rules)
    }
}

/// What a cell may have once beside other things.
#[derive(PartialEq)]
enum Part {
    Robot,
    Goal,
    Gem,
    Floor,
}

impl Part {
    fn of(symbol: Symbol) -> Option<Self> {
        match (symbol.piece, symbol.kind) {
            (Some(Piece::Robot(_) | Piece::Unnamed(_)), _) => Some(Self::Robot),
            (Some(Piece::Goal), _) => Some(Self::Goal),
            (None, CellKind::Gem) => Some(Self::Gem),
            (None, CellKind::Ground | CellKind::Portal(_)) => Some(Self::Floor),
            (Some(Piece::Open), _) | (None, CellKind::Ice | CellKind::Pit | CellKind::Obstacle) => {
                None
            }
        }
    }
}
