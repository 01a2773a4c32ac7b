use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};
use hashbrown::HashTable;
use slide_model::{Piece, Position};

/// hashbrown fills seven eighths of a table, so these are the capacity of 128 entries, and the bytes
/// for each member that a table could hold.
const SMALLEST_CAPACITY: usize = 112;
const BYTES_AN_ENTRY: usize = 11;
/// Members that are added between two looks at the memory limit.
const BATCH: usize = 64;
/// Members and hashes are 32 bits.
const MOST_MEMBERS: usize = 1 << 29;

/// Positions numbered in the order that they were added.
///
/// Two positions that differ only by a swap of interchangeable robots are one member, kept as it
/// was first seen. A breadth-first search in move order therefore keeps the first route to each.
#[derive(Debug, Default)]
pub(crate) struct PositionSet {
    pieces: Vec<Piece>,
    /// Each member's hash and number.
    table: HashTable<(u32, u32)>,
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
        self.table.clear();
        // The memory that is counted must not depend on an earlier search.
        if self.table.capacity() != SMALLEST_CAPACITY {
            self.table = HashTable::with_capacity(SMALLEST_CAPACITY);
        }
        self.robots = robots;
        self.interchangeable = if interchangeable.count_ones() > 1 {
            interchangeable
        } else {
            0
        };
    }

    /// Counts the caller's memory against the limit too: `bytes`, and `bytes_each` for a member.
    pub(crate) fn charge(&mut self, bytes: usize, bytes_each: usize) {
        self.bytes_beside = bytes;
        self.bytes_beside_each = bytes_each;
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.table.len()
    }

    /// The memory in use, the caller's included.
    pub(crate) fn bytes(&self) -> usize {
        let each = self.robots * size_of::<Piece>() + self.bytes_beside_each;
        let members = self.len().saturating_mul(each);
        members.saturating_add(self.bytes_beside + BYTES_AN_ENTRY * self.table.capacity())
    }

    #[inline]
    pub(crate) fn get(&self, member: usize) -> Position {
        Position::new(self.pieces_of(member).iter().copied())
    }

    #[inline]
    pub(crate) fn find(&self, position: &Position) -> Option<usize> {
        self.probe(position, self.hash(position))
    }

    /// The position's number, and whether it is new.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(usize, bool), GaveUp> {
        let hash = self.hash(position);
        let member = self.len();
        if let Some(member) = self.probe(position, hash) {
            return Ok((member, false));
        }
        let is_full = member == self.table.capacity();
        if member > MOST_MEMBERS {
            return Err(Limit::Positions.into());
        } else if is_full || member % BATCH == BATCH - 1 {
            let doubled = usize::from(is_full) * (2 * BYTES_AN_ENTRY).saturating_mul(member);
            budget.allow_memory(self.bytes().saturating_add(doubled))?;
        }
        self.pieces.extend_from_slice(position.pieces());
        let entry = (hash, member as u32);
        (self.table).insert_unique(widened(hash), entry, |&(hash, _)| widened(hash));
        Ok((member, true))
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
            // The multipliers are those of SplitMix64.
            let mixed = (u64::from(piece.0) | role << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum = sum.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9));
        }
        (sum >> 32) as u32
    }

    #[inline]
    fn probe(&self, position: &Position, hash: u32) -> Option<usize> {
        let is_it = |&(other, member): &_| {
            other == hash && self.is_same(position.pieces(), member as usize)
        };
        let found = self.table.find(widened(hash), is_it);
        found.map(|&(_, member)| member as usize)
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
}

/// hashbrown uses both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
