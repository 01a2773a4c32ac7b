//! Turns symbols into a terrain and the pieces on it.

use grid_core::bits::{self, WORD_BITS};
use slide_search::{BitGrid, Coord, MAX_ROBOTS, Puzzle, Rules, Size, SizeError, Terrain};
use smallvec::SmallVec;

use crate::format::symbol::{Names, Symbol, goal_symbol, rank};
use crate::{Board, Error};

/// The robots and the goal found so far.
#[derive(Default)]
pub(crate) struct Pieces {
    /// In index order.
    robots: SmallVec<[(u8, Coord); MAX_ROBOTS]>,
    goal: Option<Coord>,
}

/// Reads many cells at a time. `None` means that [`Pieces::fault_in`] will find a fault.
pub(crate) fn ascii_rows<S: AsRef<str>>(rows: &[S], rules: &Rules) -> Option<(Terrain, Pieces)> {
    let size = Size::new(rows.len(), rows.first()?.as_ref().len()).ok()?;
    let (mut pieces, mut is_sound) = (Pieces::default(), true);
    let obstacles = BitGrid::from_row_words(size, |row, obstacles| {
        let bytes = rows[row].as_ref().as_bytes();
        is_sound &= bytes.len() == size.cols();
        for (index, (chunk, obstacles)) in bytes.chunks(WORD_BITS).zip(obstacles).enumerate() {
            let [dots, letters, hashes] = bits::byte_masks(chunk, *b".D#");
            *obstacles = letters | hashes;
            for bit in
                bits::word_ones(!(dots | *obstacles) & usize::MAX >> (WORD_BITS - chunk.len()))
            {
                let cell = Coord::new(row as i32, (index * WORD_BITS + bit) as i32);
                match is_sound.then(|| pieces.read(chunk[bit].into(), cell, rules)) {
                    Some(Ok(is_obstacle)) => *obstacles |= usize::from(is_obstacle) << bit,
                    _ => is_sound = false,
                }
            }
        }
    });
    is_sound.then(|| (Terrain::from_obstacles(obstacles), pieces))
}

impl Pieces {
    /// The first fault in rows that [`ascii_rows`] refused.
    #[cold]
    pub(crate) fn fault_in<S: AsRef<str>>(rows: &[S], rules: &Rules) -> Error {
        let (mut pieces, cells_in) = (Self::default(), |row: &S| row.as_ref().chars().count());
        let expected = rows.first().map_or(0, cells_in);
        let checked = rows.iter().enumerate().try_for_each(|(row, text)| {
            let found = cells_in(text);
            Size::new(rows.len(), found.max(1))?;
            if found != expected {
                return Err(Error::Ragged {
                    row,
                    found,
                    expected,
                });
            }
            text.as_ref()
                .chars()
                .zip(0..)
                .try_for_each(|(symbol, col)| {
                    pieces
                        .read(symbol, Coord::new(row as i32, col), rules)
                        .map(drop)
                })
        });
        checked.err().unwrap_or(Error::Size(SizeError::Empty))
    }

    pub(crate) fn from_symbols<S: AsRef<str>>(
        size: Size,
        mut symbol: impl FnMut(Coord) -> S,
        rules: &Rules,
    ) -> Result<(Terrain, Self), Error> {
        let (mut pieces, mut fault) = (Self::default(), None);
        let obstacles = BitGrid::from_fn(size, |cell| {
            let read = fault
                .is_none()
                .then(|| match symbol(cell).as_ref().as_bytes() {
                    [] => Ok(false),
                    &[byte] => pieces.read(byte.into(), cell, rules),
                    word => Err(Error::unknown(&String::from_utf8_lossy(word), cell, rules)),
                });
            read.is_some_and(|read| read.map_err(|error| fault = Some(error)) == Ok(true))
        });
        fault.map_or_else(|| Ok((Terrain::from_obstacles(obstacles), pieces)), Err)
    }

    /// Takes in one symbol, and says whether it is an obstacle.
    #[inline]
    pub(crate) fn read(&mut self, symbol: char, cell: Coord, rules: &Rules) -> Result<bool, Error> {
        let repeated = |symbol, first| {
            Err(Error::Repeated {
                symbol,
                cell,
                first,
            })
        };
        match Symbol::read(symbol, rules) {
            Some(Symbol::Floor) => {}
            Some(Symbol::Obstacle) => return Ok(true),
            Some(Symbol::Goal) => match self.goal {
                Some(first) => return repeated(goal_symbol(rules), first),
                None => self.goal = Some(cell),
            },
            Some(Symbol::Robot(name)) => match self.search(name) {
                Ok(robot) => return repeated(name.into(), self.robots[robot].1),
                Err(robot) => self.robots.insert(robot, (name, cell)),
            },
            None => return Err(Error::unknown(symbol.encode_utf8(&mut [0; 4]), cell, rules)),
        }
        Ok(false)
    }

    /// The index of the robot called `name`, or else the index that it would get.
    pub(crate) fn search(&self, name: u8) -> Result<usize, usize> {
        self.robots
            .binary_search_by_key(&rank(name), |&(name, _)| rank(name))
    }

    pub(crate) fn finish(self, terrain: Terrain, rules: Rules) -> Result<Board, Error> {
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
