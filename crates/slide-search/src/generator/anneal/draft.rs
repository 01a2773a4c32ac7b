//! A level being worked on, and the random changes that it can take.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, Dir, GaveUp, SplitMix64};
use slide_model::CellKind;

use super::appraise::Appraisal;
use super::plan::{Plan, Role};
use crate::generator::candidate::pick;

/// A first draft fills this share of the open cells, in percent, unless a number was asked for.
const FIRST_FILLS: usize = 12;
/// On a large board nearly all of those would be idle, so a tidy level starts with no more than this.
const FIRST_FILLS_PER_MOVE: usize = 4;
/// After each change, another follows once in so many times.
const ANOTHER_ODDS: usize = 3;
/// One in this many cells is picked with no regard to the slides.
const ANYWHERE_ODDS: usize = 10;

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    /// The open cells that are filled.
    pub(super) fills: Vec<(Coord, CellKind)>,
    /// A cell for each of the plan's roles.
    pub(super) places: Vec<Coord>,
}

impl Draft {
    pub(super) fn random(
        plan: &Plan,
        moves: usize,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        budget.spend(plan.floor.list.len() as u64)?;
        let mut floor = plan.floor.list.clone();
        random.shuffle(&mut floor);
        let mut floor = floor.into_iter().map(|spot| spot.coord());
        let places = floor.by_ref().take(plan.roles.len()).collect();
        let usual = match plan.open.list.len() {
            // Few random boards can be painted, so a maze starts solid and is dug out.
            all if plan.settings.rules.paint() => all,
            all if plan.settings.is_tidy => {
                (all * FIRST_FILLS / 100).min(moves.saturating_mul(FIRST_FILLS_PER_MOVE))
            }
            all => all * FIRST_FILLS / 100,
        };
        let count = usual.clamp(*plan.obstacles.start(), *plan.obstacles.end());
        let open = floor.filter(|&cell| plan.open.grid.contains(cell));
        let fills = open
            .take(count)
            .map(|cell| (cell, CellKind::Obstacle))
            .collect();
        Ok(Self { fills, places })
    }

    /// The same with a change or a few, mostly where its `appraisal` says that they will matter.
    pub(super) fn changed(
        &self,
        plan: &Plan,
        appraisal: &Appraisal,
        random: &mut SplitMix64,
    ) -> Self {
        let mut change = Change {
            draft: self.clone(),
            plan,
            appraisal,
            random,
        };
        loop {
            change.make_one();
            if change.random.below(ANOTHER_ODDS) != 0 {
                return change.draft;
            }
        }
    }

    fn is_vacant(&self, cell: Coord) -> bool {
        !self.places.contains(&cell) && self.fills.iter().all(|&(filled, _)| filled != cell)
    }
}

struct Change<'a> {
    draft: Draft,
    plan: &'a Plan<'a>,
    appraisal: &'a Appraisal,
    random: &'a mut SplitMix64,
}

impl Change<'_> {
    fn make_one(&mut self) {
        match self.random.below(16) {
            0..3 if !self.plan.roles.is_empty() => self.move_piece(),
            3..7 if self.plan.settings.rules.paint() => self.dig(),
            3 if !self.appraisal.idle.is_empty() => self.remove_idle(),
            7..9 => self.nudge(),
            9..11 => self.remove(),
            11..13 => {
                self.remove();
                self.add();
            }
            _ => self.add(),
        }
    }

    fn add(&mut self) {
        let cell = self.cell_in_the_way();
        if self.may_fill(cell) {
            let filling = pick(&self.plan.fillings, self.random);
            self.draft
                .fills
                .extend(filling.map(|filling| (cell, filling)));
        }
    }

    fn remove(&mut self) {
        if !self.draft.fills.is_empty() {
            self.draft
                .fills
                .swap_remove(self.random.below(self.draft.fills.len()));
        }
    }

    /// Takes away one idle obstacle, or many at once. Not all can go: some keep a piece from setting off.
    fn remove_idle(&mut self) {
        let idle = &self.appraisal.idle;
        let count = (idle.len() >> self.random.below(1 + idle.len().ilog2() as usize)).max(1);
        let removed = &idle[self.random.below(1 + idle.len() - count)..][..count];
        (self.draft.fills).retain(|(cell, _)| removed.binary_search(cell).is_err());
    }

    fn nudge(&mut self) {
        let index = self.random.below(self.draft.fills.len());
        let dir = self.any_dir();
        let moved = self.draft.fills.get(index).map(|&(cell, _)| cell.step(dir));
        if let Some(cell) = moved.filter(|&cell| self.may_fill(cell)) {
            self.draft.fills[index].0 = cell;
        }
    }

    /// Clears a straight corridor from a stop.
    fn dig(&mut self) {
        let from = self.any_stop();
        let dir = self.any_dir();
        let end = from.steps(
            dir,
            1 + self.random.below(self.room_ahead(from, dir)) as i32,
        );
        let is_dug = |cell: Coord| {
            from.dir_to(cell) == Some(dir) && (from.min(end)..=from.max(end)).contains(&cell)
        };
        self.draft.fills.retain(|&(cell, _)| !is_dug(cell));
    }

    fn move_piece(&mut self) {
        let index = self.random.below(self.plan.roles.len());
        let cell = match self.plan.roles[index] {
            Role::Goal if !self.plan.settings.rules.tilt() => self.far_stop(),
            Role::Goal | Role::Gem => self.cell_in_the_way(),
            Role::Robot | Role::RedMarble => match self.random.below(3) {
                0 => self.any_cell(),
                1 => self.cell_in_the_way(),
                _ => self.cell_in_line_with(self.draft.places[index]),
            },
        };
        if self.plan.floor.grid.contains(cell) && self.draft.is_vacant(cell) {
            self.draft.places[index] = cell;
        }
    }

    fn may_fill(&self, cell: Coord) -> bool {
        self.plan.open.grid.contains(cell) && self.draft.is_vacant(cell)
    }

    /// A stop that takes many moves to reach, or where one more slide from there would end.
    fn far_stop(&mut self) -> Coord {
        let stops = &self.appraisal.stops;
        let far = pick(&stops[stops.len() * 3 / 4..], self.random).unwrap_or_default();
        let dir = self.any_dir();
        let mut steps = self.room_ahead(far, dir) as i32;
        for &(cell, _) in self
            .draft
            .fills
            .iter()
            .filter(|it| far.dir_to(it.0) == Some(dir))
        {
            steps = steps.min((cell.row - far.row + cell.col - far.col).abs() - 1);
        }
        far.steps(dir, steps * self.random.below(2) as i32)
    }

    fn cell_in_the_way(&mut self) -> Coord {
        if self.random.below(ANYWHERE_ODDS) == 0 {
            return self.any_cell();
        }
        let from = self.any_stop();
        self.cell_in_line_with(from)
    }

    fn cell_in_line_with(&mut self, from: Coord) -> Coord {
        let dir = self.any_dir();
        from.steps(
            dir,
            1 + self.random.below(self.room_ahead(from, dir)) as i32,
        )
    }

    /// The cells from `from` to the room's own obstacles.
    fn room_ahead(&self, from: Coord, dir: Dir) -> usize {
        self.plan.terrain.obstacles().free_steps(from, dir)
    }

    fn any_stop(&mut self) -> Coord {
        pick(&self.appraisal.stops, self.random).unwrap_or_default()
    }

    fn any_cell(&mut self) -> Coord {
        pick(&self.plan.floor.list, self.random).map_or(Coord::default(), |spot| spot.coord())
    }

    fn any_dir(&mut self) -> Dir {
        Dir::ALL[self.random.below(Dir::ALL.len())]
    }
}
