//! The workspace's own tasks, run as `cargo xtask TASK`. `xtask/README.md` describes them.

mod bench;
mod compat;
mod fixtures;
mod licences;
mod packaging;
mod pictures;
mod record;
mod replay;
mod wasm;
mod web;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Solve every fixture, replay its solution and compare it with the expected result
    CheckFixtures(fixtures::Options),
    /// Check that the API, the stored data and the seeded outputs of each release still hold
    Compat(compat::Options),
    /// Time the libraries and commands beside their baselines
    Bench(bench::Options),
    /// Install the commands from git and from packages, outside the checkout, and run them
    Install,
    /// Run each library's first README example in a project that depends on that crate alone
    Readmes,
    /// Check that the libraries give the same bytes under Node as they do natively, and time the npm package
    Wasm,
    /// Build the npm package and the page in target/web
    Web(web::Options),
    /// Draw the README's pictures again
    Pictures(pictures::Options),
    #[command(flatten)]
    BenchChild(bench::Child),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::CheckFixtures(options) => fixtures::run(&options),
        Task::Compat(options) => compat::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Install => packaging::install(),
        Task::Readmes => packaging::readmes(),
        Task::Wasm => wasm::run(),
        Task::Web(options) => web::run(&options),
        Task::Pictures(options) => pictures::run(&options),
        Task::BenchChild(child) => child.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
