//! The command line.

pub mod completions;
mod examples;
mod settings;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use runegrid::Size;
use runegrid::app::KeyScript;

use self::settings::Settings;
use crate::check;
use crate::desktop_entry;
use crate::folders;
use crate::games::board;
use crate::games::maze;
use crate::host;
use crate::replay;
use crate::shared::output::without_control_characters;
use crate::viewer;

/// Text-mode games in a window, drawn with Dwarf Fortress style tilesets
#[derive(Parser)]
#[command(name = "runegrid", version, max_term_width = 100, after_help = examples::RUNEGRID)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

impl Cli {
    /// Parses the command line. The error may be a request for the help or the version.
    pub fn read() -> Result<Self, clap::Error> {
        let mut command = Self::command();
        // Building copies the global options to every subcommand. They are then hidden in the help
        // of those that do not use them.
        command.build();
        let command = command.mut_subcommands(|subcommand| {
            let name = subcommand.get_name().to_owned();
            subcommand.mut_args(|option| {
                let is_used = SceneCommand::has_subcommand(&name)
                    || name == "nethackrc" && option.get_id() == "accents";
                let is_hidden = option.is_global_set() && !is_used;
                option.hide(is_hidden)
            })
        });
        Self::from_arg_matches(&command.try_get_matches()?)
    }
}

/// Prints a usage error on standard error. It may quote file names, so control characters are made
/// harmless.
pub fn report_mistake(mistake: &clap::Error) {
    for line in mistake.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", without_control_characters(line));
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Scene(SceneCommand),
    /// Say what a tileset, pack or maze holds, and what is wrong with it
    #[command(after_help = examples::CHECK)]
    Check(check::Args),
    /// Print the option lines that give NetHack 5.0 the accents in any terminal
    #[command(after_help = examples::NETHACKRC)]
    Nethackrc,
    /// Print a script that lets your shell complete these commands with Tab
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Add runegrid and its icon to the menu of a Linux or BSD desktop
    #[command(after_help = examples::DESKTOP_ENTRY)]
    DesktopEntry(desktop_entry::Args),
}

#[derive(Subcommand)]
pub enum SceneCommand {
    /// Choose a game, a saved game, a recording or a tileset
    #[command(after_help = examples::MENU)]
    Menu,
    /// Go on with the saved game of this name. The menu uses it
    #[command(hide = true)]
    Continue { save: String },
    /// Play the dungeon, a compact roguelike (the default)
    #[command(after_help = examples::DUNGEON)]
    Dungeon {
        /// Start a fresh game, and leave the saved one alone. The same seed and keys give the same game
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Play a real-time maze chase, or edit its mazes
    #[command(after_help = examples::MAZE)]
    Maze(maze::Args),
    /// Play a terminal game, such as NetHack, in tiles
    #[command(after_help = examples::RUN)]
    Run(host::RunArgs),
    /// Show text, ANSI or REXPaint art, a ttyrec, a picture, or the tiles of a tileset
    #[command(after_help = examples::VIEW)]
    View(viewer::Args),
    /// Draw a board game's position, step through its record, or play it by hand
    #[command(after_help = examples::BOARD)]
    Board(board::Args),
    /// Show a recorded game, or check it against the rules
    #[command(after_help = examples::REPLAY)]
    Replay(replay::Args),
}

impl SceneCommand {
    /// The name that the player's choices for this scene are kept under.
    pub fn game_name(&self) -> String {
        match self {
            Self::Menu => "menu".to_owned(),
            Self::Continue { save } => crate::saves::scene_of(save).to_owned(),
            Self::Dungeon { .. } => "dungeon".to_owned(),
            Self::Maze(_) => "maze".to_owned(),
            Self::Run(args) => crate::shared::naming::file_name(args.command[0].as_ref()),
            Self::View(_) => "view".to_owned(),
            Self::Board(_) => "board".to_owned(),
            Self::Replay(_) => "replay".to_owned(),
        }
    }

    /// Every argument that may name a file.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Menu | Self::Continue { .. } | Self::Dungeon { .. } => Vec::new(),
            Self::Maze(args) => args.name.iter().chain(&args.colors).cloned().collect(),
            Self::Run(args) => {
                args.command.iter().chain(&args.terminal.profile).map(PathBuf::from).collect()
            }
            Self::View(args) => vec![args.file.clone()],
            Self::Board(args) => args.source.iter().chain(&args.setup).cloned().collect(),
            Self::Replay(args) => vec![args.file.clone()],
        }
    }
}

/// The options of every scene.
#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    #[command(flatten)]
    pub settings: Settings,

    /// The settings file [default: runegrid/config.toml in the config folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,

    #[arg(long, global = true, allow_hyphen_values = true)]
    #[arg(help = "Input to play first, such as hjkl<Enter><C-x><F2><lt><wait:500><until:TEXT>")]
    pub keys: Option<KeyScript>,

    /// The window's size in pixels. With --png or --text, the screen is laid out for such a window
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_window)]
    pub window: Option<Size>,

    /// No window and no GPU: play in this terminal
    #[arg(long, global = true)]
    pub tty: bool,

    /// No window: play the keys, then write the last frame to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub png: Option<PathBuf>,

    /// No window: write a recording or a replay to this file, as an animation
    #[arg(long, global = true, value_name = "FILE")]
    pub gif: Option<PathBuf>,

    /// Where --gif starts, in seconds or as M:SS, as the viewer shows the time
    #[arg(long, global = true, value_name = "TIME", value_parser = parse_time)]
    pub from: Option<Duration>,

    /// Where --gif ends
    #[arg(long, global = true, value_name = "TIME", value_parser = parse_time)]
    pub to: Option<Duration>,

    /// No window and no GPU: play the keys, then print the screen
    #[arg(long, global = true)]
    pub text: bool,

    /// Write a replay; for run, a ttyrec. If FILE is an earlier recording, the new one is numbered
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Whether --text is coloured
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

impl Common {
    pub fn config_file(&self) -> Option<PathBuf> {
        self.config.clone().or_else(|| Some(folders::config()?.join("config.toml")))
    }

    /// Whether a player is there, at a window or a terminal.
    pub fn is_interactive(&self) -> bool {
        self.png.is_none() && self.gif.is_none() && !self.text
    }

    pub fn opens_window(&self) -> bool {
        self.is_interactive() && !self.tty
    }
}

fn parse_window(text: &str) -> Result<Size, String> {
    let (least, most) = (Size::new(64, 64), Size::new(16384, 16384));
    let size = text.parse::<Size>().ok().filter(|&size| least.fits_in(size) && size.fits_in(most));
    size.ok_or_else(|| format!("write WxH, from {least} to {most}"))
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let add_part = |seconds: f64, part: &str| {
        part.parse::<f64>().ok().filter(|part| *part >= 0.0).map(|part| seconds * 60.0 + part)
    };
    let seconds = text.split(':').try_fold(0.0, add_part);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write seconds, such as 12.5, or a time, such as 1:30")
}
