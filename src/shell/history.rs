//! The lines that have been entered at the prompt.

use std::sync::Arc;

use crate::app::Storage;

/// The name that the prompt's history has in the [storage](super::Platform::settings) of the settings.
pub const HISTORY_FILE: &str = "prompt.history";
const MAX_LINES: usize = 200;

pub(super) struct History {
    storage: Option<Arc<dyn Storage>>,
    lines: Vec<String>,
}

impl History {
    pub fn new(storage: Option<Arc<dyn Storage>>) -> Self {
        let bytes = storage.as_ref().and_then(|storage| storage.read(HISTORY_FILE).ok().flatten());
        let lines =
            String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().map(String::from).collect();
        Self { storage, lines }
    }

    /// The lines, from the oldest to the newest.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn add(&mut self, line: &str) {
        self.lines.retain(|old| old != line);
        self.lines.push(line.to_owned());
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
        let text = self.lines.join("\n") + "\n";
        if let Some(storage) = &self.storage {
            // A history that cannot be saved is not worth interrupting the command for.
            _ = storage.write(HISTORY_FILE, text.as_bytes());
        }
    }
}
