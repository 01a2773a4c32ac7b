use alloc::vec::Vec;
use core::ops::Range;

use grid_core::Spot;
use itertools::Itertools;

use crate::Position;

/// A class with more tiles than this is too large to try pair by pair.
pub const LARGE_CLASS: usize = 32;
/// Up to this many tiles are copied to a list before they are sorted.
const SHORT_LIST: usize = 4096;
/// Counting sort may always take this many buckets more than there are tiles.
const ASCII_KINDS: usize = 128;

/// A position's tiles, numbered class by class and in reading order within a class. The bytes of
/// levels and shuffles depend on that numbering.
///
/// A class is a kind or a group of kinds: the tiles that match each other.
#[derive(Clone, Debug, Default)]
pub struct Tiles {
    /// Where each tile is.
    pub spots: Vec<Spot>,
    /// The first tile of each class, then the number of tiles.
    starts: Vec<u32>,
    /// The lowest kind of each class, unless they have been split.
    pub kinds: Vec<u32>,
    by_class: Vec<(u32, Spot)>,
    counts: Vec<u32>,
}

impl Tiles {
    /// Numbers the tiles of `position`, in the buffers that it has.
    pub fn load(&mut self, position: &Position) {
        let classes = position.classes();
        self.spots.clear();
        self.spots.reserve_exact(position.tile_count());
        self.starts.clear();
        self.kinds.clear();
        self.by_class.clear();
        // A short list is quicker to go over than the board, but a long one is mostly memory.
        if position.tile_count() <= SHORT_LIST {
            let mut by_class = core::mem::take(&mut self.by_class);
            by_class.reserve(position.tile_count());
            classes.for_each(|tile| by_class.push(tile));
            let is_sorted = self.sort_by_counting(by_class.iter().copied(), by_class.len());
            self.by_class = by_class;
            if !is_sorted {
                self.sort_by_comparing();
            }
        } else if !self.sort_by_counting(classes.clone(), position.tile_count()) {
            self.by_class.reserve_exact(position.tile_count());
            self.by_class.extend(classes);
            self.sort_by_comparing();
            self.by_class = Vec::new();
        }
        self.starts.push(self.spots.len() as u32);
    }

    /// Returns false, having done nothing, if the classes are too far apart to count.
    fn sort_by_counting(
        &mut self,
        tiles: impl Iterator<Item = (u32, Spot)> + Clone,
        len: usize,
    ) -> bool {
        let (lowest, highest) = (tiles.clone())
            .fold((u32::MAX, 0), |(lowest, highest), (class, _)| {
                (class.min(lowest), class.max(highest))
            });
        let spread = highest.checked_sub(lowest).map(|spread| spread as usize);
        let Some(spread) = spread.filter(|&spread| spread <= len + ASCII_KINDS) else {
            return false;
        };
        self.counts.clear();
        self.counts.resize(spread + 1, 0);
        tiles
            .clone()
            .for_each(|(class, _)| self.counts[(class - lowest) as usize] += 1);
        self.starts.reserve(spread.min(len) + 2);
        let mut start = 0;
        self.kinds.reserve(spread.min(len) + 1);
        let counts = self.counts.iter_mut().zip(lowest..=highest);
        for (count, class) in counts.filter(|(count, _)| **count != 0) {
            self.kinds.push(class);
            self.starts.push(start);
            start += core::mem::replace(count, start);
        }
        self.spots.resize(len, Spot::default());
        tiles.for_each(|(class, spot)| {
            let next = &mut self.counts[(class - lowest) as usize];
            self.spots[*next as usize] = spot;
            *next += 1;
        });
        true
    }

    fn sort_by_comparing(&mut self) {
        self.by_class.sort_unstable();
        for class in self.by_class.chunk_by(|a, b| a.0 == b.0) {
            self.kinds.push(class[0].0);
            self.starts.push(self.spots.len() as u32);
            self.spots.extend(class.iter().map(|&(_, spot)| spot));
        }
    }

    /// Cuts every class into classes of at most `most` tiles.
    pub fn split_classes(&mut self, most: usize) {
        let starts = self.classes().flat_map(|class| class.step_by(most));
        let starts = starts.chain([self.len()]).map(|start| start as u32);
        self.starts = starts.collect();
    }

    /// The number of tiles.
    pub fn len(&self) -> usize {
        self.spots.len()
    }

    /// Whether there are no tiles.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The tiles of each class, lowest class first.
    pub fn classes(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        let starts = self.starts.iter().map(|&start| start as usize);
        starts.tuple_windows().map(|(start, end)| start..end)
    }

    /// The last tile of the first class that has an odd number.
    pub fn unpaired(&self) -> Option<Spot> {
        let odd = self.classes().find(|class| class.len() % 2 == 1)?;
        Some(self.spots[odd.end - 1])
    }

    /// The tiles in the largest class.
    pub fn largest_class(&self) -> usize {
        self.classes().map(|class| class.len()).max().unwrap_or(0)
    }

    /// How many pairs of matching tiles there are.
    pub fn pair_count(&self) -> u64 {
        let sizes = self.classes().map(|class| class.len() as u64);
        sizes.map(|size| size * (size - 1) / 2).sum()
    }
}
