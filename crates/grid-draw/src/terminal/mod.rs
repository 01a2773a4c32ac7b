//! Pictures in text. Steps that would hide each other go in separate frames, side by side.

mod canvas;
mod frame;
mod layout;
mod tag;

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

    /// Sets the longest line.
    #[must_use]
    pub const fn with_columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// Sets the most lines. If the frames need more, the last line says where they stop.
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

pub(crate) fn draw(picture: &Picture, terminal: Terminal) -> Option<String> {
    if !terminal.may_fit(picture.size) {
        return None;
    }
    let layout = Layout::new(picture);
    // A frame has a heading above it, and a blank line or the closing remark below.
    let band_height = layout.height() + 2;
    if layout.width() > terminal.columns || band_height > terminal.lines {
        return None;
    }
    let pitch = layout
        .width()
        .max(heading(picture.steps.len().max(2) - 2, picture.steps.len()).len());
    let pitch = pitch + BETWEEN_FRAMES;
    let abreast = ((terminal.columns.min(MOST_FRAMES_WIDTH) + BETWEEN_FRAMES) / pitch).max(1);
    let most_frames = abreast.saturating_mul(terminal.lines / band_height);

    let (mut playback, mut frames, mut drawn) = (Playback::new(picture), Vec::new(), 0);
    while frames.is_empty() || drawn < picture.steps.len() && frames.len() < most_frames {
        let (mut frame, first) = (Frame::new(picture, &layout, &playback), drawn);
        while let Some(step) = picture.steps.get(drawn) {
            if !frame.try_add(step, drawn + 1, &playback) {
                break;
            }
            drawn += 1;
            if !playback.play(step).shifted.is_empty() {
                break;
            }
        }
        frames.push((heading(first, drawn), frame.into_canvas()));
    }

    let mut text = String::new();
    for (index, band) in frames.chunks(abreast).enumerate() {
        if index > 0 {
            text.push('\n');
        }
        if frames.len() > 1 {
            let headings = band.iter().map(|(heading, _)| format!("{heading:pitch$}"));
            text += headings.collect::<String>().trim_end();
            text.push('\n');
        }
        let canvases = band.iter().map(|(_, canvas)| canvas);
        text += &Canvas::side_by_side(canvases, pitch).to_text(terminal.has_color);
    }
    if drawn < picture.steps.len() {
        text += &format!("(drawn up to move {drawn})\n");
    }
    Some(text)
}

/// Names the steps after the first `skipped`, up to number `last`.
fn heading(skipped: usize, last: usize) -> String {
    match skipped + 1 {
        first if first >= last => format!("move {first}"),
        first => format!("moves {first}-{last}"),
    }
}
