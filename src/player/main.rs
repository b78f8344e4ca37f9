//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod cli;
mod dungeon;
mod launch;
mod monsters;
mod scenes;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

use self::cli::{Cli, Command};

fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let scene = scenes::open(command.unwrap_or(Command::Dungeon { seed: None }));
    match scene.and_then(|scene| launch::play(scene, &common)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            launch::report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
