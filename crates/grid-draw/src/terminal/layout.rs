//! Where the cells stand on a canvas, and what each one shows.

use std::collections::BTreeMap;

use grid_core::{Coord, Dir};
use unicode_width::UnicodeWidthStr;

use super::canvas::Style;
use crate::picture::{Fixture, Pickup, Piece, Shape, Slant};
use crate::portal::{self, PortalEnd};
use crate::{Color, Picture};

/// Silver would pass for a faint tile.
const TILE_COLORS: [Color; 7] = [
    Color::Red,
    Color::Green,
    Color::Blue,
    Color::Yellow,
    Color::Purple,
    Color::Teal,
    Color::Orange,
];
const HEAT_COLORS: [Color; 5] = [
    Color::Yellow,
    Color::Green,
    Color::Teal,
    Color::Blue,
    Color::Purple,
];

pub(super) struct Layout<'p> {
    picture: &'p Picture,
    kinds: BTreeMap<&'p str, usize>,
    portal_ends: BTreeMap<Coord, PortalEnd>,
    pub(super) has_numbered_tiles: bool,
    most_heat: u32,
    /// The columns that a cell's text may take.
    pub(super) cell_width: i32,
    /// From one cell to the next, in lines and columns.
    pitch: Coord,
    /// The first column of the first cell.
    origin: Coord,
    /// From the outer cells to a path round the outside.
    ring: Coord,
    /// The room that walls and the ring take on each side.
    margins: [i32; 4],
    pub(super) row_number_width: i32,
}

impl<'p> Layout<'p> {
    pub(super) fn new(picture: &'p Picture) -> Self {
        let is_walled = Dir::ALL
            .iter()
            .any(|&side| picture.walls(side).next().is_some());
        let has_gap_rows = !picture.steps.is_empty()
            || picture.walls(Dir::Up).any(|cell| cell.row > 0)
            || picture.walls(Dir::Left).any(|cell| cell.col > 0);
        // A slide's number needs room on its way into the ring.
        let ring = if is_walled || picture.steps.iter().any(|step| !step.is_join) {
            Coord::new(2, 3)
        } else {
            Coord::new(1, 2)
        };
        let margins = Dir::ALL.map(|side| match picture.uses_ring(side) {
            true if side.is_horizontal() => ring.col,
            true => ring.row,
            false => i32::from(is_walled),
        });
        let row_number_width = picture.size.rows().to_string().len() as i32;
        let kinds = picture.kinds();
        let mut layout = Self {
            picture,
            has_numbered_tiles: kinds.keys().any(|label| label.contains(char::is_numeric)),
            kinds,
            portal_ends: portal::ends(&picture.portals),
            most_heat: picture.heat.values().copied().max().unwrap_or(0),
            cell_width: 0,
            pitch: Coord::default(),
            origin: Coord::new(
                1 + margins[Dir::Up as usize],
                row_number_width + 1 + margins[Dir::Left as usize].max(i32::from(!is_walled)),
            ),
            ring,
            margins,
            row_number_width,
        };
        layout.cell_width = layout.widest_text().max(if is_walled { 3 } else { 1 });
        let gap = match layout.cell_width {
            _ if is_walled => 1,
            1 => 3,
            _ => 2,
        };
        layout.pitch = Coord::new(1 + i32::from(has_gap_rows), layout.cell_width + gap);
        layout
    }

    fn widest_text(&self) -> i32 {
        let picture = self.picture;
        let width = |cell| {
            let content = self.content(cell, None, picture.pickups.get(&cell).copied());
            content.map_or(0, |(text, _)| text.width())
        };
        // A piece may move onto a marked cell.
        let mark = usize::from(picture.marks.count() > 0);
        let pieces = picture.pieces.values().map(|piece| match piece.shape {
            Shape::Tile => piece.label.width() + mark,
            _ => piece.label.width() + 2,
        });
        let col_number = picture.size.cols().to_string().len();
        let col_number = if col_number > 2 { col_number } else { 1 };
        let widths = picture.size.cells().map(width).chain(pieces);
        widths.fold(col_number, usize::max) as i32
    }

    /// Whether numbers up to `most` can stand under the cells without touching each other or a wall.
    pub(super) fn has_room_below_cells(&self, most: usize) -> bool {
        let digits = most.to_string().len() as i32;
        self.pitch.col - self.cell_width > 1 && digits < self.pitch.col
    }

    pub(super) fn width(&self) -> usize {
        let last = self.start(Coord::new(0, self.picture.size.cols() as i32 - 1));
        (last.col + self.cell_width + self.right_margin()) as usize
    }

    /// There is always some, for a number beside or below the last column.
    fn right_margin(&self) -> i32 {
        self.margins[Dir::Right as usize]
            .max(self.pitch.col - self.cell_width - 1)
            .max(1)
    }

    pub(super) fn height(&self) -> usize {
        let last = self.start(Coord::new(self.picture.size.rows() as i32 - 1, 0));
        (last.row + 1 + self.margins[Dir::Down as usize]) as usize
    }

    /// Whether a line of the canvas is a row of the board, and not a gap or the ring.
    pub(super) fn has_cells(&self, line: i32) -> bool {
        let below_first = line - self.origin.row;
        below_first % self.pitch.row == 0
            && self
                .picture
                .size
                .contains(Coord::new(below_first / self.pitch.row, 0))
    }

    /// The first column of a cell on the board.
    pub(super) fn start(&self, cell: Coord) -> Coord {
        Coord::new(
            self.origin.row + cell.row * self.pitch.row,
            self.origin.col + cell.col * self.pitch.col,
        )
    }

    /// Where a path passes through a cell of the board or of the ring.
    pub(super) fn center(&self, cell: Coord) -> Coord {
        let (rows, cols) = (
            self.picture.size.rows() as i32,
            self.picture.size.cols() as i32,
        );
        let inside = Coord::new(cell.row.clamp(0, rows - 1), cell.col.clamp(0, cols - 1));
        let start = self.start(inside);
        let across = match cell.col - inside.col {
            ..0 => -self.ring.col,
            0 => (self.cell_width - 1) / 2,
            1.. => self.cell_width - 1 + self.ring.col,
        };
        Coord::new(
            start.row + (cell.row - inside.row) * self.ring.row,
            start.col + across,
        )
    }

    /// Where `text` starts if it is to cover the centre of `cell`.
    pub(super) fn centered(&self, cell: Coord, text: &str) -> Coord {
        let spare = self.cell_width - text.width() as i32;
        self.start(cell).steps(Dir::Right, (spare / 2).max(0))
    }

    /// The two ends of the wall on one side of `cell`.
    pub(super) fn wall(&self, cell: Coord, side: Dir) -> [Coord; 2] {
        let start = self.start(cell);
        let top = start.row - 1;
        let bottom = start.row + 1;
        let (left, right) = (start.col - 1, start.col + self.cell_width);
        match side {
            Dir::Up => [Coord::new(top, left), Coord::new(top, right)],
            Dir::Down => [Coord::new(bottom, left), Coord::new(bottom, right)],
            Dir::Left => [Coord::new(top, left), Coord::new(bottom, left)],
            Dir::Right => [Coord::new(top, right), Coord::new(bottom, right)],
        }
    }

    pub(super) fn color(&self, piece: &Piece) -> Color {
        let kind = || self.kinds.get(&*piece.label).copied().unwrap_or(0);
        (piece.color()).unwrap_or_else(|| TILE_COLORS[kind() % TILE_COLORS.len()])
    }

    /// What `cell` shows with `piece` and `pickup` on it, unless that is bare floor.
    pub(super) fn content(
        &self,
        cell: Coord,
        piece: Option<&Piece>,
        pickup: Option<Pickup>,
    ) -> Option<(String, Style)> {
        let picture = self.picture;
        let fixture = picture.fixtures.get(&cell);
        let mut content = match (piece, fixture) {
            (Some(piece), _) => {
                let text = match (piece.shape, fixture) {
                    (Shape::Tile, _) => piece.label.clone(),
                    (_, Some(Fixture::Goal(_))) => format!("[{}]", piece.label),
                    _ => format!("({})", piece.label),
                };
                Some((text, Style::Bold(Some(self.color(piece)))))
            }
            (None, Some(Fixture::Hole)) => Some(("O".into(), Style::Bold(None))),
            (None, Some(&Fixture::Goal(color))) => {
                let owner = picture.label_of(color).filter(|_| picture.pieces.len() > 1);
                Some((
                    format!("G{}", owner.unwrap_or_default()),
                    Style::Bold(color),
                ))
            }
            (None, Some(&Fixture::Mirror(slant, passes))) => {
                let line = if slant == Slant::Rising { '/' } else { '\\' };
                let label = picture.label_of(passes).unwrap_or_default();
                Some((format!("{line}{label}"), Style::Bold(passes)))
            }
            (None, None) => picture.heat.get(&cell).map(|&heat| {
                let shades = HEAT_COLORS.len() as u64;
                let shade = u64::from(heat) * shades / (u64::from(self.most_heat) + 1);
                (heat.to_string(), Style::Line(HEAT_COLORS[shade as usize]))
            }),
        };
        let portal = self
            .portal_ends
            .get(&cell)
            .map(|end| (&*end.label, Color::Purple));
        let gem = (pickup == Some(Pickup::Gem)).then_some(("$", Color::Teal));
        for (sign, color) in portal.into_iter().chain(gem).filter(|_| piece.is_none()) {
            content
                .get_or_insert((String::new(), Style::Bold(Some(color))))
                .0 += sign;
        }
        let is_marked = picture.marks.contains(cell);
        let has_text = is_marked || picture.heat.contains_key(&cell);
        if has_text && piece.is_none() && picture.obstacles.contains(cell) {
            content
                .get_or_insert((String::new(), Style::Faint))
                .0
                .insert(0, '█');
        }
        if !is_marked {
            return content;
        }
        let text = match piece {
            Some(piece) if piece.shape != Shape::Tile => format!("!{}!", piece.label),
            _ => content.map(|(text, _)| text).unwrap_or_default() + "!",
        };
        Some((text, Style::Alarm))
    }
}
