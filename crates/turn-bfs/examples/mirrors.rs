//! Places the fewest mirrors that lead a laser from `L` to `T`:
//! `cargo run -p turn-bfs --example mirrors`.

use turn_bfs::{Coord, Dir, Field, Router, Size};

const ROOM: [&str; 6] = [
    "L....#....",
    ".###.#.##.",
    "...#...#..",
    "##.#####.#",
    "...#.....#",
    ".#...###.T",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut picture = ROOM.map(|row| row.chars().collect::<Vec<_>>());
    let size = Size::new(ROOM.len(), ROOM[0].len())?;
    let symbol = |cell: Coord| picture[cell.row as usize][cell.col as usize];
    let find = |wanted| size.cells().find(|&cell| symbol(cell) == wanted);
    let (laser, target) = find('L').zip(find('T')).ok_or("no laser or no target")?;

    let field = Field::from_fn(size, |cell| symbol(cell) == '#');
    let beam = Router::new().path(&field, laser, target, u32::MAX);
    let beam = beam.ok_or("no mirrors lead the beam there")?;

    let cells: Vec<Coord> = beam.cells().collect();
    for step in cells.windows(3) {
        let dirs = step[0].dir_to(step[1]).zip(step[1].dir_to(step[2]));
        picture[step[1].row as usize][step[1].col as usize] = match dirs.ok_or("a broken beam")? {
            (Dir::Left, Dir::Left) | (Dir::Right, Dir::Right) => '-',
            (Dir::Up, Dir::Up) | (Dir::Down, Dir::Down) => '|',
            (Dir::Right, Dir::Up) | (Dir::Up, Dir::Right) => '/',
            (Dir::Left, Dir::Down) | (Dir::Down, Dir::Left) => '/',
            _ => '\\',
        };
    }
    for row in picture {
        println!("{}", String::from_iter(row));
    }
    println!("{} mirrors: {beam}", beam.turns());
    Ok(())
}
