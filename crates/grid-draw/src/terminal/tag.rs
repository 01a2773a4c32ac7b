//! Finds a place for a step's number: on its line if there is room, and otherwise beside it.

use grid_core::{Coord, Dir};

use super::canvas::{Canvas, Glyph, arm};
use super::layout::Layout;
use crate::step::walk;

pub(super) struct Tag {
    pub(super) at: Coord,
    pub(super) text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// With the direction of a slide.
    Arrow,
    Bare,
    /// Never in a row of cells, where it would pass for a numbered tile.
    Apart,
}

impl Tag {
    /// The first place along `line`, which is not drawn yet.
    pub(super) fn place(
        canvas: &Canvas,
        layout: &Layout,
        line: &[Coord],
        number: usize,
        look: Look,
    ) -> Option<Self> {
        let places = || {
            line.windows(2).flat_map(move |leg| {
                let inner = walk(leg).skip(1).filter(|at| *at != leg[1]);
                inner.filter_map(move |at| {
                    Some(Place {
                        canvas,
                        leg,
                        at,
                        dir: at.dir_to(leg[1])?,
                        number,
                        has_arrow: look == Look::Arrow,
                    })
                })
            })
        };
        let on_line = places().find_map(|place| match place.dir.is_horizontal() {
            true if look == Look::Apart && layout.has_cells(place.at.row) => None,
            true => place.along(),
            false => place.across(),
        });
        let is_among_cells = |place: &Place| layout.has_cells(place.at.row);
        on_line.or_else(|| {
            places()
                .filter(is_among_cells)
                .find_map(|place| place.above_or_below())
        })
    }
}

struct Place<'a> {
    canvas: &'a Canvas,
    leg: &'a [Coord],
    at: Coord,
    dir: Dir,
    number: usize,
    has_arrow: bool,
}

impl Place<'_> {
    /// `3→` or `─3─` in place of a stretch of a level line.
    fn along(&self) -> Option<Tag> {
        let text = match self.has_arrow {
            true => self.level_text(),
            false => format!("─{}─", self.number),
        };
        let width = text.chars().count() as i32;
        let far = self.at.steps(self.dir, width - 1);
        let is_on_leg = far.dir_to(self.leg[1]) == Some(self.dir);
        // A later slide may stop on any cell, so its centre stays free.
        let is_free = |at| self.is_bare_line(at) || !self.has_arrow && self.is(at, Glyph::Floor);
        let at = self.at.min(far);
        (is_on_leg && span(at, width).all(is_free)).then_some(Tag { at, text })
    }

    /// `↓3` or `│3` on an upright line.
    fn across(&self) -> Option<Tag> {
        let stem = match (self.has_arrow, self.dir) {
            (false, _) => '│',
            (true, Dir::Up) => '↑',
            (true, _) => '↓',
        };
        let digits = self.number.to_string();
        let width = digits.len() as i32;
        let (left, right) = (self.at.steps(Dir::Left, width), self.at.step(Dir::Right));
        let middle = self.at.steps(Dir::Left, (width + 1) / 2);
        let (at, text) = if !self.is_bare_line(self.at) {
            return None;
        } else if self.is_room(right, width, Dir::Right) {
            (self.at, format!("{stem}{digits}"))
        } else if self.is_room(left, width, Dir::Left) {
            (left, format!("{digits}{stem}"))
        } else if self.has_arrow
            && span(middle, width + 1).all(|at| at == self.at || self.is(at, Glyph::Blank))
        {
            // Between two walls.
            (middle, format!("{stem}{digits}"))
        } else {
            return None;
        };
        Some(Tag { at, text })
    }

    fn above_or_below(&self) -> Option<Tag> {
        if !self.dir.is_horizontal() || matches!(self.canvas.get(self.at), Some(Glyph::Text(_))) {
            return None;
        }
        let text = self.level_text();
        let width = text.chars().count() as i32;
        let start = self.at.min(self.at.steps(self.dir, width - 1));
        // The top line holds the numbers of the columns.
        let mut starts = [Dir::Up, Dir::Down]
            .map(|side| start.step(side))
            .into_iter();
        let at = starts.find(|&at| {
            at.row > 0 && self.is_room(at, width, Dir::Left) && self.is_room(at, width, Dir::Right)
        })?;
        Some(Tag { at, text })
    }

    fn level_text(&self) -> String {
        match (self.has_arrow, self.dir) {
            (false, _) => self.number.to_string(),
            (true, Dir::Left) => format!("←{}", self.number),
            (true, _) => format!("{}→", self.number),
        }
    }

    /// Whether nothing is at `at` but, at most, a line that runs the same way as this one.
    fn is_bare_line(&self, at: Coord) -> bool {
        let straight = arm(self.dir) | arm(self.dir.opposite());
        self.is(at, Glyph::Blank) || self.is(at, Glyph::Path(straight))
    }

    /// Whether `width` columns are blank, with no text next to them on `side` to run into.
    fn is_room(&self, start: Coord, width: i32, side: Dir) -> bool {
        let next = start.steps(side, if side == Dir::Left { 1 } else { width });
        span(start, width).all(|at| self.is(at, Glyph::Blank))
            && !matches!(self.canvas.get(next), Some(Glyph::Text(_)))
    }

    fn is(&self, at: Coord, glyph: Glyph) -> bool {
        self.canvas.get(at) == Some(&glyph)
    }
}

fn span(start: Coord, width: i32) -> impl Iterator<Item = Coord> {
    (0..width).map(move |offset| start.steps(Dir::Right, offset))
}
