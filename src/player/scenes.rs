//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use runegrid::{App, Bundled, LaunchError, Launcher, Scene, View};

use crate::cli::SceneCommand;
use crate::dungeon::Dungeon;
use crate::game::{Game, Snapshot};
use crate::host::Host;
use crate::launch::folders;
use crate::maze::{self, Maze};
use crate::{board, saves};

pub const LAUNCHER: Launcher = Launcher {
    commands: &["dungeon", "maze", "run", "view", "board", "replay"],
    arguments,
    command_for,
    launch,
};

fn arguments(command: &str) -> Vec<String> {
    match command {
        "maze" => maze::names(&folders("mazes")),
        "board" => board::names(),
        _ => Vec::new(),
    }
}

fn command_for(file: &Path) -> Option<&'static str> {
    if maze::is_maze(file) {
        return Some("maze");
    }
    let ending = file.extension()?.to_ascii_lowercase();
    match ending.to_str()? {
        "ans" | "ttyrec" | "xp" => Some("view"),
        "csv" | "ppn" => Some("board"),
        "replay" => Some("replay"),
        _ => None,
    }
}

/// The scene and, if it is a game, the state that it starts in.
pub fn open(command: SceneCommand, is_headless: bool) -> Result<(Scene, Option<Snapshot>)> {
    let game = |snapshot, app: Box<dyn App>| {
        (Scene { app, tileset: Bundled::Square.into() }, Some(snapshot))
    };
    Ok(match command {
        SceneCommand::Dungeon { seed: None } => {
            let saved = saves::resume_or("dungeon", "dungeon", is_headless, || {
                Ok(Box::new(Dungeon::new(None)))
            })?;
            game(saved.app.snapshot(), Box::new(saved))
        }
        SceneCommand::Dungeon { seed } => {
            let dungeon = Dungeon::new(seed);
            game(dungeon.snapshot(), Box::new(dungeon))
        }
        SceneCommand::Maze(args) => {
            let fresh = Maze::open(&args, &folders("mazes"))?;
            let own = format!("maze-{:08x}", fresh.fingerprint()?);
            let is_any = args.name.is_none() && args.colors.is_none() && !args.edit;
            let saved =
                saves::resume_or(if is_any { "maze" } else { &own }, &own, is_headless, || {
                    Ok(Box::new(fresh))
                })?;
            game(saved.app.snapshot(), Box::new(saved))
        }
        SceneCommand::Run(args) => {
            let host = Host::start(&args, None)?;
            (Scene { tileset: host.tileset().into(), app: Box::new(host) }, None)
        }
        SceneCommand::View(args) => (args.open()?, None),
        SceneCommand::Board(args) => (args.open(is_headless)?, None),
        SceneCommand::Replay(args) => (args.open()?, None),
    })
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Typed {
    #[command(subcommand)]
    command: SceneCommand,
}

fn launch(words: &[String], view: &View) -> Result<Scene, LaunchError> {
    let typed = Typed::try_parse_from(words).map_err(|error| {
        let message = error.to_string();
        let cause = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        cause.split_whitespace().collect::<Vec<_>>().join(" ")
    })?;
    Ok(open(typed.command, view.is_headless).map_err(|error| format!("{error:#}"))?.0)
}
