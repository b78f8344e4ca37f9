//! Running any scene as the command line says: in a window, to a PNG or as text.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ColorChoice;
use runegrid::{
    App, ColorDepth, Gpu, Grid, Headless, Offscreen, Options, Origin, Palette, Scene, Screen,
    Setting, Tileset,
};

use crate::board;
use crate::cli::Common;
use crate::game::Snapshot;
use crate::host::{Host, RunArgs};
use crate::observed::Observed;
use crate::replay::Recorder;
use crate::scenes::LAUNCHER;

/// Says what went wrong, on standard error.
pub fn report(trouble: &str) {
    // A file's name could hold an escape sequence.
    let _ = writeln!(io::stderr(), "runegrid: {}", trouble.replace(char::is_control, "\u{FFFD}"));
}

fn options(common: &Common, tileset: Tileset) -> Options {
    let mut overrides = common.overrides();
    // A scene that is about a tileset shows that one, whatever the settings say.
    if let Origin::File(_) = tileset.origin {
        overrides.push((Setting::Tileset, "auto".into()));
    }
    Options {
        tileset,
        tileset_folders: folders("tilesets"),
        config: common.config.clone().or_else(|| Some(config_folder()?.join("config.toml"))),
        overrides,
        launcher: Some(LAUNCHER),
        report,
        keys: common.keys.clone().unwrap_or_default(),
        ..Options::default()
    }
}

/// The folders of this name in the config folder and in the working directory.
pub fn folders(name: &str) -> Vec<PathBuf> {
    let folders = config_folder().into_iter().chain([PathBuf::new()]);
    folders.map(|folder| folder.join(name)).collect()
}

/// Where the player's own settings, tilesets and profiles are kept.
pub fn config_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.config_dir().join("runegrid"))
}

/// Plays a scene that starts from `snapshot`, and writes its replay if that is asked for.
pub fn play_and_record(
    Scene { mut app, tileset }: Scene,
    snapshot: Option<Snapshot>,
    common: &Common,
) -> Result<()> {
    let Some(path) = &common.record else { return play(app.as_mut(), tileset, common) };
    let observer = Recorder::create(path, app.as_ref(), tileset.origin.name(), snapshot)?;
    let mut recorded = Observed { app, observer };
    play(&mut recorded, tileset, common)?;
    recorded.observer.finish()
}

/// Plays a terminal program, and passes on how it ended.
pub fn host(args: &RunArgs, common: &Common) -> Result<()> {
    // A bad flag must not start a game only to hang up on it.
    let flags = Options {
        overrides: common.overrides(),
        tileset_folders: folders("tilesets"),
        ..Options::default()
    };
    Headless::start(&mut |_: &mut Screen| {}, flags)?;
    let mut host = Host::start(args, common.record.as_deref())?;
    let tileset = host.tileset().into();
    play(&mut host, tileset, common)?;
    host.outcome()
}

/// Prints a board's own text, which no grid holds: it has trailing spaces and colours of its own.
pub fn board(args: &board::Args, common: &Common) -> Result<()> {
    ensure!(common.record.is_none(), "a board's --text cannot be recorded: leave out one of them");
    let mut board = args.board(true)?;
    run_headless(&mut board, options(common, board::TILESET.into()), common)?;
    write_out(&board.text(color_depth(common.color).is_some()))
}

fn play(scene: &mut dyn App, tileset: Tileset, common: &Common) -> Result<()> {
    let options = options(common, tileset);
    if !common.is_headless() {
        // An empty folder shows players where tilesets go. They can play without it.
        let _ = config_folder().map(|folder| std::fs::create_dir_all(folder.join("tilesets")));
        return Ok(runegrid::run_window(scene, options)?);
    }
    let mut run = run_headless(scene, options, common)?;
    if common.text {
        let palette = run.view().palette;
        print(&run.frame().0.flatten(), &palette, common.color)?;
    }
    Ok(())
}

/// Plays the keys, and writes the PNG if one is asked for.
fn run_headless<'a>(
    scene: &'a mut dyn App,
    options: Options,
    common: &Common,
) -> Result<Headless<'a>> {
    let mut run = Headless::start(scene, options)?;
    if let Some(path) = &common.png {
        let (screen, look) = run.frame();
        let saved = Gpu::open().and_then(|gpu| Offscreen::new(&gpu).save_png(screen, look, path));
        saved.with_context(|| path.display().to_string())?;
    }
    Ok(run)
}

fn color_depth(color: ColorChoice) -> Option<ColorDepth> {
    let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|set| !set.is_empty());
    match color {
        ColorChoice::Always => ColorDepth::of_terminal().or(Some(ColorDepth::TrueColor)),
        ColorChoice::Auto if io::stdout().is_terminal() && !is_unwanted => {
            ColorDepth::of_terminal()
        }
        ColorChoice::Auto | ColorChoice::Never => None,
    }
}

fn print(grid: &Grid, palette: &Palette, color: ColorChoice) -> Result<()> {
    let text =
        color_depth(color).map_or_else(|| grid.to_text(), |depth| grid.to_ansi(depth, palette));
    write_out(&text)
}

pub fn write_out(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("standard output"),
    }
}
