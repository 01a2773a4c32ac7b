use super::geometry::Geometry;
use super::palette::Palette;
use super::timeline::{Beat, Timeline};
use crate::{Picture, Step};

/// What the layers with moving parts are drawn from.
pub(super) struct Scene<'a> {
    pub(super) picture: &'a Picture,
    pub(super) timeline: &'a Timeline,
    pub(super) geometry: Geometry,
    pub(super) palette: &'a Palette<'a>,
}

impl Scene<'_> {
    /// Each step with its index and its timing.
    pub(super) fn steps(&self) -> impl Iterator<Item = (usize, (&Step, &Beat))> {
        self.picture
            .steps
            .iter()
            .zip(&self.timeline.beats)
            .enumerate()
    }
}
