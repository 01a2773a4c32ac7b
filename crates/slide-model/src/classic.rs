use grid_core::{Coord, Dir, Size};

use crate::validate::validate;
use crate::{Mirror, Puzzle, PuzzleError, Slant, Target, Terrain};

const SIDE: i32 = 16;
const SIZE: Size = match Size::new(SIDE as usize, SIDE as usize) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

/// A board of the physical game Ricochet Robots: four of its sixteen quarters.
///
/// Quarters have the numbers that DriftingDroids game IDs give them, 0 to 15. A box holds four
/// faces of each colour, and a quarter's colour is its number modulo 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassicBoard {
    #[doc(hidden)]
    pub quarters: [u8; 4],
}

impl ClassicBoard {
    #[doc(hidden)]
    pub const SIZE: Size = SIZE;

    /// The quarters clockwise from the top left, or `None` if one is over 15.
    pub fn new(quarters: [u8; 4]) -> Option<Self> {
        let exists = |&quarter: &u8| usize::from(quarter) < QUARTERS.len();
        quarters.iter().all(exists).then_some(Self { quarters })
    }

    /// The board whose walls are exactly those of `terrain`, which has nothing else on it.
    /// [`Puzzle::classic_board`] also knows a board with its barriers.
    pub fn recognize(terrain: &Terrain) -> Option<Self> {
        Self::under(terrain).filter(|board| board.terrain() == *terrain)
    }

    /// The board whose walls `terrain` has, among whatever else.
    fn under(terrain: &Terrain) -> Option<Self> {
        // Most boards fail here, before any of the quarters is tried.
        if !terrain.has_wall(Coord::new(SIDE / 2, SIDE / 2), Dir::Up) {
            return None;
        }
        let mut quarters = [0; 4];
        for (corner, quarter) in quarters.iter_mut().enumerate() {
            let fits = |face: &Quarter| {
                face.walls(corner)
                    .all(|(cell, side)| terrain.has_wall(cell, side))
            };
            *quarter = QUARTERS.iter().position(fits)? as u8;
        }
        Some(Self { quarters })
    }

    /// The quarters clockwise from the top left.
    pub fn quarters(self) -> [u8; 4] {
        self.quarters
    }

    /// The walls. Each of the four cells in the centre is walled in.
    pub fn terrain(self) -> Terrain {
        let mut terrain = Terrain::new(SIZE);
        for (corner, face) in self.faces() {
            face.walls(corner)
                .for_each(|(cell, side)| terrain.set_wall(cell, side, true));
        }
        terrain
    }

    /// The printed goals, each with the robot whose colour it has: red, green, blue and yellow are
    /// 0 to 3, and the vortex is for any.
    pub fn goals(self) -> impl Iterator<Item = (Coord, Target)> + Clone {
        self.faces().flat_map(|(corner, face)| {
            face.nooks
                .iter()
                .enumerate()
                .map(move |(colour, &(row, col, _))| {
                    let target = if colour < 4 {
                        Target::Robot(colour)
                    } else {
                        Target::Any
                    };
                    (turned(Coord::new(row, col), corner), target)
                })
        })
    }

    /// The diagonal barriers that are printed on quarters 12 to 15. Each lets the robot of its colour
    /// pass. DriftingDroids leaves them out, and so does [`terrain`](Self::terrain).
    pub fn barriers(self) -> impl Iterator<Item = (Coord, Mirror)> + Clone {
        (0..4).flat_map(move |corner| {
            let printed = BARRIERS.iter();
            let printed = printed.filter(move |barrier| barrier.0 == self.quarters[corner]);
            printed.map(move |&(_, row, col, slant, colour)| {
                // A quarter turn lays a barrier along the other diagonal.
                let slant = match (slant, corner % 2) {
                    (Slant::Rising, 0) | (Slant::Falling, 1) => Slant::Rising,
                    _ => Slant::Falling,
                };
                let cell = turned(Coord::new(row, col), corner);
                (cell, Mirror::new(slant).passing(colour))
            })
        })
    }

    /// The walls and the barriers, for a game of so many `robots`. A colour that is not in play
    /// passes nothing.
    #[doc(hidden)]
    pub fn terrain_with_barriers(self, robots: usize) -> Terrain {
        let mut terrain = self.terrain();
        for (cell, mut mirror) in self.barriers() {
            mirror.passes.take_if(|colour| *colour >= robots);
            terrain.set_mirror(cell, Some(mirror));
        }
        terrain
    }

    #[doc(hidden)]
    pub fn is_centre(cell: Coord) -> bool {
        [cell.row, cell.col]
            .iter()
            .all(|at| (SIDE / 2 - 1..=SIDE / 2).contains(at))
    }

    fn faces(self) -> impl Iterator<Item = (usize, &'static Quarter)> + Clone {
        self.quarters
            .into_iter()
            .map(|quarter| &QUARTERS[usize::from(quarter)])
            .enumerate()
    }
}

impl Puzzle {
    /// The board of the physical game that this is played on, with its
    /// [barriers](ClassicBoard::barriers) or without them.
    pub fn classic_board(&self) -> Option<ClassicBoard> {
        let board = ClassicBoard::under(&self.terrain).filter(|_| !self.rules.tilt())?;
        let terrain = match self.terrain.mirrors().len() {
            0 => board.terrain(),
            _ => board.terrain_with_barriers(self.robot_count()),
        };
        (terrain == self.terrain).then_some(board)
    }

    /// The same game with the [barriers](ClassicBoard::barriers) that are printed on its board.
    ///
    /// # Errors
    ///
    /// If it is not on a board of the physical game, or a robot or the goal is on a barrier.
    pub fn with_barriers(self) -> Result<Self, PuzzleError> {
        let board = self.classic_board().ok_or(PuzzleError::NotClassic)?;
        let terrain = board.terrain_with_barriers(self.robot_count());
        validate(&terrain, &self.setup(), &self.rules)?;
        Ok(Self { terrain, ..self })
    }
}

/// A quarter as it lies at the top left.
struct Quarter {
    /// The column of the cell in the top row with a wall on its right.
    top_wall: i32,
    /// The row of the cell in the left column with a wall below it.
    left_wall: i32,
    /// Each goal's row, column and two walls: red, green, blue, yellow and the vortex.
    nooks: &'static [(i32, i32, [Dir; 2])],
}

impl Quarter {
    /// The walls when the quarter lies `corner` places clockwise from the top left.
    fn walls(&self, corner: usize) -> impl Iterator<Item = (Coord, Dir)> {
        let edges = [
            (0, self.top_wall, Dir::Right),
            (self.left_wall, 0, Dir::Down),
        ];
        let centre = Dir::ALL.map(|side| (SIDE / 2 - 1, SIDE / 2 - 1, side));
        let nooks = self
            .nooks
            .iter()
            .flat_map(|&(row, col, sides)| sides.map(|side| (row, col, side)));
        nooks
            .chain(edges)
            .chain(centre)
            .map(move |(row, col, side)| {
                (
                    turned(Coord::new(row, col), corner),
                    Dir::ALL[(side as usize + corner) % 4],
                )
            })
    }
}

fn turned(cell: Coord, quarter_turns: usize) -> Coord {
    (0..quarter_turns).fold(cell, |cell, _| Coord::new(cell.col, SIDE - 1 - cell.row))
}

const NE: [Dir; 2] = [Dir::Up, Dir::Right];
const SE: [Dir; 2] = [Dir::Down, Dir::Right];
const SW: [Dir; 2] = [Dir::Down, Dir::Left];
const NW: [Dir; 2] = [Dir::Up, Dir::Left];

#[rustfmt::skip]
static QUARTERS: [Quarter; 16] = [
    Quarter { top_wall: 1, left_wall: 5, nooks: &[(1, 4, NW), (2, 1, NE), (6, 3, SW), (3, 6, SE)] },
    Quarter { top_wall: 3, left_wall: 3, nooks: &[(2, 1, SW), (1, 5, SE), (6, 2, NE), (4, 6, NW)] },
    Quarter { top_wall: 3, left_wall: 4, nooks: &[(5, 7, SW), (4, 2, NE), (2, 5, SE), (6, 1, NW)] },
    Quarter { top_wall: 3, left_wall: 6, nooks: &[(5, 2, SE), (4, 5, NW), (1, 6, SW), (3, 1, NE), (5, 7, SE)] },
    Quarter { top_wall: 4, left_wall: 5, nooks: &[(6, 3, SW), (2, 1, NW), (5, 6, NE), (1, 6, SE)] },
    Quarter { top_wall: 4, left_wall: 4, nooks: &[(5, 4, NE), (6, 1, SE), (3, 6, SW), (1, 2, NW)] },
    Quarter { top_wall: 3, left_wall: 5, nooks: &[(1, 1, SW), (2, 6, NE), (4, 2, SE), (5, 7, NW)] },
    Quarter { top_wall: 4, left_wall: 4, nooks: &[(1, 2, SE), (3, 1, SW), (6, 5, NE), (4, 6, NW), (7, 3, SE)] },
    Quarter { top_wall: 1, left_wall: 6, nooks: &[(4, 1, SW), (1, 3, NW), (6, 4, NE), (3, 6, SE)] },
    Quarter { top_wall: 5, left_wall: 3, nooks: &[(4, 2, NE), (5, 4, SE), (3, 5, SW), (2, 3, NW)] },
    Quarter { top_wall: 1, left_wall: 5, nooks: &[(3, 1, SW), (1, 4, NE), (6, 3, SE), (5, 5, NW)] },
    Quarter { top_wall: 2, left_wall: 3, nooks: &[(4, 3, SE), (5, 6, NW), (1, 5, SW), (6, 1, NE), (2, 7, SE)] },
    Quarter { top_wall: 5, left_wall: 5, nooks: &[(3, 1, NW), (6, 2, NE), (6, 3, SW), (4, 6, SE)] },
    Quarter { top_wall: 2, left_wall: 6, nooks: &[(5, 1, SW), (2, 5, SE), (7, 4, NE), (2, 6, NW)] },
    Quarter { top_wall: 4, left_wall: 2, nooks: &[(4, 3, SW), (4, 2, NE), (2, 6, SE), (6, 5, NW)] },
    Quarter { top_wall: 4, left_wall: 6, nooks: &[(5, 1, SE), (3, 3, SW), (3, 2, NE), (2, 6, NW), (7, 5, SE)] },
];

const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;
const YELLOW: usize = 3;

/// The quarter, and the barrier's row, column, slant and colour when that lies at the top left.
///
/// They are as Pianowalker/ricochet-robots-cli has them. An unrelated program agrees on quarter F;
/// C to E rest on the one source.
static BARRIERS: [(u8, i32, i32, Slant, usize); 8] = [
    (0xC, 7, 5, Slant::Falling, YELLOW),
    (0xC, 1, 4, Slant::Rising, GREEN),
    (0xD, 4, 7, Slant::Falling, RED),
    (0xD, 1, 2, Slant::Rising, BLUE),
    (0xE, 3, 6, Slant::Falling, YELLOW),
    (0xE, 1, 4, Slant::Falling, BLUE),
    (0xF, 1, 2, Slant::Falling, RED),
    (0xF, 6, 3, Slant::Falling, GREEN),
];
