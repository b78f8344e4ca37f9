//! `runegrid check`: what a tileset, pack or colour scheme holds, and what is wrong with it.

mod report;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::{Fault, LoadError, Palette};

use self::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// A sheet, a pack's folder, an init.txt, a colour scheme, or the name of a tileset
    path: PathBuf,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

/// Fails only where nothing is usable. A tileset may be named as one in the `folders`.
pub fn run(Args { path, json }: &Args, folders: &[PathBuf]) -> Result<()> {
    let report = match runegrid::find_tileset(path, folders) {
        Err(LoadError { fault: Fault::OnlyColors, .. }) => {
            Report::of_palette(path, &Palette::find(path)?)
        }
        tileset => Report::of_tileset(&tileset?),
    };
    let text =
        if *json { serde_json::to_string_pretty(&report)? } else { report.lines().join("\n") };
    // JSON escapes only the lowest control characters.
    let text = text.replace(|it: char| it.is_control() && it != '\n', "\u{FFFD}");
    crate::launch::write_out(&(text + "\n"))
}
