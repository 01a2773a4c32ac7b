//! `cargo xtask bench`: our code beside a baseline, in one run, with the answers compared.

mod barriers;
mod baselines;
mod boards;
mod checked;
mod contest;
mod deals;
mod game_loop;
mod gems;
mod gravity;
mod heap;
mod ice;
mod levels;
mod measure;
mod outside;
mod process;
mod python;
mod report;
mod robots;
mod rows;
mod scaling;
mod tiles;
mod turns;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use itertools::Itertools;
use report::Report;
use rows::ROWS;

/// Time the libraries and commands beside their baselines
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask bench", args_conflicts_with_subcommands = true)]
struct Options {
    #[command(subcommand)]
    child: Option<Child>,
    /// Run only the rows whose name has this in it
    filter: Option<String>,
    /// Put the tables of a whole run into xtask/README.md
    #[arg(long, conflicts_with_all = ["filter", "command"])]
    write: bool,
    /// A command to time beside `batch`. It gets the records as standard input, or as the file `{}`
    #[arg(last = true, requires = "filter")]
    command: Vec<OsString>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.child {
        Some(child) => child.run(),
        None => run(&options),
    }
}

fn run(options: &Options) -> Result<()> {
    let is_outside = !options.command.is_empty();
    let usable = ROWS.iter().filter(|row| !is_outside || row.has_records());
    let filter = options.filter.as_deref().unwrap_or_default();
    let rows = usable.clone().filter(|row| row.name.contains(filter));
    let rows = rows.collect_vec();
    ensure!(
        !rows.is_empty(),
        "no row is named like `{filter}`; there are {}",
        usable.map(|row| row.name).join(", ")
    );

    let mut report = Report::default();
    for row in rows {
        eprintln!("{}", row.name);
        let ran = match is_outside {
            true => outside::race(row, &options.command, &mut report),
            false => (row.run)(row, &mut report),
        };
        ran.inspect_err(|_| print!("{report}")).context(row.name)?;
    }
    print!("{report}");
    if options.write {
        report.write_to_readme()?;
    }
    Ok(())
}

/// What the benchmark runs in a process of its own.
#[derive(Debug, clap::Subcommand)]
enum Child {
    #[command(hide = true)]
    PathfindingBatch,
    #[command(hide = true)]
    PeerBatch,
    #[command(hide = true)]
    Timed {
        usage_file: PathBuf,
        #[arg(last = true)]
        command: Vec<OsString>,
    },
}

impl Child {
    fn run(&self) -> Result<()> {
        match self {
            Self::PathfindingBatch => baselines::slide_bfs::batch(),
            Self::PeerBatch => baselines::peer::batch(),
            Self::Timed {
                usage_file,
                command,
            } => process::run_timed(usage_file, command),
        }
    }
}
