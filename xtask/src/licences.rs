//! The licence texts of all that is in a library, the npm package or the site.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xtask::record::read_text;
use xtask::workspace::{self, cargo, output_of};

use crate::wasm::TARGET;

const FILE: &str = "licences.txt";
/// Where Vite lists the npm packages in the page.
const VITE_LIST: &str = "bundled.json";
/// Works under the MIT licence that come with no file of it, and who holds their copyright.
const STANDARD_LIBRARY: (&str, &str) = ("Rust's standard library", "The Rust Project Contributors");
const FLUENT_EMOJI: (&str, &str) = ("@iconify-icons/fluent-emoji-flat", "Microsoft Corporation.");

/// Each text, with the works that it covers.
#[derive(Default)]
struct Licences(BTreeMap<String, Vec<String>>);

impl Licences {
    fn add(&mut self, work: String, text: &str) {
        let text = text.trim_matches(['\r', '\n']).replace("\r\n", "\n");
        self.0.entry(text).or_default().push(work);
    }

    fn text(&self) -> String {
        let mut all = String::new();
        for (text, works) in &self.0 {
            let _ = write!(all, "{:=<80}\n{}\n\n{text}\n\n", "", works.join("\n"));
        }
        all
    }
}

/// Ours, and those of the crates in the WebAssembly module.
pub(crate) fn write_for_package(package: &Path) -> Result<()> {
    write(package, "grid-web", TARGET)
}

/// Ours, and those of the crates that a native `build` links.
pub(crate) fn write_for_native(folder: &Path, build: &str) -> Result<()> {
    let host = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    write(folder, build, host.trim())
}

/// `build` is a package and any flags, as `cargo tree -p` takes them.
fn write(package: &Path, build: &str, target: &str) -> Result<()> {
    let mut licences = Licences::default();
    let (library, holder) = STANDARD_LIBRARY;
    licences.add(library.into(), &mit_for(holder)?);
    for Crate {
        name,
        version,
        manifest_path,
        ..
    } in linked_crates(build, target)?
    {
        let files = licence_files(&manifest_path.with_file_name(""))?;
        ensure!(!files.is_empty(), "{name} comes with no licence file");
        for file in files {
            licences.add(format!("{name} {version}"), &read_text(&file)?);
        }
    }
    let text = format!("grid-puzzles\n\n{}\n{}", ours()?, licences.text());
    Ok(fs::write(package.join(FILE), text)?)
}

/// Those of the `package`, and of the npm packages in the page.
pub(crate) fn write_for_site(site: &Path, package: &Path) -> Result<()> {
    #[derive(Deserialize)]
    struct Bundled {
        name: String,
        version: String,
        text: Option<String>,
    }

    let bundled: Vec<Bundled> = serde_json::from_str(&read_text(&site.join(VITE_LIST))?)?;
    fs::remove_file(site.join(VITE_LIST))?;
    let mut licences = Licences::default();
    for Bundled {
        name,
        version,
        text,
    } in bundled
    {
        let text = match text {
            Some(text) => text,
            None if name == FLUENT_EMOJI.0 => mit_for(FLUENT_EMOJI.1)?,
            None if name == "grid-puzzles" => continue,
            None => anyhow::bail!("{name} comes with no licence file"),
        };
        licences.add(format!("{name} {version}"), &text);
    }
    let text = read_text(&package.join(FILE))? + &licences.text();
    Ok(fs::write(site.join(FILE), text)?)
}

fn ours() -> Result<String> {
    read_text(&workspace::root().join("LICENSE"))
}

/// Our own licence is the standard text.
fn mit_for(holder: &str) -> Result<String> {
    let ours = ours()?;
    let line = ours.lines().find(|line| line.starts_with("Copyright"));
    let line = line.context("LICENSE has no line of copyright")?;
    Ok(ours.replace(line, &format!("Copyright (c) {holder}")))
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    /// `None` for those of the workspace.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Other people's. Macros run only in the build, so they are left out.
fn linked_crates(build: &str, target: &str) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
    }

    let run = |line: &str| output_of(cargo(workspace::root()).args(line.split(' ')).arg(target));
    let tree = run(&format!(
        "tree --locked --edges normal,no-proc-macro --prefix none -p {build} --target"
    ))?;
    let linked = BTreeSet::from_iter(tree.lines().map(|line| line.trim_end_matches(" (*)")));
    let metadata = run("metadata --locked --format-version=1 --all-features --filter-platform")?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|it| {
        it.source.is_some() && linked.contains(&*format!("{} v{}", it.name, it.version))
    });
    ensure!(!packages.is_empty(), "cargo lists no crate in the module");
    Ok(packages)
}

fn licence_files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let starts = ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"];
        if entry.file_type()?.is_file() && starts.iter().any(|start| name.starts_with(start)) {
            files.insert(entry.path());
        }
    }
    Ok(files)
}
