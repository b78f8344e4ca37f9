//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod archive;
mod board;
mod check;
mod cli;
mod dungeon;
mod game;
mod host;
mod launch;
mod maze;
mod monsters;
mod observed;
mod playback;
mod replay;
mod saves;
mod scenes;
mod transport;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

use self::cli::{Cli, Command, SceneCommand};
use self::host::Failure;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            launch::report(&format!("{error:#}"));
            error.downcast_ref().map_or(1, Failure::code).into()
        }
    }
}

fn run(Cli { command, common }: Cli) -> anyhow::Result<()> {
    match command.unwrap_or(Command::Scene(SceneCommand::Dungeon { seed: None })) {
        Command::Scene(SceneCommand::Replay(args)) if args.verify => args.verify(),
        Command::Scene(SceneCommand::Run(args)) => launch::host(&args, &common),
        Command::Scene(SceneCommand::Board(args)) if common.text => launch::board(&args, &common),
        Command::Scene(command) => {
            let (scene, snapshot) = scenes::open(command, common.is_headless())?;
            launch::play_and_record(scene, snapshot, &common)
        }
        Command::Check(args) => {
            check::run(&args, &launch::folders("tilesets"), &launch::folders("mazes"))
        }
        Command::Nethackrc => {
            let accents = common.accents.map(|level| level.to_string_lossy().parse());
            let accents = accents.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default();
            launch::write_out(&monsters::nethackrc(accents))
        }
    }
}
