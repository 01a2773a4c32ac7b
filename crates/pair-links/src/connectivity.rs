use grid_core::{Budget, Dir, GaveUp, Spot};
use pair_model::Position;
use turn_bfs::{Field, Router};

use crate::link_set::{LinkSet, members};
use crate::links::Links;

const WORDS_PER_WORK: u64 = 16;

/// The blocked cells of a board in play, and the test for a path between two cells.
pub trait Connectivity {
    /// Whether testing every link costs about as little as one move.
    const IS_QUICK: bool;

    /// For the tiles and obstacles of `position`.
    fn new(position: &Position) -> Self;

    /// A tile has come to `spot`.
    fn block(&mut self, spot: Spot);

    /// The tile at `spot` has gone.
    fn free(&mut self, spot: Spot);

    /// Whether a path within the turn limit joins the two cells.
    fn joins(&mut self, ends: [Spot; 2], budget: &mut Budget) -> Result<bool, GaveUp>;

    /// Drops from `set` the links whose ends no path joins.
    fn keep_joined(
        &mut self,
        links: &Links,
        set: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp>;
}

/// Asks `turn-bfs`, so it suits any size and any turn limit.
#[derive(Clone, Debug)]
pub struct Routed {
    field: Field,
    router: Router,
    turns: u32,
}

impl Connectivity for Routed {
    const IS_QUICK: bool = false;

    fn new(position: &Position) -> Self {
        Self {
            field: position.field().clone(),
            router: Router::new(),
            turns: position.rules().turns(),
        }
    }

    #[inline]
    fn block(&mut self, spot: Spot) {
        self.field.set_blocked(spot.coord(), true);
    }

    #[inline]
    fn free(&mut self, spot: Spot) {
        self.field.set_blocked(spot.coord(), false);
    }

    #[inline]
    fn joins(&mut self, [a, b]: [Spot; 2], budget: &mut Budget) -> Result<bool, GaveUp> {
        if is_enclosed(&self.field, a) || is_enclosed(&self.field, b) {
            budget.spend(1)?;
            return Ok(a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1);
        }
        let before = self.router.work();
        let joins = (self.router).connects(&self.field, a.coord(), b.coord(), self.turns);
        budget.spend(self.router.work() - before)?;
        Ok(joins)
    }

    fn keep_joined(
        &mut self,
        links: &Links,
        set: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        for index in 0..set.words.len() {
            for link in members(index, set.words[index]) {
                set.set(link, self.joins(links.spots_of(link), budget)?);
            }
        }
        budget.spend(1 + set.words.len() as u64 / WORDS_PER_WORK)
    }
}

/// Whether no path can leave `spot` except into a neighbour, as is so for most tiles of a full board.
#[inline]
pub fn is_enclosed(field: &Field, spot: Spot) -> bool {
    Dir::ALL
        .iter()
        .all(|&dir| field.is_blocked(spot.coord().step(dir)))
}
