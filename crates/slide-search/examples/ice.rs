//! Solves a small ice cave and prints how far each cell is from the exit.

use slide_search::{BitGrid, Budget, Coord, DistanceTable, Puzzle, Rules, Size, Solver, Terrain};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rocks = [[0, 3], [1, 1], [2, 4], [2, 6], [3, 0], [3, 5], [4, 2]].map(Coord::from);
    let terrain = Terrain::from_obstacles(BitGrid::from_fn(Size::new(5, 7)?, |cell| {
        rocks.contains(&cell)
    }));
    let (start, exit) = (Coord::new(0, 6), Coord::new(1, 3));
    println!("{}\n", DistanceTable::to_goal(&terrain, exit));

    let puzzle = Puzzle::new(terrain, &[start], exit, Rules::default())?;
    let route = Solver::new().solve(&puzzle, &mut Budget::new()).decided()?;
    for next in route.ok_or("the exit is out of reach")? {
        println!("{} to {}", next.dir(), next.to());
    }
    Ok(())
}
