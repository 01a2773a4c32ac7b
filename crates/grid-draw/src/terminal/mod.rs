//! Pictures in text. Steps that would hide each other go in separate frames, side by side.

mod canvas;
mod frame;
mod layout;
mod tag;

use std::ops::Range;

use grid_core::Size;

use self::canvas::Canvas;
use self::frame::Frame;
use self::layout::Layout;
use crate::Picture;
use crate::playback::Playback;

/// Frames stand side by side up to this width, however wide the terminal is.
const MOST_FRAMES_WIDTH: usize = 100;
const BETWEEN_FRAMES: usize = 4;

/// The room and the colours that [`Picture::to_text`] may use.
///
/// The default is 160 columns and 100 lines without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terminal {
    columns: usize,
    lines: usize,
    has_color: bool,
}

impl Terminal {
    /// The same as `default`.
    pub const fn new() -> Self {
        Self {
            columns: 160,
            lines: 100,
            has_color: false,
        }
    }

    /// Sets the widest that the picture may be.
    #[must_use]
    pub const fn with_columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// Sets the most lines. If the frames need more, they stop early and say so, and tiles are
    /// shown with the numbers of the steps that take them.
    #[must_use]
    pub const fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Sets whether to write ANSI colours. They add nothing that the plain text lacks.
    #[must_use]
    pub const fn with_color(self, has_color: bool) -> Self {
        Self { has_color, ..self }
    }

    /// If false, no picture of a board of `size` fits, so there is no need to build one.
    pub const fn may_fit(self, size: Size) -> bool {
        size.rows() < self.lines && 2 * size.cols() < self.columns
    }
}

impl Default for Terminal {
    fn default() -> Self {
        Self::new()
    }
}

impl Picture {
    /// The picture as lines of text, each with its line break, or `None` if the board is too large
    /// for `terminal`.
    pub fn to_text(&self, terminal: Terminal) -> Option<String> {
        draw(self, terminal)
    }
}

fn draw(picture: &Picture, terminal: Terminal) -> Option<String> {
    if !terminal.may_fit(picture.size) {
        return None;
    }
    let layout = Layout::new(picture);
    let steps = picture.steps.len();
    // A band of frames has headings above it, and a blank line or the closing remark below.
    let band_height = layout.height() + 2;
    if layout.width() > terminal.columns || band_height > terminal.lines {
        return None;
    }
    let longest_heading = heading(&(steps.saturating_sub(2)..steps)).len();
    let pitch = layout.width().max(longest_heading) + BETWEEN_FRAMES;
    let abreast = ((terminal.columns.min(MOST_FRAMES_WIDTH) + BETWEEN_FRAMES) / pitch).max(1);
    let most_frames = |lines: usize| abreast.saturating_mul(lines / band_height);
    let mut frames = frames(picture, &layout, most_frames(terminal.lines));
    let drawn = |frames: &[(Range<usize>, Canvas)]| frames.last().map_or(0, |(steps, _)| steps.end);

    let mut bands = Vec::new();
    if drawn(&frames) < steps
        && let Some(lines_left) = terminal.lines.checked_sub(band_height + 1)
        && let Some(overview) = Frame::overview(picture, &layout)
    {
        let overview = overview.into_canvas().to_text(terminal.has_color);
        bands.push(format!("the move that takes each tile\n{overview}"));
        frames.truncate(most_frames(lines_left).min(abreast));
    }
    let has_headings = drawn(&frames) < steps || frames.len() > 1;
    for band in frames.chunks(abreast) {
        let mut text = String::new();
        if has_headings {
            text.extend(
                band.iter()
                    .map(|(steps, _)| format!("{:pitch$}", heading(steps))),
            );
            text = format!("{}\n", text.trim_end());
        }
        let canvas = Canvas::side_by_side(band.iter().map(|(_, canvas)| canvas), pitch);
        bands.push(text + &canvas.to_text(terminal.has_color));
    }
    let remark = match drawn(&frames) {
        last @ 1.. if last < steps => format!("(paths drawn up to move {last})\n"),
        _ => String::new(),
    };
    Some(bands.join("\n") + &remark)
}

/// At least one frame and at most `most`, each with the indices of its steps.
fn frames(picture: &Picture, layout: &Layout, most: usize) -> Vec<(Range<usize>, Canvas)> {
    let mut playback = Playback::new(picture);
    let mut frames = Vec::new();
    let mut drawn = 0;
    while frames.is_empty() || drawn < picture.steps.len() && frames.len() < most {
        let mut frame = Frame::new(picture, layout, &playback);
        let first = drawn;
        while let Some(step) = picture.steps.get(drawn)
            && frame.try_add(step, drawn + 1, &playback)
        {
            drawn += 1;
            if !playback.play(step).shifted.is_empty() {
                break;
            }
        }
        frames.push((first..drawn, frame.into_canvas()));
    }
    frames
}

fn heading(steps: &Range<usize>) -> String {
    match steps.len() {
        ..=1 => format!("move {}", steps.end),
        _ => format!("moves {}-{}", steps.start + 1, steps.end),
    }
}
