//! Boards without gravity. A removal never blocks a path, so only the pairing matters and not the
//! order.
//!
//! The search plays the game. Pairs that are already settled go as soon as they can, and when none
//! can it decides on a legal one. Once it is stuck, it [explains](explain) why by a clause, learns
//! from that, and takes back the decisions that caused it.

mod cdcl;
mod explain;
mod removed;
mod variables;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use pair_links::{Compact, Connectivity, LinkSet, Links, Routed, members};
use pair_model::{Order, Position, Tiles, allow};

use self::cdcl::{Cdcl, Literal};
use self::removed::Removed;
use self::variables::Variables;

/// Starting again keeps all that was learnt, and escapes a poor first decision.
const CONFLICTS_PER_RESTART: usize = 32;
/// Where looking for new pairs is slow, any legal pair is taken until this many conflicts.
const GREEDY_CONFLICTS: usize = 4;
/// What a unit of work sets up, and what it scans.
const LINKS_PER_WORK: u64 = 4;
const WORDS_PER_WORK: u64 = 8;

#[derive(Debug, Default)]
pub(super) struct Pairing {
    links: Links,
    variables: Variables,
    cdcl: Cdcl,
    removed: Removed,
    /// Of the links that are neither played nor ruled out, those not known to be joined.
    unjoined: LinkSet,
    /// And those that are.
    legal: LinkSet,
    /// How much of the trail the two sets know about.
    synced: usize,
    /// The state at each decision, with the words of both sets in `saved_sets`.
    marks: Vec<Mark>,
    saved_sets: Vec<u64>,
    scratch: LinkSet,
    culprits: Vec<usize>,
    conflicts: usize,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    removed: usize,
    synced: usize,
}

fn fixed_memory(tiles: &Tiles, budget: &Budget) -> Result<u64, GaveUp> {
    Ok(Links::memory(tiles, budget)? + Cdcl::BYTES_PER_VARIABLE * tiles.pair_count())
}

impl Pairing {
    /// Forgets what it has learnt. Every class must be even in number.
    pub(super) fn load(&mut self, tiles: &Tiles, budget: &mut Budget) -> Result<(), GaveUp> {
        allow(budget, fixed_memory(tiles, budget)?)?;
        budget.spend(tiles.pair_count() / LINKS_PER_WORK)?;
        self.links.load(tiles, budget)?;
        self.variables.load(tiles, &self.links, &mut self.cdcl);
        self.conflicts = 0;
        Ok(())
    }

    /// A clearing order for the tiles that are loaded, or the proof that there is none. After giving up
    /// it can be called again, and keeps what it has learnt.
    pub(super) fn clear(
        &mut self,
        position: &Position,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let memory = fixed_memory(tiles, budget)?;
        self.cdcl.backtrack(0);
        self.removed.reset(tiles);
        self.unjoined.fill(self.links.len());
        self.legal.reset(self.links.len());
        self.marks.clear();
        self.saved_sets.clear();
        self.synced = 0;
        let is_cleared = if Compact::fits(position) {
            self.search(&mut Compact::new(position), tiles, memory, budget)?
        } else {
            self.search(&mut Routed::new(position), tiles, memory, budget)?
        };
        let spots = |pair: &[u32; 2]| pair.map(|tile| tiles.spots[tile as usize]);
        Ok(is_cleared.then(|| {
            self.removed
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
        paths: &mut impl Connectivity,
        tiles: &Tiles,
        fixed_memory: u64,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        loop {
            let saved = size_of_val(&self.saved_sets[..]) as u64;
            allow(budget, fixed_memory + self.cdcl.clause_memory() + saved)?;
            budget.spend(self.cdcl.take_work())?;
            if self.cdcl.propagate() {
                self.drop_ruled_out_links();
                let choice = self.play_settled_pairs(paths, budget)?;
                if self.removed.left() == 0 {
                    return Ok(true);
                } else if let Some(var) = choice {
                    self.decide(var);
                    continue;
                }
                self.explain(paths, tiles, budget)?;
            }
            if !self.cdcl.learn() {
                return Ok(false);
            }
            self.conflicts += 1;
            if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
                self.cdcl.backtrack(0);
            }
            self.take_back(paths, tiles);
        }
    }

    /// Drops the links that have been ruled out since the last call.
    #[inline]
    fn drop_ruled_out_links(&mut self) {
        let news = self.cdcl.trail()[self.synced..].iter();
        for literal in news.filter(|literal| !literal.is_chosen()) {
            for link in self.variables.links(literal.var()) {
                self.unjoined.remove(link);
                self.legal.remove(link);
            }
        }
        self.synced = self.cdcl.trail().len();
    }

    /// Plays until no settled pair is legal, and returns the best variable to settle next.
    #[inline]
    fn play_settled_pairs<T: Connectivity>(
        &mut self,
        paths: &mut T,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        self.play_legal_settled_pairs(paths);
        if !T::IS_QUICK && self.conflicts < GREEDY_CONFLICTS {
            budget.spend(self.legal.words.len() as u64 / WORDS_PER_WORK)?;
            if let Some(link) = self.legal.iter().next() {
                return Ok(Some(self.variables.of_link(link)));
            }
        }
        loop {
            self.scratch.clone_from(&self.unjoined);
            paths.keep_joined(&self.links, &mut self.scratch, budget)?;
            self.unjoined
                .merge(&self.scratch, |unjoined, opened| unjoined & !opened);
            self.legal
                .merge(&self.scratch, |legal, opened| legal | opened);
            if !self.play_legal_settled_pairs(paths) {
                return Ok(self.best_choice());
            }
        }
    }

    #[inline]
    fn play_legal_settled_pairs(&mut self, paths: &mut impl Connectivity) -> bool {
        let before = self.removed.count();
        for (index, word) in self.legal.words.iter_mut().enumerate() {
            for link in members(index, *word) {
                if self
                    .cdcl
                    .holds(Literal::chosen(self.variables.of_link(link)))
                {
                    self.removed.remove(paths, &self.links, link);
                    *word &= !(1 << (link % 64));
                }
            }
        }
        self.removed.count() > before
    }

    /// Clearing a whole class at once cannot be wrong. Failing that, what was in recent conflicts
    /// leads to the next one soonest.
    #[inline]
    fn best_choice(&self) -> Option<usize> {
        let rank = |link| {
            let var = self.variables.of_link(link);
            let [a, b] = self.variables.links(var);
            let is_safe = (a != b) & self.legal.contains(a) & self.legal.contains(b);
            // Packed, so that the best is found without a branch. 0 is left for none.
            u128::from(is_safe) << 127
                | u128::from(self.cdcl.activity(var)) << 32
                | (var as u128 + 1)
        };
        let best = self.legal.iter().map(rank).fold(0, u128::max);
        (best as u32 as usize).checked_sub(1)
    }

    fn decide(&mut self, var: usize) {
        self.marks.push(Mark {
            removed: self.removed.count(),
            synced: self.synced,
        });
        self.saved_sets.extend(&self.unjoined.words);
        self.saved_sets.extend(&self.legal.words);
        self.cdcl.decide(Literal::chosen(var));
    }

    /// Returns the board to the decision that the clause learner has gone back to.
    fn take_back(&mut self, paths: &mut impl Connectivity, tiles: &Tiles) {
        let level = self.cdcl.level();
        let words = self.unjoined.words.len();
        let Mark { removed, synced } = self.marks[level];
        self.removed.put_back(paths, tiles, removed);
        self.synced = synced;
        let (unjoined, legal) = self.saved_sets[2 * level * words..][..2 * words].split_at(words);
        self.unjoined.words.copy_from_slice(unjoined);
        self.legal.words.copy_from_slice(legal);
        self.marks.truncate(level);
        self.saved_sets.truncate(2 * level * words);
    }
}
