//! Mazes to paint. Few random boards can be painted, so a maze starts solid and is dug out.

use grid_core::{BitGrid, Coord, Dir, SplitMix64, Spot};
use slide_model::{CellKind, MAX_GEMS, Puzzle, Setup, Terrain};

use super::Generator;
use super::candidate::{fill, is_portal_end, pick};

/// One in this many changes fills a cell, and the others dig.
const FILL_ODDS: usize = 3;

/// Obstacles everywhere but under the robots and the portals.
pub(super) fn solid(settings: &Generator, robots: &[Coord]) -> Puzzle {
    let is_solid = |cell| !robots.contains(&cell) && !is_portal_end(&settings.rules, cell);
    let terrain = Terrain::from_obstacles(BitGrid::from_fn(settings.size, is_solid));
    let setup = Setup::new().with_robots(robots.iter().copied());
    Puzzle::unchecked(terrain, &setup, settings.rules.clone())
}

/// `puzzle` with a corridor dug from one of `stops`, or a cell in line with one given one of `fillings`.
pub(super) fn changed(
    puzzle: &Puzzle,
    stops: &[Spot],
    fillings: &[CellKind],
    random: &mut SplitMix64,
) -> Puzzle {
    let size = puzzle.terrain.size();
    let robot = puzzle.start.spot(random.below(puzzle.robot_count()));
    let from = pick(stops, random).unwrap_or(robot).coord();
    let dir = Dir::ALL[random.below(4)];
    let ahead = (1..).map(|steps| from.steps(dir, steps));
    let length = 1 + random.below(
        ahead
            .clone()
            .take_while(|&cell| size.contains(cell))
            .count(),
    );
    let mut corridor = ahead.take(length);

    let mut terrain = puzzle.terrain.clone();
    let is_free = |&cell: &Coord| {
        puzzle.robots().all(|robot| robot != cell) && !is_portal_end(&puzzle.rules, cell)
    };
    if random.below(FILL_ODDS) != 0 {
        let room = MAX_GEMS.saturating_sub(size.area() - terrain.obstacles().count());
        corridor
            .take(room)
            .for_each(|cell| terrain.set_obstacle(cell, false));
    } else if let Some(cell) = corridor.nth(length - 1).filter(is_free) {
        fill(&mut terrain, cell, fillings[random.below(fillings.len())]);
    }
    Puzzle::unchecked(terrain, &puzzle.setup(), puzzle.rules.clone())
}
