//! `cargo xtask wasm`.

pub(crate) mod probe;
mod speed;

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use xtask::workspace::{self, cargo, output_of};

use crate::packaging::{libraries, quoted, scratch_project};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// What Vite needs.
const OLDEST_NODE: [u32; 2] = [20, 19];

const MANIFEST: &str = r#"
[lib]
crate-type = ["cdylib"]

[profile.release]
codegen-units = 1
lto = "thin"

[dependencies]
"#;

/// This export leaves the transcript in memory, with a zero byte after it.
const EXPORT: &str = r#"
#[unsafe(no_mangle)]
extern "C" fn run() -> *mut std::ffi::c_char {
    let text = transcript().unwrap_or_else(|error| error.to_string());
    std::ffi::CString::new(text).unwrap().into_raw()
}
"#;

/// The module gets no imports, so it cannot have read a clock or a source of randomness.
const PRINT_EXPORT: &str = "
    const code = require('node:fs').readFileSync(process.argv[1]);
    const { run, memory } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
    const start = run(), bytes = new Uint8Array(memory.buffer, start);
    process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));";

pub(crate) fn run() -> Result<()> {
    check_tools()?;
    let scratch = tempfile::tempdir()?;
    let target_dir = workspace::root().join("target/wasm");
    let build = |folder| {
        let mut build = cargo(folder);
        build.args(["build", "--quiet", "--release", "--target", TARGET]);
        build.arg("--target-dir").arg(&target_dir);
        build
            .arg("--config")
            .arg(workspace::root().join(".cargo/config.toml"));
        build
    };

    let libraries = libraries(workspace::root())?;
    let packages = libraries
        .iter()
        .flat_map(|package| ["--package", &package.name]);
    for features in ["--no-default-features", "--all-features"] {
        output_of(
            build(workspace::root())
                .args(packages.clone())
                .arg(features),
        )?;
    }
    println!("{} libraries build for {TARGET}", libraries.len());

    let dependencies = (libraries.iter())
        .map(|package| {
            format!(
                "{} = {{ path = {} }}",
                package.name,
                quoted(package.folder())
            )
        })
        .join("\n");
    let manifest = format!("{MANIFEST}{dependencies}\n");
    let source = [include_str!("probe.rs"), EXPORT].concat();
    scratch_project(scratch.path(), &manifest, "lib.rs", &source)?;
    output_of(&mut build(scratch.path()))?;

    let module = target_dir.join(TARGET).join("release/scratch.wasm");
    let under_node = output_of(Command::new("node").args(["-e", PRINT_EXPORT]).arg(&module))?;
    let native = probe::transcript().map_err(anyhow::Error::from_boxed)?;
    compare(&native, &under_node)?;
    println!("the same {} bytes under Node as natively", native.len());
    speed::print_table(&crate::web::build_package()?)
}

pub(crate) fn check_tools() -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let folder = output_of(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "the {TARGET} target is missing; install it with `rustup target add {TARGET}`"
    );
    let install = || {
        format!(
            "install Node.js {}.{} or later, from nodejs.org",
            OLDEST_NODE[0], OLDEST_NODE[1]
        )
    };
    let version = output_of(Command::new("node").arg("--version")).with_context(install)?;
    let numbers = version
        .trim_start_matches('v')
        .split('.')
        .map_while(|it| it.parse::<u32>().ok());
    ensure!(
        numbers.ge(OLDEST_NODE),
        "Node.js is {}; {}",
        version.trim(),
        install()
    );
    Ok(())
}

fn compare(native: &str, under_node: &str) -> Result<()> {
    let lines = native.split('\n').zip_longest(under_node.split('\n'));
    for (number, pair) in (1..).zip(lines) {
        let (native, under_node) = pair.or("(nothing)", "(nothing)");
        if native != under_node {
            bail!("line {number} differs\n  native: {native}\n    wasm: {under_node}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::compare;

    #[test]
    fn any_difference_fails() {
        assert!(compare("a\nb", "a\nb").is_ok());
        for other in ["a\nc", "a", "a\nb\n"] {
            assert!(compare("a\nb", other).is_err());
        }
    }
}
