//! The lines of the steps, and their numbers.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use grid_core::Coord;

use super::geometry::{CELL, Point, baseline};
use super::keyframes::Keyframes;
use super::palette::{PANEL, TEXT};
use super::scene::Scene;
use super::timeline::{Beat, FADE, OVERVIEW};
use crate::picture::Pickup;
use crate::step::{ends, length, walk};

/// How far from the middle of the cells a line runs, in order of choice.
const LANES: [i32; 5] = [0, 7, -7, 13, -13];
/// With more steps, the still picture has only the joins that cross no tile.
const MOST_JOINS_IN_FULL: usize = 12;
const ARROW_LENGTH: i32 = 11;

/// Appends what lies under the pieces, and returns what lies over them.
pub(super) fn draw(out: &mut String, scene: &Scene, keyframes: &mut Keyframes) -> String {
    let mut lanes = Lanes::default();
    let mut badges = Badges::new(scene);
    let mut overview = String::new();
    let mut over = String::new();
    let mut fallen = HashSet::new();
    for (index, (step, beat)) in scene.steps() {
        for (path, actor) in step.paths.iter().zip(&beat.effects.actors) {
            let piece = actor.and_then(|home| scene.picture.pieces.get(&home));
            let line = |stretch: &[Coord], lane| Line {
                points: (stretch.iter())
                    .map(|&at| scene.geometry.point(at).nudged(lane))
                    .collect(),
                color: scene.palette.accent(piece),
            };
            if !step.is_join {
                let mut done = 0;
                for stretch in &path.0 {
                    let times = [done, done + length(stretch)];
                    done = times[1] + 1;
                    if stretch.len() >= 2 {
                        let times = times.map(|done| beat.time_at(done, path.length()));
                        let line = line(stretch, lanes.take(stretch));
                        let badge = badges.place(&line);
                        draw_slide(out, &mut over, &line, (badge, index + 1), times, keyframes);
                    }
                }
                continue;
            }
            // A join never jumps.
            let path = &path.0[0];
            if keyframes.is_played() {
                draw_join(out, &line(path, 0), beat, keyframes);
            }
            // Once tiles have fallen, a path no longer ends where the still picture has them.
            let is_in_place = !beat
                .effects
                .removed
                .iter()
                .any(|home| fallen.contains(home));
            let is_between = |cell: &Coord| !ends(path).contains(cell);
            let has_tile = |cell| scene.picture.pieces.contains_key(&cell);
            if is_in_place
                && (scene.picture.steps.len() <= MOST_JOINS_IN_FULL
                    || !walk(path).filter(is_between).any(has_tile))
            {
                line(path, lanes.take(path)).draw(&mut overview, "");
            }
        }
        fallen.extend(beat.effects.shifted.iter().map(|&(home, _)| home));
    }
    if !overview.is_empty() {
        put!(out, "<g{}>\n{overview}</g>", keyframes.overview_only());
    }
    over
}

/// A slide's line is in the still picture, is drawn again as the piece moves, and then stays.
fn draw_slide(
    under: &mut String,
    over: &mut String,
    line: &Line,
    ((Point { x, y }, angle), number): ((Point, i32), usize),
    [start, arrival]: [u32; 2],
    keyframes: &mut Keyframes,
) {
    let mut shown_from = |time: u32| {
        keyframes.animate(&[
            (OVERVIEW, "opacity:1"),
            (OVERVIEW + FADE, "opacity:0"),
            (time, "opacity:0"),
            (time + 60, "opacity:1"),
        ])
    };
    let at_start = shown_from(start);
    let at_arrival = shown_from(arrival);
    let (shaft, head) = line.with_arrowhead();
    let length = shaft.length();
    let color = line.color;
    let growth = keyframes.animate(&[
        (OVERVIEW + FADE, hidden_part(length, 0)),
        (OVERVIEW + FADE + 1, hidden_part(length, length)),
        (start, hidden_part(length, length)),
        (arrival, hidden_part(length, 0)),
    ]);
    put!(under, "<g{at_start}>");
    shaft.draw(under, &growth);
    put!(under, "</g>");
    put!(under, r#"<path d="{head}" fill="{color}"{at_arrival}/>"#);

    // A tag that points along the line, so that it never passes for a numbered robot.
    let size = [11, 9, 7, 5][(number.ilog10() as usize).min(3)];
    let baseline = y + baseline(size);
    put!(
        over,
        r#"<g{at_arrival}><path d="M-8-8H5l7 8-7 8H-8z" transform="translate({x} {y})rotate({angle})" fill="{PANEL}" stroke="{color}" stroke-width="1.5"/><text x="{x}" y="{baseline}" font-size="{size}" font-weight="700" fill="{TEXT}">{number}</text></g>"#
    );
}

/// A join's line grows from one tile to the other, and goes with them.
fn draw_join(out: &mut String, line: &Line, beat: &Beat, keyframes: &mut Keyframes) {
    let length = line.length();
    let key = |hidden, opacity| format!("{};opacity:{opacity}", hidden_part(length, hidden));
    let animation = keyframes.animate(&[
        (beat.start, key(length, 0)),
        (beat.start + 1, key(length, 1)),
        (beat.arrival, key(0, 1)),
        (beat.arrival.max(beat.cleared - FADE) + 1, key(0, 1)),
        (beat.cleared + 2, key(0, 0)),
    ]);
    line.draw(out, &format!(r#" opacity="0"{animation}"#));
}

fn hidden_part(length: i32, hidden: i32) -> String {
    format!(
        "stroke-dasharray:{length} {};stroke-dashoffset:{hidden}",
        length + 1
    )
}

struct Line {
    points: Vec<Point>,
    color: &'static str,
}

impl Line {
    fn draw(&self, out: &mut String, attributes: &str) {
        let mut data = String::new();
        for point in &self.points {
            let _ = write!(data, "{}{point}", if data.is_empty() { 'M' } else { 'L' });
        }
        let color = self.color;
        put!(
            out,
            r#"<path d="{data}" fill="none" stroke="{color}" stroke-width="3.5"{attributes}/>"#
        );
    }

    fn length(&self) -> i32 {
        let legs = self.points.windows(2).map(|leg| leg[0].distance(leg[1]));
        legs.fold(0, i32::saturating_add).min(i32::MAX - 1)
    }

    /// The line cut short for an arrowhead, and the outline of that.
    fn with_arrowhead(&self) -> (Self, String) {
        let mut points = self.points.clone();
        let last = points.len() - 1;
        let tip = points[last];
        let base = tip.towards(points[last - 1], ARROW_LENGTH);
        let (dx, dy) = ((tip.y - base.y).signum() * 6, (tip.x - base.x).signum() * 6);
        let head = format!(
            "M{tip}L{} {}l{} {}z",
            base.x + dx,
            base.y + dy,
            -2 * dx,
            -2 * dy
        );
        points[last] = base;
        (Self { points, ..*self }, head)
    }
}

/// For each hop between two cells, the lanes that lines have taken, as bits.
#[derive(Default)]
struct Lanes(HashMap<[Coord; 2], u8>);

impl Lanes {
    /// The first lane that is free all along `path`.
    fn take(&mut self, path: &[Coord]) -> i32 {
        let hops = || {
            walk(path)
                .zip(walk(path).skip(1))
                .map(|(a, b)| [a.min(b), a.max(b)])
        };
        let taken = hops()
            .filter_map(|hop| self.0.get(&hop))
            .fold(0, |all, lanes| all | lanes);
        let lane = u8::trailing_ones(taken) as usize % LANES.len();
        for hop in hops() {
            *self.0.entry(hop).or_default() |= 1 << lane;
        }
        LANES[lane]
    }
}

/// The places that a number must keep clear of, by the square of the picture that they are in.
struct Badges(HashMap<(i32, i32), Vec<(Point, i32)>>);

impl Badges {
    const RADIUS: i32 = 9;

    fn new(scene: &Scene) -> Self {
        let picture = scene.picture;
        let mut badges = Self(HashMap::new());
        let slides = picture.steps.iter().filter(|step| !step.is_join);
        let stops = slides
            .flat_map(|step| &step.paths)
            .flat_map(|path| &path.0)
            .flat_map(|stretch| ends(stretch));
        let gems = picture.pickups.iter().filter(|&(_, &it)| it == Pickup::Gem);
        let still = picture.fixtures.keys().chain(gems.map(|(cell, _)| cell));
        let cells: HashSet<Coord> = stops.chain(still.copied()).collect();
        for cell in cells {
            badges.reserve(scene.geometry.point(cell), 14);
        }
        badges
    }

    /// The first place along `line` that is clear, or else the one that overlaps least, and the
    /// line's angle there.
    fn place(&mut self, line: &Line) -> (Point, i32) {
        let legs = line.points.windows(2);
        let places = legs.flat_map(|leg| {
            let distances = (CELL / 2..leg[0].distance(leg[1])).step_by(CELL as usize / 4);
            let angle = match (
                (leg[1].x - leg[0].x).signum(),
                (leg[1].y - leg[0].y).signum(),
            ) {
                (0, down) => 90 * down,
                (right, _) => 90 - 90 * right,
            };
            distances.map(move |distance| (leg[0].towards(leg[1], distance), angle))
        });
        let best = places
            .take(64)
            .min_by_key(|&(place, _)| self.overlap(place));
        let best = best.unwrap_or((line.points[0], 0));
        self.reserve(best.0, Self::RADIUS + 1);
        best
    }

    fn overlap(&self, place: Point) -> i32 {
        let (x, y) = square(place);
        let squares = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
        let near = squares.filter_map(|square| self.0.get(&square)).flatten();
        near.map(|&(other, radius)| {
            (radius + Self::RADIUS - place.distance(other))
                .max(0)
                .pow(2)
        })
        .sum()
    }

    fn reserve(&mut self, place: Point, radius: i32) {
        let near = self.0.entry(square(place)).or_default();
        if !near.contains(&(place, radius)) {
            near.push((place, radius));
        }
    }
}

fn square(place: Point) -> (i32, i32) {
    (place.x.div_euclid(CELL), place.y.div_euclid(CELL))
}
