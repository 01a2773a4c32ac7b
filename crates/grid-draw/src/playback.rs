//! Follows the pieces through the steps.

use std::collections::BTreeMap;

use grid_core::Coord;

use crate::picture::{Fixture, Pickup, Piece};
use crate::{Picture, Step};

/// A piece is known by the cell that it started on.
pub(crate) type Home = Coord;

pub(crate) struct Playback<'p> {
    picture: &'p Picture,
    /// Who is on each cell now.
    homes: BTreeMap<Coord, Home>,
    pickups: BTreeMap<Coord, Pickup>,
}

/// What a step did.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// For each path, the piece that was at its start.
    pub(crate) actors: Vec<Option<Home>>,
    pub(crate) removed: Vec<Home>,
    /// Each pickup that was taken, and how many cells along its path it lay.
    pub(crate) taken: Vec<(Coord, u32)>,
    /// Who fell, and to where.
    pub(crate) shifted: Vec<(Home, Coord)>,
}

impl<'p> Playback<'p> {
    pub(crate) fn new(picture: &'p Picture) -> Self {
        let homes = picture.pieces.keys().map(|&cell| (cell, cell)).collect();
        let pickups = picture.pickups.clone();
        Self {
            picture,
            homes,
            pickups,
        }
    }

    pub(crate) fn pickup_at(&self, cell: Coord) -> Option<Pickup> {
        self.pickups.get(&cell).copied()
    }

    pub(crate) fn piece_at(&self, cell: Coord) -> Option<&'p Piece> {
        self.picture.pieces.get(self.homes.get(&cell)?)
    }

    pub(crate) fn play(&mut self, step: &Step) -> Effects {
        // All leave before any arrives, since one marble may stop where another was.
        let actors = step
            .paths
            .iter()
            .map(|path| self.homes.remove(&path.ends()[0]));
        let mut effects = Effects {
            actors: actors.collect(),
            ..Effects::default()
        };
        for (path, &actor) in step.paths.iter().zip(&effects.actors) {
            let [_, end] = path.ends();
            if !step.is_join && !self.pickups.is_empty() {
                let is_taken = |(cell, _): &(Coord, u32)| self.pickups.remove(cell).is_some();
                effects.taken.extend(path.cells().zip(0..).filter(is_taken));
            }
            if step.is_join {
                effects.removed.extend(actor);
                effects.removed.extend(self.homes.remove(&end));
            } else if self.picture.fixtures.get(&end) == Some(&Fixture::Hole) {
                effects.removed.extend(actor);
            } else if let Some(home) = actor {
                self.homes.insert(end, home);
            }
        }
        for &(from, to) in &step.shifts {
            if let Some(home) = self.homes.remove(&from) {
                self.homes.insert(to, home);
                effects.shifted.push((home, to));
            }
        }
        effects
    }
}
