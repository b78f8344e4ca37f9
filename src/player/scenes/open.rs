//! Opening the scene of a subcommand.

use std::path::is_separator;

use anyhow::{Result, anyhow};
use clap::Parser;
use clap::error::ContextKind;
use runegrid::Bundled;
use runegrid::shell::{PromptCommands, expand_home};

use super::resume;
use crate::cli::SceneCommand;
use crate::game::{Game, Snapshot};
use crate::games::dungeon::Dungeon;
use crate::games::{board, maze};
#[cfg(not(target_family = "wasm"))]
use crate::host::Host;
use crate::menu::{Menu, OpenScenes};
use crate::saves::{self, Access};
use crate::shared::scene::Scene;
use crate::shared::user_file;
use crate::{files, folders};

pub const COMMANDS: PromptCommands = PromptCommands {
    names: match cfg!(target_family = "wasm") {
        true => &["menu", "dungeon", "maze", "board", "continue"],
        false => &["menu", "dungeon", "maze", "run", "view", "board", "replay", "continue"],
    },
    arguments,
    for_file: files::command_for,
};

fn arguments(command: &str) -> Vec<String> {
    match command {
        "maze" => maze::names(&folders::mazes()),
        "board" => board::names(),
        "continue" => {
            saves::list(usize::MAX, Access::ReadOnly).into_iter().map(|(name, _)| name).collect()
        }
        _ => Vec::new(),
    }
}

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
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

/// Opens a command's scene. In a headless run, saved games are only read, and a board does not
/// restore unsaved moves.
pub fn open(command: SceneCommand, is_interactive: bool) -> Result<Opened> {
    #[cfg(not(target_family = "wasm"))]
    user_file::inputs::add(command.files());
    let access = Access::of_run(is_interactive);
    Ok(match command {
        SceneCommand::Menu => Opened::Other(Scene {
            app: Box::new(Menu::new(OpenScenes::default(), access)),
            tileset: Menu::TILESET.into(),
        }),
        SceneCommand::Continue { save } if saves::scene_of(&save) == "board" => {
            Opened::Other(Scene {
                app: saves::resume(&save, access)?,
                tileset: board::TILESET.into(),
            })
        }
        SceneCommand::Continue { save } => Opened::Game(saves::resume(&save, access)?),
        SceneCommand::Dungeon { seed: None } => Opened::Game(resume::dungeon(access)),
        SceneCommand::Dungeon { seed } => Opened::Game(Box::new(Dungeon::new(seed))),
        SceneCommand::Maze(args) => Opened::Game(resume::maze(&args, access)?),
        #[cfg(not(target_family = "wasm"))]
        SceneCommand::Run(args) => {
            let host = Host::new(&args)?;
            Opened::Other(Scene { tileset: host.tileset().into(), app: Box::new(host) })
        }
        #[cfg(not(target_family = "wasm"))]
        SceneCommand::View(args) => Opened::Other(args.open()?),
        SceneCommand::Board(args) => Opened::Other(Scene {
            app: if is_interactive { resume::board(&args)? } else { Box::new(args.board(false)?) },
            tileset: board::TILESET.into(),
        }),
        #[cfg(not(target_family = "wasm"))]
        SceneCommand::Replay(args) => Opened::Other(args.open()?),
    })
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Typed {
    #[command(subcommand)]
    command: SceneCommand,
}

/// Parses a line from the prompt. Its words are split by a shell's rules, but no shell is run.
pub fn parse(name: &str, arguments: &str) -> Result<SceneCommand> {
    // A dropped or completed path may have spaces and backslashes in it.
    let path = expand_home(arguments.trim());
    let words = if path.exists() || user_file::is_file(&path) {
        vec![arguments.trim().to_owned()]
    } else if is_separator('\\') {
        shell_words::split(&arguments.replace('\\', r"\\"))?
    } else {
        shell_words::split(arguments)?
    };
    let words = [name.into()].into_iter().chain(words.iter().map(|word| expand_home(word)));
    Typed::try_parse_from(words).map(|typed| typed.command).map_err(|error| {
        let parts =
            [ContextKind::InvalidArg, ContextKind::InvalidValue].map(|kind| error.get(kind));
        let details: String = parts.iter().flatten().map(|part| format!(": {part}")).collect();
        anyhow!("{name}: {}{details}", error.kind())
    })
}
