//! Gems and dots, which vanish as the pieces pass.

use std::collections::BTreeMap;

use super::geometry::Point;
use super::keyframes::Keyframes;
use super::palette::{DOT, GEM, PANEL};
use super::scene::Scene;
use crate::picture::Pickup;
use crate::step::Path;

pub(super) fn draw(out: &mut String, scene: &Scene, keyframes: &mut Keyframes) {
    let mut taken_at = BTreeMap::new();
    for (_, (step, beat)) in scene.steps() {
        let whole = step.paths.iter().map(Path::length).max().unwrap_or(0);
        let taken = beat.effects.taken.iter();
        taken_at.extend(taken.map(|&(cell, done)| (cell, beat.time_at(done, whole))));
    }
    for (cell, pickup) in &scene.picture.pickups {
        let keys = (taken_at.get(cell)).map(|&time| [(time, "opacity:1"), (time + 1, "opacity:0")]);
        let animation = keyframes.animate(keys.as_ref().map_or(&[], |keys| &keys[..]));
        let Point { x, y } = Point::center(*cell);
        match pickup {
            Pickup::Gem => put!(
                out,
                r#"<path d="M{x} {y}m0 11l-11-13 5-7h12l5 7zm-11-13h22" fill="{GEM}" stroke="{PANEL}" stroke-width="1.5"{animation}/>"#
            ),
            Pickup::Dot => put!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{DOT}"{animation}/>"#
            ),
        }
    }
}
