//! A rectangle of terminal columns, in which lines join up where they meet.

use grid_core::{Coord, Dir};
use unicode_width::UnicodeWidthStr;

use crate::Color;
use crate::step::walk;

/// Indexed by the directions in which a line leaves: up 1, right 2, down 4, left 8.
const THIN: [char; 16] = [
    ' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼',
];
const THICK: [char; 16] = [
    ' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋',
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    Faint,
    Line(Color),
    Bold(Option<Color>),
    Alarm,
}

impl Style {
    fn escape(self) -> String {
        match self {
            Self::Plain => "\x1b[0m".into(),
            Self::Faint => "\x1b[0;2m".into(),
            Self::Line(color) => format!("\x1b[0;{}m", color.ansi()),
            Self::Bold(None) => "\x1b[0;1m".into(),
            Self::Bold(Some(color)) => format!("\x1b[0;1;{}m", color.ansi()),
            Self::Alarm => "\x1b[0;1;7;31m".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Blank,
    /// The dot on an empty cell.
    Floor,
    /// The larger one on a cell that is left to paint.
    Dot,
    Path(u8),
    Wall(u8),
    /// Text stands in its first column. The others that it covers hold no text.
    Text(String),
}

#[derive(Debug)]
pub(super) struct Canvas {
    rows: Vec<Vec<(Glyph, Style)>>,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self {
            rows: vec![vec![(Glyph::Blank, Style::Plain); width]; height],
        }
    }

    pub(super) fn side_by_side<'a>(parts: impl Iterator<Item = &'a Self>, pitch: usize) -> Self {
        let mut rows = Vec::new();
        for (index, part) in parts.enumerate() {
            rows.resize(part.rows.len(), Vec::new());
            for (row, added) in rows.iter_mut().zip(&part.rows) {
                row.resize(index * pitch, (Glyph::Blank, Style::Plain));
                row.extend_from_slice(added);
            }
        }
        Self { rows }
    }

    pub(super) fn add_line(&mut self) {
        let width = self.rows.first().map_or(0, Vec::len);
        self.rows.push(vec![(Glyph::Blank, Style::Plain); width]);
    }

    pub(super) fn get(&self, at: Coord) -> Option<&Glyph> {
        Some(&self.rows.get(at.row as usize)?.get(at.col as usize)?.0)
    }

    fn get_mut(&mut self, at: Coord) -> Option<&mut (Glyph, Style)> {
        self.rows.get_mut(at.row as usize)?.get_mut(at.col as usize)
    }

    pub(super) fn set(&mut self, at: Coord, glyph: Glyph, style: Style) {
        if let Some(place) = self.get_mut(at) {
            *place = (glyph, style);
        }
    }

    pub(super) fn write(&mut self, at: Coord, text: &str, style: Style) {
        for offset in 0..text.width() as i32 {
            let shown = if offset == 0 { text } else { "" };
            self.set(
                at.steps(Dir::Right, offset),
                Glyph::Text(shown.into()),
                style,
            );
        }
    }

    /// Draws a thin line through `corners`. It passes under text and walls.
    pub(super) fn draw_path(&mut self, corners: &[Coord], style: Style) {
        for (at, dir) in arms(corners) {
            match self.get_mut(at) {
                Some((Glyph::Path(arms), old)) => (*arms, *old) = (*arms | dir, style),
                Some(place @ (Glyph::Blank | Glyph::Floor | Glyph::Dot, _)) => {
                    *place = (Glyph::Path(dir), style)
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw_wall(&mut self, ends: [Coord; 2]) {
        for (at, dir) in arms(&ends) {
            match self.get_mut(at) {
                Some((Glyph::Wall(arms), _)) => *arms |= dir,
                _ => self.set(at, Glyph::Wall(dir), Style::Plain),
            }
        }
    }

    pub(super) fn to_text(&self, has_color: bool) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let used = row.iter().rposition(|(glyph, _)| *glyph != Glyph::Blank);
            let mut pen = Style::Plain;
            for (glyph, style) in &row[..used.map_or(0, |last| last + 1)] {
                if has_color && *style != pen {
                    pen = *style;
                    text += &pen.escape();
                }
                match glyph {
                    Glyph::Blank => text.push(' '),
                    Glyph::Floor => text.push('·'),
                    Glyph::Dot => text.push('○'),
                    Glyph::Path(arms) => text.push(THIN[usize::from(*arms)]),
                    Glyph::Wall(arms) => text.push(THICK[usize::from(*arms)]),
                    Glyph::Text(shown) => text += shown,
                }
            }
            if pen != Style::Plain {
                text += &Style::Plain.escape();
            }
            text.push('\n');
        }
        // The ring below the board is blank in a frame whose paths do not use it.
        text.truncate(text.trim_end_matches('\n').len() + 1);
        text
    }
}

pub(super) fn arm(dir: Dir) -> u8 {
    1 << dir as u8
}

/// Each place on a line, once for each direction in which the line leaves it.
fn arms(corners: &[Coord]) -> impl Iterator<Item = (Coord, u8)> + '_ {
    let hops = walk(corners).zip(walk(corners).skip(1));
    let hops = hops.filter_map(|(from, to)| Some((from, to, from.dir_to(to)?)));
    hops.flat_map(|(from, to, dir)| [(from, arm(dir)), (to, arm(dir.opposite()))])
}
