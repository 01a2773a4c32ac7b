use alloc::boxed::Box;
use core::ops::Range;

use grid_core::{BitGrid, Budget, Coord, Dir, GaveUp, SplitMix64, Spot};
use slide_model::{
    CellKind, ClassicBoard, MAX_ROBOTS, Piece, Position, Puzzle, Rules, Setup, Terrain, move_goal,
};
use smallvec::SmallVec;

use super::fitness::Fitness;
use super::{Generator, gems, maze};

/// A first candidate has from this share of obstacles to just under this share, in percent.
const OBSTACLES: Range<usize> = 12..26;
pub(super) const CELLS_PER_WORK: u64 = 16;
/// A change is one of this many. The first few move a robot, one for each up to `ROBOT_CHANGES`;
/// the last `GOAL_CHANGES` move the goal; the rest add or remove obstacles.
const CHANGES: usize = 16;
const ROBOT_CHANGES: usize = 4;
const GOAL_CHANGES: usize = 4;
/// One in this many changes of obstacles is of two at once, and one in this many is anywhere.
const DOUBLE_ODDS: usize = 4;
const ANYWHERE_ODDS: usize = 8;
/// A robot that is not put anywhere goes up to this many cells away.
const NEARBY: usize = 4;
/// The goal goes up to this many random moves further, for each robot.
const FURTHER_MOVES: usize = 3;
/// One in this many changes of a level with gems moves one.
const GEM_ODDS: usize = 3;

/// A level being worked on, and the random changes that it can take. It is always a valid puzzle.
pub(super) struct Candidate {
    pub(super) puzzle: Puzzle,
    /// On a board of the physical game only the robots move.
    is_classic: bool,
    /// What a cell can be changed to.
    fillings: SmallVec<[CellKind; 3]>,
    /// The moves asked for.
    moves: usize,
}

/// What it takes to undo a change.
pub(super) enum Change {
    InPlace {
        start: Position,
        goal: Spot,
        /// Each cell that was changed, with what it held.
        flipped: SmallVec<[(Coord, CellKind); 2]>,
    },
    /// The gems have changed, which takes a new puzzle. This is the old one.
    Replaced(Box<Puzzle>),
}

impl Candidate {
    pub(super) fn new(
        settings: &Generator,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = settings.size;
        let mut cells: SmallVec<[Coord; MAX_ROBOTS + 1]> = SmallVec::new();
        let terrain = if settings.is_classic {
            let (terrain, goal) = super::classic::setting(settings, random, budget)?;
            cells.push(goal);
            terrain
        } else {
            budget.spend(size.area() as u64 / CELLS_PER_WORK)?;
            let percent = OBSTACLES.start + random.below(OBSTACLES.len());
            Terrain::from_obstacles(BitGrid::from_fn(size, |_| random.below(100) < percent))
        };

        // The goal, and then the robots.
        while cells.len() <= settings.robots() {
            let cell = size.coord(random.below(size.area()));
            if !(cells.contains(&cell) || settings.is_classic && is_off_limits(&terrain, cell)) {
                cells.push(cell);
            }
        }
        let setup = Setup::new()
            .with_goals([cells[0]])
            .with_robots(cells[1..].iter().copied());
        let puzzle = Puzzle::unchecked(terrain, &setup, settings.rules.clone());
        let mut candidate = Self {
            puzzle,
            is_classic: settings.is_classic,
            fillings: settings.fillings().collect(),
            moves: settings.moves,
        };
        if settings.rules.paint() {
            candidate.puzzle = maze::solid(settings, &cells[1..]);
            return Ok(candidate);
        }
        for cell in cells.into_iter().chain(portal_ends(&settings.rules)) {
            candidate.fill(cell, CellKind::Ice);
        }
        if candidate.fillings.len() > 1 {
            for cell in candidate.puzzle.terrain.obstacles().clone().iter() {
                candidate.fill(cell, candidate.any_filling(random));
                budget.poll_after(1)?;
            }
        }
        if settings.gems > 0 {
            budget.spend(settings.moves as u64)?;
            candidate.puzzle = gems::scattered(settings, &candidate.puzzle, random);
        }
        Ok(candidate)
    }

    /// Makes one random change, mostly where `fitness` says that it will matter.
    pub(super) fn change(&mut self, fitness: &Fitness, random: &mut SplitMix64) -> Change {
        let has_gems = self.puzzle.gems().next().is_some();
        let replacement = if self.puzzle.rules.paint() {
            maze::changed(&self.puzzle, &fitness.stops, &self.fillings, random)
        } else if has_gems && random.below(GEM_ODDS) == 0 {
            gems::with_one_moved(&self.puzzle, self.moves, random)
        } else {
            return self.change_in_place(fitness, random);
        };
        Change::Replaced(Box::new(core::mem::replace(&mut self.puzzle, replacement)))
    }

    fn change_in_place(&mut self, fitness: &Fitness, random: &mut SplitMix64) -> Change {
        let start = self.puzzle.start.clone();
        let goal = Spot::of(self.puzzle.goal());
        let mut flipped = SmallVec::new();
        let choice = random.below(CHANGES);
        if self.is_classic {
            self.move_robot(random);
        } else if let Some(route) = fitness
            .route
            .as_ref()
            .filter(|route| route.is_empty() || choice >= CHANGES - GOAL_CHANGES)
        {
            let end = route
                .iter()
                .fold(self.puzzle.start.clone(), |position, next| {
                    self.puzzle.after(&position, next)
                });
            self.push_goal_further(end, random);
        } else if choice < self.puzzle.robot_count().min(ROBOT_CHANGES) {
            self.move_robot(random);
        } else {
            for _ in 0..1 + usize::from(random.below(DOUBLE_ODDS) == 0) {
                let cell = self.cell_in_the_way(&fitness.stops, random);
                if self.is_vacant(cell) {
                    let before = self.filling(cell);
                    self.fill(
                        cell,
                        if before == CellKind::Ice {
                            self.any_filling(random)
                        } else {
                            CellKind::Ice
                        },
                    );
                    flipped.push((cell, before));
                }
            }
        }
        Change::InPlace {
            start,
            goal,
            flipped,
        }
    }

    pub(super) fn undo(&mut self, change: Change) {
        match change {
            Change::Replaced(old) => self.puzzle = *old,
            Change::InPlace {
                start,
                goal,
                flipped,
            } => {
                self.puzzle.start = start;
                move_goal(&mut self.puzzle, goal);
                for (cell, before) in flipped.into_iter().rev() {
                    self.fill(cell, before);
                }
            }
        }
    }

    fn random_cell(&self, random: &mut SplitMix64) -> Coord {
        let size = self.puzzle.terrain.size();
        size.coord(random.below(size.area()))
    }

    /// Whether `cell` is in play, and holds no robot, goal, gem or portal.
    fn is_vacant(&self, cell: Coord) -> bool {
        self.puzzle.terrain.size().contains(cell)
            && cell != self.puzzle.goal()
            && (self.puzzle.robots().chain(self.puzzle.gems())).all(|taken| taken != cell)
            && !is_portal_end(&self.puzzle.rules, cell)
            && !(self.is_classic && is_off_limits(&self.puzzle.terrain, cell))
    }

    /// Whether a robot or the goal may be put on `cell`. They keep to ice, so that a level can be
    /// written with one character a cell.
    fn has_room(&self, cell: Coord) -> bool {
        self.is_vacant(cell) && self.filling(cell) == CellKind::Ice
    }

    fn filling(&self, cell: Coord) -> CellKind {
        CellKind::at(&self.puzzle.terrain, cell)
    }

    fn fill(&mut self, cell: Coord, filling: CellKind) {
        fill(&mut self.puzzle.terrain, cell, filling);
    }

    /// With no choice it draws nothing, which the bytes of levels without ground or pits rest on.
    fn any_filling(&self, random: &mut SplitMix64) -> CellKind {
        match self.fillings[..] {
            [only] => only,
            ref all => all[random.below(all.len())],
        }
    }

    /// A cell that a slide from one of `stops` starts on, crosses or is stopped by.
    fn cell_in_the_way(&self, stops: &[Spot], random: &mut SplitMix64) -> Coord {
        let Some(from) = pick(stops, random).filter(|_| random.below(ANYWHERE_ODDS) != 0) else {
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
                .steps(Dir::ALL[random.below(4)], 1 + random.below(NEARBY) as i32),
        };
        if self.has_room(cell) {
            self.puzzle.start.pieces_mut()[robot] = Piece::new(Spot::of(cell), piece.axes_left());
        }
    }

    /// Plays on at random from `position`, and puts the goal where a target last stopped.
    fn push_goal_further(&mut self, mut position: Position, random: &mut SplitMix64) {
        // Marbles stop rolling once red is in the hole, so the hole has to go first.
        let goal = Spot::of(self.puzzle.goal());
        move_goal(&mut self.puzzle, Spot(u32::MAX));
        let mut last_stop = None;
        for _ in 0..1 + random.below(FURTHER_MOVES * self.puzzle.robot_count()) {
            let moves: SmallVec<[_; 16]> = self.puzzle.moves(&position).collect();
            let Some(next) = pick(&moves, random) else {
                break;
            };
            position = self.puzzle.after(&position, &next);
            if self.puzzle.targets().contains(&next.robot()) {
                last_stop = Some(next.to());
            }
        }
        move_goal(&mut self.puzzle, goal);
        match last_stop {
            Some(cell) if self.has_room(cell) => move_goal(&mut self.puzzle, Spot::of(cell)),
            _ => self.move_robot(random),
        }
    }
}

pub(super) fn fill(terrain: &mut Terrain, cell: Coord, filling: CellKind) {
    terrain.set_obstacle(cell, filling == CellKind::Obstacle);
    terrain.set_surface(cell, filling.surface());
}

pub(super) fn portal_ends(rules: &Rules) -> impl Iterator<Item = Coord> {
    rules.portals().iter().flat_map(|it| [it.from, it.to])
}

pub(super) fn is_portal_end(rules: &Rules, cell: Coord) -> bool {
    portal_ends(rules).any(|end| end == cell)
}

/// Whether no robot may start on this cell of a classic board.
fn is_off_limits(terrain: &Terrain, cell: Coord) -> bool {
    ClassicBoard::is_centre(cell) || terrain.mirror(cell).is_some()
}

pub(super) fn pick<T: Copy>(items: &[T], random: &mut SplitMix64) -> Option<T> {
    items.get(random.below(items.len())).copied()
}
