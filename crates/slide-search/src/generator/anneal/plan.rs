//! What is fixed in a level, and what is left to choose.

use alloc::vec::Vec;
use core::iter::repeat_n;
use core::ops::RangeInclusive;

use grid_core::{BitGrid, Budget, Coord, Spot};
use slide_model::{CellKind, Puzzle, Rules, Setup, Terrain};

use super::draft::Draft;
use crate::generator::candidate::{CELLS_PER_WORK, fill, portal_ends};
use crate::generator::{GenerateError, Generator};

/// For the lists of cells, their shuffled copies, the drafts and the terrains.
const BYTES_A_CELL: usize = 24;

/// A designer's room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::generator) struct Room {
    pub(in crate::generator) terrain: Terrain,
    pub(in crate::generator) open: BitGrid,
    pub(in crate::generator) shown: Setup,
}

/// Something that a room does not show, and so is placed. A blue marble is a robot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    RedMarble,
    Robot,
    Goal,
    Gem,
}

pub(super) struct Plan<'a> {
    pub(super) settings: &'a Generator,
    pub(super) terrain: Terrain,
    pub(super) shown: Setup,
    pub(super) roles: Vec<Role>,
    /// The bare ice, where those are placed.
    pub(super) floor: Cells,
    /// The part of it that may be filled.
    pub(super) open: Cells,
    /// What it may be filled with.
    pub(super) fillings: Vec<CellKind>,
    pub(super) obstacles: RangeInclusive<usize>,
}

/// A set that can be drawn from.
pub(super) struct Cells {
    pub(super) grid: BitGrid,
    pub(super) list: Vec<Spot>,
}

impl From<BitGrid> for Cells {
    fn from(grid: BitGrid) -> Self {
        let list = grid.iter().map(Spot::of).collect();
        Self { grid, list }
    }
}

impl<'a> Plan<'a> {
    pub(super) fn new(settings: &'a Generator, budget: &mut Budget) -> Result<Self, GenerateError> {
        let size = settings.size;
        let room = settings.room.as_deref();
        budget.allow_memory(BYTES_A_CELL * size.area())?;
        budget.spend(size.area() as u64 / CELLS_PER_WORK)?;
        let terrain = room.map_or_else(|| Terrain::new(size), |room| room.terrain.clone());
        let shown = room.map(|room| room.shown.clone()).unwrap_or_default();
        let floor = bare_ice(&terrain, &shown, &settings.rules);
        let is_open = |cell| floor.contains(cell) && room.is_none_or(|it| it.open.contains(cell));
        let plan = Self {
            settings,
            roles: roles(settings, &shown),
            open: BitGrid::from_fn(size, is_open).into(),
            floor: floor.into(),
            fillings: settings.fillings().collect(),
            obstacles: settings.obstacles.clone().unwrap_or(0..=usize::MAX),
            terrain,
            shown,
        };
        plan.check().map(|()| plan)
    }

    fn check(&self) -> Result<(), GenerateError> {
        let settings = self.settings;
        let fills = (self.obstacles.start()).saturating_add(settings.missing_floors(&self.terrain));
        let reason = if fills > self.open.list.len() {
            return Err(GenerateError::TooFewOpenCells {
                open: self.open.list.len(),
            });
        } else if fills + self.roles.len() > self.floor.list.len() {
            "there is too little ice for the pieces and the obstacles"
        } else if (1..self.shown.gems().len()).contains(&settings.gems) {
            "the room shows more gems than were asked for"
        } else {
            // Whatever else is wrong with the room is wrong wherever the pieces go.
            let places = Vec::from_iter(
                self.floor.list[..self.roles.len()]
                    .iter()
                    .map(|it| it.coord()),
            );
            let setup = self.setup(&places);
            let puzzle = Puzzle::from_setup(self.terrain.clone(), &setup, settings.rules.clone());
            return puzzle.map(drop).map_err(GenerateError::Rules);
        };
        Err(GenerateError::Impossible { reason })
    }

    pub(super) fn has_one_layout(&self) -> bool {
        let may_fill = *self.obstacles.end() > 0 || self.fillings.len() > 1;
        self.roles.is_empty() && (self.open.list.is_empty() || !may_fill)
    }

    pub(super) fn puzzle(&self, draft: &Draft, rules: Rules) -> Puzzle {
        let mut terrain = self.terrain.clone();
        for &(cell, filling) in &draft.fills {
            fill(&mut terrain, cell, filling);
        }
        Puzzle::unchecked(terrain, &self.setup(&draft.places), rules)
    }

    /// What is shown, and each role on its place.
    fn setup(&self, places: &[Coord]) -> Setup {
        let and_placed = |shown: &[Coord], wanted: Role| {
            let placed = self
                .roles
                .iter()
                .zip(places)
                .filter(|&(&role, _)| role == wanted);
            Vec::from_iter(shown.iter().chain(placed.map(|(_, cell)| cell)).copied())
        };
        let robots = self.shown.robots();
        let setup = if self.settings.rules.tilt() {
            let (red, blue) = robots.split_at(self.shown.red_marbles());
            let red = and_placed(red, Role::RedMarble);
            Setup::new().with_marbles(red, and_placed(blue, Role::Robot))
        } else {
            Setup::new().with_robots(and_placed(robots, Role::Robot))
        };
        (setup.with_goals(and_placed(self.shown.goals(), Role::Goal)))
            .with_gems(and_placed(self.shown.gems(), Role::Gem))
    }
}

fn roles(settings: &Generator, shown: &Setup) -> Vec<Role> {
    let reds = usize::from(settings.rules.tilt() && shown.red_marbles() == 0);
    let robots = settings
        .robots()
        .saturating_sub(shown.robots().len() + reds);
    let goals = usize::from(shown.goals().is_empty() && !settings.rules.paint());
    let gems = settings.gems.saturating_sub(shown.gems().len());
    let counts = [
        (Role::RedMarble, reds),
        (Role::Robot, robots),
        (Role::Goal, goals),
        (Role::Gem, gems),
    ];
    counts
        .into_iter()
        .flat_map(|(role, count)| repeat_n(role, count))
        .collect()
}

fn bare_ice(terrain: &Terrain, shown: &Setup, rules: &Rules) -> BitGrid {
    let is_ice = |cell| CellKind::at(terrain, cell) == CellKind::Ice;
    let mut ice = BitGrid::from_fn(terrain.size(), is_ice);
    let mirrors = terrain.mirrors().map(|(cell, _)| cell);
    let pieces = [shown.robots(), shown.goals(), shown.gems()]
        .into_iter()
        .flatten()
        .copied();
    let taken = portal_ends(rules).chain(mirrors).chain(pieces);
    for cell in taken.filter(|&cell| terrain.size().contains(cell)) {
        ice.set(cell, false);
    }
    ice
}
