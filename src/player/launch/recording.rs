//! The file that `--record` names. It is written as the game goes on, so that a kill leaves all
//! that came before, but an older file of that name gives way only to a whole recording.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Dropping it leaves things as they were before.
pub enum Recording {
    /// A file that was not there before.
    New(TempPath),
    /// A draft beside the older file.
    Replacing { draft: TempPath, older: PathBuf },
    /// A pipe, a device or an empty file, which has nothing to lose.
    InPlace,
}

impl Recording {
    pub fn create(path: &Path) -> io::Result<(Self, File)> {
        let is_new = fs::symlink_metadata(path).is_err();
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        Ok(match file.metadata().ok().filter(Metadata::is_file) {
            Some(_) if is_new => (Self::New(TempPath::try_from_path(path)?), file),
            Some(existing) if existing.len() > 0 => {
                let older = fs::canonicalize(path)?;
                // With the same ending, the draft that a kill leaves behind can be played.
                let ending = format!("-{}", older.file_name().unwrap_or_default().display());
                let folder = older.parent().unwrap_or(&older);
                let mut draft = tempfile::Builder::new();
                let draft = draft.prefix("draft-").suffix(&ending).tempfile_in(folder)?;
                let (file, draft) = draft.into_parts();
                file.set_permissions(existing.permissions())?;
                (Self::Replacing { draft, older }, file)
            }
            _ => (Self::InPlace, file),
        })
    }

    /// Keeps what was recorded, unless it stopped short and would take an older file's place.
    pub fn keep(self, written: io::Result<()>) -> io::Result<()> {
        match self {
            Self::New(path) => written.and(path.keep().map(drop).map_err(io::Error::from)),
            Self::Replacing { draft, older } => {
                written?;
                File::options().write(true).open(&draft)?.sync_data()?;
                Ok(draft.persist(older)?)
            }
            Self::InPlace => written,
        }
    }
}
