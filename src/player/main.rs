//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod check;
mod cli;
mod dungeon;
mod host;
mod launch;
mod monsters;
mod playback;
mod scenes;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

use self::cli::{Cli, Command, SceneCommand};
use self::host::{Failure, Host};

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
        Command::Scene(SceneCommand::Run(args)) => {
            let mut host = Host::start(&args, common.record.as_deref())?;
            let tileset = host.tileset().into();
            launch::play(&mut host, tileset, &common)?;
            host.outcome()
        }
        Command::Scene(command) => {
            let mut scene = scenes::open(command)?;
            launch::play(scene.app.as_mut(), scene.tileset, &common)
        }
        Command::Check(args) => check::run(&args, &launch::tileset_folders()),
        Command::Nethackrc => {
            let accents = common.accents.map(|level| level.to_string_lossy().parse());
            let accents = accents.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default();
            launch::write_out(&monsters::nethackrc(accents))
        }
    }
}
