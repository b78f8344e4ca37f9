//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use runegrid::{Bundled, LaunchError, Launcher, Scene};

use crate::cli::SceneCommand;
use crate::dungeon::Dungeon;
use crate::host::Host;

pub const LAUNCHER: Launcher = Launcher {
    commands: &["dungeon", "run", "view"],
    arguments: |_| Vec::new(),
    command_for,
    launch,
};

fn command_for(file: &Path) -> Option<&'static str> {
    let ending = file.extension()?.to_ascii_lowercase();
    matches!(ending.to_str()?, "ans" | "ttyrec" | "xp").then_some("view")
}

pub fn open(command: SceneCommand) -> Result<Scene> {
    match command {
        SceneCommand::Dungeon { seed } => {
            Ok(Scene { app: Box::new(Dungeon::new(seed)), tileset: Bundled::Square.into() })
        }
        SceneCommand::Run(args) => {
            let host = Host::start(&args, None)?;
            Ok(Scene { tileset: host.tileset().into(), app: Box::new(host) })
        }
        SceneCommand::View(args) => args.open(),
    }
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Typed {
    #[command(subcommand)]
    command: SceneCommand,
}

fn launch(words: &[String]) -> Result<Scene, LaunchError> {
    let typed = Typed::try_parse_from(words).map_err(|error| {
        let message = error.to_string();
        let cause = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        cause.split_whitespace().collect::<Vec<_>>().join(" ")
    })?;
    Ok(open(typed.command).map_err(|error| format!("{error:#}"))?)
}
