//! The crates that are published, as cargo describes them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;
use xtask::workspace::{self, cargo, output_of};

#[derive(Debug, Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(super) version: String,
    pub(crate) features: BTreeMap<String, Vec<String>>,
    manifest_path: PathBuf,
    publish: Option<Vec<String>>,
    description: Option<String>,
    license: Option<String>,
    readme: Option<String>,
    rust_version: Option<String>,
    keywords: Vec<String>,
    categories: Vec<String>,
}

impl Package {
    pub(crate) fn folder(&self) -> &Path {
        self.manifest_path
            .parent()
            .expect("a manifest is in a folder")
    }

    /// The library that this crate is a part of, as its description says. A part promises only what that
    /// library re-exports.
    pub(crate) fn part_of(&self) -> Option<&str> {
        let rest = self.description.as_ref()?.strip_prefix("A part of ")?;
        Some(rest.split_once(':')?.0)
    }

    /// Checks the fields, and the files in `folder`, that a published package needs.
    pub(super) fn check_complete(&self, folder: &Path) -> Result<()> {
        let licence = std::fs::read(workspace::root().join("LICENSE"))?;
        let needs = [
            ("a description", self.description.is_some()),
            ("a license field", self.license.is_some()),
            ("a rust-version", self.rust_version.is_some()),
            (
                "one to five keywords",
                (1..=5).contains(&self.keywords.len()),
            ),
            (
                "one to five categories",
                (1..=5).contains(&self.categories.len()),
            ),
            (
                "a README",
                self.readme
                    .as_ref()
                    .is_some_and(|file| folder.join(file).is_file()),
            ),
            (
                "the workspace's LICENSE file",
                std::fs::read(folder.join("LICENSE")).ok() == Some(licence),
            ),
        ];
        for (what, has_it) in needs {
            ensure!(has_it, "{} needs {what}", self.name);
        }
        Ok(())
    }
}

pub(crate) fn published(root: &Path) -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }

    let arguments = ["metadata", "--no-deps", "--format-version=1"];
    let json = output_of(cargo(root).args(arguments))?;
    let Metadata { mut packages } = serde_json::from_str(&json)?;
    packages.retain(|package| package.publish.is_none());
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(packages)
}

/// Every published crate but the commands' and the parts.
pub(crate) fn libraries(root: &Path) -> Result<Vec<Package>> {
    let mut packages = published(root)?;
    packages
        .retain(|package| package.name != workspace::COMMANDS_CRATE && package.part_of().is_none());
    Ok(packages)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_package_is_complete() {
        let packages = super::published(xtask::workspace::root()).unwrap();
        assert!(packages.iter().any(|package| package.name == "sacheon"));
        for package in packages {
            package.check_complete(package.folder()).unwrap();
        }
    }
}
