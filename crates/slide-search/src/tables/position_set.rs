use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};
use hashbrown::HashTable;
use slide_model::{MAX_ROBOTS, Piece, Position, Puzzle};

/// hashbrown fills seven eighths of a table, so these are the capacity of 128 entries, and the bytes
/// for each member that a table could hold.
const SMALLEST_CAPACITY: usize = 112;
const BYTES_AN_ENTRY: usize = 11;
/// Members that are added between two looks at the memory limit.
const BATCH: usize = 64;
/// Members and hashes are 32 bits.
const MOST_MEMBERS: usize = 1 << 29;

/// What a set makes of two positions that differ only by a swap of interchangeable pieces.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Swaps {
    /// They are one member, kept as it was first seen. A breadth-first search in move order therefore
    /// keeps the first route to each.
    Merged,
    Apart,
}

/// Positions numbered in the order that they were added.
#[derive(Debug, Default)]
pub(crate) struct PositionSet {
    pieces: Vec<Piece>,
    gems_left: Vec<usize>,
    /// Each member's hash and number.
    table: HashTable<(u32, u32)>,
    robots: usize,
    gem_words: usize,
    /// Pieces that have the same role can swap places.
    roles: [u8; MAX_ROBOTS],
    /// What the caller holds for each member, and apart from them.
    bytes_beside_each: usize,
    bytes_beside: usize,
}

impl PositionSet {
    /// Empties the set for the positions of `puzzle`.
    pub(crate) fn reset(&mut self, puzzle: &Puzzle, swaps: Swaps) {
        self.pieces.clear();
        self.gems_left.clear();
        self.table.clear();
        // The memory that is counted must not depend on an earlier search.
        if self.table.capacity() != SMALLEST_CAPACITY {
            self.table = HashTable::with_capacity(SMALLEST_CAPACITY);
        }
        self.robots = puzzle.robot_count();
        self.gem_words = puzzle.start.gems_left().len();
        let interchangeable = puzzle.interchangeable();
        self.roles = core::array::from_fn(|robot| match swaps {
            Swaps::Merged if interchangeable >> robot & 1 == 1 => 0,
            Swaps::Merged if robot < puzzle.red_marbles() => 1,
            Swaps::Merged | Swaps::Apart => robot as u8 + 1,
        });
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
        let position = self.robots * size_of::<Piece>() + self.gem_words * size_of::<usize>();
        let each = position + self.bytes_beside_each;
        let members = self.len().saturating_mul(each);
        members.saturating_add(self.bytes_beside + BYTES_AN_ENTRY * self.table.capacity())
    }

    #[inline(always)]
    pub(crate) fn get(&self, member: usize) -> Position {
        let position = Position::new(self.pieces_of(member).iter().copied());
        match self.gem_words {
            0 => position,
            _ => position.with_gems_left(self.gems_of(member)),
        }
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
        if self.gem_words > 0 {
            self.gems_left.extend_from_slice(position.gems_left());
        }
        let entry = (hash, member as u32);
        (self.table).insert_unique(widened(hash), entry, |&(hash, _)| widened(hash));
        Ok((member, true))
    }

    #[inline]
    fn pieces_of(&self, member: usize) -> &[Piece] {
        &self.pieces[member * self.robots..][..self.robots]
    }

    #[inline]
    fn gems_of(&self, member: usize) -> &[usize] {
        &self.gems_left[member * self.gem_words..][..self.gem_words]
    }

    /// The pieces are summed, so that the order of interchangeable ones does not matter.
    #[inline]
    fn hash(&self, position: &Position) -> u32 {
        let pieces = position.pieces().iter().zip(self.roles);
        let pieces = pieces.map(|(piece, role)| mixed(u64::from(piece.0) | u64::from(role) << 32));
        let sum = pieces.fold(0, u64::wrapping_add);
        let gems = position.gems_left().iter();
        (gems.fold(sum, |hash, &word| mixed(hash ^ word as u64)) >> 32) as u32
    }

    #[inline]
    fn probe(&self, position: &Position, hash: u32) -> Option<usize> {
        let is_it = |&(other, member): &_| {
            let member = member as usize;
            other == hash
                && self.is_same(position.pieces(), member)
                && (self.gem_words == 0 || position.gems_left() == self.gems_of(member))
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
        ours.iter().enumerate().all(|(robot, &piece)| {
            let is_partner =
                |other| theirs[other] == piece && self.roles[other] == self.roles[robot];
            theirs[robot] == piece || (0..theirs.len()).any(is_partner)
        })
    }
}

/// The multipliers are those of SplitMix64.
#[inline]
fn mixed(value: u64) -> u64 {
    let value = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// hashbrown uses both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
