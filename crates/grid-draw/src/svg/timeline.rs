//! When each step happens, in milliseconds from the start of the loop.

use crate::Picture;
use crate::playback::{Effects, Playback};
use crate::step::Path;

/// The still picture is shown this long before play starts.
pub(super) const OVERVIEW: u32 = 2000;
pub(super) const FADE: u32 = 250;
const FALL: u32 = 280;
const PAUSE: u32 = 160;
const FINAL_REST: u32 = 1600;
/// Past these, nobody would watch to the end and a browser would struggle.
const MOST_STEPS: usize = 1000;
const MOST_SHIFTS: usize = 50_000;

pub(super) struct Timeline {
    pub(super) beats: Vec<Beat>,
    /// `None` if the picture is a still.
    pub(super) duration: Option<u32>,
}

/// The times of one step, in order.
pub(super) struct Beat {
    pub(super) effects: Effects,
    pub(super) start: u32,
    /// The path is complete.
    pub(super) arrival: u32,
    /// What the step removes is gone, and the rest starts to fall.
    pub(super) cleared: u32,
    pub(super) settled: u32,
}

impl Beat {
    /// When a piece has gone `done` of its `whole` way, at an even speed.
    pub(super) fn time_at(&self, done: u32, whole: u32) -> u32 {
        let travel = u64::from(self.arrival - self.start);
        self.start + (travel * u64::from(done) / u64::from(whole.max(1))) as u32
    }
}

impl Timeline {
    pub(super) fn new(picture: &Picture) -> Self {
        let mut playback = Playback::new(picture);
        let mut now = OVERVIEW + 2 * FADE;
        let mut beats = Vec::new();
        let mut shifts = 0;
        for step in &picture.steps {
            let effects = playback.play(step);
            let cells = step.paths.iter().map(Path::length).max().unwrap_or(0);
            let travel = if step.is_join {
                300
            } else {
                220 + 45 * cells.min(16)
            };
            let arrival = now + travel;
            let cleared = arrival
                + if effects.removed.is_empty() {
                    0
                } else {
                    PAUSE + FADE
                };
            let settled = cleared + if effects.shifted.is_empty() { 0 } else { FALL };
            shifts += effects.shifted.len();
            beats.push(Beat {
                effects,
                start: now,
                arrival,
                cleared,
                settled,
            });
            if beats.len() <= MOST_STEPS {
                now = settled + PAUSE;
            }
        }
        let is_played = (1..=MOST_STEPS).contains(&beats.len()) && shifts <= MOST_SHIFTS;
        Self {
            beats,
            duration: is_played.then_some(now + FINAL_REST),
        }
    }
}
