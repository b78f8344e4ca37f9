//! The `runegrid` program: its command line and its scenes, built on the library's public API alone.

// The fuzzer includes this file as a module, and reaches these.
pub(crate) mod archive;
pub(crate) mod check;
pub(crate) mod cli;
pub(crate) mod clips;
pub(crate) mod console;
pub(crate) mod desktop_entry;
pub(crate) mod files;
pub(crate) mod folders;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod host;
pub(crate) mod launch;
pub(crate) mod menu;
pub(crate) mod playback;
pub(crate) mod process_setup;
pub(crate) mod replay;
pub(crate) mod saves;
pub(crate) mod scenes;
pub(crate) mod shared;
pub(crate) mod transport;
pub(crate) mod viewer;

use std::process::ExitCode;

use anyhow::{Context, Result};
use runegrid::Setting;

use self::cli::{Cli, Command, SceneCommand};
use self::host::Failure;
use self::shared::output;

/// The conventional exit status for a usage error.
const USAGE_ERROR_STATUS: u8 = 2;

fn main() -> ExitCode {
    process_setup::silence_device_selection();
    process_setup::survive_file_size_limit();
    let outcome = match Cli::read() {
        Ok(cli) => run(cli),
        Err(mistake) if mistake.use_stderr() => {
            cli::report_mistake(&mistake);
            console::show_if_missing(&mistake.to_string());
            return USAGE_ERROR_STATUS.into();
        }
        Err(help) => help.print().context("standard output"),
    };
    match outcome {
        Err(error) if !output::is_broken_pipe(&error) => {
            let message = format!("{error:#}");
            output::report(&message);
            console::show_if_missing(&message);
            error.downcast_ref().map_or(1, Failure::code).into()
        }
        _ => ExitCode::SUCCESS,
    }
}

pub(crate) fn run(Cli { command, common }: Cli) -> Result<()> {
    match command.unwrap_or(Command::Scene(SceneCommand::Dungeon { seed: None })) {
        Command::Scene(SceneCommand::Replay(args)) if args.verify => args.verify(),
        Command::Scene(command) => {
            if common.opens_window() {
                console::close_if_unshared();
            }
            launch::scene(command, &common)
        }
        Command::Check(args) => check::run(&args, &folders::tilesets(), &folders::mazes()),
        Command::Nethackrc => {
            let accents = common.settings.get(Setting::Accents).map(|level| level.parse());
            let accents = accents.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default();
            output::write_out(&host::nethackrc(accents)?)
        }
        Command::Completions { shell } => output::write_out(&cli::completions::script(shell)),
        Command::DesktopEntry(args) => args.run(),
    }
}
