//! Saves and settings in the browser's local storage.

use std::io::{self, ErrorKind};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use crate::app::Storage;

/// A game's part of the page's `localStorage`. Its keys start with the game's id, since one site may
/// hold many games. Each byte is kept as the character with that number.
#[derive(Clone, Debug)]
pub struct BrowserStorage {
    prefix: String,
}

impl BrowserStorage {
    /// The storage of the game with this [id](crate::Options::id).
    pub fn new(id: &str) -> Self {
        Self { prefix: format!("{id}/") }
    }

    /// The names that it holds.
    pub fn names(&self) -> io::Result<Vec<String>> {
        let storage = local_storage()?;
        let count = storage.length().map_err(io_error)?;
        let keys = (0..count).filter_map(|index| storage.key(index).ok().flatten());
        Ok(keys.filter_map(|key| key.strip_prefix(&self.prefix).map(str::to_owned)).collect())
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = local_storage()?.get_item(&self.key(name)).map_err(io_error)?;
        let bytes = text.map(|text| text.chars().map(u8::try_from).collect()).transpose();
        bytes.map_err(|_| io::Error::new(ErrorKind::InvalidData, "it is damaged"))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        local_storage()?.set_item(&self.key(name), &text).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        local_storage()?.remove_item(&self.key(name)).map_err(io_error)
    }
}

fn local_storage() -> io::Result<web_sys::Storage> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or_else(blocked)
}

fn io_error(error: JsValue) -> io::Error {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => {
            io::Error::new(ErrorKind::StorageFull, "the browser's storage has no room for it")
        }
        _ => blocked(),
    }
}

fn blocked() -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, "the browser lets this page store nothing")
}
