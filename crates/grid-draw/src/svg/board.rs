//! Everything that never moves.

use std::fmt::Write;

use grid_core::{BitGrid, Coord, Dir};

use super::geometry::{CELL, Geometry, Point};
use super::palette::{
    self, ALARM, FAINT, FLOOR, GRAVEL, GRID, GROUND, HIGHLIGHT, INK, OBSTACLE, PANEL, PIT, TEXT,
    WALL,
};
use super::xml::escape;
use crate::picture::{Fixture, Slant};
use crate::{Color, Picture, portal};

pub(super) fn draw(out: &mut String, picture: &Picture) {
    floor(out, picture);
    squares(out, &picture.highlights, HIGHLIGHT);
    squares(out, &picture.ground, GROUND);
    heat(out, picture);
    // Each has a sign as well as a colour. That of ground keeps clear of a number or a piece.
    signs(
        out,
        &picture.ground,
        "m-13-13h0m26 0h0m0 26h0m-26 0h0",
        (GRAVEL, 5),
    );
    squares(out, &picture.pits, PIT);
    signs(out, &picture.pits, "m-7-7l14 14m0-14l-14 14", (FAINT, 2));
    squares(out, &picture.obstacles, OBSTACLE);
    signs(out, &picture.idle, "m-4-4h8v8h-8z", (FLOOR, 18));
    heat_on_obstacles(out, picture);
    portals(out, picture);
    for (&cell, &fixture) in &picture.fixtures {
        put!(out, r#"<g transform="translate({})">"#, Point::center(cell));
        match fixture {
            Fixture::Goal(color) => goal(out, color),
            Fixture::Hole => put!(
                out,
                r#"<circle r="16" fill="{PIT}" stroke="{TEXT}" stroke-width="2"/>"#
            ),
            Fixture::Mirror(slant, passes) => mirror(out, slant, passes, picture.label_of(passes)),
        }
        put!(out, "</g>");
    }
    walls(out, picture);
}

fn floor(out: &mut String, picture: &Picture) {
    let Geometry { width, height } = Geometry::new(picture.size);
    put!(
        out,
        r#"<rect width="{width}" height="{height}" rx="5" fill="{FLOOR}"/>"#
    );
    let upright = (CELL..width)
        .step_by(CELL as usize)
        .map(|x| format!("M{x} 0v{height}"));
    let level = (CELL..height)
        .step_by(CELL as usize)
        .map(|y| format!("M0 {y}h{width}"));
    let lines: String = upright.chain(level).collect();
    path(out, &lines, &format!(r#"stroke="{GRID}""#));
}

/// Each cell with a number, on the obstacles or off them, with its shade and the colour of its text.
fn shades(
    picture: &Picture,
    on_obstacles: bool,
) -> impl Iterator<Item = (Coord, u32, (String, &'static str))> {
    let most = picture.heat.values().copied().max().unwrap_or(0);
    let cells =
        (picture.heat.iter()).filter(move |it| picture.obstacles.contains(*it.0) == on_obstacles);
    cells.map(move |(&cell, &value)| (cell, value, palette::heat(value, most)))
}

fn heat_on_obstacles(out: &mut String, picture: &Picture) {
    for (cell, value, (shade, ink)) in shades(picture, true) {
        let size = (36 / value.to_string().len()).min(13);
        put!(
            out,
            r#"<g transform="translate({})"><circle r="12" fill="{shade}"/><text y="4.5" font-size="{size}" font-weight="600" fill="{ink}">{value}</text></g>"#,
            Point::center(cell)
        );
    }
}

fn heat(out: &mut String, picture: &Picture) {
    for (cell, value, (shade, ink)) in shades(picture, false) {
        let Point { x, y } = Point::corner(cell).nudged(2);
        if picture.fixtures.contains_key(&cell) || picture.pieces.contains_key(&cell) {
            // The middle of the cell is taken.
            put!(
                out,
                r#"<rect x="{x}" y="{y}" width="36" height="36" rx="6" fill="none" stroke="{shade}" stroke-width="2"><title>{value}</title></rect>"#
            );
            continue;
        }
        let size = (54 / value.to_string().len()).min(15);
        put!(
            out,
            r#"<rect x="{x}" y="{y}" width="36" height="36" rx="6" fill="{shade}"/>"#
        );
        let (x, y) = (x + 18, y + 23);
        put!(
            out,
            r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="600" fill="{ink}">{value}</text>"#
        );
    }
}

/// One path for all, as there may be millions. Its stroke rounds the corners.
fn squares(out: &mut String, cells: &BitGrid, color: &str) {
    let mut squares = String::new();
    for cell in cells.iter() {
        let _ = write!(squares, "M{}h26v26h-26z", Point::corner(cell).nudged(7));
    }
    let paint = format!(r#"fill="{color}" stroke="{color}" stroke-width="10""#);
    path(out, &squares, &paint);
}

/// Draws `strokes` from the centre of each cell.
fn signs(out: &mut String, cells: &BitGrid, strokes: &str, (color, width): (&str, u8)) {
    let mut signs = String::new();
    for cell in cells.iter() {
        let _ = write!(signs, "M{}{strokes}", Point::center(cell));
    }
    path(
        out,
        &signs,
        &format!(r#"stroke="{color}" stroke-width="{width}""#),
    );
}

/// A way in is a whole ring, and a cell that is only a way out a broken one. The label is in a corner,
/// clear of the paths.
fn portals(out: &mut String, picture: &Picture) {
    for (cell, end) in portal::ends(&picture.portals) {
        let color = palette::portal(end.number);
        let dashes = if end.is_way_in { "none" } else { "2 7" };
        put!(
            out,
            r#"<g transform="translate({})"><circle r="13" fill="{color}" fill-opacity=".2" stroke="{color}" stroke-width="3" stroke-dasharray="{dashes}"/><text x="-18" y="-10" text-anchor="start" font-size="10" font-weight="700" fill="{TEXT}">{}</text></g>"#,
            Point::center(cell),
            escape(&end.label)
        );
    }
}

fn goal(out: &mut String, color: Option<Color>) {
    let color = color.map_or(TEXT, Color::hex);
    put!(
        out,
        r#"<rect x="-18" y="-18" width="36" height="36" rx="6" fill="{color}" fill-opacity=".22"/>"#
    );
    put!(
        out,
        r#"<path d="M0-14l4 8.9 9.7 1-7.3 6.5 2.1 9.5-8.5-4.9-8.5 4.9 2.1-9.5-7.3-6.5 9.7-1z" fill="{color}" stroke="{color}" stroke-width="2"/>"#
    );
}

fn mirror(out: &mut String, slant: Slant, passes: Option<Color>, label: Option<&str>) {
    let color = passes.map_or(TEXT, Color::hex);
    let (line, corner) = match slant {
        Slant::Rising => ("M-14 14L14-14", -11),
        Slant::Falling => ("M-14-14L14 14", 11),
    };
    put!(
        out,
        r#"<path d="{line}" stroke="{color}" stroke-width="6"/>"#
    );
    put!(
        out,
        r#"<path d="{line}" stroke="{PANEL}" stroke-width="1.5"/>"#
    );
    if let Some(label) = label.map(escape) {
        put!(
            out,
            r#"<text x="{corner}" y="-7" font-size="10" font-weight="700" fill="{color}">{label}</text>"#
        );
    }
}

fn walls(out: &mut String, picture: &Picture) {
    let mut lines = String::new();
    for side in Dir::ALL {
        // A wall between two cells is drawn from the later one.
        let is_far = matches!(side, Dir::Right | Dir::Down);
        let is_drawn_here = |cell: &Coord| !is_far || !picture.size.contains(cell.step(side));
        for cell in picture.walls(side).filter(is_drawn_here) {
            let start = Point::corner(if is_far { cell.step(side) } else { cell });
            let way = if side.is_horizontal() { 'v' } else { 'h' };
            let _ = write!(lines, "M{start}{way}{CELL}");
        }
    }
    path(out, &lines, &format!(r#"stroke="{WALL}" stroke-width="4""#));
}

/// Marks have a sign as well as a colour, and lie over the pieces.
pub(super) fn draw_marks(out: &mut String, picture: &Picture) {
    for cell in picture.marks.iter() {
        put!(
            out,
            r#"<g transform="translate({})"><rect x="-18" y="-18" width="36" height="36" rx="6" fill="none" stroke="{ALARM}" stroke-width="3"/><circle cx="-13" cy="-13" r="7" fill="{ALARM}"/><path d="M-13-17v4.5m0 3.5v0" stroke="{INK}" stroke-width="2"/></g>"#,
            Point::center(cell)
        );
    }
}

fn path(out: &mut String, data: &str, paint: &str) {
    if !data.is_empty() {
        put!(out, r#"<path {paint} d="{data}"/>"#);
    }
}
