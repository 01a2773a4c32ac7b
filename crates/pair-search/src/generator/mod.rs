//! Solvable deals, at a difficulty.

mod bag;
pub(crate) mod deal;
pub(crate) mod difficulty;
mod error;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit, Size, SplitMix64};
use pair_model::{Cell, Move, Position, Rules, trace};

use self::bag::Bag;
use self::deal::Deal;
use self::difficulty::Aim;
pub use self::error::GenerateError;
use crate::Difficulty;
use crate::random_play::RANDOM_GAMES;
use crate::search::choose::{Engines, Wanted};

/// The work allowed when the budget sets no limit: some seconds, and more for each tile.
const DEFAULT_WORK: u64 = 100_000_000;
const DEFAULT_WORK_PER_TILE: u64 = 1000;
/// With no limit set, it gives up after this much work and this many deals if all were far off. A large
/// board has too few deals to tell, and often hits after far misses.
const WORK_FOR_FAR_MISSES: u64 = 24_000_000;
const DEALS_FOR_FAR_MISSES: u64 = 1000;

/// Deals boards. Kinds are numbered from 1.
///
/// A level depends only on the seed, its index and the settings: whenever it is made, it has the
/// same bytes on every platform and in every release. A faster release may make one where a slower
/// gave up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    /// The tiles mark the places to fill.
    shape: Position,
    bag: Bag,
    is_any: bool,
    difficulty: Option<Difficulty>,
    takes_closest: bool,
}

impl Generator {
    /// Deals that fill a board of `size`, with four copies of each kind and the default rules.
    pub fn new(size: Size) -> Self {
        Self::from_shape(Position::from_fn(size, |_| Cell::Tile(0), Rules::default()))
    }

    /// Deals with the rules and obstacles of `shape`, and a tile wherever it has one of any kind.
    #[doc(alias = "mask")]
    pub fn from_shape(shape: Position) -> Self {
        Self {
            shape,
            bag: Bag::Copies(4),
            is_any: false,
            difficulty: None,
            takes_closest: false,
        }
    }

    /// Sets the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self {
            shape: self.shape.with_rules(rules),
            ..self
        }
    }

    /// Sets how many tiles there are of each kind. It must be even, and divide the places.
    #[must_use]
    pub fn with_copies(self, copies: u32) -> Self {
        Self {
            bag: Bag::Copies(copies),
            ..self
        }
    }

    /// Deals this many kinds instead, as evenly as pairs allow. The first kinds get the spare pairs.
    #[must_use]
    pub fn with_kinds(self, kinds: u32) -> Self {
        Self {
            bag: Bag::Kinds(kinds),
            ..self
        }
    }

    /// Deals these tiles instead: a kind from 1 for each place, in any order.
    #[must_use]
    pub fn with_bag(self, tiles: impl IntoIterator<Item = u32>) -> Self {
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_unstable();
        Self {
            bag: Bag::Tiles(tiles),
            ..self
        }
    }

    /// If true, deals are plain shuffles, which may be unsolvable and come with no solution.
    #[must_use]
    pub fn with_any(self, is_any: bool) -> Self {
        Self { is_any, ..self }
    }

    /// Deals only boards that the given share of random games clears.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self {
            difficulty: Some(difficulty),
            ..self
        }
    }

    /// If true, a difficulty takes a fixed amount of work at most, about a second. If no deal has met it by
    /// then, the level is the one that came closest.
    #[must_use]
    pub fn with_closest(self, takes_closest: bool) -> Self {
        Self {
            takes_closest,
            ..self
        }
    }

    /// The difficulty that it aims at.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Whether it [takes the closest](Self::with_closest) deal.
    pub fn takes_closest(&self) -> bool {
        self.takes_closest
    }

    /// Level `index` of the series that `seed` names.
    ///
    /// # Errors
    ///
    /// If no board fits the settings, or the budget ends first. A budget with no work limit gets
    /// one that lasts some seconds, and longer for a very large board.
    pub fn level(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        self.level_with(seed, index, budget, |_| ())
    }

    /// As [`level`](Self::level), and after each deal that misses the difficulty, tells `on_miss` the
    /// range that the deals have reached. Its ends are estimates.
    ///
    /// # Errors
    ///
    /// As `level`.
    pub fn level_with(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
        mut on_miss: impl FnMut(Difficulty),
    ) -> Result<Level, GenerateError> {
        let tiles = self.bag.fill(&self.shape, budget)?;
        let random = &mut SplitMix64::stream(seed, index);
        let work = DEFAULT_WORK + DEFAULT_WORK_PER_TILE * tiles.tile_count() as u64;
        let patience = match budget.work_limit() {
            None if !self.takes_closest => {
                budget.progress().work.saturating_add(WORK_FOR_FAR_MISSES)
            }
            _ => u64::MAX,
        };
        let aim = self
            .difficulty
            .map(|wanted| Aim::new(wanted, self.takes_closest, &mut on_miss));
        budget.run_bounded(work, |budget| {
            self.deal(&tiles, aim, patience, random, budget)
        })
    }

    /// Once the budget's work is past `patience`, far misses end it.
    fn deal(
        &self,
        tiles: &Position,
        mut aim: Option<Aim>,
        patience: u64,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        let engines = &mut Engines::default();
        if let Some(difficulty) = self.difficulty {
            engines.load(tiles, budget)?;
            let is_possible =
                difficulty.allows(RANDOM_GAMES) || self.is_any && difficulty.allows(0);
            if engines.is_forced(tiles) && !is_possible {
                // No deal is closer than another.
                aim.take_if(|_| self.takes_closest)
                    .ok_or(GenerateError::NoChoices)?;
            }
        }
        let Some(mut aim) = aim else {
            return self.any_level(tiles, engines, random, budget);
        };
        let mut misses = 0;
        let mut closest = None;
        loop {
            if self.is_any {
                let position = deal::any(tiles, random, budget)?;
                if aim.is_met_by(&position, budget)? {
                    return Ok(Level::unproven(position));
                }
                closest = aim.take_closer().map(Level::unproven).or(closest);
            } else {
                let mut deal = solvable(engines, tiles, random, budget)?;
                if aim.steer(&mut deal, random, budget)? {
                    return Ok(Level::proven(engines, deal, budget)?);
                }
                // Steering changes the kinds, and keeps the order that clears them.
                if let Some(position) = aim.take_closer() {
                    closest = Some(Level::proven(engines, Deal { position, ..deal }, budget)?);
                }
                // Plain shuffles are not steered, so they can hit after any number of far misses.
                misses += 1;
            }
            if let Some(level) = closest.take_if(|_| aim.is_spent()) {
                return Ok(level);
            } else if misses >= DEALS_FOR_FAR_MISSES
                && budget.progress().work > patience
                && aim.is_far()
            {
                return Err(GaveUp::from(Limit::Work).into());
            }
        }
    }

    /// One of any difficulty.
    fn any_level(
        &self,
        tiles: &Position,
        engines: &mut Engines,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        if self.is_any {
            return Ok(Level::unproven(deal::any(tiles, random, budget)?));
        }
        let deal = solvable(engines, tiles, random, budget)?;
        Ok(Level::proven(engines, deal, budget)?)
    }
}

fn solvable(
    engines: &mut Engines,
    tiles: &Position,
    random: &mut SplitMix64,
    budget: &mut Budget,
) -> Result<Deal, GenerateError> {
    deal::solvable(engines, tiles, random, budget)?.ok_or(GenerateError::UnsolvableShape)
}

/// A dealt board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    position: Position,
    solution: Option<Vec<Move>>,
}

impl Level {
    fn unproven(position: Position) -> Self {
        let solution = None;
        Self { position, solution }
    }

    pub(crate) fn proven(
        engines: &mut Engines,
        deal: Deal,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let Deal {
            position, order, ..
        } = deal;
        engines.load(&position, budget)?;
        let solution = if engines.is_forced(&position) {
            engines.moves(&position, Wanted::AnySolution, budget)?
        } else {
            Some(trace(&position, &order, &mut engines.router, budget)?)
        };
        Ok(Self { position, solution })
    }

    /// The board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Moves that clear it. Only a deal made [`with_any`](Generator::with_any) has none.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// The board and the solution.
    pub fn into_parts(self) -> (Position, Option<Vec<Move>>) {
        (self.position, self.solution)
    }
}
