//! The lists that the menu keeps in text files, one item to a line.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use runegrid::tileset::decode_text;

use crate::folders;

const MAX_MIB: u64 = 1;
const MAX_RECORDINGS: usize = 8;

pub struct List(PathBuf);

impl List {
    /// The commands that the player has added.
    pub fn commands() -> Self {
        Self(folders::config().unwrap_or_default().join("commands.txt"))
    }

    /// The recordings that were last made or watched, the newest first.
    pub fn recordings() -> Self {
        Self(folders::saves().with_file_name("recent-recordings.txt"))
    }

    /// The items. Blank lines, and comments that start with `#`, are skipped.
    pub fn items(&self) -> io::Result<Vec<String>> {
        let lines = self.lines()?.into_iter();
        Ok(lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect())
    }

    /// Changes the file's lines, and keeps the others.
    pub fn change(&self, change: impl FnOnce(&mut Vec<String>)) -> io::Result<()> {
        let mut lines = self.lines()?;
        change(&mut lines);
        self.0.parent().map(std::fs::create_dir_all).transpose()?;
        runegrid::replace_file(&self.0, |file| {
            lines.iter().try_for_each(|line| writeln!(file, "{line}"))
        })
    }

    fn lines(&self) -> io::Result<Vec<String>> {
        match runegrid::read_file(&self.0, MAX_MIB) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            read => Ok(decode_text(&read?).lines().map(|line| line.trim().to_owned()).collect()),
        }
    }
}

/// Puts a recording first among the recent ones.
pub fn note_recording(path: &Path) {
    let path = std::path::absolute(path).ok().filter(|path| path.is_file());
    let line = path.and_then(|path| path.into_os_string().into_string().ok());
    let Some(line) = line.filter(|line| !line.contains(char::is_control)) else { return };
    // The list is a convenience, and nothing is lost if it cannot be written.
    let _ = List::recordings().change(|lines| {
        lines.retain(|other| *other != line);
        lines.insert(0, line);
        lines.truncate(MAX_RECORDINGS);
    });
}
