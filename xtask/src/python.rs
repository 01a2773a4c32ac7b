//! `cargo xtask python`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{self, output_of};

/// Builds the wheel, and returns its path. pip fetches maturin for the build.
pub fn build_wheel() -> Result<PathBuf> {
    let built = workspace::root().join("target/python/wheels");
    if built.exists() {
        fs::remove_dir_all(&built)?;
    }
    let mut pip = Command::new(if cfg!(windows) { "python" } else { "python3" });
    pip.args("-m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir".split(' '));
    output_of(pip.arg(&built).arg(source()))
        .context("this needs Python 3.11 or later, with pip")?;
    let wheel = fs::read_dir(&built)?.next().context("pip built no wheel")?;
    Ok(wheel?.path())
}

/// Installs a new build of the wheel in `folder`, and returns a Python that imports it from there.
pub fn install_in(folder: &Path) -> Result<PathBuf> {
    let wheel = build_wheel()?;
    output_of(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
    let python = folder.join("bin/python");
    let install = "-m pip install --quiet --disable-pip-version-check --no-index".split(' ');
    output_of(Command::new(&python).args(install).arg(wheel))?;
    Ok(python)
}

/// The package's directory.
pub fn source() -> PathBuf {
    workspace::root().join("crates/grid-py")
}
