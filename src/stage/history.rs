//! The lines that have been entered at the prompt.

use std::io::{self, Write};
use std::path::PathBuf;

const MAX_LINES: usize = 200;

pub(super) struct History {
    /// Where they outlast the run.
    file: Option<PathBuf>,
    lines: Vec<String>,
}

impl History {
    pub fn new(file: Option<PathBuf>) -> Self {
        let text = file.as_ref().and_then(|file| std::fs::read_to_string(file).ok());
        Self { file, lines: text.iter().flat_map(|text| text.lines()).map(String::from).collect() }
    }

    /// The oldest first.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn add(&mut self, line: &str) {
        self.lines.retain(|old| old != line);
        self.lines.push(line.to_owned());
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
        if let Some(file) = &self.file {
            // A history that cannot be saved is not worth interrupting the command for.
            let _: io::Result<()> =
                crate::replace_file(file, |file| writeln!(file, "{}", self.lines.join("\n")));
        }
    }
}
