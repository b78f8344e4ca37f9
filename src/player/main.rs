//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

mod archive;
mod board;
mod check;
mod cli;
mod desktop_entry;
mod dungeon;
mod folders;
mod game;
mod host;
mod launch;
mod maze;
mod monsters;
mod naming;
mod observed;
mod playback;
mod replay;
mod saves;
mod scenes;
mod transport;
mod user_file;
mod viewer;

use std::process::ExitCode;

use anyhow::{Context, Result};
use runegrid::Setting;

use self::cli::{Cli, Command, SceneCommand};
use self::host::Failure;

/// For words that make no command, as is usual.
const MISUSE: u8 = 2;

fn main() -> ExitCode {
    launch::survive_file_size_limit();
    let outcome = match Cli::read() {
        Ok(cli) => run(cli),
        Err(mistake) if mistake.use_stderr() => {
            cli::report_mistake(&mistake);
            return MISUSE.into();
        }
        Err(help) => help.print().context("standard output"),
    };
    match outcome {
        Err(error) if !launch::reader_has_left(&error) => {
            launch::report(&format!("{error:#}"));
            error.downcast_ref().map_or(1, Failure::code).into()
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(Cli { command, common }: Cli) -> Result<()> {
    match command.unwrap_or(Command::Scene(SceneCommand::Dungeon { seed: None })) {
        Command::Scene(SceneCommand::Replay(args)) if args.verify => args.verify(),
        Command::Scene(command) => launch::scene(command, common),
        Command::Check(args) => check::run(&args, &folders::tilesets(), &folders::mazes()),
        Command::Nethackrc => {
            let accents = common.settings.get(Setting::Accents).map(|level| level.parse());
            let accents = accents.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default();
            launch::write_out(&monsters::nethackrc(accents))
        }
        Command::Completions { shell } => launch::write_out(&cli::completions::script(shell)),
        Command::DesktopEntry(args) => args.run(),
    }
}
