//! Where things are, and how to run cargo and the commands.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::record::Puzzle;

pub const COMMANDS_CRATE: &str = "grid-cli";

pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().expect("xtask is inside the workspace")
}

pub fn fixtures() -> PathBuf {
    root().join("fixtures")
}

/// The cargo that runs this task, to be started in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder);
    command
}

/// Runs a command that must succeed and returns its standard output. Its messages show.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// The `sacheon` and `ricochet` programs.
#[derive(Debug)]
pub struct Commands {
    folder: PathBuf,
}

impl Commands {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Builds them from the checkout, in the profile of this program.
    pub fn build() -> Result<Self> {
        #[derive(Deserialize)]
        struct Message {
            executable: Option<PathBuf>,
        }

        let mut build = cargo(root());
        build.args(["build", "--quiet", "--package", COMMANDS_CRATE, "--bins"]);
        build.arg("--message-format=json-render-diagnostics");
        build.args((!cfg!(debug_assertions)).then_some("--release"));
        let messages = output_of(&mut build)?;
        let mut programs = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Message>(line).ok()?.executable);
        let program = programs.next().context("cargo built no command")?;
        Ok(Self::in_folder(program.with_file_name("")))
    }

    pub fn command(&self, puzzle: Puzzle) -> Command {
        Command::new(self.folder.join(puzzle.name()))
    }
}
