use grid_core::{BitGrid, Budget, Coord, Dir, GaveUp, SplitMix64};
use smallvec::SmallVec;

use super::Generator;
use super::judge::Grade;
use crate::position::{Piece, Position};
use crate::spot::Spot;
use crate::{ClassicBoard, MAX_ROBOTS, Puzzle, Terrain};

/// A level being worked on, and the random changes that it can take. It is always a valid puzzle.
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    /// On a board of the physical game only the robots move.
    is_classic: bool,
}

/// What it takes to undo a change.
pub(super) struct Change {
    start: Position,
    goal: Spot,
    flipped: SmallVec<[Coord; 2]>,
}

impl Draft {
    pub(super) fn new(
        settings: &Generator,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = settings.size;
        let mut cells: SmallVec<[Coord; MAX_ROBOTS + 1]> = SmallVec::new();
        let mut terrain = if settings.is_classic {
            let (terrain, goal) = super::physical::setting(settings, random, budget)?;
            cells.push(goal);
            terrain
        } else {
            budget.spend(size.area() as u64 / 16)?;
            let percent = 12 + random.below(14);
            Terrain::from_obstacles(BitGrid::from_fn(size, |_| random.below(100) < percent))
        };

        // The goal, and then the robots.
        while cells.len() <= settings.robots() {
            let cell = size.coord(random.below(size.area()));
            if !(cells.contains(&cell) || settings.is_classic && ClassicBoard::is_centre(cell)) {
                terrain.set_obstacle(cell, false);
                cells.push(cell);
            }
        }
        let puzzle = Puzzle::unchecked(terrain, &cells[1..], cells[0], settings.rules.clone());
        Ok(Self {
            puzzle,
            is_classic: settings.is_classic,
        })
    }

    /// Makes one random change, mostly where `grade` says that it will matter.
    pub(super) fn change(&mut self, grade: &Grade, random: &mut SplitMix64) -> Change {
        let mut change = Change {
            start: self.puzzle.start,
            goal: self.puzzle.goal,
            flipped: SmallVec::new(),
        };
        let choice = random.below(16);
        if self.is_classic {
            self.move_robot(random);
        } else if let Some(route) = grade
            .route
            .as_ref()
            .filter(|route| route.is_empty() || choice >= 12)
        {
            let end = route
                .iter()
                .fold(self.puzzle.start, |position, next| position.after(next));
            self.push_goal_further(end, random);
        } else if choice < self.puzzle.robot_count().min(4) {
            self.move_robot(random);
        } else {
            for _ in 0..1 + usize::from(random.below(4) == 0) {
                let cell = self.cell_in_the_way(&grade.stops, random);
                if self.is_vacant(cell) {
                    self.flip(cell);
                    change.flipped.push(cell);
                }
            }
        }
        change
    }

    pub(super) fn undo(&mut self, change: Change) {
        (self.puzzle.start, self.puzzle.goal) = (change.start, change.goal);
        change.flipped.into_iter().for_each(|cell| self.flip(cell));
    }

    fn random_cell(&self, random: &mut SplitMix64) -> Coord {
        let size = self.puzzle.terrain.size();
        size.coord(random.below(size.area()))
    }

    /// Whether `cell` is in play, and holds no robot and no goal.
    fn is_vacant(&self, cell: Coord) -> bool {
        self.puzzle.terrain.size().contains(cell)
            && cell != self.puzzle.goal()
            && self.puzzle.robots().all(|robot| robot != cell)
            && !(self.is_classic && ClassicBoard::is_centre(cell))
    }

    fn flip(&mut self, cell: Coord) {
        let was_obstacle = self.puzzle.terrain.obstacles().contains(cell);
        self.puzzle.terrain.set_obstacle(cell, !was_obstacle);
    }

    /// A cell that a slide from one of `stops` starts on, crosses or is stopped by.
    fn cell_in_the_way(&self, stops: &[Spot], random: &mut SplitMix64) -> Coord {
        let Some(from) = pick(stops, random).filter(|_| random.below(8) != 0) else {
            return self.random_cell(random);
        };
        let dir = Dir::ALL[random.below(4)];
        let free = self
            .puzzle
            .terrain
            .obstacles()
            .free_steps(from.coord(), dir);
        from.coord().steps(dir, random.below(free + 2) as i32)
    }

    fn move_robot(&mut self, random: &mut SplitMix64) {
        let robot = random.below(self.puzzle.robot_count());
        let piece = self.puzzle.start.pieces()[robot];
        let cell = match random.below(2) {
            0 => self.random_cell(random),
            _ => piece
                .spot()
                .coord()
                .steps(Dir::ALL[random.below(4)], 1 + random.below(4) as i32),
        };
        if self.is_vacant(cell) && self.puzzle.terrain.can_hold(cell) {
            self.puzzle.start.pieces_mut()[robot] = Piece::new(Spot::new(cell), piece.owed());
        }
    }

    /// Plays on at random from `position`, and puts the goal where a target last stopped.
    fn push_goal_further(&mut self, mut position: Position, random: &mut SplitMix64) {
        // Marbles stop rolling once red is in the hole, so the hole has to go first.
        let goal = core::mem::replace(&mut self.puzzle.goal, Spot(u32::MAX));
        let mut last_stop = None;
        for _ in 0..1 + random.below(3 * self.puzzle.robot_count()) {
            let moves: SmallVec<[_; 16]> = self.puzzle.moves(position).collect();
            let Some(next) = pick(&moves, random) else {
                break;
            };
            position = position.after(&next);
            if self.puzzle.targets().contains(&next.robot()) {
                last_stop = Some(next.to());
            }
        }
        self.puzzle.goal = goal;
        match last_stop {
            Some(cell) if self.is_vacant(cell) => self.puzzle.goal = Spot::new(cell),
            _ => self.move_robot(random),
        }
    }
}

fn pick<T: Copy>(items: &[T], random: &mut SplitMix64) -> Option<T> {
    items.get(random.below(items.len())).copied()
}
