//! A slide board as a picture.

use grid_draw::{Color, Picture, Step};
use grid_input::slides::COLOURS;
use ricochet::{Board, Coord, Dir, Move, Slant, Surface, Target};

use super::classic::has_colours;

pub(super) fn draw(board: &Board, moves: &[Move], caption: &str) -> Picture {
    let terrain = board.terrain();
    let is_tilt = board.rules().tilt();
    let mut picture = Picture::new(board.size());
    picture.set_caption(caption);
    if !board.rules().open_edges() {
        picture.add_border();
    }
    for cell in board.size().cells() {
        match terrain.surface(cell) {
            Surface::Ground => picture.add_ground(cell),
            Surface::Pit => picture.add_pit(cell),
            _ => {}
        }
    }
    if board.rules().goal_stops() {
        picture.add_ground(board.goal());
    }
    for cell in terrain.obstacles().iter() {
        picture.add_obstacle(cell);
    }
    for (cell, side) in terrain.walls() {
        let cells = [cell, cell.step(side)];
        let sealed: Vec<_> = cells
            .into_iter()
            .filter(|&cell| is_sealed(board, cell))
            .collect();
        if sealed.len() < cells.len() {
            picture.add_wall(cell, side);
        }
        sealed
            .into_iter()
            .for_each(|cell| picture.add_obstacle(cell));
    }
    for (cell, mirror) in terrain.mirrors() {
        let slant = match mirror.slant {
            Slant::Rising => grid_draw::Slant::Rising,
            Slant::Falling => grid_draw::Slant::Falling,
        };
        picture.add_mirror(cell, slant, mirror.passes.map(Color::nth));
    }
    match board.rules().target() {
        _ if is_tilt => picture.add_hole(board.goal()),
        Target::Robot(robot) => picture.add_goal(board.goal(), Some(Color::nth(robot))),
        _ => picture.add_goal(board.goal(), None),
    }
    let has_colours = has_colours(board);
    for (robot, cell) in board.robots().enumerate() {
        let symbol: String = match has_colours {
            // In lower case, since G is the goal.
            true => COLOURS[robot][..1].into(),
            false => board.robot_symbol(robot).into_iter().collect(),
        };
        match (is_tilt, robot) {
            (false, _) => picture.add_robot(cell, &symbol, Color::nth(robot)),
            (true, 0) => picture.add_marble(cell, &symbol, Color::Red),
            (true, _) => picture.add_marble(cell, &symbol, Color::Blue),
        }
    }
    for next in moves {
        picture.add_step(Step::tilt(
            next.slides().iter().map(|&slide| terrain.path(slide)),
        ));
    }
    picture
}

/// Whether a cell is empty and walled in, as the centre of the physical game's board is.
fn is_sealed(board: &Board, cell: Coord) -> bool {
    let terrain = board.terrain();
    Dir::ALL
        .into_iter()
        .all(|side| terrain.has_wall(cell, side))
        && terrain.mirror(cell).is_none()
        && board
            .robots()
            .chain([board.goal()])
            .all(|other| other != cell)
}
