//! `cargo xtask compat`: what a release promised still holds.

mod api;
mod outputs;
mod stored;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{self, output_of};

/// The commit of each release.
const RELEASES: [&str; 1] = ["4279b08"];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Fill in each digest that is `?` in xtask/pins/outputs.tsv. No other is ever changed
    #[arg(long)]
    pin: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    for commit in RELEASES {
        let release = tempfile::tempdir()?;
        unpack(commit, release.path())?;
        api::check(release.path()).with_context(|| format!("the API of {commit} is broken"))?;
        crate::fixtures::check(&release.path().join("fixtures"), "", false)?;
        println!("the API and the fixtures of {commit} still work");
    }
    stored::check()?;
    outputs::check(options.pin)
}

fn unpack(commit: &str, folder: &Path) -> Result<()> {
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
