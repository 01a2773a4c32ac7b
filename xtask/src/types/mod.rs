//! `cargo xtask types`: writes the operations of `grid-records`, with their options and results, for
//! other languages. It reads the Rust source, so that the libraries need no macros for it.

mod api;
mod python;
#[cfg(test)]
mod records;
mod reference;
mod shape;
mod source;
mod typescript;

use std::fs;

use anyhow::Result;
use xtask::workspace;

use self::api::Api;

const NOTICE: &str =
    "Written by `cargo xtask types` from the operations of grid-records. Do not edit it.";

pub(crate) fn run() -> Result<()> {
    for (name, text) in files(&Api::read()?) {
        fs::write(workspace::root().join(&name), text)?;
        println!("wrote {name}");
    }
    Ok(())
}

/// Each file's path and text.
fn files(api: &Api) -> Vec<(String, String)> {
    let mut files = typescript::files(api);
    files.extend(python::files(api));
    files.push(reference::file(api));
    files
}

#[cfg(test)]
mod tests;
