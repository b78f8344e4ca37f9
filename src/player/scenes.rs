//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

use anyhow::Result;
use clap::Parser;
use runegrid::{App, Bundled, LaunchError, Launcher, Scene};

use crate::cli::Command;
use crate::dungeon::Dungeon;
use crate::viewer::Viewer;

pub const LAUNCHER: Launcher = Launcher { commands: &["dungeon", "view"], launch };

pub fn open(command: Command) -> Result<Scene> {
    let scene = |app: Box<dyn App>, tileset: Bundled| Scene { app, tileset: tileset.into() };
    Ok(match command {
        Command::Dungeon { seed } => scene(Box::new(Dungeon::new(seed)), Bundled::Square),
        Command::View { file } => scene(Box::new(Viewer::open(&file)?), Bundled::Text),
    })
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Typed {
    #[command(subcommand)]
    command: Command,
}

fn launch(words: &[String]) -> Result<Scene, LaunchError> {
    let typed = Typed::try_parse_from(words).map_err(|error| {
        let message = error.to_string();
        let cause = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        cause.split_whitespace().collect::<Vec<_>>().join(" ")
    })?;
    Ok(open(typed.command).map_err(|error| format!("{error:#}"))?)
}
