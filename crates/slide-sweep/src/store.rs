//! A few sets of cells for each placement, and for a spare one whose sets stay empty.

use alloc::vec::Vec;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use grid_core::bits::WORD_BITS;
use grid_core::{Budget, GaveUp, Limit};

use super::Layout;

const CACHE_LINE: usize = 64;
/// Words that are cleared between two looks at the budget, and in a unit of work.
const CHUNK: usize = 1 << 16;
const WORDS_PER_WORK: usize = 32;

/// No two threads have one placement in a pass. The words are atomic only because a thread's
/// placements are scattered, so that they cannot be lent as a slice.
#[derive(Debug)]
pub struct Store {
    words: Vec<AtomicUsize>,
    /// The first word of a cache line.
    start: usize,
    set_words: usize,
    sets: usize,
}

impl Store {
    pub(super) fn new(layout: &Layout, sets: usize, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut words = Vec::<AtomicUsize>::new();
        let len = (layout.placements + 1) * sets * layout.words + CACHE_LINE;
        words.try_reserve_exact(len).or(Err(Limit::Allocation))?;
        grid_cpu::prefer_huge_pages(words.spare_capacity_mut());
        while words.len() < len {
            let more = CHUNK.min(len - words.len());
            budget.spend((more / WORDS_PER_WORK) as u64)?;
            words.resize_with(words.len() + more, AtomicUsize::default);
        }
        Ok(Self {
            start: words.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<usize>(),
            words,
            set_words: layout.words,
            sets,
        })
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    /// `set_words` is what it has already, but as a constant where the caller knows one.
    #[inline(always)]
    pub(super) fn view(&self, set_words: usize) -> View<'_> {
        View {
            words: &self.words[self.start..],
            set_words,
        }
    }

    fn set(&self, placement: usize, set: usize) -> &[AtomicUsize] {
        &self.words[self.start + (placement * self.sets + set) * self.set_words..][..self.set_words]
    }

    pub(super) fn words(&self, placement: usize, set: usize) -> impl Iterator<Item = usize> {
        self.set(placement, set)
            .iter()
            .map(|word| word.load(Relaxed))
    }

    /// Whether one of a placement's sets has the cell `bit`.
    pub fn contains(&self, placement: usize, set: usize, bit: usize) -> bool {
        self.set(placement, set)[bit / WORD_BITS].load(Relaxed) >> (bit % WORD_BITS) & 1 == 1
    }

    pub(super) fn insert(&self, placement: usize, set: usize, bit: usize) {
        let word = &self.set(placement, set)[bit / WORD_BITS];
        word.store(word.load(Relaxed) | 1 << (bit % WORD_BITS), Relaxed);
    }
}

/// A store borrowed for a loop, which can then keep it in registers.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    words: &'a [AtomicUsize],
    set_words: usize,
}

impl<'a> View<'a> {
    /// The set of a placement, in a store that has one for each.
    #[inline(always)]
    pub(super) fn only(self, placement: u32) -> &'a [AtomicUsize] {
        let start = placement as usize * self.set_words;
        &self.words[start..start + self.set_words]
    }

    /// The sets of a placement, in a store that has two for each.
    #[inline(always)]
    pub(super) fn both(self, placement: u32) -> (&'a [AtomicUsize], &'a [AtomicUsize]) {
        let start = placement as usize * 2 * self.set_words;
        self.words[start..start + 2 * self.set_words].split_at(self.set_words)
    }

    #[inline(always)]
    pub(super) fn prefetch_both(self, placement: u32) {
        grid_cpu::prefetch(
            self.words
                .as_ptr()
                .wrapping_add(placement as usize * 2 * self.set_words),
        );
    }
}
