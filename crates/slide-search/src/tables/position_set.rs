use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};

use crate::model::position::{Piece, Position};

const FIRST_CAPACITY: usize = 64;

/// Positions numbered in the order that they were added.
///
/// Two positions that differ only by a swap of interchangeable robots are one member, kept as it
/// was first seen. A breadth-first search in move order therefore keeps the first route to each.
#[derive(Debug, Default)]
pub(crate) struct PositionSet {
    pieces: Vec<Piece>,
    /// Open addressing. A slot is 32 bits of hash above the member's number plus 1, or 0.
    slots: Vec<u64>,
    len: usize,
    robots: usize,
    interchangeable: u8,
    /// What the caller holds for each member, and apart from them.
    bytes_beside_each: usize,
    bytes_beside: usize,
}

impl PositionSet {
    /// Empties the set for positions of `robots` pieces.
    pub(crate) fn reset(&mut self, robots: usize, interchangeable: u8) {
        self.pieces.clear();
        self.slots.clear();
        self.slots.resize(2 * FIRST_CAPACITY, 0);
        (self.len, self.robots) = (0, robots);
        self.interchangeable = if interchangeable.count_ones() > 1 {
            interchangeable
        } else {
            0
        };
    }

    /// Counts the caller's memory against the limit too: `bytes`, and `bytes_each` for a member.
    pub(crate) fn charge(&mut self, bytes: usize, bytes_each: usize) {
        (self.bytes_beside, self.bytes_beside_each) = (bytes, bytes_each);
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The memory in use, the caller's included.
    pub(crate) fn bytes(&self) -> usize {
        let each = self.robots * size_of::<Piece>() + self.bytes_beside_each;
        let members = self.len.saturating_mul(each);
        members.saturating_add(self.bytes_beside + size_of_val(&self.slots[..]))
    }

    #[inline]
    pub(crate) fn get(&self, member: usize) -> Position {
        Position::new(self.pieces_of(member).iter().copied())
    }

    #[inline]
    pub(crate) fn find(&self, position: &Position) -> Option<usize> {
        self.probe(position, self.hash(position)).ok()
    }

    /// The position's number, and whether it is new.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(usize, bool), GaveUp> {
        let hash = self.hash(position);
        let slot = match self.probe(position, hash) {
            Ok(member) => return Ok((member, false)),
            Err(slot) => slot,
        };
        self.pieces.extend_from_slice(position.pieces());
        self.len += 1;
        self.slots[slot] = u64::from(hash) << 32 | self.len as u64;
        if self.len.is_multiple_of(FIRST_CAPACITY) {
            self.make_room(budget)?;
        }
        Ok((self.len - 1, true))
    }

    #[inline]
    fn pieces_of(&self, member: usize) -> &[Piece] {
        &self.pieces[member * self.robots..][..self.robots]
    }

    /// A sum, so that the order of interchangeable robots does not matter.
    #[inline]
    fn hash(&self, position: &Position) -> u32 {
        let mut sum = 0u64;
        for (robot, piece) in position.pieces().iter().enumerate() {
            let role = if self.interchangeable >> robot & 1 == 1 {
                0
            } else {
                robot as u64 + 1
            };
            let mixed = (u64::from(piece.0) | role << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum = sum.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9));
        }
        (sum >> 32) as u32
    }

    /// The member that `position` is, or else the free slot for it.
    #[inline]
    fn probe(&self, position: &Position, hash: u32) -> Result<usize, usize> {
        let mut slot = home(hash, self.slots.len());
        loop {
            let entry = self.slots[slot];
            let member = (entry as u32).checked_sub(1).ok_or(slot)? as usize;
            if (entry >> 32) as u32 == hash && self.is_same(position.pieces(), member) {
                return Ok(member);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// Both ways round, since a piece that stands for "not placed" can occur more than once.
    #[inline]
    fn is_same(&self, ours: &[Piece], member: usize) -> bool {
        let theirs = self.pieces_of(member);
        let is_identical = ours.iter().zip(theirs).all(|(ours, theirs)| ours == theirs);
        is_identical || self.is_among(ours, theirs) && self.is_among(theirs, ours)
    }

    fn is_among(&self, ours: &[Piece], theirs: &[Piece]) -> bool {
        let swaps = |robot: usize| self.interchangeable >> robot & 1 == 1;
        ours.iter().enumerate().all(|(robot, &piece)| {
            let is_partner = |other| swaps(other) && theirs[other] == piece;
            theirs[robot] == piece || swaps(robot) && (0..theirs.len()).any(is_partner)
        })
    }

    #[cold]
    fn make_room(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        if 2 * self.len < self.slots.len() {
            return budget.allow_memory(self.bytes());
        }
        // Members and hashes are 32 bits.
        if self.len > 1 << 29 {
            return Err(Limit::Memory.into());
        }
        let growth = size_of_val(&self.slots[..]).saturating_mul(2);
        budget.allow_memory(self.bytes().saturating_add(growth))?;
        let mut slots = alloc::vec![0; 2 * self.slots.len()];
        for entries in self.slots.chunks(1024) {
            budget.spend(entries.len() as u64 / 8)?;
            for &entry in entries.iter().filter(|&&entry| entry != 0) {
                let mut slot = home((entry >> 32) as u32, slots.len());
                while slots[slot] != 0 {
                    slot = (slot + 1) & (slots.len() - 1);
                }
                slots[slot] = entry;
            }
        }
        self.slots = slots;
        Ok(())
    }
}

#[inline]
fn home(hash: u32, slots: usize) -> usize {
    ((u64::from(hash) * slots as u64) >> 32) as usize
}
