//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use runegrid::{Bundled, LaunchError, Launcher, Scene, View};

use crate::cli::SceneCommand;
use crate::dungeon::Dungeon;
use crate::game::{Game, Snapshot};
use crate::host::Host;
use crate::user_file::inputs;
use crate::{board, folders, maze, saves};

pub const LAUNCHER: Launcher = Launcher {
    commands: &["dungeon", "maze", "run", "view", "board", "replay"],
    arguments,
    command_for,
    launch,
};

fn arguments(command: &str) -> Vec<String> {
    match command {
        "maze" => maze::names(&folders::mazes()),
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

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Opened {
    Game(Box<dyn Game>),
    Other(Scene),
}

impl Opened {
    /// The state that a game starts in.
    pub fn snapshot(&self) -> Option<Snapshot> {
        match self {
            Self::Game(game) => Some(game.snapshot()),
            Self::Other(_) => None,
        }
    }
}

impl From<Opened> for Scene {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::Game(app) => Self { app, tileset: Bundled::Square.into() },
            Opened::Other(scene) => scene,
        }
    }
}

pub fn open(command: SceneCommand, is_headless: bool) -> Result<Opened> {
    Ok(match command {
        SceneCommand::Dungeon { seed: None } => {
            let fresh = || Dungeon::new(None);
            Opened::Game(saves::resume_or("dungeon", "dungeon", is_headless, fresh))
        }
        SceneCommand::Dungeon { seed } => Opened::Game(Box::new(Dungeon::new(seed))),
        SceneCommand::Maze(args) => Opened::Game(args.resume_or_open(is_headless)?),
        SceneCommand::Run(args) => {
            let host = Host::new(&args)?;
            Opened::Other(Scene { tileset: host.tileset().into(), app: Box::new(host) })
        }
        SceneCommand::View(args) => Opened::Other(args.open()?),
        SceneCommand::Board(args) => Opened::Other(args.open(is_headless)?),
        SceneCommand::Replay(args) => Opened::Other(args.open()?),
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
    inputs::add(typed.command.files());
    Ok(open(typed.command, view.is_headless).map_err(|error| format!("{error:#}"))?.into())
}
