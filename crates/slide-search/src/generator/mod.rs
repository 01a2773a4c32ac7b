//! Levels by local search: change one thing, keep the change unless the level got worse.
//!
//! Every choice rests on the seed and on exact answers alone, never on how much work a search
//! took, so a faster solver makes the same levels, and may make one where a slower gave up.
//!
//! A level's bytes do depend on each draw from `random`, on every score and constant in this
//! folder, and on the order in which [`GoalScan`](goal_scan::GoalScan) and
//! [`StateGraph`](crate::analysis::state_graph::StateGraph) visit positions. `cargo xtask compat`
//! fails if any of them changes.

mod candidate;
mod classic;
mod error;
mod fitness;
mod gems;
mod goal_scan;
mod maze;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Size, SplitMix64};
use slide_model::{
    CellKind, ClassicBoard, MAX_GEMS, Move, Puzzle, PuzzleError, Rules, Terrain, check_portals,
    check_rules, check_surfaces,
};

use self::candidate::{CELLS_PER_WORK, Candidate};
pub use self::error::GenerateError;
use self::fitness::Evaluator;

/// What a budget without a work limit may spend on one level.
const DEFAULT_WORK: u64 = 400_000_000;
/// Changes spent looking for a level that needs a second robot, once one that does not is found.
const HELPER_TRIES: usize = 300;
/// For the board, and the tables of the goal scan.
const BYTES_A_CELL: usize = 10;
/// For each move asked for, the changes without a new best after which the search starts afresh.
/// Where changes can do little, the start decides much.
const STALL_PER_MOVE: usize = 100;
const RIGID_STALL_PER_MOVE: usize = 8;
/// One in this many slightly worse candidates is kept, to get out of local optima.
const WORSE_ODDS: usize = 128;

/// Makes puzzles whose shortest solution has an exact number of moves.
///
/// A level depends only on the seed, its index and the settings: whenever it is made, it has the
/// same bytes on every platform and in every release. A faster release may make one where a slower
/// gave up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    size: Size,
    moves: usize,
    robots: Option<usize>,
    rules: Rules,
    is_classic: bool,
    is_unique: bool,
    has_no_traps: bool,
    has_ground: bool,
    has_pits: bool,
    has_barriers: bool,
    gems: usize,
}

impl Generator {
    /// Boards of `size` with obstacles, and one robot or two marbles.
    pub fn new(size: Size, moves: usize) -> Self {
        Self {
            size,
            moves,
            robots: None,
            rules: Rules::default(),
            is_classic: false,
            is_unique: false,
            has_no_traps: false,
            has_ground: false,
            has_pits: false,
            has_barriers: false,
            gems: 0,
        }
    }

    /// [Boards of the physical game](ClassicBoard), with four robots and a printed goal in the
    /// target's colour.
    pub fn classic(moves: usize) -> Self {
        Self {
            is_classic: true,
            ..Self::new(ClassicBoard::SIZE, moves)
        }
    }

    /// Sets the number of robots. With several, levels whose solution moves more than one are
    /// preferred.
    #[must_use]
    pub fn with_robots(self, robots: usize) -> Self {
        let robots = Some(robots);
        Self { robots, ..self }
    }

    /// Sets the rules. With paint a level is a maze of corridors, and has no goal.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// If true, a level has only one shortest solution.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// If true, the goal can be reached from every position that play can get to, given moves
    /// enough. Proving that visits them all, so with several robots it suits small boards
    /// and classic ones.
    #[must_use]
    pub fn with_no_traps(self, has_no_traps: bool) -> Self {
        Self {
            has_no_traps,
            ..self
        }
    }

    /// If true, a level has ground as well as obstacles. The robots and the goal are on ice.
    #[must_use]
    pub fn with_ground(self, has_ground: bool) -> Self {
        Self { has_ground, ..self }
    }

    /// If true, a level has pits as well as obstacles.
    #[must_use]
    pub fn with_pits(self, has_pits: bool) -> Self {
        Self { has_pits, ..self }
    }

    /// Sets the number of gems, which must be taken before the goal counts.
    #[must_use]
    pub fn with_gems(self, gems: usize) -> Self {
        Self { gems, ..self }
    }

    /// If true, a [classic](Self::classic) board has the [barriers](ClassicBoard::barriers) that are
    /// printed on its quarters.
    #[must_use]
    pub fn with_barriers(self, has_barriers: bool) -> Self {
        Self {
            has_barriers,
            ..self
        }
    }

    /// Whether it makes [classic](Self::classic) boards.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// Level `index` of the series that `seed` names.
    ///
    /// # Errors
    ///
    /// If no level can fit the settings, or the budget ends first. A budget with no work limit
    /// gets one that lasts about half a minute.
    pub fn level(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        self.check()?;
        let mut random = SplitMix64::stream(seed, index);
        let level = budget.run_bounded(DEFAULT_WORK, |budget| self.search(&mut random, budget));
        level.map_err(|gave_up| gave_up.with_lower_bound(None).into())
    }

    fn robots(&self) -> usize {
        let usual = if self.rules.tilt() {
            2
        } else if self.is_classic {
            4
        } else {
            1
        };
        self.robots.unwrap_or(usual)
    }

    /// What a level has beside ice and obstacles.
    fn floors(&self) -> impl Iterator<Item = CellKind> + use<> {
        let ground = self.has_ground.then_some(CellKind::Ground);
        ground
            .into_iter()
            .chain(self.has_pits.then_some(CellKind::Pit))
    }

    /// The most gems that a level can have, or cells to paint.
    fn most_gems(&self) -> usize {
        if self.rules.paint() {
            self.size.area()
        } else {
            self.gems
        }
    }

    fn restart_after(&self) -> usize {
        let is_rigid = self.is_classic || self.is_unique && self.robots() > 2;
        self.moves.saturating_mul(if is_rigid {
            RIGID_STALL_PER_MOVE
        } else {
            STALL_PER_MOVE
        })
    }

    fn check(&self) -> Result<(), GenerateError> {
        let robots = self.robots();
        let moves = self.moves;
        let rules = &self.rules;
        check_rules(rules, robots).map_err(GenerateError::Rules)?;
        if self.has_barriers && !self.is_classic {
            return Err(GenerateError::Rules(PuzzleError::NotClassic));
        }
        let surfaces = self.floors().count();
        check_surfaces(rules, surfaces == 0).map_err(GenerateError::Rules)?;
        let has_portals = !rules.portals().is_empty();
        if has_portals {
            check_portals(&Terrain::new(self.size), rules).map_err(GenerateError::Rules)?;
        }
        let gems = self.most_gems();
        let is_line = self.size.rows().min(self.size.cols()) == 1;
        // A robot that has yet to turn has travelled along no axis, or along one. Under the
        // other rules on turning, one that has turned may last have moved along either.
        let states_a_cell = match (rules.forbids_moves(), rules.must_turn()) {
            (true, _) => 7,
            (_, true) => 3,
            _ => 1,
        };
        let positions = (states_a_cell * self.size.area() as u64).saturating_pow(robots as u32);
        // A route never comes back to a position unless it has taken a gem since.
        let positions = positions.saturating_mul(1 + gems.min(MAX_GEMS) as u64);
        let has_more_stops = self.has_ground || has_portals || gems > 0;
        let reason = if moves == 0 {
            "a level needs at least 1 move"
        } else if rules.max_moves().is_some_and(|most| moves > most) {
            "the moves asked for are more than max_moves allows"
        } else if robots >= self.size.area() {
            "the board has too few cells for the robots and the goal"
        } else if robots + surfaces >= self.size.area() {
            "the board has too few cells for ground or pits"
        } else if self.gems > 0 && (rules.paint() || rules.tilt()) {
            "gems go with neither paint nor tilt"
        } else if self.gems > MAX_GEMS {
            "that is over the limit on gems"
        } else if robots + surfaces + self.gems >= self.size.area() {
            "the board has too few cells for the gems"
        } else if self.is_classic && (gems > 0 || has_portals) {
            "the physical game has no gems, paint or portals"
        } else if self.is_classic && surfaces > 0 {
            "the physical game has no ground and no pits"
        } else if self.is_classic && rules.tilt() {
            "the physical game has no marbles"
        } else if self.is_classic && robots > 5 {
            "the physical game has at most 5 robots"
        } else if rules.needs_turn() && (moves == 1 || is_line) {
            "the must-turn rule needs at least 2 moves, 2 rows and 2 columns"
        } else if is_line && moves > 1 && !has_more_stops && (robots == 1 || rules.tilt()) {
            "on a single line every level takes 1 move"
        } else if moves as u64 >= positions {
            "the board has too few positions for that many moves"
        } else {
            return Ok(());
        };
        Err(GenerateError::Impossible { reason })
    }

    fn search(&self, random: &mut SplitMix64, budget: &mut Budget) -> Result<Level, GaveUp> {
        budget.allow_memory(BYTES_A_CELL * self.size.area())?;
        let mut evaluator = Evaluator::new(self);
        let mut solo_level = None;
        let mut helper_tries = HELPER_TRIES;
        loop {
            let mut candidate = Candidate::new(self, random, budget)?;
            let mut fitness = evaluator.evaluate(&mut candidate.puzzle, random, budget)?;
            let mut best = fitness.score;
            let mut stalled = 0;
            let mut is_new = true;
            while stalled < self.restart_after() {
                if is_new && fitness.is_accepted {
                    let level = evaluator.level(&candidate.puzzle, budget)?;
                    if !level.lacks_helper() {
                        return Ok(level);
                    }
                    solo_level.get_or_insert(level);
                }
                helper_tries -= usize::from(solo_level.is_some());
                if let Some(level) = solo_level.take_if(|_| helper_tries == 0) {
                    return Ok(level);
                }

                let change = candidate.change(&fitness, random);
                if self.most_gems() > 0 {
                    budget.spend(self.size.area() as u64 / CELLS_PER_WORK + self.moves as u64)?;
                }
                let changed = evaluator.evaluate(&mut candidate.puzzle, random, budget)?;
                is_new = is_kept(fitness.score, changed.score, random);
                if is_new {
                    fitness = changed;
                } else {
                    candidate.undo(change);
                }
                stalled = if fitness.score > best { 0 } else { stalled + 1 };
                best = best.max(fitness.score);
            }
        }
    }
}

fn is_kept(score: i64, changed: i64, random: &mut SplitMix64) -> bool {
    changed >= score || score - changed <= fitness::MOVE_SCORE && random.below(WORSE_ODDS) == 0
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    puzzle: Puzzle,
    solution: Vec<Move>,
}

impl Level {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its first shortest solution.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The puzzle and the solution.
    pub fn into_parts(self) -> (Puzzle, Vec<Move>) {
        (self.puzzle, self.solution)
    }

    fn lacks_helper(&self) -> bool {
        let could_have = self.puzzle.robot_count() > 1 && !self.puzzle.rules.tilt();
        could_have && self.solution.len() > 1 && !fitness::uses_helper(&self.solution)
    }
}
