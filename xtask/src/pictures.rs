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

/// Each picture is the solution of the record beside it, which is a fixture too.
pub(crate) fn run(options: &Options) -> Result<()> {
    let commands = Commands::build()?;
    for puzzle in Puzzle::ALL {
        let name = format!("fixtures/pictures/{}.svg", puzzle.name());
        let picture = workspace::root().join(&name);
        let mut solve = commands.command(puzzle);
        solve.arg("solve").arg(picture.with_extension("json"));
        let svg = output_of(solve.args(["--format", "svg"]))?;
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
