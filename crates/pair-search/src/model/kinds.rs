use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// A kind for each cell, or 0. Most boards need only a byte a cell, and clearing four would take
/// longer than solving a sparse board.
#[derive(Clone, Debug)]
pub(super) struct Kinds {
    low: Vec<u8>,
    /// What the low byte leaves of each kind. Empty until one needs it.
    rest: Vec<u32>,
}

impl Kinds {
    pub(super) fn new(cells: usize) -> Self {
        let (low, rest) = (alloc::vec![0; cells], Vec::new());
        Self { low, rest }
    }

    #[inline]
    pub(super) fn get(&self, cell: usize) -> u32 {
        u32::from(self.low[cell]) + self.rest.get(cell).unwrap_or(&0)
    }

    #[inline]
    pub(super) fn set(&mut self, cell: usize, kind: u32) {
        self.low[cell] = kind as u8;
        let rest = kind - u32::from(kind as u8);
        if rest != 0 && self.rest.is_empty() {
            self.rest = alloc::vec![0; self.low.len()];
        }
        if let Some(entry) = self.rest.get_mut(cell) {
            *entry = rest;
        }
    }
}

impl PartialEq for Kinds {
    fn eq(&self, other: &Self) -> bool {
        self.low == other.low && (0..self.low.len()).all(|cell| self.get(cell) == other.get(cell))
    }
}

impl Eq for Kinds {}

impl Hash for Kinds {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.low.hash(state);
    }
}
