//! A *need* is the set of slides that enter some gem: a route must use one of them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Budget, GaveUp};

use crate::lists::Lists;

/// The gems that matter. One whose slides include all of another's is taken along with that one.
///
/// `slides_of` has each gem's slides in order, and none of the `gems` lacks some.
pub(crate) fn essential_gems(
    mut gems: Vec<usize>,
    slides_of: &Lists,
    slides: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, GaveUp> {
    gems.sort_by_key(|&gem| slides_of[gem].len());
    let mut kept = Vec::new();
    // For each slide, a linked list of the gems that are kept and have it as their first.
    let mut heads = alloc::vec![None; slides];
    let mut links = alloc::vec![None; slides_of.len()];
    for gem in gems {
        let own = &slides_of[gem];
        let rivals = (own.iter())
            .flat_map(|&slide| core::iter::successors(heads[slide], |&rival: &usize| links[rival]));
        let is_within =
            |rival: usize| (slides_of[rival].iter()).all(|slide| own.binary_search(slide).is_ok());
        let mut tried = 0;
        let is_implied = rivals.inspect(|_| tried += 1).any(is_within);
        budget.poll_after(own.len() + tried)?;
        if !is_implied {
            links[gem] = heads[own[0]].replace(gem);
            kept.push(gem);
        }
    }
    kept.sort_unstable();
    Ok(kept)
}

/// A set of needs, by number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Needs(Box<[usize]>);

impl Needs {
    /// Those of `members`, which are all below `needs`.
    pub(crate) fn of(needs: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self(alloc::vec![0; needs.div_ceil(WORD_BITS)].into());
        set.add(members);
        set
    }

    /// The memory of a set, with what the allocator adds.
    pub(crate) fn bytes(needs: usize) -> usize {
        (needs.div_ceil(WORD_BITS) + 4) * size_of::<usize>()
    }

    #[inline]
    pub(crate) fn contains(&self, need: usize) -> bool {
        bits::get(&self.0, need)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(ours, theirs)| ours & !theirs == 0)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        bits::ones(&self.0)
    }

    pub(crate) fn add(&mut self, needs: impl IntoIterator<Item = usize>) {
        (needs.into_iter()).for_each(|need| self.0[need / WORD_BITS] |= 1 << (need % WORD_BITS));
    }

    pub(crate) fn remove(&mut self, needs: &[usize]) {
        (needs.iter()).for_each(|need| self.0[need / WORD_BITS] &= !(1 << (need % WORD_BITS)));
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(ours, theirs)| *ours |= theirs);
    }

    pub(crate) fn remove_all(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(ours, theirs)| *ours &= !theirs);
    }
}
