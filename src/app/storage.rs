//! A place to keep a game's saves, whether that is a folder or a browser's storage.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Bytes that are kept under names, from one run to the next. A name is a plain file name, such as
/// `"save.json"`.
pub trait Storage: Debug + Send + Sync {
    /// The bytes that have a name, or `None` if nothing has it.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Keeps bytes under a name. If this fails, what had the name is still there.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Forgets a name. It is no error if nothing has it.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Where a player can find what has a name, for use in messages.
    fn location(&self, name: &str) -> PathBuf {
        name.into()
    }
}

/// Storage that lasts as long as this value does. A [`Headless`](crate::Headless) run has one.
#[derive(Debug, Default)]
pub struct MemoryStorage(Mutex<BTreeMap<String, Vec<u8>>>);

impl MemoryStorage {
    fn entries(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.entries().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.entries().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.entries().remove(name);
        Ok(())
    }
}
