//! `cargo xtask readmes`.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use xtask::workspace::{self, cargo, output_of};

use super::{libraries, quoted, scratch_project};

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut table = String::from("| Crate | Dependencies | Which |\n|---|---|---|\n");
    for package in libraries(workspace::root())? {
        let name = &package.name;
        let project = scratch.path().join(&package.name);
        eprintln!("{name}");
        let readme = fs::read_to_string(package.folder().join("README.md"))?;
        let example = first_example(&readme).with_context(|| format!("{name} has no example"))?;
        let manifest = format!(
            "[dependencies]\n{name} = {{ path = {} }}\n",
            quoted(package.folder())
        );
        scratch_project(&project, &manifest, "main.rs", &example)?;
        let mut run = cargo(&project);
        run.args(["run", "--quiet", "--target-dir"]);
        output_of(run.arg(scratch.path().join("target")))?;

        let arguments = ["tree", "--edges=normal,build", "--prefix=none"];
        let tree = output_of(cargo(&project).args(arguments))?;
        // The first two lines are the project and the crate itself.
        let names = tree
            .lines()
            .skip(2)
            .filter_map(|line| line.split(' ').next());
        let names = Vec::from_iter(BTreeSet::from_iter(names));
        table += &format!("| `{name}` | {} | {} |\n", names.len(), names.join(", "));
    }
    print!("{table}");
    Ok(())
}

/// The first Rust block, exactly as a reader would copy it.
fn first_example(readme: &str) -> Option<String> {
    let mut lines = readme.lines();
    lines.find(|line| line.starts_with("```rust"))?;
    let code = lines.take_while(|&line| line != "```");
    Some(code.collect::<Vec<_>>().join("\n"))
}
