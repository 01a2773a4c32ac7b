//! `cargo xtask web`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use xtask::workspace::{self, cargo, output_of};

use crate::wasm::{self, TARGET};
use crate::{licences, manuals};

/// What wasm-bindgen calls a module, and the features that build the smaller ones.
const WHOLE: &str = "grid_web";
const FOR_GAMES: [&str; 2] = ["slides", "tiles"];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Then serve the page on loopback, until Ctrl-C
    #[arg(long)]
    serve: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    build()?;
    if options.serve {
        let status = npm(&["run", "serve"]).status()?;
        ensure!(status.success(), "the server ended with {status}");
    }
    Ok(())
}

/// The package and the page.
pub(crate) fn build() -> Result<()> {
    let package = build_package()?;
    println!("the package is in {}", package.display());
    output_of(&mut npm(&["run", "build:page"]))?;
    licences::write_for_site(&built("site"), &package)?;
    println!("the page is in {}", built("site").display());
    Ok(())
}

/// Returns the package's directory.
pub(crate) fn build_package() -> Result<PathBuf> {
    wasm::check_tools()?;
    output_of(&mut npm(&["--version"])).context("install npm, which comes with Node.js")?;
    let root = workspace::root();
    let package = source().join("package");
    let generated = package.join("generated");
    // They are renamed afterwards, so that their imports have one name and one worker can run any.
    for name in FOR_GAMES {
        build_module(name, &generated)?;
        for end in [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"] {
            let [from, to] = [WHOLE, name].map(|it| generated.join(format!("{it}{end}")));
            fs::rename(from, to)?;
        }
    }
    build_module("", &generated)?;

    let modified = |file| {
        source()
            .join(file)
            .metadata()
            .and_then(|it| it.modified())
            .ok()
    };
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        output_of(&mut npm(&[
            "ci",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
        ]))?;
    }
    let built = built("package");
    for stale in [&built, &package.join("dist")]
        .into_iter()
        .filter(|it| it.exists())
    {
        fs::remove_dir_all(stale)?;
    }
    // The compiler reports on standard output.
    ensure!(
        npm(&["run", "build:package"]).status()?.success(),
        "the package does not compile"
    );

    for part in ["package.json", "dist", "generated"] {
        copy(&package.join(part), &built.join(part))?;
    }
    manuals::copy("crates/grid-web/README.md", &built)?;
    copy(&root.join("LICENSE"), &built.join("LICENSE"))?;
    licences::write_for_package(&built)?;
    Ok(built)
}

/// Writes it into `folder` with its JavaScript.
fn build_module(feature: &str, folder: &Path) -> Result<()> {
    let root = workspace::root();
    let target_dir = root.join("target/wasm");
    let mut build = cargo(root);
    build.args("build --locked --package grid-web --lib --profile web".split(' '));
    build.args(["--features", feature, "--target", TARGET]);
    output_of(build.arg("--target-dir").arg(&target_dir))?;

    let mut bindgen = cargo(root);
    bindgen.args("run --locked --package grid-web --features bindgen --".split(' '));
    bindgen.arg(target_dir.join(TARGET).join("web/grid_web.wasm"));
    output_of(bindgen.arg(folder)).map(drop)
}

fn source() -> PathBuf {
    workspace::root().join("crates/grid-web")
}

fn built(part: &str) -> PathBuf {
    workspace::root().join("target/web").join(part)
}

pub(crate) fn npm(arguments: &[&str]) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(source())
        .arg("--loglevel=error")
        .args(arguments);
    npm
}

/// A file, or a directory with all that is in it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let to = PathBuf::from_iter(to.iter().chain(entry.path().strip_prefix(from)?));
            fs::create_dir_all(to.with_file_name(""))?;
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}
