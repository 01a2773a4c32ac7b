//! A slide board and a move, with all that it takes to draw them. `cargo xtask types` writes these out
//! for other languages.

use ricochet::parts::{MirrorFields, TargetField, cell_rows, wall_rows};
use ricochet::{Board, Coord, Dir, Game, Move, Portal, Slide, Terrain};
use serde::Serialize;

use crate::games::State;

/// A board as cells, walls and pieces, ready to draw.
#[derive(Serialize)]
pub(super) struct SlideBoard<'a> {
    record: &'a Board,
    rows: usize,
    cols: usize,
    /// Without the robots, the goals and the gems: `.` is ice, `_` ground, `X` a pit, `#` an obstacle, and `@` or `&` one of a pair of portals.
    cells: Vec<String>,
    /// As in a record, but without the board's edge and the sides of obstacles.
    walls: Vec<String>,
    /// A marble that has dropped stays on its hole.
    robots: Vec<Coord>,
    /// How many of the `robots`, from the first, are red marbles. It is 0 without the tilt rule.
    red_marbles: usize,
    /// The first of the `goals`, or `[-1, -1]` if there is none.
    goal: Coord,
    /// The goals, or the holes.
    goals: Vec<Coord>,
    /// The gems that are left to take, or the cells that are left to paint.
    gems: Vec<Coord>,
    /// Every portal. A two-way pair is two of them.
    portals: Vec<Portal>,
    classic: Option<ClassicBoard>,
    /// It is null unless DriftingDroids would accept it. It does not say whether there are barriers.
    game_id: Option<String>,
    #[serde(flatten)]
    state: State,
}

/// A board of the physical game Ricochet Robots.
#[derive(Serialize)]
pub(super) struct ClassicBoard {
    /// From 0 to 15, clockwise from the top left.
    quarters: [u8; 4],
    walls: Vec<String>,
    goals: Vec<PrintedGoal>,
    /// What is printed on quarters 12 to 15. A board has them only if they are among its `mirrors`.
    barriers: Vec<MirrorFields>,
}

/// A goal that is printed on the board, and the robot that it is for.
#[derive(Serialize)]
struct PrintedGoal {
    at: Coord,
    target: TargetField,
}

/// A move with the way that each piece goes.
#[derive(Serialize)]
pub(super) struct PlayedSlide {
    robot: usize,
    dir: Dir,
    slides: Vec<SlidePath>,
}

/// The way that one piece goes.
#[derive(Serialize)]
struct SlidePath {
    robot: usize,
    /// Its start, its corners, both ends of each jump, and its end.
    path: Vec<Coord>,
    /// The places in `path` that it jumps to, through a portal or round the edge, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    jumps: Vec<usize>,
}

pub(super) fn state(game: &Game) -> State {
    State {
        is_won: game.is_won(),
        is_stuck: game.is_stuck(),
    }
}

impl<'a> SlideBoard<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let board = game.board();
        Self {
            record: board,
            rows: board.size().rows(),
            cols: board.size().cols(),
            cells: cell_rows(board.terrain()),
            walls: wall_rows(board.terrain()),
            robots: board.robots().collect(),
            red_marbles: board.red_marbles(),
            goal: board.goal(),
            goals: board.goals().collect(),
            gems: board.gems().collect(),
            portals: board.terrain().portals().collect(),
            classic: board.classic_board().map(ClassicBoard::of),
            game_id: board.game_id(),
            state: state(game),
        }
    }
}

impl ClassicBoard {
    pub(super) fn of(board: ricochet::ClassicBoard) -> Self {
        let goal = |(at, target)| PrintedGoal {
            at,
            target: TargetField(target),
        };
        let barrier = |(at, mirror)| MirrorFields::new(at, mirror);
        Self {
            quarters: board.quarters(),
            walls: wall_rows(&board.terrain()),
            goals: board.goals().map(goal).collect(),
            barriers: board.barriers().map(barrier).collect(),
        }
    }
}

impl SlidePath {
    fn of(slide: Slide, terrain: &Terrain) -> Self {
        let mut path = vec![slide.from()];
        let mut jumps = Vec::new();
        for [start, end] in terrain.legs(slide) {
            if path.last() != Some(&start) {
                jumps.push(path.len());
                path.push(start);
            }
            path.extend((end != start).then_some(end));
        }
        let robot = slide.robot();
        Self { robot, path, jumps }
    }
}

impl PlayedSlide {
    pub(super) fn of(next: Move, board: &Board) -> Self {
        let path = |&slide: &Slide| SlidePath::of(slide, board.terrain());
        Self {
            robot: next.robot(),
            dir: next.dir(),
            slides: next.slides().iter().map(path).collect(),
        }
    }
}
