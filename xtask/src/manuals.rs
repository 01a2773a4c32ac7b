//! A package's README with all that it links to, so that what is installed is enough to use it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use xtask::record::read_text;
use xtask::workspace;

/// The linked files go here, laid out as in the repository so that their own links hold.
const DOCS: &str = "docs";

/// `readme` is a path within the repository.
pub(crate) fn copy(readme: &str, package: &Path) -> Result<()> {
    let root = workspace::root();
    let readme = Path::new(readme);
    let mut text = read_text(&root.join(readme))?;
    let mut waiting = Vec::new();
    for link in BTreeSet::from_iter(links(&text).map(str::to_owned)) {
        let file = target(readme, &link);
        let moved = format!("]({DOCS}/{}", file.display()).replace('\\', "/");
        for end in [')', '#'] {
            text = text.replace(&format!("]({link}{end}"), &format!("{moved}{end}"));
        }
        waiting.push(file);
    }
    fs::write(package.join("README.md"), text)?;

    let mut copied = BTreeSet::new();
    while let Some(file) = waiting.pop() {
        if !copied.insert(file.clone()) {
            continue;
        }
        let copy = package.join(DOCS).join(&file);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(root.join(&file), &copy)
            .with_context(|| format!("a link to {}", file.display()))?;
        if file.extension().is_some_and(|it| it == "md") {
            waiting.extend(links(&read_text(&copy)?).map(|link| target(&file, link)));
        }
    }
    Ok(())
}

/// The paths of the links to other files.
fn links(markdown: &str) -> impl Iterator<Item = &str> {
    let prose = markdown.split("```").step_by(2);
    let paths = prose
        .flat_map(|it| it.split("](").skip(1))
        .filter_map(|it| it.split([')', '#']).next());
    paths.filter(|path| !path.is_empty() && !path.contains("://"))
}

fn target(from: &Path, link: &str) -> PathBuf {
    let mut path = from.with_file_name("");
    for part in Path::new(link).components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            _ => path.push(part),
        }
    }
    path
}
