//! Slides run backwards, which the tables and the searches from the goal rest on.

use grid_core::{Coord, Dir};

use crate::{Movement, Surface};

/// A [`Movement`] that is reversible: a robot that goes back along a slide enters the same cells.
///
/// That holds for walls, mirrors, ground and pits. It fails for a portal, which puts a robot where
/// another could come from too.
#[derive(Clone, Copy, Debug)]
pub struct Rays<'a>(Movement<'a>);

impl<'a> Movement<'a> {
    /// Its rays, unless it has portals. They do not go round the edge, so there are none if it wraps.
    #[inline]
    pub fn reversible(self) -> Option<Rays<'a>> {
        let is_reversible = !self.wraps && self.terrain.portal_cells().is_none();
        is_reversible.then_some(Rays(self))
    }
}

impl<'a> Rays<'a> {
    /// For an engine that handles neither [portals](crate::Feature::Portals) nor
    /// [wrapping](crate::Feature::Wrap).
    ///
    /// # Panics
    ///
    /// If the puzzle has either.
    #[inline]
    pub fn of(puzzle: &'a crate::Puzzle) -> Self {
        (puzzle.movement().reversible()).expect("the engine was given a rule that it does not list")
    }

    /// Each cell that `robot` enters and could rest on, with its heading there, until it meets a
    /// barrier or a pit, is on ground, or has gone round a loop. Other robots are ignored.
    ///
    /// These are also the cells from which a slide can get to `from`.
    pub fn ray(self, robot: usize, from: Coord, dir: Dir) -> impl Iterator<Item = (Coord, Dir)> {
        let terrain = self.0.terrain;
        let mut cell = from;
        let mut heading = dir;
        let mut has_ended = false;
        core::iter::from_fn(move || {
            while !has_ended && !terrain.is_barred(cell, heading) {
                cell = cell.step(heading);
                if let Some(mirror) = terrain.mirror(cell) {
                    heading = mirror.deflect(robot, heading);
                    continue;
                }
                has_ended = self.0.is_ground(cell);
                // Rays never merge, so an endless one comes back the way that it started.
                let is_new = (cell, heading) != (from, dir);
                return (is_new && terrain.surface(cell) != Surface::Pit)
                    .then_some((cell, heading));
            }
            None
        })
    }

    /// The cells from which robot 0, alone on the board, stops on `to` in one slide, each with the
    /// direction to push it in.
    pub(crate) fn origins(self, to: Coord) -> impl Iterator<Item = (Coord, Dir)> {
        let ways_in = (Dir::ALL.into_iter()).filter(move |&side| self.0.ends_on(to, side));
        let rays = ways_in.flat_map(move |side| self.ray(0, to, side.opposite()));
        rays.map(|(cell, heading)| (cell, heading.opposite()))
    }
}
