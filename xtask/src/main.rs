//! The workspace's own tasks, run as `cargo xtask TASK`. `xtask/README.md` describes them.

mod c;
mod compat;
mod fixtures;
mod licences;
mod manuals;
mod packaging;
mod pictures;
mod types;
mod wasm;
mod web;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use xtask::{python, workspace};

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Solve every fixture, replay its solution and compare it with the expected result
    CheckFixtures(fixtures::Options),
    /// Check that the API, the stored data and the seeded outputs of each release still hold
    Compat(compat::Options),
    /// Time the libraries and commands beside their baselines
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Install the commands from git and from packages, outside the checkout, and run them
    Install,
    /// Run each library's first README example in a project that depends on that crate alone
    Readmes,
    /// Check that the libraries give the same bytes under Node as they do natively, and time the npm package
    Wasm,
    /// Build the npm package and the page in target/web
    Web(web::Options),
    /// Build the Python package's wheel in target/python/wheels
    Python,
    /// Build the C library and its header in target/c
    C,
    /// Draw the README's pictures again
    Pictures(pictures::Options),
    /// Write the operations and their types again for other languages
    Types,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::CheckFixtures(options) => fixtures::run(&options),
        Task::Compat(options) => compat::run(&options),
        Task::Bench { .. } => bench(),
        Task::Install => packaging::install(),
        Task::Readmes => packaging::readmes(),
        Task::Wasm => wasm::run(),
        Task::Web(options) => web::run(&options),
        Task::Pictures(options) => pictures::run(&options),
        Task::Python => wheel(),
        Task::C => c::run(),
        Task::Types => types::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The benchmark is a package of its own, so that no other task waits for its peers to build.
fn bench() -> Result<()> {
    let mut run = workspace::cargo(&env::current_dir()?);
    run.args(["run", "--quiet", "--release", "--package", "bench"]);
    run.args(["--features", "peers", "--"]);
    // As they were typed, since clap drops a `--`.
    let status = run.args(env::args_os().skip(2)).status()?;
    ensure!(status.success(), "the benchmark ended with {status}");
    Ok(())
}

fn wheel() -> Result<()> {
    let package = python::source().join("python/grid_puzzles");
    licences::write_for_native(&package, "grid-py --features python")?;
    println!("the wheel is {}", python::build_wheel()?.display());
    Ok(())
}
