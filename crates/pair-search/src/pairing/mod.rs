//! Boards without gravity. A removal never blocks a path, so only the pairing matters and not the
//! order.
//!
//! The search plays the game. Pairs that are already settled go as soon as they can, and when none
//! can it decides on a legal one. Once it is stuck, it [explains](blame) why by a clause, learns
//! from that, and takes back the decisions that were to blame.

mod blame;
mod lifting;
mod logic;
mod variables;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use self::lifting::Lifting;
use self::logic::{Literal, Logic};
use self::variables::Variables;
use crate::Position;
use crate::compact::Compact;
use crate::link_set::{LinkSet, members};
use crate::links::Links;
use crate::memory::allow;
use crate::spot::Order;
use crate::terrain::{Terrain, Wide};
use crate::tiles::Tiles;

/// Starting again keeps all that was learnt, and escapes a poor first decision.
const CONFLICTS_PER_RESTART: usize = 32;
const CARELESS_CONFLICTS: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Pairing {
    links: Links,
    variables: Variables,
    logic: Logic,
    lifting: Lifting,
    /// Of the links that are neither played nor ruled out, those not known to be joined.
    shut: LinkSet,
    /// And those that are.
    legal: LinkSet,
    /// How much of the logic's trail the two sets know about.
    heeded: usize,
    /// The state at each decision, with the words of both sets in `saved_sets`.
    marks: Vec<Mark>,
    saved_sets: Vec<u64>,
    scratch: LinkSet,
    blamed: Vec<usize>,
    conflicts: usize,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    lifted: usize,
    heeded: usize,
}

impl Pairing {
    /// A clearing order, or the proof that there is none. Every class must be even in number.
    pub(crate) fn clear(
        &mut self,
        position: &Position,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let memory = Links::memory(tiles)? + Logic::BYTES_PER_VARIABLE * tiles.pair_count();
        allow(budget, memory)?;
        budget.spend(tiles.pair_count() / 4)?;
        self.links.load(tiles);
        self.variables.load(tiles, &self.links, &mut self.logic);
        self.lifting.reset(tiles);
        self.shut.fill(self.links.len());
        self.legal.reset(self.links.len());
        self.marks.clear();
        self.saved_sets.clear();
        (self.heeded, self.conflicts) = (0, 0);
        let is_cleared = if Compact::fits(position) {
            self.search(&mut Compact::new(position), tiles, memory, budget)?
        } else {
            self.search(&mut Wide::new(position), tiles, memory, budget)?
        };
        let spots = |pair: &[u32; 2]| pair.map(|tile| tiles.spots[tile as usize]);
        Ok(is_cleared.then(|| {
            self.lifting
                .tiles()
                .as_chunks()
                .0
                .iter()
                .map(spots)
                .collect()
        }))
    }

    fn search(
        &mut self,
        terrain: &mut impl Terrain,
        tiles: &Tiles,
        fixed_memory: u64,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        loop {
            let saved = 8 * self.saved_sets.len() as u64;
            allow(budget, fixed_memory + self.logic.clause_memory() + saved)?;
            budget.spend(self.logic.take_work())?;
            if self.logic.propagate() {
                self.heed_the_logic();
                let choice = self.play_settled_pairs(terrain, budget)?;
                if self.lifting.left() == 0 {
                    return Ok(true);
                } else if let Some(var) = choice {
                    self.decide(var);
                    continue;
                }
                self.blame(terrain, tiles, budget)?;
            }
            if !self.logic.learn() {
                return Ok(false);
            }
            self.conflicts += 1;
            if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
                self.logic.backtrack(0);
            }
            self.take_back(terrain, tiles);
        }
    }

    /// Drops the links that have been ruled out since the last call.
    #[inline]
    fn heed_the_logic(&mut self) {
        let news = self.logic.trail()[self.heeded..].iter();
        for literal in news.filter(|literal| !literal.is_chosen()) {
            for link in self.variables.links(literal.var()) {
                self.shut.remove(link);
                self.legal.remove(link);
            }
        }
        self.heeded = self.logic.trail().len();
    }

    /// Plays until no settled pair is legal, and returns the best variable to settle next.
    #[inline]
    fn play_settled_pairs<T: Terrain>(
        &mut self,
        terrain: &mut T,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        self.play_legal_settled_pairs(terrain);
        // Where looking for new pairs is slow, first see whether careless play will do.
        if !T::IS_QUICK && self.conflicts < CARELESS_CONFLICTS {
            budget.spend(self.legal.words.len() as u64 / 8)?;
            if let Some(link) = self.legal.iter().next() {
                return Ok(Some(self.variables.of_link(link)));
            }
        }
        loop {
            self.scratch.clone_from(&self.shut);
            terrain.keep_joined(&self.links, &mut self.scratch, budget)?;
            self.shut
                .merge(&self.scratch, |shut, opened| shut & !opened);
            self.legal
                .merge(&self.scratch, |legal, opened| legal | opened);
            if !self.play_legal_settled_pairs(terrain) {
                return Ok(self.best_choice());
            }
        }
    }

    #[inline]
    fn play_legal_settled_pairs(&mut self, terrain: &mut impl Terrain) -> bool {
        let before = self.lifting.count();
        for (index, word) in self.legal.words.iter_mut().enumerate() {
            for link in members(index, *word) {
                if self
                    .logic
                    .holds(Literal::chosen(self.variables.of_link(link)))
                {
                    self.lifting.lift(terrain, &self.links, link);
                    *word &= !(1 << (link % 64));
                }
            }
        }
        self.lifting.count() > before
    }

    /// Clearing a whole class at once cannot be wrong. Failing that, what was in recent conflicts
    /// leads to the next one soonest.
    #[inline]
    fn best_choice(&self) -> Option<usize> {
        let rank = |link| {
            let var = self.variables.of_link(link);
            let [a, b] = self.variables.links(var);
            let is_safe = (a != b) & self.legal.contains(a) & self.legal.contains(b);
            u128::from(is_safe) << 127 | u128::from(self.logic.heat(var)) << 32 | (var as u128 + 1)
        };
        let best = self.legal.iter().map(rank).fold(0, u128::max);
        (best as u32 as usize).checked_sub(1)
    }

    fn decide(&mut self, var: usize) {
        self.marks.push(Mark {
            lifted: self.lifting.count(),
            heeded: self.heeded,
        });
        self.saved_sets.extend(&self.shut.words);
        self.saved_sets.extend(&self.legal.words);
        self.logic.decide(Literal::chosen(var));
    }

    /// Returns the board to the decision that the logic has gone back to.
    fn take_back(&mut self, terrain: &mut impl Terrain, tiles: &Tiles) {
        let (level, words) = (self.logic.level(), self.shut.words.len());
        let Mark { lifted, heeded } = self.marks[level];
        self.lifting.put_back(terrain, tiles, lifted);
        self.heeded = heeded;
        let (shut, legal) = self.saved_sets[2 * level * words..][..2 * words].split_at(words);
        self.shut.words.copy_from_slice(shut);
        self.legal.words.copy_from_slice(legal);
        self.marks.truncate(level);
        self.saved_sets.truncate(2 * level * words);
    }
}
