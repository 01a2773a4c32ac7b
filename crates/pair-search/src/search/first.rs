//! The first solution, by kind and reading order. It keeps one clearing order in hand, and searches
//! again only for a pair that this order cannot start with.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use pair_links::LegalPairs;
use pair_model::{Order, Pair, Playout, Position};

use super::choose::Engines;

impl Engines {
    pub(super) fn search_first(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let Some(mut rest) = self.search(position, &mut None, budget)? else {
            return Ok(None);
        };
        let mut playout = Playout::new(position);
        let mut legal = LegalPairs::default();
        let mut order = Order::new();
        let mut losing = Vec::new();
        while !rest.is_empty() {
            for &pair in legal.list(&playout.position, &mut self.router, budget)? {
                if losing.contains(&pair) {
                    continue;
                } else if let Some(index) = index_if_playable_first(position, &rest, pair) {
                    rest.remove(index);
                } else if let Some(found) = self.order_after(&playout.position, pair, budget)? {
                    rest = found;
                } else {
                    // Where moves commute, a pair that loses now loses after any other move too.
                    losing.extend(position.rules().moves_commute().then_some(pair));
                    continue;
                }
                order.push(pair.spots());
                budget.spend(playout.remove(pair.spots()))?;
                break;
            }
        }
        Ok(Some(order))
    }

    /// A clearing order for what is left once `pair` has gone.
    pub(crate) fn order_after(
        &mut self,
        position: &Position,
        pair: Pair,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let mut after = Playout::new(position);
        budget.spend(after.remove(pair.spots()))?;
        self.order(&after.position, budget)
    }
}

/// Where `pair` is in a clearing order, if the order still clears with that move made first.
pub(crate) fn index_if_playable_first(
    position: &Position,
    order: &Order,
    pair: Pair,
) -> Option<usize> {
    let movable = if position.rules().moves_commute() {
        order.len()
    } else {
        1
    };
    (order.iter().take(movable)).position(|&spots| Pair::new(spots) == pair)
}
