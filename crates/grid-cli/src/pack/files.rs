//! The files of a level pack: which they are, and what each holds.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use grid_records::level::Form;
use walkdir::{DirEntry, WalkDir};

use super::tables::{self, Table};
use crate::failure::Failure;

/// Pictures, notes and snapshots. Any other file fails, so that a misnamed level is never lost.
const PASSED_OVER: [&str; 14] = [
    "md", "snap", "svg", "png", "jpg", "jpeg", "gif", "webp", "avif", "bmp", "ico", "tif", "tiff",
    "pdf",
];

#[derive(Clone, Debug)]
pub(super) struct File {
    pub(super) path: PathBuf,
    /// What to call it.
    pub(super) name: String,
    pub(super) holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Levels(Form),
    Table(Table),
    Unknown,
}

/// The files to check in a directory or a file, in order, named by their paths after `prefix`.
pub(super) fn under(place: &Path, prefix: &Path) -> Result<Vec<File>, Failure> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let walk = WalkDir::new(place).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| match (error.path(), error.io_error()) {
            (Some(path), Some(cause)) => Failure::reading(&path.display().to_string(), cause),
            _ => Failure::bad(error),
        })?;
        let path = entry.path();
        if let Some(holds) = holds(path).filter(|_| entry.file_type().is_file()) {
            let name = path
                .strip_prefix(prefix)
                .unwrap_or(path)
                .display()
                .to_string();
            let (path, name) = (path.into(), name.replace(std::path::MAIN_SEPARATOR, "/"));
            files.push(File { path, name, holds });
        }
    }
    // A file that a table names is pasted text, whatever its extension.
    let tables = files
        .iter()
        .filter(|file| file.holds == Holds::Table(Table::Pasted));
    let pasted =
        HashSet::<_>::from_iter(tables.flat_map(|table| tables::pasted_files(&table.path)));
    files.retain(|file| !pasted.contains(&file.path));
    Ok(files)
}

fn holds(path: &Path) -> Option<Holds> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    Some(match name.rsplit_once('.').unwrap_or_default() {
        ("expected", "tsv") => Holds::Table(Table::Pasted),
        ("game-ids", "tsv") => Holds::Table(Table::GameIds),
        (_, extension) if PASSED_OVER.contains(&extension) || name.ends_with(".snap.new") => {
            return None;
        }
        _ => Form::of(path).map_or(Holds::Unknown, Holds::Levels),
    })
}
