#![allow(dead_code, unreachable_pub)]

pub mod naive;

pub use grid_core::SplitMix64;
use slide_search::{Coord, Dir, Mirror, Puzzle, Rules, Size, Slant, Surface, Target, Terrain};

/// The kind of random puzzle to draw. Shares are in percent of the cells.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub rows: usize,
    pub cols: usize,
    pub robots: usize,
    pub obstacles: usize,
    pub walls: usize,
    pub mirrors: usize,
    pub ground: usize,
    pub pits: usize,
    pub rules: Rules,
}

impl Recipe {
    /// A board of up to `side` by `side` with obstacles, walls or both, and a random target.
    pub fn small(random: &mut SplitMix64, side: usize, robots: usize) -> Self {
        let rows = 1 + random.below(side);
        let cols = (1 + random.below(side)).max((robots + 2).div_ceil(rows));
        let target = match random.below(4) {
            0 => Target::Any,
            _ => Target::Robot(random.below(robots)),
        };
        Self {
            rows,
            cols,
            robots,
            obstacles: [0, 8, 20][random.below(3)],
            walls: [0, 12, 30][random.below(3)],
            mirrors: 0,
            ground: 0,
            pits: 0,
            rules: Rules::default().with_target(target),
        }
    }

    /// Adds a random mix of ground, pits, mirrors and every rule but tilt and `max_moves`.
    pub fn mixed(self, random: &mut SplitMix64) -> Self {
        let mut one_in = |odds| random.below(odds) == 0;
        let rules = self
            .rules
            .with_must_turn(one_in(4))
            .with_strict_turn(one_in(3))
            .with_no_rebound(one_in(4));
        Self {
            rules: rules.with_goal_stops(one_in(3)).with_open_edges(one_in(4)),
            mirrors: [0, 0, 0, 15][random.below(4)],
            ground: [0, 10, 40][random.below(3)],
            pits: [0, 0, 8][random.below(3)],
            ..self
        }
    }

    pub fn draw(&self, random: &mut SplitMix64) -> Puzzle {
        let size = Size::new(self.rows, self.cols).unwrap();
        let mut cells: Vec<Coord> = size.cells().collect();
        random.shuffle(&mut cells);
        let robots = &cells[..self.robots];
        // Now and then a robot starts on the goal.
        let goal = cells[if random.below(20) == 0 {
            0
        } else {
            self.robots
        }];

        let mut terrain = Terrain::new(size);
        for &cell in &cells[self.robots + 1..] {
            if random.below(100) < self.obstacles {
                terrain.set_obstacle(cell, true);
            } else if random.below(100) < self.mirrors {
                let mut mirror = Mirror::new([Slant::Rising, Slant::Falling][random.below(2)]);
                mirror.passes = Some(random.below(2 * self.robots)).filter(|&r| r < self.robots);
                terrain.set_mirror(cell, Some(mirror));
            } else if self.pits > 0 && random.below(100) < self.pits {
                terrain.set_surface(cell, Surface::Pit);
            }
        }
        for &cell in cells.iter().filter(|_| self.ground > 0) {
            if random.below(100) < self.ground {
                terrain.set_surface(cell, Surface::Ground);
            }
        }
        for &cell in &cells {
            if random.below(100) < self.walls {
                terrain.set_wall(cell, Dir::ALL[random.below(4)], true);
            }
        }
        Puzzle::new(terrain, robots, goal, self.rules.clone()).unwrap()
    }
}
