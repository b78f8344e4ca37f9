//! Running any scene as the command line says: in a window, to a PNG or as text.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ColorChoice;
use runegrid::{App, Bundled, Font, Gpu, Grid, Offscreen, Options, Palette, View};

use crate::cli::Common;

/// The options for a scene whose own choice of tileset is `default`.
pub fn options(common: &Common, default: Bundled) -> Result<Options> {
    let folders = config_folder().into_iter().chain([PathBuf::new()]);
    let tileset_folders: Vec<_> = folders.map(|folder| folder.join("tilesets")).collect();
    let mut view = View::default();
    view.accents = common.accents.unwrap_or_default();
    view.palette = common.palette.as_ref().map(Palette::find).transpose()?.unwrap_or_default();
    Ok(Options {
        tileset: match &common.tileset {
            Some(name) => runegrid::find_tileset(name, &tileset_folders)?,
            None => default.into(),
        },
        mode: common.mode.unwrap_or_default(),
        font: common.font.as_ref().map(Font::find).transpose()?.unwrap_or_default(),
        view,
        zoom: common.zoom,
        scaling: common.scaling.unwrap_or_default(),
        tileset_folders,
        keys: common.keys.clone().unwrap_or_default(),
    })
}

fn config_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.config_dir().join("runegrid"))
}

pub fn play(scene: &mut dyn App, options: Options, common: &Common) -> Result<()> {
    if common.png.is_none() && !common.text {
        // An empty folder shows players where tilesets go. They can play without it.
        let _ = config_folder().map(|folder| std::fs::create_dir_all(folder.join("tilesets")));
        return Ok(runegrid::run_window(scene, options)?);
    }
    let (screen, look) = runegrid::run_headless(scene, options)?;
    if let Some(path) = &common.png {
        let saved = Gpu::open().and_then(|gpu| Offscreen::new(&gpu).save_png(&screen, &look, path));
        saved.with_context(|| path.display().to_string())?;
    }
    if common.text {
        print(&screen.flatten(), common.color)?;
    }
    Ok(())
}

fn print(grid: &Grid, color: ColorChoice) -> Result<()> {
    let colored = match color {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => {
            io::stdout().is_terminal()
                && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty())
        }
    };
    let text = if colored { grid.to_ansi() } else { grid.to_text() };
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("standard output"),
    }
}
