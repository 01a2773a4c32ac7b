//! How many random Shisen-Sho deals can be cleared: `cargo run -p pair-search --example survey`.

use pair_search::{Budget, Generator, Outcome, Rules, Size, Solver};

const DEALS: u64 = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solver = Solver::new();
    println!("  size  solvable  unsolvable  undecided");
    for (rows, cols) in [(6, 14), (8, 18), (10, 20), (12, 24)] {
        let generator = Generator::new(Size::new(rows, cols)?)
            .with_rules(Rules::shisen_sho())
            .with_any(true);
        let (mut solvable, mut unsolvable, mut undecided) = (0, 0, 0);
        for index in 0..DEALS {
            let level = generator.level(1, index, &mut Budget::new())?;
            let mut budget = Budget::new().with_work_limit(10_000_000);
            match solver.solve(level.position(), &mut budget) {
                Outcome::Solved(_) => solvable += 1,
                Outcome::Unsolvable => unsolvable += 1,
                Outcome::GaveUp(_) => undecided += 1,
            }
        }
        println!("{cols:3}x{rows:<2} {solvable:9} {unsolvable:11} {undecided:10}");
    }
    Ok(())
}
