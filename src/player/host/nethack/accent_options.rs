//! `runegrid nethackrc`: option lines that have NetHack 5.0 print the accents itself.

use std::fs;

use anyhow::{Result, bail};
use runegrid::AccentLevel;

use super::options::NetHackOptions;
use crate::shared::monsters::glyph_options;

/// The lines to append to the player's rc file. If standard output is redirected to that file, its
/// existing options are taken into account.
pub fn nethackrc(accents: AccentLevel) -> Result<String> {
    let is_to_file = fs::metadata("/dev/stdout").is_ok_and(|it| it.is_file());
    let existing = is_to_file.then(|| fs::read("/dev/stdout").ok()).flatten().unwrap_or_default();
    // NetHack refuses a second symbol set, and refuses glyph lines unless a set that can show them
    // comes first.
    let mut lines = match NetHackOptions::new(&existing, "").symbol_set_name() {
        None => vec!["OPTIONS=symset:Enhanced1".to_owned()],
        Some(name) if name.starts_with("enhanced") => Vec::new(),
        Some(name) => bail!(
            "the file chooses the symbol set {name}, which cannot show accents: remove that option first"
        ),
    };
    if existing.last().is_some_and(|&last| last != b'\n') {
        lines.insert(0, String::new());
    }
    lines.extend(glyph_options(accents));
    Ok(lines.join("\n") + "\n")
}
