//! Tries the crates as their users get them, outside the checkout.

mod install;
mod metadata;
mod readmes;

use std::fs;
use std::path::Path;

use anyhow::Result;
pub(crate) use install::run as install;
pub(crate) use metadata::{libraries, published};
pub(crate) use readmes::run as readmes;
use xtask::workspace;

/// Writes a project of its own in `folder`. `manifest` is what follows its `[package]` table.
pub(crate) fn scratch_project(
    folder: &Path,
    manifest: &str,
    file: &str,
    source: &str,
) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    let package = "[workspace]\n\n[package]\nname = \"scratch\"\nedition = \"2024\"";
    fs::write(
        folder.join("Cargo.toml"),
        format!("{package}\n\n{manifest}"),
    )?;
    fs::write(folder.join("src").join(file), source)?;
    // The versions that the workspace is tested with.
    fs::copy(
        workspace::root().join("Cargo.lock"),
        folder.join("Cargo.lock"),
    )?;
    Ok(())
}

/// A path as a string of TOML or Rust source.
pub(crate) fn quoted(path: &Path) -> String {
    serde_json::Value::from(path.to_string_lossy()).to_string()
}
