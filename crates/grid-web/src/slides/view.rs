//! A slide board and a move with all that it takes to draw them, as `package/src/slides/types.ts` has them.

use ricochet::{ClassicBoard, Coord, Dir, Game, Mirror, Slant, Surface, Target, Terrain};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board<'a> {
    record: &'a ricochet::Board,
    rows: usize,
    cols: usize,
    cells: Vec<String>,
    walls: Vec<String>,
    robots: Vec<Coord>,
    goal: Coord,
    classic: Option<Classic>,
    game_id: Option<String>,
    is_won: bool,
    is_stuck: bool,
}

#[derive(Serialize)]
pub(super) struct Classic {
    quarters: [u8; 4],
    walls: Vec<String>,
    goals: Vec<Value>,
    barriers: Vec<Value>,
}

#[derive(Serialize)]
pub(super) struct Move {
    robot: usize,
    dir: Dir,
    slides: Vec<Slide>,
}

#[derive(Serialize)]
struct Slide {
    robot: usize,
    path: Vec<Coord>,
}

impl<'a> Board<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let board = game.board();
        let terrain = game.board().terrain();
        let symbol = |cell| match terrain.surface(cell) {
            Surface::Ground => '_',
            Surface::Pit => 'X',
            _ if terrain.obstacles().contains(cell) => '#',
            _ => '.',
        };
        Self {
            record: board,
            rows: board.size().rows(),
            cols: board.size().cols(),
            cells: rows(terrain, symbol),
            walls: walls(terrain),
            robots: board.robots().collect(),
            goal: board.goal(),
            classic: board.classic_board().map(Classic::of),
            game_id: board.game_id(),
            is_won: game.is_won(),
            is_stuck: game.is_stuck(),
        }
    }
}

impl Classic {
    pub(super) fn of(board: ClassicBoard) -> Self {
        let goal = |(at, target)| match target {
            Target::Robot(robot) => json!({ "at": at, "target": robot }),
            _ => json!({ "at": at, "target": "any" }),
        };
        let barrier = |(at, mirror): (Coord, Mirror)| {
            let slant = if mirror.slant == Slant::Rising {
                '/'
            } else {
                '\\'
            };
            json!({ "at": at, "slant": slant, "passes": mirror.passes })
        };
        Self {
            barriers: board.barriers().map(barrier).collect(),
            quarters: board.quarters(),
            walls: walls(&board.terrain()),
            goals: board.goals().map(goal).collect(),
        }
    }
}

impl Move {
    pub(super) fn of(next: ricochet::Move, board: &ricochet::Board) -> Self {
        let slide = |&slide: &ricochet::Slide| Slide {
            robot: slide.robot(),
            path: board.terrain().path(slide).collect(),
        };
        Self {
            robot: next.robot(),
            dir: next.dir(),
            slides: next.slides().iter().map(slide).collect(),
        }
    }
}

/// Unlike a record's, these leave out the board's edge and the sides of obstacles.
fn walls(terrain: &Terrain) -> Vec<String> {
    rows(terrain, |cell| {
        let sides = Dir::ALL
            .into_iter()
            .filter(|&side| terrain.has_wall(cell, side));
        char::from(b"0123456789abcdef"[sides.map(|side| 1 << side as usize).sum::<usize>()])
    })
}

fn rows(terrain: &Terrain, symbol: impl Fn(Coord) -> char) -> Vec<String> {
    let (rows, cols) = (terrain.size().rows() as i32, terrain.size().cols() as i32);
    let row = |row| (0..cols).map(|col| symbol(Coord::new(row, col))).collect();
    (0..rows).map(row).collect()
}
