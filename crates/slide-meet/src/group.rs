use alloc::vec::Vec;

use slide_model::{Axes, MAX_ROBOTS};

use super::bitboard::{Bitboard, Cell};
use super::codes::AXES_SHIFT;

/// What a placement holds for a helper. Only [mirrors](super::mirrors) give it a class.
#[inline(always)]
pub(super) fn helper_number<const W: usize>(class: usize, cell: Cell) -> Cell {
    (class * 64 * W) as Cell + cell
}

#[inline(always)]
pub(super) fn cell_of<const W: usize>(helper: Cell) -> Cell {
    helper % (64 * W) as Cell
}

#[inline(always)]
pub(super) fn class_of<const W: usize>(helper: Cell) -> usize {
    usize::from(helper) / (64 * W)
}

/// Where the robots other than the target stand, in no order, and the axes that the target has
/// left to travel. The backward search leaves helpers out until it needs them.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(super) struct Placement {
    /// Equal for two placements only if they are the same.
    pub(super) key: u64,
    helpers: [Cell; MAX_ROBOTS - 1],
    count: u8,
    axes_left: Axes,
}

impl Placement {
    #[inline(always)]
    pub(super) fn helpers(&self) -> &[Cell] {
        &self.helpers[..usize::from(self.count).min(MAX_ROBOTS - 1)]
    }

    /// The helpers but one.
    #[inline(always)]
    pub(super) fn others(&self, helper: usize) -> impl Iterator<Item = &Cell> {
        let helpers = self.helpers().iter().enumerate();
        helpers.filter_map(move |(index, other)| (index != helper).then_some(other))
    }

    #[inline(always)]
    pub(super) fn axes_left(&self) -> Axes {
        self.axes_left
    }

    #[inline(always)]
    pub(super) fn with_axes_left(mut self, axes_left: Axes) -> Self {
        self.key ^= u64::from(self.axes_left ^ axes_left) << AXES_SHIFT;
        Self { axes_left, ..self }
    }

    #[inline(always)]
    pub(super) fn with_helper(mut self, cell: Cell, code: u64) -> Self {
        self.add_helper(cell, code);
        self
    }

    #[inline(always)]
    pub(super) fn add_helper(&mut self, cell: Cell, code: u64) {
        self.helpers[usize::from(self.count)] = cell;
        self.count += 1;
        self.key ^= code;
    }

    /// `codes` is the XOR of the old cell's code and the new one's.
    #[inline(always)]
    pub(super) fn move_helper(&mut self, helper: usize, cell: Cell, codes: u64) {
        self.helpers[helper] = cell;
        self.key ^= codes;
    }
}

/// Positions that differ only in where the target is.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Group<const W: usize> {
    pub(super) targets: Bitboard<W>,
    pub(super) placement: Placement,
}

impl<const W: usize> Group<W> {
    /// No positions, under a key that no placement has.
    pub(super) fn nothing() -> Self {
        Self {
            targets: Bitboard::EMPTY,
            placement: Placement {
                key: u64::MAX,
                ..Placement::default()
            },
        }
    }
}

/// A list of groups that can be added to without a branch.
///
/// Hot loops keep one in registers, so its address must not reach a function that is not inlined.
#[derive(Debug, Default)]
pub(super) struct Batch<const W: usize> {
    room: Vec<Group<W>>,
    len: usize,
}

impl<const W: usize> Batch<W> {
    /// Adds a group if `is_wanted`. Either way it can be changed through the result.
    #[inline(always)]
    pub(super) fn push_if(
        &mut self,
        is_wanted: bool,
        placement: &Placement,
        targets: Bitboard<W>,
    ) -> &mut Placement {
        let index = self.len;
        self.len += usize::from(is_wanted);
        let group = &mut self.spare::<1>(index)[0];
        group.targets = targets;
        group.placement = *placement;
        &mut group.placement
    }

    /// Lets `make` write a group for each direction, and keeps those for which it returns true.
    #[inline(always)]
    pub(super) fn push_each_way(&mut self, mut make: impl FnMut(usize, &mut Group<W>) -> bool) {
        let spare = self.spare::<4>(self.len);
        let mut kept = 0;
        for dir in 0..4 {
            kept += usize::from(make(dir, &mut spare[kept % 4]));
        }
        self.len += kept;
    }

    #[inline(always)]
    fn spare<const N: usize>(&mut self, start: usize) -> &mut [Group<W>] {
        while start + N > self.room.len() {
            self.room = grown(core::mem::take(&mut self.room));
        }
        &mut self.room[start..start + N]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, placement: &Placement, targets: Bitboard<W>) -> &mut Placement {
        self.push_if(true, placement, targets)
    }

    /// Lets `work` have the batch at another address.
    #[inline(always)]
    pub(super) fn lend(&mut self, work: impl FnOnce(&mut Self)) {
        let mut lent = core::mem::take(self);
        work(&mut lent);
        *self = lent;
    }

    #[inline(always)]
    pub(super) fn groups(&self) -> &[Group<W>] {
        &self.room[..self.len]
    }

    /// Narrows the groups to the targets that `kept` gives, dropping empty ones.
    #[inline(always)]
    pub(super) fn narrow(&mut self, kept: impl Fn(&Group<W>) -> Bitboard<W>) {
        for index in 0..core::mem::take(&mut self.len) {
            let targets = kept(&self.room[index]);
            if !targets.is_empty() {
                let placement = self.room[index].placement;
                self.push(&placement, targets);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}

/// A batch stays small, so it grows by this many groups and not by doubling.
const GROWTH: usize = 64;

#[cold]
#[inline(never)]
fn grown<const W: usize>(mut room: Vec<Group<W>>) -> Vec<Group<W>> {
    room.resize(room.len() + GROWTH, Group::nothing());
    room
}
