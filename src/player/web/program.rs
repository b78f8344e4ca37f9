//! Playing the scene that the page's address names, with the player's own games and saves.

#![allow(dead_code, unused_imports, reason = "parts of these modules serve only the command line")]

#[path = "../archive.rs"]
pub mod archive;
#[path = "cli.rs"]
pub mod cli;
#[path = "files.rs"]
pub mod files;
#[path = "../folders.rs"]
pub mod folders;
#[path = "../game.rs"]
pub mod game;
#[path = "../games/mod.rs"]
pub mod games;
#[path = "../menu/mod.rs"]
pub mod menu;
#[path = "../saves/mod.rs"]
pub mod saves;
#[path = "../scenes/mod.rs"]
pub mod scenes;
#[path = "../shared/mod.rs"]
pub mod shared;

use anyhow::Result;
use runegrid::Options;
use web_sys::UrlSearchParams;

use self::scenes::{COMMANDS, Stack};
use self::shared::scene::Scene;

pub fn main() {
    let line = requested_scene().unwrap_or_else(|| "menu".to_owned());
    if let Err(error) = play(&line) {
        // The page's loader shows what is thrown.
        wasm_bindgen::throw_str(&format!("{error:#}"));
    }
}

/// The command in the page's address, such as `?play=maze+cellar`, as a line for the prompt.
fn requested_scene() -> Option<String> {
    let query = web_sys::window()?.location().search().ok()?;
    UrlSearchParams::new_with_str(&query).ok()?.get("play")
}

fn play(line: &str) -> Result<()> {
    let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let command = scenes::parse(name, arguments)?;
    let game_name = command.game_name();
    let Scene { mut app, tileset } = scenes::open(command, true)?.into();
    let options = Options {
        tileset: tileset.clone(),
        commands: Some(COMMANDS),
        report: |error| web_sys::console::warn_1(&error.into()),
        ..Options::new("runegrid")
    };
    Ok(runegrid::run_window(&mut Stack::new(app.as_mut(), game_name, tileset), options)?)
}
