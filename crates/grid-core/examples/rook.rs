//! Marks the cells that a rook can reach on a board of random rocks.

use grid_core::{BitGrid, Coord, Dir, Size, SizeError, SplitMix64};

fn main() -> Result<(), SizeError> {
    let size = Size::new(8, 16)?;
    let rook = Coord::new(3, 7);
    let mut random = SplitMix64::new(1);
    let rocks = BitGrid::from_fn(size, |cell| cell != rook && random.below(8) == 0);

    let mut seen = BitGrid::new(size);
    for dir in Dir::ALL {
        for steps in 1..=rocks.free_steps(rook, dir) {
            seen.set(rook.steps(dir, steps as i32), true);
        }
    }

    for cell in size.cells() {
        let symbol = match cell {
            _ if cell == rook => 'R',
            _ if rocks.contains(cell) => '#',
            _ if seen.contains(cell) => '+',
            _ => '.',
        };
        print!("{symbol}");
        if !size.contains(cell.step(Dir::Right)) {
            println!();
        }
    }
    Ok(())
}
