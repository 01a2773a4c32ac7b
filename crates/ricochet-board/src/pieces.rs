//! Gathers the robots, the goals, the gems and the portals, and makes a board of them.

use grid_core::Coord;
use slide_model::{CellKind, MAX_GEMS, MAX_ROBOTS, PortalPair, Puzzle, Rules, Setup, Terrain};
use smallvec::SmallVec;

use super::symbol::{Names, Piece, Symbol, cell_symbol, goal_symbol, rank};
use crate::{Board, Error};

/// What text or a record can be read as: a board, or a room.
pub(crate) trait Readable: Sized {
    fn from_parts(terrain: Terrain, pieces: Pieces, rules: Rules) -> Result<Self, Error>;

    /// Whether `Display` gives these lines.
    fn is_printed_as(&self, lines: &[&str]) -> bool;
}

impl Readable for Board {
    fn from_parts(terrain: Terrain, pieces: Pieces, rules: Rules) -> Result<Self, Error> {
        pieces.finish(terrain, rules)
    }

    fn is_printed_as(&self, lines: &[&str]) -> bool {
        self.to_string().lines().eq(lines.iter().copied())
    }
}

/// What has been found so far. Of what has a limit, one too many is kept, which is enough for the error.
#[derive(Default)]
pub(crate) struct Pieces {
    /// In index order.
    robots: SmallVec<[(u8, Coord); MAX_ROBOTS]>,
    /// Robots that have no name yet, each with its place in their order.
    unnamed: Vec<(usize, Coord)>,
    goals: SmallVec<[Coord; 2]>,
    gems: Vec<Coord>,
    /// For each pair.
    portal_ends: [Vec<Coord>; 2],
    pub(crate) open: Vec<Coord>,
}

impl Pieces {
    /// Adds whatever `symbol` has beside a surface or an obstacle.
    #[inline]
    pub(crate) fn add(&mut self, symbol: Symbol, cell: Coord, rules: &Rules) -> Result<(), Error> {
        match symbol.kind {
            CellKind::Gem if self.gems.len() > MAX_GEMS => {}
            CellKind::Gem => self.gems.push(cell),
            CellKind::Portal(pair) if self.portal_ends[pair as usize].len() > 2 => {}
            CellKind::Portal(pair) => self.portal_ends[pair as usize].push(cell),
            CellKind::Ice | CellKind::Ground | CellKind::Pit | CellKind::Obstacle => {}
        }
        match symbol.piece {
            None => {}
            Some(Piece::Open) => self.open.push(cell),
            Some(Piece::Goal) if !rules.tilt() && self.goals.len() > MAX_ROBOTS => {}
            Some(Piece::Goal) => self.goals.push(cell),
            Some(Piece::Robot(name)) if rules.tilt() => self.add_marble(name, cell),
            Some(Piece::Robot(name)) => match self.search(name) {
                Ok(robot) => {
                    let symbol = name.into();
                    let first = self.robots[robot].1;
                    return Err(Error::Repeated {
                        symbol,
                        cell,
                        first,
                    });
                }
                Err(robot) => self.robots.insert(robot, (name, cell)),
            },
            Some(Piece::Unnamed(_)) if self.unnamed.len() > MAX_ROBOTS => {}
            Some(Piece::Unnamed(place)) => self.unnamed.push((place, cell)),
        }
        Ok(())
    }

    /// Marbles of one colour stay in reading order.
    fn add_marble(&mut self, name: u8, cell: Coord) {
        if self.robots.len() <= MAX_ROBOTS || self.search(name).is_err() {
            let after = (self.robots).partition_point(|&(other, _)| rank(other) <= rank(name));
            self.robots.insert(after, (name, cell));
        }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn has_goal(&self) -> bool {
        !self.goals.is_empty()
    }

    /// Lets a board with no goal have no gem either, as when the last one has been taken.
    #[cfg(feature = "serde")]
    pub(crate) fn allow_no_gems(&mut self) {
        if self.gems.is_empty() {
            self.gems.extend(self.first_robot());
        }
    }

    fn first_robot(&self) -> Option<Coord> {
        let named = self.robots.iter().map(|&(_, cell)| cell);
        named
            .chain(self.unnamed.iter().map(|&(_, cell)| cell))
            .next()
    }

    /// Adds pieces that are given beside the board, which must not show any of their kind.
    pub(crate) fn add_unshown(&mut self, robots: &[Coord], goals: &[Coord]) -> Result<(), Error> {
        if let (Some(cell), [_, ..]) = (self.first_robot(), robots) {
            return Err(Error::ShownAndGiven {
                what: "a robot",
                cell,
            });
        } else if let (&[cell, ..], [_, ..]) = (&self.goals[..], goals) {
            return Err(Error::ShownAndGiven {
                what: "a goal",
                cell,
            });
        }
        self.unnamed.extend(robots.iter().copied().enumerate());
        self.goals.extend_from_slice(goals);
        Ok(())
    }

    /// The index of the robot called `name`, or else the index that it would get.
    pub(crate) fn search(&self, name: u8) -> Result<usize, usize> {
        self.robots
            .binary_search_by_key(&rank(name), |&(name, _)| rank(name))
    }

    /// Gives the unnamed robots the first names that are free.
    pub(crate) fn name_robots(&mut self, rules: &Rules) {
        self.unnamed.sort_by_key(|&(place, _)| place);
        let mut names = match self.unnamed.len() {
            _ if rules.tilt() => &b"RB"[..],
            2.. if self.robots.is_empty() => b"12345678",
            _ => b"R12345678",
        }
        .iter();
        for (_, cell) in std::mem::take(&mut self.unnamed) {
            match names.find_map(|&name| Some((name, self.search(name).err()?))) {
                Some((name, robot)) => self.robots.insert(robot, (name, cell)),
                // There are too many, which the puzzle refuses.
                None => self.robots.push((u8::MAX, cell)),
            }
        }
    }

    pub(crate) fn pair_portals(&self, terrain: &mut Terrain) -> Result<(), Error> {
        for (pair, ends) in PortalPair::BOTH.into_iter().zip(&self.portal_ends) {
            match ends[..] {
                [] => {}
                [one, other] => terrain.set_portal_pair(pair, Some([one, other])),
                [.., cell] => {
                    let symbol = cell_symbol(CellKind::Portal(pair));
                    let is_third = ends.len() > 1;
                    return Err(Error::UnpairedPortal {
                        symbol,
                        cell,
                        is_third,
                    });
                }
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, mut terrain: Terrain, rules: Rules) -> Result<Board, Error> {
        self.pair_portals(&mut terrain)?;
        self.name_robots(&rules);
        let missing = |symbol| Error::Missing {
            symbol,
            is_tilt: rules.tilt(),
        };
        if self.robots.is_empty() || rules.tilt() && self.search(b'R').is_err() {
            return Err(missing('R'));
        }
        match self.goals[..] {
            [] if rules.tilt() || self.gems.is_empty() && !rules.paint() => {
                return Err(missing(goal_symbol(&rules)));
            }
            [first, cell, ..] if self.robots.len() == 1 && !rules.tilt() => {
                let symbol = goal_symbol(&rules);
                return Err(Error::Repeated {
                    symbol,
                    cell,
                    first,
                });
            }
            _ => {}
        }
        let (setup, names) = self.into_setup(&rules);
        let puzzle = Puzzle::from_setup(terrain, &setup, rules)?;
        Ok(Board { puzzle, names })
    }

    /// The robots must have been named.
    pub(crate) fn into_setup(self, rules: &Rules) -> (Setup, Names) {
        let cells = self.robots.iter().map(|&(_, cell)| cell);
        let setup = match self.robots.iter().all(|(name, _)| b"RB".contains(name)) {
            true if rules.tilt() => {
                let reds = self.robots.partition_point(|&(name, _)| name == b'R');
                Setup::new().with_marbles(cells.clone().take(reds), cells.skip(reds))
            }
            _ => Setup::new().with_robots(cells),
        };
        let name = |robot| self.robots.get(robot).map_or(b'_', |&(name, _)| name);
        let names = Names(std::array::from_fn(name));
        (setup.with_goals(self.goals).with_gems(self.gems), names)
    }
}
