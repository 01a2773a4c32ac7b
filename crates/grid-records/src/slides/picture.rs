//! A slide board as a picture.

use grid_draw::{Color, Picture, Step};
use grid_input::slides::COLOURS;
use ricochet::parts::CellKind;
use ricochet::{Board, Coord, Dir, Move, Portal, Slant, Slide, Target, Terrain};

use super::classic::has_colours;

pub(crate) fn draw(board: &Board, moves: &[Move], caption: &str) -> Picture {
    let rules = board.rules();
    let mut picture = Picture::new(board.size());
    picture.set_caption(caption);
    if !rules.open_edges() && !rules.wrap() {
        picture.add_border();
    }
    add_terrain(&mut picture, board);
    for cell in board.gems() {
        match rules.paint() {
            true => picture.add_dot(cell),
            false => picture.add_gem(cell),
        }
    }
    add_goals(&mut picture, board);
    add_pieces(&mut picture, board);
    let terrain = board.terrain();
    for next in moves {
        picture.add_step(match *next.slides() {
            [slide] => Step::jumping(stretches(terrain, slide)),
            ref slides => Step::tilt(slides.iter().map(|&slide| terrain.path(slide))),
        });
    }
    picture
}

fn add_terrain(picture: &mut Picture, board: &Board) {
    let terrain = board.terrain();
    for cell in board.size().cells() {
        match CellKind::at(terrain, cell) {
            CellKind::Ground => picture.add_ground(cell),
            CellKind::Pit => picture.add_pit(cell),
            CellKind::Obstacle => picture.add_obstacle(cell),
            // Gems and portals come from their own lists.
            CellKind::Ice | CellKind::Gem | CellKind::Portal(_) => {}
        }
    }
    for Portal { from, to } in terrain.portals() {
        picture.add_portal(from, to);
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
}

fn add_goals(picture: &mut Picture, board: &Board) {
    let rules = board.rules();
    for goal in board.goals() {
        if rules.goal_stops() {
            picture.add_ground(goal);
        }
        match rules.target() {
            _ if rules.tilt() => picture.add_hole(goal),
            Target::Robot(robot) if board.goals().len() == 1 => {
                picture.add_goal(goal, Some(Color::nth(robot)));
            }
            _ => picture.add_goal(goal, None),
        }
    }
}

fn add_pieces(picture: &mut Picture, board: &Board) {
    let has_colours = has_colours(board);
    for (robot, cell) in board.robots().enumerate() {
        let symbol: String = match has_colours {
            // In lower case, since G is the goal.
            true => COLOURS[robot][..1].into(),
            false => board.robot_symbol(robot).into_iter().collect(),
        };
        match (board.rules().tilt(), robot < board.red_marbles()) {
            (false, _) => picture.add_robot(cell, &symbol, Color::nth(robot)),
            // It has dropped, and would hide a hole that others need.
            (true, true) if board.red_marbles() > 1 && board.goals().any(|hole| hole == cell) => {}
            (true, true) => picture.add_marble(cell, &symbol, Color::Red),
            (true, false) => picture.add_marble(cell, &symbol, Color::Blue),
        }
    }
}

/// The parts of a slide between its jumps. Where it wraps, it runs off one edge and in at the other.
fn stretches(terrain: &Terrain, slide: Slide) -> Vec<Vec<Coord>> {
    let mut stretches = Vec::new();
    let mut stretch = vec![slide.from()];
    for [to, end] in terrain.legs(slide) {
        let from = stretch[stretch.len() - 1];
        if from != to {
            let wrapping = to
                .dir_to(from)
                .filter(|_| terrain.portal_exit(from) != Some(to));
            stretch.extend(wrapping.map(|dir| from.step(dir)));
            stretches.push(std::mem::take(&mut stretch));
            stretch.extend(wrapping.map(|dir| to.step(dir.opposite())));
        }
        stretch.extend([to, end]);
    }
    stretches.push(stretch);
    stretches
}

/// Whether a cell is empty and walled in, as the centre of the physical game's board is.
fn is_sealed(board: &Board, cell: Coord) -> bool {
    let terrain = board.terrain();
    Dir::ALL
        .into_iter()
        .all(|side| terrain.has_wall(cell, side))
        && terrain.mirror(cell).is_none()
        && (terrain.portals()).all(|Portal { from, to }| from != cell && to != cell)
        && board.gems().all(|gem| gem != cell)
        && board
            .robots()
            .chain(board.goals())
            .all(|other| other != cell)
}
