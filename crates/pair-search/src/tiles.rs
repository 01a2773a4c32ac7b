use alloc::vec::Vec;
use core::ops::Range;

use itertools::Itertools;

use crate::Position;
use crate::spot::Spot;

/// A class with more tiles than this is too large to try pair by pair.
pub(crate) const CROWD: usize = 32;

/// A position's tiles, numbered class by class and in reading order within a class.
///
/// A class is a kind or a group of kinds: the tiles that match each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles {
    pub(crate) spots: Vec<Spot>,
    /// The first tile of each class, then the number of tiles.
    starts: Vec<u32>,
    by_class: Vec<(u32, Spot)>,
    counts: Vec<u32>,
}

impl Tiles {
    pub(crate) fn load(&mut self, position: &Position) {
        self.by_class.clear();
        self.by_class.reserve(position.tile_count());
        let (mut lowest, mut highest) = (u32::MAX, 0);
        position.spots().for_each(|spot| {
            let class = position.rules().class(position.kind(spot));
            (lowest, highest) = (lowest.min(class), highest.max(class));
            self.by_class.push((class, spot));
        });
        self.spots.clear();
        self.starts.clear();
        match highest.checked_sub(lowest) {
            Some(spread) if spread as usize <= 2 * self.by_class.len() + 128 => {
                self.sort_by_counting(lowest, spread as usize + 1);
            }
            _ => self.sort_by_comparing(),
        }
        self.starts.push(self.spots.len() as u32);
    }

    fn sort_by_counting(&mut self, lowest: u32, classes: usize) {
        self.counts.clear();
        self.counts.resize(classes, 0);
        for &(class, _) in &self.by_class {
            self.counts[(class - lowest) as usize] += 1;
        }
        self.starts.reserve(classes.min(self.by_class.len()) + 1);
        let mut start = 0;
        for count in self.counts.iter_mut().filter(|count| **count != 0) {
            self.starts.push(start);
            start += core::mem::replace(count, start);
        }
        self.spots.resize(self.by_class.len(), Spot::default());
        for &(class, spot) in &self.by_class {
            let next = &mut self.counts[(class - lowest) as usize];
            self.spots[*next as usize] = spot;
            *next += 1;
        }
    }

    fn sort_by_comparing(&mut self) {
        self.by_class.sort_unstable();
        for class in self.by_class.chunk_by(|a, b| a.0 == b.0) {
            self.starts.push(self.spots.len() as u32);
            self.spots.extend(class.iter().map(|&(_, spot)| spot));
        }
    }

    /// Cuts every class into classes of at most `most` tiles.
    pub(crate) fn split_classes(&mut self, most: usize) {
        let starts = self.classes().flat_map(|class| class.step_by(most));
        let starts = starts.chain([self.len()]).map(|start| start as u32);
        self.starts = starts.collect();
    }

    pub(crate) fn len(&self) -> usize {
        self.spots.len()
    }

    /// The tiles of each class, lowest class first.
    pub(crate) fn classes(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        let starts = self.starts.iter().map(|&start| start as usize);
        starts.tuple_windows().map(|(start, end)| start..end)
    }

    pub(crate) fn unpaired(&self) -> Option<Spot> {
        let odd = self.classes().find(|class| class.len() % 2 == 1)?;
        Some(self.spots[odd.end - 1])
    }

    pub(crate) fn largest_class(&self) -> usize {
        self.classes().map(|class| class.len()).max().unwrap_or(0)
    }

    /// How many pairs of matching tiles there are.
    pub(crate) fn pair_count(&self) -> u64 {
        let sizes = self.classes().map(|class| class.len() as u64);
        sizes.map(|size| size * (size - 1) / 2).sum()
    }
}
