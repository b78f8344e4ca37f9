//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod cli;
mod dungeon;
mod launch;
mod monsters;
mod viewer;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use runegrid::Bundled;

use self::cli::{Cli, Command};
use self::dungeon::Dungeon;
use self::viewer::Viewer;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A file's name could hold an escape sequence.
            let message = format!("{error:#}").replace(char::is_control, "\u{FFFD}");
            let _ = writeln!(std::io::stderr(), "runegrid: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, common }: Cli) -> anyhow::Result<()> {
    match command.unwrap_or(Command::Dungeon { seed: None }) {
        Command::Dungeon { seed } => {
            let options = launch::options(&common, Bundled::Square)?;
            launch::play(&mut Dungeon::new(seed), options, &common)
        }
        Command::View { file } => {
            let options = launch::options(&common, Bundled::Text)?;
            launch::play(&mut Viewer::open(&file, &options.view.palette)?, options, &common)
        }
    }
}
