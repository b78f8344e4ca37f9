//! The one way to write a user's file: pictures, recordings, mazes and board games all go through here.
//!
//! Nothing is replaced except an older picture, or the very version of a file that an editor read.

pub mod inputs;
mod kind;
mod recording;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use runegrid::image::ImageFormat;

pub use self::kind::Kind;
pub use self::recording::Recording;

/// Whether a path names a regular file. `browser.rs` has the browser's version.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// The first bytes of a file.
pub fn head(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Refuses an output that is one of the run's inputs, or an existing file of another kind.
pub fn check(path: &Path, kind: Kind) -> Result<()> {
    const REMEDY: &str = "name another file to write";
    let (format, ending) = match kind {
        Kind::Png => (Some(ImageFormat::Png), "png"),
        Kind::Gif => (Some(ImageFormat::Gif), "gif"),
        Kind::Replay | Kind::Ttyrec => (None, ""),
    };
    let is_misnamed = format.zip(ImageFormat::from_path(path).ok()).is_some_and(|(a, b)| a != b);
    ensure!(
        !is_misnamed || path.exists(),
        "the picture is a {}, so give it a name that ends in .{ending}",
        kind.name()
    );
    // Writing to a new file, a pipe or a device cannot destroy anything.
    let Some(existing) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
        return Ok(());
    };
    ensure!(!inputs::contains(path), "this run uses the file, so it is left alone: {REMEDY}");
    ensure!(
        existing.len() == 0 || kind.matches(path)?,
        "the file exists and is not a {}, so it is left alone: {REMEDY}",
        kind.name()
    );
    ensure!(!kind::is_tileset(path)?, "the file is a tileset, so it is left alone: {REMEDY}");
    Ok(())
}

/// Has `write` make a PNG, which may take the place of an older one.
pub fn save_png(path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    check(path, Kind::Png)?;
    write(path)
}

/// Saves an edited file, and returns where. If the file there now is not the version that was read,
/// it stays, and the edited one gets a numbered name.
pub fn save_edited(
    path: &Path,
    bytes: &[u8],
    is_as_read: impl FnOnce(&Path) -> bool,
) -> io::Result<PathBuf> {
    if path.is_file() && !is_as_read(path) {
        return save_numbered(path, bytes);
    }
    // A new file may be the first in its folder.
    std::path::absolute(path)?.parent().map(fs::create_dir_all).transpose()?;
    runegrid::replace_file(path, |file| file.write_all(bytes))?;
    Ok(path.to_owned())
}

/// Writes a new file under the first free numbered name for `path`, and returns that name.
pub fn save_numbered(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (path, mut file) = create_numbered(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    // A partial file could be mistaken for a complete one.
    written.inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

/// For `game.ppn`, creates the first of `game-1.ppn`, `game-2.ppn` and so on that does not exist.
fn create_numbered(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let numbered =
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
        match File::create_new(&numbered) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((numbered, created?)),
        }
    }
}
