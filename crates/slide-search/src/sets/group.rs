use super::cells::{Cell, Cells};
use super::codes::OWED_SHIFT;
use crate::MAX_ROBOTS;
use crate::position::Owed;

/// Where the robots other than the target stand, in no order, and what the target owes to the
/// must-turn rule. The backward search leaves helpers out until it needs them.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(super) struct Placement {
    /// Equal for two placements only if they are the same.
    pub(super) key: u64,
    helpers: [Cell; MAX_ROBOTS - 1],
    count: u8,
    owed: Owed,
}

impl Placement {
    #[inline(always)]
    pub(super) fn helpers(&self) -> &[Cell] {
        &self.helpers[..usize::from(self.count).min(MAX_ROBOTS - 1)]
    }

    #[inline(always)]
    pub(super) fn owed(&self) -> Owed {
        self.owed
    }

    #[inline(always)]
    pub(super) fn owing(mut self, owed: Owed) -> Self {
        self.key ^= u64::from(self.owed ^ owed) << OWED_SHIFT;
        Self { owed, ..self }
    }

    #[inline(always)]
    pub(super) fn with_helper(mut self, cell: Cell, code: u64) -> Self {
        self.helpers[usize::from(self.count)] = cell;
        self.count += 1;
        self.key ^= code;
        self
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
    pub(super) targets: Cells<W>,
    pub(super) placement: Placement,
}

impl<const W: usize> Group<W> {
    /// No positions, under a key that no placement has.
    pub(super) fn nothing() -> Self {
        Self {
            targets: Cells::EMPTY,
            placement: Placement {
                key: u64::MAX,
                ..Placement::default()
            },
        }
    }
}

/// A list of groups that can be added to without a branch. No two share a cache line.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Batch<const W: usize> {
    room: alloc::vec::Vec<Group<W>>,
    len: usize,
}

impl<const W: usize> Batch<W> {
    /// Adds a group if `is_wanted`. Either way it can be changed through the result.
    #[inline(always)]
    pub(super) fn push_if(
        &mut self,
        is_wanted: bool,
        placement: &Placement,
        targets: Cells<W>,
    ) -> &mut Placement {
        let index = self.len;
        if index >= self.room.len() {
            self.grow();
        }
        self.len = index + usize::from(is_wanted);
        let group = &mut self.room[index];
        *group = Group {
            targets,
            placement: *placement,
        };
        &mut group.placement
    }

    #[inline(always)]
    pub(super) fn push(&mut self, placement: &Placement, targets: Cells<W>) -> &mut Placement {
        self.push_if(true, placement, targets)
    }

    #[cold]
    fn grow(&mut self) {
        self.room.resize(self.len + 64, Group::nothing());
    }

    #[inline(always)]
    pub(super) fn groups(&self) -> &[Group<W>] {
        &self.room[..self.len]
    }

    /// Adds what `make` does, but with only the targets that `allowed` gives for each placement.
    #[inline(always)]
    pub(super) fn add_narrowed(
        &mut self,
        make: impl FnOnce(&mut Self),
        allowed: impl Fn(&Placement) -> Cells<W>,
    ) {
        let start = self.len;
        make(self);
        for index in start..core::mem::replace(&mut self.len, start) {
            let Group { targets, placement } = self.room[index];
            let targets = targets & allowed(&placement);
            self.push_if(!targets.is_empty(), &placement, targets);
        }
    }

    /// Keeps the groups whose `owner` is `own`, and moves the others to their owner's batch.
    #[inline(always)]
    pub(super) fn deal(&mut self, owner: impl Fn(u64) -> usize, own: usize, batches: &mut [Self]) {
        let mut kept = 0;
        for index in 0..self.len {
            let group = self.room[index];
            let owner = owner(group.placement.key);
            batches[owner].push_if(owner != own, &group.placement, group.targets);
            self.room[kept] = group;
            kept += usize::from(owner == own);
        }
        self.len = kept;
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}
