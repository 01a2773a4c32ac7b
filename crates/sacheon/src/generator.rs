use grid_core::{Budget, Size};
use pair_search::{Difficulty, GenerateError};
use sacheon_board::Alphabet;

use crate::{Board, Mask, Rules, Solution};

/// Deals boards that can be cleared. Kinds are numbered from 1.
///
/// A level depends only on the seed, its index and the settings: whenever it is made, it has the
/// same bytes on every platform and in every release.
///
/// ```
/// use sacheon::{Budget, Difficulty, Generator, Rules, Size, Solver};
///
/// let generator = Generator::new(Size::new(6, 10)?)
///     .with_rules(Rules::shisen_sho())
///     .with_difficulty(Difficulty::EASY);
/// let level = generator.level(7, 0, &mut Budget::new())?;
/// assert!(Solver::new().analyze(level.board(), &mut Budget::new())?.clear_share() >= 0.6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    dealer: pair_search::Generator,
    rules: Rules,
}

impl Generator {
    /// Deals that fill a board of `size`, with four copies of each kind and the default rules.
    pub fn new(size: Size) -> Self {
        Self {
            dealer: pair_search::Generator::new(size),
            rules: Rules::default(),
        }
    }

    /// Like [`new`](Self::new), in the shape of `mask`.
    pub fn from_mask(mask: Mask) -> Self {
        Self {
            dealer: pair_search::Generator::from_shape(mask.shape),
            rules: Rules::default(),
        }
    }

    /// Sets the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self {
            dealer: self.dealer.with_rules(rules.numbered(&Alphabet::Numbers)),
            rules,
        }
    }

    /// Sets how many tiles there are of each kind. It must be even, and divide the places.
    #[must_use]
    pub fn with_copies(mut self, copies: u32) -> Self {
        self.dealer = self.dealer.with_copies(copies);
        self
    }

    /// Deals this many kinds instead, as evenly as pairs allow. The first kinds get the spare pairs:
    /// 33 kinds on 9×16 are 6 of six tiles and 27 of four.
    #[must_use]
    pub fn with_kinds(mut self, kinds: u32) -> Self {
        self.dealer = self.dealer.with_kinds(kinds);
        self
    }

    /// Deals these tiles instead: a kind from 1 for each place, in any order.
    #[must_use]
    pub fn with_bag(mut self, tiles: impl IntoIterator<Item = u32>) -> Self {
        self.dealer = self.dealer.with_bag(tiles);
        self
    }

    /// If true, deals are plain shuffles, which may be unsolvable and come with no solution.
    #[must_use]
    pub fn with_any(mut self, is_any: bool) -> Self {
        self.dealer = self.dealer.with_any(is_any);
        self
    }

    /// Deals only boards that the given share of random games clears.
    #[must_use]
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.dealer = self.dealer.with_difficulty(difficulty);
        self
    }

    /// If true, a difficulty takes a fixed amount of work at most, about a second. If no deal has met it by
    /// then, the level is the one that came closest.
    #[must_use]
    pub fn with_closest(mut self, takes_closest: bool) -> Self {
        self.dealer = self.dealer.with_closest(takes_closest);
        self
    }

    /// The difficulty that it aims at.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.dealer.difficulty()
    }

    /// Whether it [takes the closest](Self::with_closest) deal.
    pub fn takes_closest(&self) -> bool {
        self.dealer.takes_closest()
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
        on_miss: impl FnMut(Difficulty),
    ) -> Result<Level, GenerateError> {
        let level = self.dealer.level_with(seed, index, budget, on_miss)?;
        Ok(Level::new(level, Alphabet::Numbers, self.rules.clone()))
    }
}

/// A dealt or shuffled board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) board: Board,
    pub(crate) solution: Option<Solution>,
}

impl Level {
    pub(crate) fn new(level: pair_search::Level, alphabet: Alphabet, rules: Rules) -> Self {
        let (position, moves) = level.into_parts();
        let board = Board {
            position,
            alphabet,
            rules,
        };
        let solution = moves.map(|moves| Solution::new(&board, moves));
        Self { board, solution }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, to play on.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// Moves that clear it. Only a deal made [`with_any`](Generator::with_any) has none.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }
}
