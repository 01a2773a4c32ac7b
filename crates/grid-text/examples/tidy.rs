//! Reads a grid in any form from a file, or a built-in sample, and prints it plainly.

use grid_text::{Alphabet, decode, read};

const SAMPLE: &str = "\
Level 3
|   | 1 | 2 | 3 |
|---|---|---|---|
| 1 | A |   | B |
| 2 | B | * | A |
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::env::args_os()
        .nth(1)
        .map_or(Ok(SAMPLE.into()), std::fs::read)?;
    let text = decode(&bytes)?;
    let grid = read(&text, Alphabet::open(".0", "*#"))?;
    for note in grid.notes() {
        eprintln!("note: {note}");
    }
    for row in grid.rows() {
        println!("{}", row.collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
