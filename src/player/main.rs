//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod check;
mod cli;
mod dungeon;
mod launch;
mod monsters;
mod scenes;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

use self::cli::{Cli, Command, SceneCommand};

fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let done = match command.unwrap_or(Command::Scene(SceneCommand::Dungeon { seed: None })) {
        Command::Scene(scene) => scenes::open(scene).and_then(|scene| launch::play(scene, &common)),
        Command::Check(args) => check::run(&args, &launch::tileset_folders()),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            launch::report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
