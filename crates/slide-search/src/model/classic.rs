use grid_core::{Coord, Dir, Size};

use crate::{Target, Terrain};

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
    pub(crate) quarters: [u8; 4],
}

impl ClassicBoard {
    pub(crate) const SIZE: Size = SIZE;

    /// The quarters clockwise from the top left, or `None` if one is over 15.
    pub fn new(quarters: [u8; 4]) -> Option<Self> {
        let exists = |&quarter: &u8| usize::from(quarter) < QUARTERS.len();
        quarters.iter().all(exists).then_some(Self { quarters })
    }

    /// The board whose walls are exactly those of `terrain`.
    pub fn recognize(terrain: &Terrain) -> Option<Self> {
        let mut quarters = [0; 4];
        for (corner, quarter) in quarters.iter_mut().enumerate() {
            let fits = |face: &Quarter| {
                face.walls(corner)
                    .all(|(cell, side)| terrain.has_wall(cell, side))
            };
            *quarter = QUARTERS.iter().position(fits)? as u8;
        }
        Some(Self { quarters }).filter(|board| board.terrain() == *terrain)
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

    pub(crate) fn is_centre(cell: Coord) -> bool {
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
