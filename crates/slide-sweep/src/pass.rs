//! Shares the pending blocks among threads, which take them one by one.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicUsize};

use grid_core::{Budget, GaveUp};

use super::block::{Block, Found};
use super::cell_set::{CellSet, WithSet};
use super::layout::Lines;
use super::{Sweep, axis_of};

/// A unit of work is this many words of a block.
const WORDS_PER_WORK: usize = 8;

pub(super) struct Pass<'a, 'b> {
    pub(super) sweep: &'a Sweep,
    pub(super) threads: usize,
    pub(super) budget: &'a mut Budget<'b>,
}

/// What one thread found.
#[derive(Default)]
pub(super) struct Part {
    pub(super) layer: Vec<Lines>,
    pub(super) crossing_blocks: Vec<Lines>,
    pub(super) cells: Found,
}

impl WithSet for Pass<'_, '_> {
    type Output = Result<Vec<Part>, GaveUp>;

    /// The caller's thread pays for the blocks of all.
    fn run<S: CellSet>(self) -> Self::Output {
        let Self {
            sweep,
            threads,
            budget,
        } = self;
        let taken = AtomicUsize::new(0);
        let has_given_up = AtomicBool::new(false);
        let axis = axis_of(sweep.depth);
        let visit_blocks = |after_each: &mut dyn FnMut()| {
            let mut block = Block::<S>::new(sweep, axis);
            let mut layer = Vec::new();
            while let Some(&lines) = sweep.pending.get(taken.fetch_add(1, Relaxed))
                && !has_given_up.load(Relaxed)
            {
                layer.extend(block.advance(lines).then_some(lines));
                after_each();
            }
            let (crossing_blocks, cells) = block.finish();
            Part {
                layer,
                crossing_blocks,
                cells,
            }
        };
        let work = 1 + (sweep.layout.block_len(axis) * sweep.layout.words / WORDS_PER_WORK) as u64;
        let mut paid = 0;
        let mut result = Ok(());
        let mut pay = || {
            let blocks = taken.load(Relaxed).min(sweep.pending.len());
            result = result.and_then(|()| budget.spend(work * (blocks - paid) as u64));
            paid = blocks;
            has_given_up.store(result.is_err(), Relaxed);
        };
        let mut parts = Vec::new();
        parts.resize_with(threads, Part::default);
        crate::threads::beside(
            &mut parts,
            |own| *own = visit_blocks(&mut pay),
            |other| *other = visit_blocks(&mut || ()),
        );
        pay();
        result.map(|()| parts)
    }
}
