#![allow(dead_code, unreachable_pub)]

pub mod naive;

pub use grid_core::SplitMix64;
use slide_search::{
    Coord, Dir, Mirror, Portal, PortalPair, Puzzle, Rules, Setup, Size, Slant, Surface, Target,
    Terrain,
};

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
    /// These are numbers, and each is less if the board has no room.
    pub goals: usize,
    pub gems: usize,
    pub portals: usize,
    pub red_marbles: usize,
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
            goals: 1,
            gems: 0,
            portals: 0,
            red_marbles: 1,
        }
    }

    /// Adds a random mix of ground, pits, mirrors, the rules on turning, a goal that stops and open edges.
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

    /// Adds a random mix of gems, paint, other numbers of goals, portals and edges that wrap.
    pub fn extended(mut self, random: &mut SplitMix64) -> Self {
        self.gems = [0, 0, 1, 3, 5][random.below(5)];
        self.portals = [0, 0, 1, 3][random.below(4)];
        // The naive search keeps each set of painted cells, and every stop makes more of those.
        let most_painted = if self.robots == 1 && self.ground == 0 {
            20
        } else {
            9
        };
        let is_paint = self.rows * self.cols <= most_painted && random.below(3) == 0;
        let wraps = !self.rules.open_edges() && random.below(3) == 0;
        self.rules = self.rules.with_paint(is_paint).with_wrap(wraps);
        self.goals = random
            .below(self.robots + 1)
            .max(usize::from(self.gems == 0 && !is_paint));
        if self.goals > 1 {
            let rules = self.rules.with_target(Target::Robot(0));
            self.rules = rules.with_must_turn(false).with_strict_turn(false);
        }
        self
    }

    /// Tilt, with any mix of marbles and up to three holes.
    pub fn marbles(random: &mut SplitMix64, side: usize, marbles: usize) -> Self {
        Self {
            rules: Rules::default().with_tilt(true),
            goals: 1 + random.below(3),
            red_marbles: 1 + random.below(marbles),
            ..Self::small(random, side, marbles)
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
        let is_plain = |&cell: &Coord| {
            !terrain.obstacles().contains(cell)
                && terrain.mirror(cell).is_none()
                && terrain.surface(cell) != Surface::Pit
        };
        let free = Vec::from_iter(cells[self.robots + 1..].iter().copied().filter(is_plain));
        let goals = [goal]
            .into_iter()
            .chain(free.iter().copied())
            .take(self.goals);
        let setup = match self.rules.tilt() {
            true => {
                let (red, blue) = robots.split_at(self.red_marbles);
                Setup::new().with_marbles(red.to_vec(), blue.to_vec())
            }
            false => Setup::new().with_robots(robots.to_vec()),
        };

        // Gems and portals may share their cells with anything that they can.
        let mut some_of = |count: usize, suits: &dyn Fn(&Coord) -> bool| {
            let mut cells = Vec::from_iter(size.cells().filter(|cell| count > 0 && suits(cell)));
            random.shuffle(&mut cells);
            cells.truncate(count);
            cells
        };
        let is_ice = |&cell: &Coord| {
            robots.contains(&cell)
                || !terrain.obstacles().contains(cell) && terrain.surface(cell) == Surface::Ice
        };
        let gems = some_of(self.gems, &is_ice);
        let mut entries = some_of(self.portals, &is_plain);
        let exits = some_of(self.portals, &is_plain);
        let is_bare = |end: &Coord| terrain.surface(*end) == Surface::Ice && !gems.contains(end);
        if let [_, one, other] = entries[..]
            && [one, other].iter().all(is_bare)
        {
            terrain.set_portal_pair(PortalPair::Second, Some([one, other]));
            entries.truncate(1);
        }
        let portals = entries.into_iter().zip(exits);
        let portals = portals.filter_map(|(from, to)| (from != to).then_some(Portal { from, to }));
        let rules = self.rules.clone().with_portals(portals);
        Puzzle::from_setup(terrain, &setup.with_goals(goals).with_gems(gems), rules).unwrap()
    }
}

/// A small puzzle under any mix of rules.
pub fn any_rules(random: &mut SplitMix64, side: usize) -> Puzzle {
    let robots = 1 + random.below(3);
    let mut recipe = Recipe::small(random, side, robots);
    match random.below(8) {
        0 => recipe = Recipe::marbles(random, side, robots + 1),
        5 | 6 => {
            recipe = Recipe::small(random, side - robots, robots)
                .mixed(random)
                .extended(random)
        }
        1 => recipe.rules = recipe.rules.with_must_turn(true),
        2 => recipe.mirrors = 15,
        3 | 4 => recipe = recipe.mixed(random),
        _ => {}
    }
    recipe.draw(random)
}
