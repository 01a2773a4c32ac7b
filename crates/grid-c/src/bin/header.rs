//! Prints `grid_puzzles.h`.

use std::error::Error;

use cbindgen::{Builder, Language};

fn main() -> Result<(), Box<dyn Error>> {
    let header = Builder::new()
        .with_src(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lib.rs"))
        .with_language(Language::C)
        .with_cpp_compat(true)
        .with_no_includes()
        .with_include_guard("GRID_PUZZLES_H")
        .with_header("/* Grid puzzles, solved exactly. Written by `cargo xtask c`. */")
        .generate()?;
    header.write(std::io::stdout());
    Ok(())
}
