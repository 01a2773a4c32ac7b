//! Turns a stuck game into a clause.
//!
//! Take any set of tiles, alone on the board. The first of them to leave must use a link that is
//! joined there, so one of those links is in every solution. For the tiles of a stuck game all such
//! links have been ruled out, which is a conflict.
//!
//! The fewer the links, the more the clause teaches. So each link that was ruled out is allowed
//! again, newest first, under a relaxed rule: a tile may go alone, once it is joined to the cell of
//! a partner. If tiles are still stuck then, they are a smaller set that does not need that link.

use grid_core::{Budget, GaveUp};
use pair_links::Connectivity;
use pair_model::Tiles;

use super::Pairing;
use super::cdcl::Literal;

const LITERALS_PER_WORK: u64 = 4;

/// How many tiles to remove in the hope of sticking again. Most boards need a few conflicts at most
/// and are not worth a long look, so this starts small, rises steeply, and then levels off.
fn lookahead(conflicts: usize) -> usize {
    (4 + conflicts / 2).min(32 + conflicts / 64)
}

impl Pairing {
    /// Gives the clause learner its conflict. `take_back` must then restore the board and the sets.
    pub(super) fn explain(
        &mut self,
        paths: &mut impl Connectivity,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.culprits.clear();
        budget.spend(self.cdcl.assumed().len() as u64 / LITERALS_PER_WORK)?;
        for index in (0..self.cdcl.assumed().len()).rev() {
            let literal = self.cdcl.assumed()[index];
            if literal.is_chosen() {
                continue;
            }
            let links = self.variables.links(literal.var());
            let before = self.removed.count();
            for link in links {
                if self.removed.has_both(&self.links, link) {
                    continue;
                } else if paths.joins(self.links.spots_of(link), budget)? {
                    self.removed.remove(paths, &self.links, link);
                } else {
                    self.unjoined.insert(link);
                }
            }
            if self.removed.count() > before && !self.sticks_again(paths, before, budget)? {
                links
                    .into_iter()
                    .for_each(|link| self.unjoined.remove(link));
                self.removed.put_back(paths, tiles, before);
                self.culprits.push(literal.var());
            }
        }
        let mut culprits = core::mem::take(&mut self.culprits);
        culprits.retain(|&var| !self.is_all_removed(var));
        self.cdcl
            .set_conflict(culprits.iter().copied().map(Literal::chosen));
        self.culprits = culprits;
        Ok(())
    }

    /// Removes tiles by the relaxed rule. True means that it stuck, with `unjoined` brought up to date;
    /// false that it did not or is unlikely to, which only costs a longer clause.
    #[inline]
    fn sticks_again(
        &mut self,
        paths: &mut impl Connectivity,
        removed_before: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let most_removed = removed_before + lookahead(self.conflicts);
        self.scratch.clone_from(&self.unjoined);
        while self.removed.left() > 0 {
            if !(self.removed).remove_joined(paths, &self.links, &mut self.scratch, budget)? {
                core::mem::swap(&mut self.unjoined, &mut self.scratch);
                return Ok(true);
            }
            // Once it has removed all that a culprit could, it goes where that one went.
            if self.removed.count() > most_removed
                || self.culprits.iter().any(|&var| self.is_all_removed(var))
            {
                break;
            }
        }
        Ok(false)
    }

    #[inline]
    fn is_all_removed(&self, var: usize) -> bool {
        let [a, b] = self.variables.links(var);
        self.removed.has_both(&self.links, a) & self.removed.has_both(&self.links, b)
    }
}
