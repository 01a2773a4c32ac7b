//! Boards without gravity, where only the pairing matters and not the order.

mod logic;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use self::logic::{Literal, Logic};
use crate::link_set::LinkSet;
use crate::spot::Spot;
use crate::table::Table;
use crate::terrain::Terrain;

#[derive(Debug, Default)]
pub(crate) struct Pairing {
    logic: Logic,
    var_of: Vec<u32>,
    /// The links of each variable; the same one twice unless its class has four tiles.
    links_of: Vec<[u32; 2]>,
    /// How many moves had been made at each decision.
    moves_before: Vec<usize>,
    legal: LinkSet,
    allowed: LinkSet,
    opened: LinkSet,
    wanted: LinkSet,
    is_lifted: Vec<bool>,
    lifted: Vec<usize>,
    needed: Vec<usize>,
}

impl Pairing {
    /// Leaves the table cleared and returns true, or proves that it cannot be.
    pub(crate) fn clear<T: Terrain>(
        &mut self,
        table: &mut Table<T>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let variables = table.links().len();
        budget.allow_memory(
            variables
                .saturating_mul(Logic::BYTES_PER_VARIABLE)
                .saturating_add(table.memory),
        )?;
        self.load(table);
        loop {
            if self.logic.propagate() {
                let choice = self.play_forced(table, budget)?;
                if table.tiles_left() == 0 {
                    return Ok(true);
                } else if let Some(var) = choice {
                    self.moves_before.push(table.moves_made());
                    self.logic.decide(Literal::chosen(var));
                    continue;
                }
                self.explain(table, budget)?;
            }
            budget.spend(self.logic.take_work())?;
            budget.allow_memory(self.logic.memory() + table.memory)?;
            if !self.logic.learn() {
                return Ok(false);
            }
            table.rewind(self.moves_before[self.logic.level()]);
            self.moves_before.truncate(self.logic.level());
        }
    }

    fn load<T: Terrain>(&mut self, table: &Table<T>) {
        self.var_of.clear();
        self.links_of.clear();
        self.moves_before.clear();
        for class in table.tiles.classes() {
            let (link, var) = (self.var_of.len() as u32, self.links_of.len() as u32);
            if class.len() == 4 {
                self.var_of
                    .extend([0, 1, 2, 2, 1, 0].map(|pairing| var + pairing));
                self.links_of
                    .extend([0, 1, 2].map(|pairing| [link + pairing, link + 5 - pairing]));
            } else {
                let count = (class.len() * (class.len() - 1) / 2) as u32;
                self.var_of.extend(var..var + count);
                self.links_of
                    .extend((link..link + count).map(|link| [link; 2]));
            }
        }
        self.logic.reset(self.links_of.len());
        for class in table.tiles.classes() {
            let choosers = if class.len() <= 4 { 1 } else { class.len() };
            for tile in class.take(choosers) {
                let links = table.links().of_tile(tile);
                self.logic
                    .add_choice(links.map(|(link, _)| self.var_of[link] as usize));
            }
        }
    }

    fn play_forced<T: Terrain>(
        &mut self,
        table: &mut Table<T>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        loop {
            table.list_legal(&mut self.legal, budget)?;
            let (before, mut best) = (table.moves_made(), None);
            for link in self.legal.iter() {
                let var = self.var_of[link] as usize;
                if self.logic.holds(Literal::chosen(var)) {
                    table.play(link);
                } else if !self.logic.holds(!Literal::chosen(var)) {
                    let [a, b] = self.links_of[var].map(|link| link as usize);
                    let is_safe = a != b && self.legal.contains(a) && self.legal.contains(b);
                    best = best.max(Some((is_safe, self.logic.heat(var), var)));
                }
            }
            if table.moves_made() == before {
                return Ok(best.map(|(.., var)| var));
            }
        }
    }

    fn explain<T: Terrain>(
        &mut self,
        table: &mut Table<T>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.is_lifted.clear();
        self.is_lifted
            .extend((0..table.tiles.len()).map(|tile| table.is_gone(tile)));
        self.allowed.reset(table.links().len());
        for (link, &var) in self.var_of.iter().enumerate() {
            self.allowed
                .set(link, !self.logic.holds(!Literal::chosen(var as usize)));
        }
        self.needed.clear();
        for index in (0..self.logic.trail().len()).rev() {
            let literal = self.logic.trail()[index];
            if literal.is_chosen() || self.logic.level_of(literal.var()) == 0 {
                continue;
            }
            let links = self.links_of[literal.var()].map(|link| link as usize);
            links.iter().for_each(|&link| self.allowed.set(link, true));
            if !self.opens(table, links, budget)? {
                continue;
            }
            let before = self.lifted.len();
            if self.relaxed_scan(table, budget)? {
                links.iter().for_each(|&link| self.allowed.set(link, false));
                self.needed.push(literal.var());
                self.put_back(table, before);
            }
        }
        let mut clause = Vec::new();
        for &var in &self.needed {
            if self.opens(table, self.links_of[var].map(|link| link as usize), budget)? {
                clause.push(Literal::chosen(var));
            }
        }
        self.put_back(table, 0);
        self.logic.set_conflict(clause);
        Ok(())
    }

    fn opens<T: Terrain>(
        &self,
        table: &mut Table<T>,
        links: [usize; 2],
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        for link in links {
            let ends: [Spot; 2] = table.links().spots_of(link);
            if table
                .links()
                .tiles_of(link)
                .iter()
                .any(|&tile| !self.is_lifted[tile])
                && table.cloth.terrain.joins(ends, budget)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn relaxed_scan<T: Terrain>(
        &mut self,
        table: &mut Table<T>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        self.wanted.clone_from(&self.allowed);
        loop {
            self.opened.clone_from(&self.wanted);
            table.keep_joined(&mut self.opened, budget)?;
            self.wanted
                .merge(&self.opened, |wanted, opened| wanted & !opened);
            let before = self.lifted.len();
            for link in self.opened.iter() {
                for tile in table.links().tiles_of(link) {
                    if !core::mem::replace(&mut self.is_lifted[tile], true) {
                        self.lifted.push(tile);
                        table.cloth.terrain.free(table.cloth.spots[tile]);
                    }
                }
            }
            if self.lifted.len() == before || self.lifted.len() == table.tiles_left() {
                return Ok(self.lifted.len() == table.tiles_left());
            }
        }
    }

    fn put_back<T: Terrain>(&mut self, table: &mut Table<T>, keep: usize) {
        for tile in self.lifted.drain(keep..) {
            self.is_lifted[tile] = false;
            table.cloth.terrain.block(table.cloth.spots[tile]);
        }
    }
}
