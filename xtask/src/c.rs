//! `cargo xtask c`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;

use anyhow::Result;
use xtask::workspace::{self, cargo, output_of};

use crate::{licences, manuals};

pub(crate) fn run() -> Result<()> {
    let root = workspace::root();
    let built = root.join("target/c");
    let run = |line: &str| output_of(cargo(root).args(line.split(' ')));
    run("build --locked --release --package grid-c --lib --target-dir target")?;
    let header = run("run --locked --package grid-c --features header")?;

    fs::create_dir_all(built.join("include"))?;
    fs::create_dir_all(built.join("lib"))?;
    fs::write(built.join("include/grid_puzzles.h"), header)?;
    let mut libraries = vec![format!("{DLL_PREFIX}grid_puzzles{DLL_SUFFIX}")];
    match cfg!(target_env = "msvc") {
        true => libraries.extend(["grid_puzzles.dll.lib", "grid_puzzles.lib"].map(String::from)),
        false => libraries.push("libgrid_puzzles.a".into()),
    }
    for name in libraries {
        fs::copy(
            root.join("target/release").join(&name),
            built.join("lib").join(name),
        )?;
    }
    manuals::copy("crates/grid-c/README.md", &built)?;
    licences::write_for_native(&built, "grid-c")?;
    println!("the header and the libraries are in {}", built.display());
    Ok(())
}
