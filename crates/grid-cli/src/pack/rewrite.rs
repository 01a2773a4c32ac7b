//! Gives a level's file its new text, and keeps all else about it.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::LazyLock;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::reason;
use crate::signals::Signals;

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| Signals::watch(&[SIGINT, SIGTERM]));

/// Gives a file of these `bytes`, which spell `old`, the text `new`: all of it or none.
/// The error is the reason in words.
pub(super) fn rewrite(path: &Path, bytes: &[u8], old: &str, new: &str) -> Result<(), String> {
    let mark = bytes.strip_suffix(old.as_bytes());
    let new = [mark.ok_or("it is not UTF-8")?, new.as_bytes()].concat();
    replace(path, bytes, &new).map_err(|error| reason(&error))
}

fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    // A link stays a link, and a rename is atomic only within a directory.
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    } else if fs::read(&path)? != old {
        return Err(io::Error::other("it was changed during the check"));
    }
    SIGNALS.put_off_during(|| {
        let mut copy = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
        if !can_stand_in(copy.as_file(), &metadata) {
            return overwrite(&path, old, new);
        }
        copy.write_all(new)?;
        copy.as_file().set_permissions(metadata.permissions())?;
        copy.as_file().sync_all()?;
        Ok(copy.persist(&path).map(drop)?)
    })
}

/// Whether `copy` can be given the owner of the `original`, which has no second name to lose.
#[cfg(unix)]
fn can_stand_in(copy: &File, original: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    original.nlink() == 1 && fchown(copy, Some(original.uid()), Some(original.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_stand_in(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes into the file itself, and puts the `old` bytes back if that fails.
fn overwrite(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    fill(new).or_else(|error| fill(old).and(Err(error)))
}
