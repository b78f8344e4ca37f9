//! Finding mazes: by path, by name in the maze folders, or among the bundled ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use runegrid::read_file;

use super::format::{Content, MazeFile};
use crate::shared::naming::InFile;
pub use crate::shared::user_file::head;
use crate::shared::user_file::is_file;

const MAX_MIB: u64 = 16;

/// The first is the default.
pub const BUNDLED: [(&str, &str); 3] = [
    ("garden", include_str!("../../../../data/mazes/garden.txt")),
    ("cellar", include_str!("../../../../data/mazes/cellar.txt")),
    ("ramparts", include_str!("../../../../data/mazes/ramparts.txt")),
];

const BLANK: &str = include_str!("../../../../data/maze/blank.txt");

/// A maze, and the file that the editor would save it to.
pub struct Found {
    pub path: PathBuf,
    pub file: MazeFile,
}

/// Whether a file starts as a maze does.
pub fn is_maze(path: &Path) -> bool {
    is_file(path) && head(path, 128).is_ok_and(|bytes| MazeFile::starts_like_one(&bytes))
}

fn files(folders: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let entries = |folder| fs::read_dir(folder).into_iter().flatten().flatten();
    folders.iter().flat_map(move |folder| BTreeSet::from_iter(entries(folder).map(|it| it.path())))
}

pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The bundled mazes and those in the folders, in order.
pub fn names(folders: &[PathBuf]) -> Vec<String> {
    let found = files(folders).filter(|path| is_maze(path)).map(|path| name_of(&path));
    BTreeSet::from_iter(found.chain(BUNDLED.map(|(name, _)| name.into()))).into_iter().collect()
}

/// The first few names, for a message.
pub fn some_names(folders: &[PathBuf]) -> String {
    names(folders).into_iter().take(12).collect::<Vec<_>>().join(", ")
}

/// Where a maze that has no file yet would go. A bare name goes in the first folder.
fn home_for(name: &Path, folders: &[PathBuf]) -> PathBuf {
    match folders.first() {
        Some(folder) if name == Path::new(&name_of(name)) => {
            folder.join(name).with_extension("txt")
        }
        _ => name.into(),
    }
}

/// Finds a maze by path or name. A file in the folders takes precedence over a bundled maze.
pub fn find(name: &Path, folders: &[PathBuf]) -> Result<Option<Found>> {
    let is_named =
        |path: &PathBuf| [path.file_stem(), path.file_name()].contains(&Some(name.as_ref()));
    // A damaged file with this name is still chosen if there is no valid one, so that its error is
    // reported.
    let in_folders = || files(folders).filter(is_named).min_by_key(|path| !is_maze(path));
    let given = (is_file(name) || name.exists() && !name.is_dir()).then(|| name.to_owned());
    if let Some(path) = given.or_else(in_folders) {
        let file = read(&path).in_file(&path)?;
        return Ok(Some(Found { path, file }));
    }
    let bundled = BUNDLED.iter().find(|(known, _)| name == Path::new(known));
    bundled.map(|(_, text)| unsaved(text, name, folders)).transpose()
}

/// Opens a maze. If `may_be_new` is set, an unknown name gives a blank maze instead of an error.
pub fn open(name: &Path, folders: &[PathBuf], may_be_new: bool) -> Result<Found> {
    match find(name, folders)? {
        Some(found) => Ok(found),
        None if may_be_new => unsaved(BLANK, name, folders),
        None => {
            let some = some_names(folders);
            bail!("{}: no such maze: name a file or one of {some}, or add --edit", name.display())
        }
    }
}

/// Whether a file still has this content, give or take trailing spaces.
pub fn holds(path: &Path, content: &Content) -> bool {
    read_file(path, MAX_MIB).is_ok_and(|bytes| bytes == content.0)
        || read(path).is_ok_and(|file| file.content == *content)
}

fn unsaved(text: &str, name: &Path, folders: &[PathBuf]) -> Result<Found> {
    Ok(Found { path: home_for(name, folders), file: MazeFile::read(Content(text.into()))? })
}

fn read(path: &Path) -> Result<MazeFile> {
    MazeFile::read_aligned(Content(read_file(path, MAX_MIB)?))
}
