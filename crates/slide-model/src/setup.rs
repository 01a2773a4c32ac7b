use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_core::{Coord, Spot};
use smallvec::SmallVec;

use crate::cell_index::CellIndex;
use crate::win::Win;
use crate::{BOTH_AXES, MAX_ROBOTS, Piece, Position, Puzzle, Rules, Target, Terrain};

/// What stands on a terrain when play starts. It is checked when a puzzle is made of it.
///
/// ```
/// use slide_search::{Coord, Puzzle, Rules, Setup, Size, Terrain};
///
/// let setup = Setup::new()
///     .with_robots([Coord::new(0, 0)])
///     .with_gems([Coord::new(0, 2), Coord::new(1, 3)]);
/// let puzzle = Puzzle::from_setup(Terrain::new(Size::new(3, 4)?), &setup, Rules::default())?;
/// assert_eq!(puzzle.gems().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub(crate) robots: SmallVec<[Coord; MAX_ROBOTS]>,
    /// How many of the pieces are red, if they were given as marbles.
    pub(crate) reds: Option<usize>,
    pub(crate) goals: SmallVec<[Coord; 2]>,
    pub(crate) gems: Vec<Coord>,
}

impl Setup {
    /// Nothing at all.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the robots' cells, by index. Under the tilt rule they are a red marble and a blue one.
    #[must_use]
    #[inline]
    pub fn with_robots(mut self, robots: impl IntoIterator<Item = Coord>) -> Self {
        self.robots = robots.into_iter().collect();
        self.reds = None;
        self
    }

    /// Sets the marbles for the tilt rule, in place of the robots. The red ones get the first indices.
    #[must_use]
    #[inline]
    pub fn with_marbles(
        self,
        red: impl IntoIterator<Item = Coord>,
        blue: impl IntoIterator<Item = Coord>,
    ) -> Self {
        let mut setup = self.with_robots(red);
        setup.reds = Some(setup.robots.len());
        setup.robots.extend(blue);
        setup
    }

    /// Sets the goals, or under the tilt rule the holes. If there are several goals, each must hold
    /// some robot. With gems or paint there may be none.
    #[must_use]
    #[inline]
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = Coord>) -> Self {
        self.goals = goals.into_iter().collect();
        self
    }

    /// Sets the gems, which lie on ice. Any robot that enters one takes it, and all must be taken.
    #[must_use]
    #[inline]
    pub fn with_gems(mut self, gems: impl IntoIterator<Item = Coord>) -> Self {
        self.gems = gems.into_iter().collect();
        self
    }

    /// The robots or the marbles, by index.
    pub fn robots(&self) -> &[Coord] {
        &self.robots
    }

    /// How many of the pieces, from index 0, were given as red marbles.
    pub fn red_marbles(&self) -> usize {
        self.reds.unwrap_or(0)
    }

    /// The goals or the holes.
    pub fn goals(&self) -> &[Coord] {
        &self.goals
    }

    /// The gems.
    pub fn gems(&self) -> &[Coord] {
        &self.gems
    }

    #[inline]
    fn win(&self, rules: &Rules) -> Win {
        let goals = self.goals.iter().copied().map(Spot::of);
        match self.goals[..] {
            _ if rules.tilt() => Win::RedsDrop {
                reds: self.reds.unwrap_or(1),
                holes: CellIndex::new(goals),
            },
            [goal] => Win::TargetOnGoal(Spot::of(goal)),
            _ => {
                let mut goals: Box<[_]> = goals.collect();
                goals.sort_unstable();
                Win::EveryGoalHeld(goals)
            }
        }
    }

    /// The gems or the cells to paint, but for those that a robot starts on.
    #[inline]
    fn gems_to_take(&self, terrain: &Terrain, rules: &Rules) -> Option<Box<CellIndex>> {
        let is_left = |cell: &Coord| !self.robots.contains(cell);
        let index = |cells: &mut dyn Iterator<Item = Coord>| {
            Box::new(CellIndex::new(cells.filter(is_left).map(Spot::of)))
        };
        match rules.paint() {
            true => Some(index(&mut terrain.cells_to_paint())),
            false => (!self.gems.is_empty()).then(|| index(&mut self.gems.iter().copied())),
        }
    }
}

impl Puzzle {
    #[inline]
    #[doc(hidden)]
    pub fn unchecked(mut terrain: Terrain, setup: &Setup, rules: Rules) -> Self {
        terrain.set_one_way_portals(rules.portals());
        let must_turn = |robot| {
            let may_finish = [Target::Robot(robot), Target::Any].contains(&rules.target());
            rules.needs_turn() && setup.goals.len() == 1 && may_finish
        };
        let pieces = setup.robots.iter().enumerate().map(|(robot, &cell)| {
            Piece::new(Spot::of(cell), if must_turn(robot) { BOTH_AXES } else { 0 })
        });
        let gems = setup.gems_to_take(&terrain, &rules);
        let gem_count = gems.as_ref().map_or(0, |gems| gems.cells().len());
        Self {
            start: Position::new(pieces).with_all_gems(gem_count),
            win: setup.win(&rules),
            terrain,
            gems,
            rules,
        }
    }

    /// The pieces, the goals and the gems as they are now, to make another puzzle of.
    pub fn setup(&self) -> Setup {
        let mut gems = Vec::from_iter(self.gems().filter(|_| !self.rules.paint()));
        if gems.is_empty() && self.goals().len() == 0 && !self.rules.paint() {
            // A puzzle needs a goal or a gem, and one under a robot counts as taken.
            gems.extend(self.robots().next());
        }
        Setup {
            robots: self.robots().collect(),
            reds: self.rules.tilt().then(|| self.red_marbles()),
            goals: self.goals().collect(),
            gems,
        }
    }
}
