//! The files of a level pack: which they are, and how one is rewritten.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grid_records::level::Form;
use walkdir::{DirEntry, WalkDir};

use super::tables::{self, Table};
use crate::failure::{Failure, reason};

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

/// Gives a file of these `bytes`, which spell `old`, the text `new`: all of it or none.
pub(super) fn replace(file: &File, bytes: &[u8], old: &str, new: &str) -> Result<(), Failure> {
    let fault = |why: &str| Failure::bad(format!("cannot bless {}: {why}", file.name));
    let mark = bytes.strip_suffix(old.as_bytes());
    let mark = mark.ok_or_else(|| fault("it is not UTF-8"))?;
    let write = || -> io::Result<()> {
        // A link stays a link, and a rename is atomic only within a directory.
        let path = file.path.canonicalize()?;
        let permissions = path.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        } else if fs::read(&path)? != bytes {
            return Err(io::Error::other("it was changed during the check"));
        }
        let mut copy = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
        copy.write_all(&[mark, new.as_bytes()].concat())?;
        copy.as_file().set_permissions(permissions)?;
        copy.as_file().sync_all()?;
        Ok(copy.persist(path).map(drop)?)
    };
    write().map_err(|error| fault(&reason(&error)))
}
