//! Gathers the robots and the goal, and makes a board of them.

use grid_core::Coord;
use slide_model::{MAX_ROBOTS, Puzzle, Rules, Terrain};
use smallvec::SmallVec;

use super::symbol::{Names, Piece, goal_symbol, rank};
use crate::{Board, Error};

/// The robots and the goal found so far.
#[derive(Default)]
pub(crate) struct Pieces {
    /// In index order.
    robots: SmallVec<[(u8, Coord); MAX_ROBOTS]>,
    /// Robots that have no name yet, each with its place in their order.
    unnamed: Vec<(usize, Coord)>,
    goal: Option<Coord>,
}

impl Pieces {
    #[inline]
    pub(crate) fn add(&mut self, piece: Piece, cell: Coord, rules: &Rules) -> Result<(), Error> {
        let repeated = |symbol, first| {
            Err(Error::Repeated {
                symbol,
                cell,
                first,
            })
        };
        match piece {
            Piece::Goal => match self.goal {
                Some(first) => return repeated(goal_symbol(rules), first),
                None => self.goal = Some(cell),
            },
            Piece::Robot(name) => match self.search(name) {
                Ok(robot) => return repeated(name.into(), self.robots[robot].1),
                Err(robot) => self.robots.insert(robot, (name, cell)),
            },
            // One too many is enough for the error.
            Piece::Unnamed(_) if self.unnamed.len() > MAX_ROBOTS => {}
            Piece::Unnamed(place) => self.unnamed.push((place, cell)),
        }
        Ok(())
    }

    /// Adds pieces that are given beside the board, which must not show any of their kind.
    pub(crate) fn add_unshown(
        &mut self,
        robots: &[Coord],
        goal: Option<Coord>,
    ) -> Result<(), Error> {
        let named = self.robots.iter().map(|&(_, cell)| cell);
        let robot = named
            .chain(self.unnamed.iter().map(|&(_, cell)| cell))
            .next();
        if let (Some(cell), [_, ..]) = (robot, robots) {
            return Err(Error::ShownAndGiven {
                what: "a robot",
                cell,
            });
        } else if let (Some(cell), Some(_)) = (self.goal, goal) {
            return Err(Error::ShownAndGiven {
                what: "a goal",
                cell,
            });
        }
        self.unnamed.extend(robots.iter().copied().enumerate());
        self.goal = self.goal.or(goal);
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

    pub(crate) fn finish(mut self, terrain: Terrain, rules: Rules) -> Result<Board, Error> {
        self.name_robots(&rules);
        let missing = |symbol| Error::Missing {
            symbol,
            is_tilt: rules.tilt(),
        };
        if self.robots.is_empty() || rules.tilt() && self.search(b'R').is_err() {
            return Err(missing('R'));
        } else if rules.tilt() && self.search(b'B').is_err() {
            return Err(missing('B'));
        }
        let goal = self.goal.ok_or_else(|| missing(goal_symbol(&rules)))?;
        let cells: SmallVec<[_; MAX_ROBOTS]> = self.robots.iter().map(|&(_, cell)| cell).collect();
        let puzzle = Puzzle::new(terrain, &cells, goal, rules)?;
        let names =
            std::array::from_fn(|robot| self.robots.get(robot).map_or(b'_', |&(name, _)| name));
        Ok(Board {
            puzzle,
            names: Names(names),
        })
    }
}
