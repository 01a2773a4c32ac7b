//! `cargo xtask compat`: what a release promised still holds.

mod api;
mod games;
mod outputs;
mod stored;
mod web;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xtask::workspace::{self, output_of};

/// The commit of each release.
const RELEASES: [&str; 2] = ["4279b08", "7590f21"];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Check only this part
    #[arg(value_enum)]
    part: Option<Part>,
    /// Fill in each digest or result that is `?` in xtask/pins. No other is ever changed
    #[arg(long)]
    pin: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// The crates and the commands
    Rust,
    /// The npm package and the page, which need the tools of `cargo xtask web`, and Chromium
    Web,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let releases = tempfile::tempdir()?;
    for commit in RELEASES {
        unpack(commit, &releases.path().join(commit))?;
    }
    if options.part != Some(Part::Web) {
        for commit in RELEASES {
            let release = releases.path().join(commit);
            api::check(&release).with_context(|| format!("the API of {commit} is broken"))?;
            crate::fixtures::check(&release.join("fixtures"), "", false)?;
            println!("the API and the fixtures of {commit} still work");
        }
        stored::check()?;
        games::check()?;
        outputs::check(options.pin)?;
    }
    if options.part != Some(Part::Rust) {
        web::check(releases.path(), options.pin)?;
    }
    Ok(())
}

fn unpack(commit: &str, folder: &Path) -> Result<()> {
    std::fs::create_dir(folder)?;
    let archive = folder.join("release.tar");
    let mut git = Command::new("git");
    git.current_dir(workspace::root());
    output_of(git.args(["archive", commit, "--output"]).arg(&archive))
        .context("this check needs the git history; try `git fetch --unshallow`")?;
    let mut tar = Command::new("tar");
    output_of(tar.current_dir(folder).arg("-xf").arg(archive)).map(drop)
}

fn pins(file: &str) -> PathBuf {
    workspace::root().join("xtask/pins").join(file)
}

#[cfg(test)]
mod tests;
