//! `cargo xtask pictures`.

use std::fs;

use anyhow::{Result, ensure};
use xtask::record::Puzzle;
use xtask::workspace::{self, Commands, output_of};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Change nothing, and fail if a picture is out of date
    #[arg(long)]
    check: bool,
}

/// The sheet in the page on designing levels.
const PACK: &str = "generate --room crates/grid-cli/examples/hall.txt --moves 9-15 --tidy --unique --rising --count 6 --seed 1";

/// The picture of each puzzle is the solution of the record beside it, which is a fixture too.
pub(crate) fn run(options: &Options) -> Result<()> {
    let commands = Commands::build()?;
    let solve = |puzzle: Puzzle| {
        let name = puzzle.name();
        (name, puzzle, format!("solve fixtures/pictures/{name}.json"))
    };
    let pack = ("pack", Puzzle::Slides, PACK.into());
    for (name, puzzle, line) in Puzzle::ALL.map(solve).into_iter().chain([pack]) {
        let name = format!("fixtures/pictures/{name}.svg");
        let picture = workspace::root().join(&name);
        let mut command = commands.command(puzzle);
        command.args(line.split(' ')).current_dir(workspace::root());
        let svg = output_of(command.args(["--format", "svg"]))?;
        if options.check {
            let is_current = fs::read_to_string(&picture).is_ok_and(|kept| kept == svg);
            ensure!(
                is_current,
                "{name} is out of date; run `cargo xtask pictures`"
            );
            println!("{name} is up to date");
        } else {
            fs::write(&picture, svg)?;
            println!("wrote {name}");
        }
    }
    Ok(())
}
