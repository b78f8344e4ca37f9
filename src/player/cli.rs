//! The command line.

use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand};
use runegrid::{KeyScript, Setting};

use crate::{board, check, host, maze, replay, viewer};

/// Text-mode games in a window, drawn with Dwarf Fortress style tilesets. Press F1 for the keys.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Scene(SceneCommand),
    /// Say what a tileset, pack or maze holds, and what is wrong with it
    Check(check::Args),
    /// Print the option lines that give NetHack 5.0 the accents in any terminal
    Nethackrc,
}

#[derive(Subcommand)]
pub enum SceneCommand {
    /// Play the dungeon, a compact roguelike (the default)
    Dungeon {
        /// The same seed and keys give the same game [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Play a real-time maze chase, or edit its mazes
    Maze(maze::Args),
    /// Play a terminal game, such as: runegrid run -- nethack
    Run(host::RunArgs),
    /// Show text, ANSI or REXPaint art, a ttyrec, a picture, or the tiles of a tileset
    View(viewer::Args),
    /// Draw a board game's position, step through its record, or play it by hand
    Board(board::Args),
    /// Show a recorded game, or check it against the rules
    Replay(replay::Args),
}

/// The options of every scene.
#[derive(Args)]
#[command(next_help_heading = "Options for every scene")]
pub struct Common {
    /// A bundled tileset (square, smooth, text), one in a tilesets folder, an image or a pack
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub tileset: Option<PathBuf>,

    /// The sheet for messages and menus [default: text]
    #[arg(long, global = true, value_name = "NAME|PATH")]
    text_sheet: Option<PathBuf>,

    /// The font for what the tileset lacks: an installed family, or a font file
    #[arg(long, global = true, value_name = "FAMILY|PATH")]
    font: Option<PathBuf>,

    /// A bundled palette (runegrid, classic, ember, frost, vivid), or a Dwarf Fortress colors.txt
    #[arg(long, global = true, value_name = "NAME|PATH")]
    palette: Option<PathBuf>,

    /// Draw with the tileset, or with the font alone [default: tiles]
    #[arg(long, global = true, value_name = "tiles|font")]
    mode: Option<PathBuf>,

    /// How far accents tell monsters of one letter apart [default: 5]
    #[arg(long, global = true, value_name = "0..6")]
    pub accents: Option<PathBuf>,

    /// A cell is the tile's size times this [default: what suits the screen; 1 with no window]
    #[arg(long, global = true, value_name = "N")]
    zoom: Option<PathBuf>,

    /// How a picture of a fixed size fills a larger window [default: whole]
    #[arg(long, global = true, value_name = "whole|stretch")]
    scaling: Option<PathBuf>,

    /// How the view of a large map keeps up [default: follow]
    #[arg(long, global = true, value_name = "follow|flip")]
    scrolling: Option<PathBuf>,

    /// What shows behind the cells, in the window and in a PNG [default: black]
    #[arg(long, global = true, value_name = "black|transparent")]
    background: Option<PathBuf>,

    /// The settings file [default: runegrid/config.toml in the config folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,

    #[arg(long, global = true, allow_hyphen_values = true)]
    #[arg(help = "Input to play first, such as hjkl<Enter><C-x><F2><lt><wait:500><until:TEXT>")]
    pub keys: Option<KeyScript>,

    /// No window: play the keys, then write the last frame to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub png: Option<PathBuf>,

    /// No window and no GPU: play the keys, then print the screen
    #[arg(long, global = true)]
    pub text: bool,

    /// Write a replay; for run, a ttyrec
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Whether --text is coloured
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

impl Common {
    pub fn is_headless(&self) -> bool {
        self.png.is_some() || self.text
    }

    /// The settings that flags give for this run.
    pub fn overrides(&self) -> Vec<(Setting, PathBuf)> {
        let flags = [
            (Setting::Tileset, &self.tileset),
            (Setting::TextSheet, &self.text_sheet),
            (Setting::Font, &self.font),
            (Setting::Palette, &self.palette),
            (Setting::Mode, &self.mode),
            (Setting::Accents, &self.accents),
            (Setting::Zoom, &self.zoom),
            (Setting::Scaling, &self.scaling),
            (Setting::Scrolling, &self.scrolling),
            (Setting::Background, &self.background),
        ];
        flags.into_iter().filter_map(|(setting, value)| Some((setting, value.clone()?))).collect()
    }
}
