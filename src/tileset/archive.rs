//! Reading a ZIP archive in place, as if it were a folder.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

use super::LoadErrorKind;

const MAX_ENTRIES: usize = 100_000;
/// The limit on the total size of all the files that are read from one archive.
const MAX_UNPACKED_MIB: u64 = 1024;
/// Entries with longer names, or in deeper folders, are ignored.
const LONGEST_NAME: usize = 1024;
const MAX_DEPTH: usize = 16;

thread_local! {
    static OPEN: RefCell<Option<Archive>> = const { RefCell::new(None) };
}

pub(super) struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    /// The index of each file in the archive, and the entries of each folder. The keys are paths
    /// that start with the archive's own path.
    files: HashMap<PathBuf, usize>,
    folders: HashMap<PathBuf, BTreeSet<PathBuf>>,
    unpacked: u64,
}

/// Calls `read` while this thread sees the archive as a folder at `path`, and sees no other files.
/// A path in a pack therefore cannot lead outside the archive.
pub(super) fn inside<T>(
    path: &Path,
    bytes: Vec<u8>,
    read: impl FnOnce() -> Result<T, LoadErrorKind>,
) -> Result<T, LoadErrorKind> {
    OPEN.set(Some(Archive::new(path, bytes)?));
    let result = read();
    OPEN.set(None);
    result
}

/// Uses the archive that this thread is [inside], if there is one.
pub(super) fn with_open<T>(use_it: impl FnOnce(&mut Archive) -> T) -> Option<T> {
    OPEN.with_borrow_mut(|open| open.as_mut().map(use_it))
}

impl Archive {
    fn new(root: &Path, bytes: Vec<u8>) -> Result<Self, LoadErrorKind> {
        let zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|cause| bad_archive(format!("{cause}. Was the download cut off?")))?;
        if zip.len() > MAX_ENTRIES {
            return Err(bad_archive(format!("it has over the limit of {MAX_ENTRIES} entries")));
        }
        let root = &normalised(root);
        let (mut files, mut folders) = (HashMap::new(), HashMap::<_, BTreeSet<_>>::new());
        folders.insert(root.to_owned(), BTreeSet::new());
        for index in 0..zip.len() {
            let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let parts: Vec<_> =
                name.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect();
            let is_plain = |part: &&str| *part != ".." && !part.contains(':');
            let is_file = !parts.is_empty() && !name.ends_with(['/', '\\']);
            if !is_file
                || name.len() > LONGEST_NAME
                || parts.len() > MAX_DEPTH
                || !parts.iter().all(is_plain)
            {
                continue;
            }
            let mut path = root.to_owned();
            for part in parts {
                folders.entry(path.clone()).or_default().insert(path.join(part));
                path.push(part);
            }
            files.insert(path, index);
        }
        Ok(Self { zip, files, folders, unpacked: 0 })
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.files.contains_key(&normalised(path))
    }

    /// What a folder holds, if the path is that of one.
    pub fn entries(&self, folder: &Path) -> Option<&BTreeSet<PathBuf>> {
        self.folders.get(&normalised(folder))
    }

    pub fn read(&mut self, path: &Path, mib: u64) -> Result<Vec<u8>, LoadErrorKind> {
        let index =
            *self.files.get(&normalised(path)).ok_or(io::Error::from(ErrorKind::NotFound))?;
        let left = (MAX_UNPACKED_MIB << 20).saturating_sub(self.unpacked);
        let file = self.zip.by_index(index).map_err(bad_archive)?;
        // The size that an entry states may be false.
        let (stated, mut bytes) = (file.size(), Vec::new());
        if stated <= mib << 20 {
            let read = file.take(left.min(mib << 20) + 1).read_to_end(&mut bytes);
            self.unpacked += bytes.len() as u64;
            read.map_err(bad_archive)?;
        }
        match stated.max(bytes.len() as u64) {
            size if size > mib << 20 => Err(LoadErrorKind::FileTooLarge(mib)),
            size if size > left => {
                Err(bad_archive(format!("it unpacks to over the limit of {MAX_UNPACKED_MIB} MiB")))
            }
            _ => Ok(bytes),
        }
    }
}

fn bad_archive(cause: impl ToString) -> LoadErrorKind {
    LoadErrorKind::BadArchive(cause.to_string())
}

/// Resolves each `..` in a path. This needs no look-up, because an archive has no symbolic links.
fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}
