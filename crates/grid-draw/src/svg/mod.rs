//! Pictures in SVG.
//!
//! The elements' own attributes make the still picture, so it is what a viewer without CSS
//! animation shows. The board has its own dark panel, and looks the same on any page.

/// Appends a line of markup to a `String`.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = writeln!($out, $($format)*);
    }};
}

mod board;
mod geometry;
mod keyframes;
mod palette;
mod paths;
mod pickups;
mod pieces;
mod scene;
mod sheet;
mod timeline;
mod xml;

use grid_core::Dir;
use unicode_width::UnicodeWidthStr;

use self::geometry::{CELL, Geometry, RING};
use self::keyframes::Keyframes;
use self::palette::{FAINT, PANEL, PANEL_EDGE, Palette, TEXT};
use self::scene::Scene;
use self::timeline::Timeline;
use self::xml::escape;
use crate::Picture;

const PADDING: i32 = 16;
const CAPTION_HEIGHT: i32 = 32;
const CAPTION_COLUMN: i32 = 8;
const LONGEST_CAPTION: usize = 120;
/// A larger picture is shown scaled down to this many pixels a side.
const LARGEST_SHOWN: i32 = 1600;
const FONTS: &str = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

impl Picture {
    /// The picture as one self-contained SVG document, which plays the steps in a loop.
    pub fn to_svg(&self) -> String {
        let Drawing {
            view_box,
            style,
            body,
        } = draw(self);
        let title = match &*self.caption {
            "" => format!("A board of {}", self.size),
            caption => escape(caption),
        };
        document(view_box, &title, &(style + &body))
    }

    /// Many pictures in rows, as one SVG document. They keep their paths, and do not move.
    pub fn sheet_to_svg(pictures: &[Self]) -> String {
        sheet::draw(pictures)
    }
}

/// The markup of one picture.
struct Drawing {
    /// Its left, top, width and height.
    view_box: [i32; 4],
    /// What makes it move.
    style: String,
    body: String,
}

fn draw(picture: &Picture) -> Drawing {
    let timeline = Timeline::new(picture);
    let geometry = Geometry::new(picture.size);
    let palette = Palette::new(picture);
    let mut keyframes = Keyframes::new(timeline.duration);
    let has_ring = Dir::ALL.iter().any(|&side| picture.uses_ring(side));
    let edge = if has_ring { RING + 8 } else { 6 };

    let mut body = String::new();
    rulers(&mut body, picture, edge);
    board::draw(&mut body, picture);
    let scene = Scene {
        picture,
        timeline: &timeline,
        geometry,
        palette: &palette,
    };
    let overlay = paths::draw(&mut body, &scene, &mut keyframes);
    pickups::draw(&mut body, &scene, &mut keyframes);
    pieces::draw(&mut body, &scene, &mut keyframes);
    body += &overlay;
    board::draw_marks(&mut body, picture);

    let digits = picture.size.rows().to_string().len() as i32;
    let (mut left, top) = (-(edge + 7 * digits + PADDING), -(edge + 10 + PADDING));
    let mut width = geometry.width + edge + PADDING - left;
    let mut height = geometry.height + edge + PADDING - top;
    let caption: String = picture.caption.chars().take(LONGEST_CAPTION).collect();
    if !caption.is_empty() {
        let widening = (caption.width() as i32 * CAPTION_COLUMN + 2 * PADDING - width).max(0);
        left -= widening / 2;
        width += widening;
        let (x, y) = (left + width / 2, geometry.height + edge + 25);
        let caption = escape(&caption);
        put!(
            body,
            r#"<text x="{x}" y="{y}" font-size="14" fill="{TEXT}">{caption}</text>"#
        );
        height += CAPTION_HEIGHT - 6;
    }

    let panel = format!(
        r#"<rect x="{}" y="{}" width="{}" height="{}" rx="14" fill="{PANEL}" stroke="{PANEL_EDGE}"/>"#,
        left + 1,
        top + 1,
        width - 2,
        height - 2
    );
    Drawing {
        view_box: [left, top, width, height],
        style: keyframes.into_style_element(),
        body: panel + "\n" + &body,
    }
}

fn document([left, top, width, height]: [i32; 4], title: &str, content: &str) -> String {
    let longest = i64::from(width.max(height).max(LARGEST_SHOWN));
    let [shown_width, shown_height] =
        [width, height].map(|side| (i64::from(side) * i64::from(LARGEST_SHOWN) / longest).max(1));
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="grid-draw" role="img" width="{shown_width}" height="{shown_height}" viewBox="{left} {top} {width} {height}" font-family="{FONTS}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
    );
    put!(svg, "<title>{title}</title>");
    svg + content + "</svg>\n"
}

/// The numbers of the rows and columns, counted from 1 as a move list counts them.
fn rulers(out: &mut String, picture: &Picture, edge: i32) {
    put!(out, r#"<g font-size="11" fill="{FAINT}">"#);
    for col in 0..picture.size.cols() as i32 {
        let (x, y) = (col * CELL + CELL / 2, -edge - 4);
        put!(out, r#"<text x="{x}" y="{y}">{}</text>"#, col + 1);
    }
    put!(out, r#"<g text-anchor="end">"#);
    for row in 0..picture.size.rows() as i32 {
        let (x, y) = (-edge - 4, row * CELL + CELL / 2 + 4);
        put!(out, r#"<text x="{x}" y="{y}">{}</text>"#, row + 1);
    }
    put!(out, "</g></g>");
}
