//! The board at one moment, with as many of the next steps as can be told apart.

use grid_core::{Coord, Dir};

use super::canvas::{Canvas, Glyph, Style};
use super::layout::Layout;
use super::tag::{Look, Tag};
use crate::picture::Pickup;
use crate::playback::Playback;
use crate::step::{Path, ends, walk};
use crate::{Color, Picture, Step};

pub(super) struct Frame<'a> {
    layout: &'a Layout<'a>,
    canvas: Canvas,
    has_steps: bool,
}

impl<'a> Frame<'a> {
    pub(super) fn new(picture: &Picture, layout: &'a Layout<'a>, playback: &Playback) -> Self {
        let mut canvas = Canvas::new(layout.width(), layout.height());
        for row in 0..picture.size.rows() as i32 {
            let number = format!("{:1$}", row + 1, layout.row_number_width as usize);
            let line = layout.start(Coord::new(row, 0)).row;
            canvas.write(Coord::new(line, 0), &number, Style::Faint);
        }
        for col in 0..picture.size.cols() as i32 {
            let number = (col + 1).to_string();
            let start = layout.centered(Coord::new(0, col), &number).col;
            canvas.write(Coord::new(0, start), &number, Style::Faint);
        }
        let block = "█".repeat(layout.cell_width as usize);
        let hollow = "▒".repeat(layout.cell_width as usize);
        let rough = "░".repeat(layout.cell_width as usize);
        for cell in picture.size.cells() {
            let pickup = playback.pickup_at(cell);
            let content = layout.content(cell, playback.piece_at(cell), pickup);
            match &content {
                Some((text, style)) => canvas.write(layout.centered(cell, text), text, *style),
                None if picture.idle.contains(cell) => {
                    canvas.write(layout.start(cell), &hollow, Style::Faint);
                }
                None if picture.obstacles.contains(cell) => {
                    canvas.write(layout.start(cell), &block, Style::Faint);
                }
                None if picture.pits.contains(cell) => {
                    canvas.write(layout.center(cell), "X", Style::Plain);
                }
                None if picture.ground.contains(cell) => {
                    canvas.write(layout.start(cell), &rough, Style::Faint);
                }
                None if picture.highlights.contains(cell) => {
                    canvas.write(layout.center(cell), "+", Style::Plain);
                }
                None => canvas.set(layout.center(cell), Glyph::Floor, Style::Faint),
            }
            if content.is_none() && pickup == Some(Pickup::Dot) {
                canvas.set(layout.center(cell), Glyph::Dot, Style::Plain);
            }
        }
        for side in Dir::ALL {
            for cell in picture.walls(side) {
                canvas.draw_wall(layout.wall(cell, side));
            }
        }
        Self {
            layout,
            canvas,
            has_steps: false,
        }
    }

    /// The board at the start, with the number of the step that removes each tile under it, if
    /// there is room for that.
    pub(super) fn overview(picture: &Picture, layout: &'a Layout<'a>) -> Option<Self> {
        let steps = &picture.steps;
        if !steps.iter().all(|step| step.is_join) || !layout.has_room_below_cells(steps.len()) {
            return None;
        }
        let mut playback = Playback::new(picture);
        let mut frame = Self::new(picture, layout, &playback);
        frame.canvas.add_line();
        for (number, step) in (1..).zip(steps) {
            let small = superscript(number);
            for home in playback.play(step).removed {
                let below = layout.centered(home, &small).step(Dir::Down);
                frame.canvas.write(below, &small, Style::Plain);
            }
        }
        Some(frame)
    }

    /// Draws `step` unless it needs a new frame. A frame always takes its first step.
    pub(super) fn try_add(&mut self, step: &Step, number: usize, playback: &Playback) -> bool {
        let layout = self.layout;
        let on_canvas = |line: &[Coord]| Vec::from_iter(line.iter().map(|&at| layout.center(at)));
        let fits = |line: Vec<Coord>| {
            self.tag(step, number, &line).is_some() && (!step.is_join || self.is_clear(&line))
        };
        let mut lines = step.paths.iter().flat_map(Path::lines).map(on_canvas);
        if self.has_steps && !lines.all(fits) {
            return false;
        }
        self.has_steps = true;
        for path in &step.paths {
            let [start, stop] = path.ends();
            let piece = playback.piece_at(start);
            let color = piece.map_or(Color::Silver, |piece| layout.color(piece));
            for line in path.lines().map(on_canvas) {
                let tag = self.tag(step, number, &line);
                self.canvas.draw_path(&line, Style::Line(color));
                if let Some(Tag { at, text }) = tag {
                    self.canvas.write(at, &text, Style::Bold(Some(color)));
                }
            }
            let stop = layout.center(stop);
            if !step.is_join && matches!(self.canvas.get(stop), Some(Glyph::Path(_))) {
                self.canvas.write(stop, "●", Style::Line(color));
            }
        }
        true
    }

    fn tag(&self, step: &Step, number: usize, line: &[Coord]) -> Option<Tag> {
        let look = match step.is_join {
            false => Look::Arrow,
            true if self.layout.has_numbered_tiles => Look::Apart,
            true => Look::Bare,
        };
        Tag::place(&self.canvas, self.layout, line, number, look)
    }

    /// Whether a line meets nothing between the labels at its ends.
    fn is_clear(&self, line: &[Coord]) -> bool {
        let reach = self.layout.cell_width / 2;
        let is_on_end = |at: Coord| {
            let is_near = |end: Coord| end.row == at.row && (end.col - at.col).abs() <= reach;
            ends(line).into_iter().any(is_near)
        };
        let is_free = |at| matches!(self.canvas.get(at), Some(Glyph::Blank | Glyph::Floor));
        walk(line).all(|at| is_free(at) || is_on_end(at))
    }

    pub(super) fn into_canvas(self) -> Canvas {
        self.canvas
    }
}

fn superscript(number: usize) -> String {
    let small = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = number.to_string().into_bytes();
    digits
        .iter()
        .map(|digit| small[usize::from(digit - b'0')])
        .collect()
}
