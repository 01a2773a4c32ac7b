//! Turns a stuck game into a clause.
//!
//! Take any set of tiles, alone on the board. The first of them to leave must use a link that is
//! joined there, so one of those links is in every solution. For the tiles of a stuck game all such
//! links have been ruled out, which is a conflict.
//!
//! The fewer the links, the more the clause teaches. So each link that was ruled out is allowed
//! again, newest first, under a kinder rule: a tile may go alone, once it is joined to the cell of
//! a partner. If tiles are still stuck then, they are a smaller set that does not need that link.

use grid_core::{Budget, GaveUp};

use super::Pairing;
use super::logic::Literal;
use crate::terrain::Terrain;
use crate::tiles::Tiles;

impl Pairing {
    /// Gives the logic its conflict. The terrain and the sets are left for `take_back` to mend.
    pub(super) fn blame(
        &mut self,
        terrain: &mut impl Terrain,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.blamed.clear();
        budget.spend(self.logic.assumed().len() as u64 / 4)?;
        for index in (0..self.logic.assumed().len()).rev() {
            let literal = self.logic.assumed()[index];
            if literal.is_chosen() {
                continue;
            }
            let (links, before) = (self.variables.links(literal.var()), self.lifting.count());
            for link in links {
                if self.lifting.has_both(&self.links, link) {
                    continue;
                } else if terrain.joins(self.links.spots_of(link), budget)? {
                    self.lifting.lift(terrain, &self.links, link);
                } else {
                    self.shut.insert(link);
                }
            }
            if self.lifting.count() > before && !self.sticks_again(terrain, before, budget)? {
                links.into_iter().for_each(|link| self.shut.remove(link));
                self.lifting.put_back(terrain, tiles, before);
                self.blamed.push(literal.var());
            }
        }
        let mut blamed = core::mem::take(&mut self.blamed);
        blamed.retain(|&var| !self.is_all_lifted(var));
        self.logic
            .set_conflict(blamed.iter().copied().map(Literal::chosen));
        self.blamed = blamed;
        Ok(())
    }

    /// Lifts tiles by the kinder rule. True means that it stuck, with `shut` brought up to date;
    /// false that it did not or is unlikely to, which only costs a longer clause.
    #[inline]
    fn sticks_again(
        &mut self,
        terrain: &mut impl Terrain,
        lifted_before: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        // Most boards need a few conflicts at most, and are not worth a long look.
        let patience = lifted_before + (4 + self.conflicts / 2).min(32 + self.conflicts / 64);
        self.scratch.clone_from(&self.shut);
        while self.lifting.left() > 0 {
            if !(self.lifting).lift_joined(terrain, &self.links, &mut self.scratch, budget)? {
                core::mem::swap(&mut self.shut, &mut self.scratch);
                return Ok(true);
            }
            // Once it has lifted all that a blamed variable could, it goes where that one went.
            if self.lifting.count() > patience
                || self.blamed.iter().any(|&var| self.is_all_lifted(var))
            {
                break;
            }
        }
        Ok(false)
    }

    #[inline]
    fn is_all_lifted(&self, var: usize) -> bool {
        let [a, b] = self.variables.links(var);
        self.lifting.has_both(&self.links, a) & self.lifting.has_both(&self.links, b)
    }
}
