//! Tiles, robots and marbles, and how they move.

use std::collections::BTreeMap;
use std::fmt;

use grid_core::Coord;
use unicode_width::UnicodeWidthStr;

use super::geometry::{Point, baseline};
use super::keyframes::Keyframes;
use super::palette::{INK, PANEL, TEXT};
use super::scene::Scene;
use super::timeline::{Beat, FADE};
use super::xml::escape;
use crate::picture::{Piece, Shape};
use crate::playback::Home;
use crate::step::{Path, length};

#[derive(Clone, Copy)]
struct Pose {
    at: Point,
    is_gone: bool,
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point { x, y } = self.at;
        let (scale, opacity) = if self.is_gone { (".3", 0) } else { ("1", 1) };
        write!(
            f,
            "transform:translate({x}px,{y}px)scale({scale});opacity:{opacity}"
        )
    }
}

/// What happens to one piece.
struct Life {
    at: Point,
    keys: Vec<(u32, Pose)>,
    /// The number of the step that joins it to its partner.
    joined_in: Option<usize>,
}

impl Life {
    fn new(home: Home) -> Self {
        Self {
            at: Point::center(home),
            keys: Vec::new(),
            joined_in: None,
        }
    }

    fn be_at(&mut self, time: u32, at: Point) {
        self.at = at;
        self.keys.push((time, Pose { at, is_gone: false }));
    }

    fn wait_until(&mut self, time: u32) {
        self.be_at(time, self.at);
    }

    fn vanish_by(&mut self, time: u32) {
        self.wait_until(time - FADE);
        let at = self.at;
        self.keys.push((time, Pose { at, is_gone: true }));
    }
}

pub(super) fn draw(out: &mut String, scene: &Scene, keyframes: &mut Keyframes) {
    let lives = lives(scene);
    for (home, piece) in &scene.picture.pieces {
        let life = lives.get(home);
        let animation = keyframes.animate(life.map_or(&[], |life| &life.keys[..]));
        put!(
            out,
            r#"<g transform="translate({})"{animation}>"#,
            Point::center(*home)
        );
        body(out, scene, piece);
        label(out, piece);
        if let Some(number) = life.and_then(|life| life.joined_in) {
            corner_number(out, number, &keyframes.overview_only());
        }
        put!(out, "</g>");
    }
}

fn lives(scene: &Scene) -> BTreeMap<Home, Life> {
    fn life(lives: &mut BTreeMap<Home, Life>, home: Home) -> &mut Life {
        lives.entry(home).or_insert_with(|| Life::new(home))
    }

    let mut lives = BTreeMap::new();
    for (index, (step, beat)) in scene.steps() {
        for (path, actor) in step.paths.iter().zip(&beat.effects.actors) {
            if let (false, Some(home)) = (step.is_join, actor) {
                slide(life(&mut lives, *home), scene, path, beat);
            }
        }
        for &home in &beat.effects.removed {
            let life = life(&mut lives, home);
            life.vanish_by(beat.cleared);
            life.joined_in = step.is_join.then_some(index + 1);
        }
        if scene.timeline.duration.is_none() {
            continue;
        }
        for (home, stops) in falls(beat) {
            let life = life(&mut lives, home);
            life.wait_until(beat.cleared);
            for (done, &stop) in (1..).zip(&stops) {
                let time = (beat.settled - beat.cleared) * done / stops.len() as u32;
                life.be_at(beat.cleared + time, Point::center(stop));
            }
        }
    }
    lives
}

/// At an even speed, so that the piece stays at the tip of its growing path.
fn slide(life: &mut Life, scene: &Scene, path: &Path, beat: &Beat) {
    let time = |done| beat.time_at(done, path.length());
    let mut done = 0;
    life.wait_until(beat.start);
    for (index, stretch) in path.0.iter().enumerate() {
        if index > 0 {
            done += 1;
            life.wait_until(time(done) - 1);
            life.be_at(time(done), scene.geometry.point(stretch[0]));
        }
        for leg in stretch.windows(2) {
            done += length(leg);
            life.be_at(time(done), scene.geometry.point(leg[1]));
        }
    }
}

/// A piece falls once for each of several gravities.
fn falls(beat: &Beat) -> BTreeMap<Home, Vec<Coord>> {
    let mut falls = BTreeMap::<_, Vec<_>>::new();
    for &(home, to) in &beat.effects.shifted {
        falls.entry(home).or_default().push(to);
    }
    falls
}

fn body(out: &mut String, scene: &Scene, piece: &Piece) {
    let accent = scene.palette.accent(Some(piece));
    match piece.shape {
        Shape::Tile => put!(
            out,
            r#"<rect x="-16" y="-14" width="32" height="31" rx="6" fill="{accent}"/><rect x="-16" y="-17" width="32" height="30" rx="6" fill="{}"/>"#,
            scene.palette.face(piece)
        ),
        Shape::Robot(_) => put!(
            out,
            r##"<circle r="15" fill="{accent}" stroke="{PANEL}" stroke-width="2"/><circle r="10.5" fill="#fff" fill-opacity=".4"/>"##
        ),
        Shape::Marble(_) => put!(
            out,
            r##"<circle r="14" fill="{accent}" stroke="{PANEL}" stroke-width="2"/><path d="M-10-3a10.5 10.5 0 0 1 7-7" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="2"/>"##
        ),
    }
}

fn label(out: &mut String, piece: &Piece) {
    let largest = if piece.shape == Shape::Tile { 16 } else { 14 };
    let fitting = 46 / piece.label.width().max(1) as i32;
    let size = fitting.clamp(8, largest);
    let squeeze = match fitting < size {
        true => r#" textLength="29" lengthAdjust="spacingAndGlyphs""#,
        false => "",
    };
    let y = baseline(size);
    let text = escape(&piece.label);
    put!(
        out,
        r#"<text y="{y}" font-size="{size}" font-weight="700" fill="{INK}"{squeeze}>{text}</text>"#
    );
}

fn corner_number(out: &mut String, number: usize, animation: &str) {
    let width = (5 * number.to_string().len() as i32 + 5).max(12);
    let left = 19 - width;
    put!(
        out,
        r#"<g{animation}><rect x="{left}" y="-20" width="{width}" height="12" rx="6" fill="{PANEL}"/><text x="{}" y="-11" font-size="8.5" font-weight="700" fill="{TEXT}">{number}</text></g>"#,
        f64::from(left) + f64::from(width) / 2.0
    );
}
