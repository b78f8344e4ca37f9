//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand};
use runegrid::{AccentLevel, KeyScript, Mode, Scaling, Zoom};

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
    /// Play the dungeon, a compact roguelike (the default)
    Dungeon {
        /// The same seed and keys give the same game [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Show UTF-8 text with ANSI colours
    View {
        /// The file to show
        file: PathBuf,
    },
}

/// The options of every scene.
#[derive(Args)]
#[command(next_help_heading = "Options for every scene")]
pub struct Common {
    /// A bundled tileset (square, smooth, text), one in a tilesets folder, or a BMP or PNG file
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub tileset: Option<PathBuf>,

    /// The font for what the tileset lacks: an installed family, or a font file
    #[arg(long, global = true, value_name = "FAMILY|PATH")]
    pub font: Option<PathBuf>,

    /// A bundled palette (runegrid, classic), or a Dwarf Fortress colors.txt
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub palette: Option<PathBuf>,

    /// Draw with the tileset, or with the font alone [default: tiles]
    #[arg(long, global = true, ignore_case = true)]
    #[arg(value_parser = one_of([("tiles", Mode::Tiles), ("font", Mode::Font)]))]
    pub mode: Option<Mode>,

    /// How far accents tell monsters of one letter apart [default: 5]
    #[arg(long, global = true, value_name = "0..6")]
    pub accents: Option<AccentLevel>,

    /// A cell is the tile's size times this [default: what suits the screen; 1 with no window]
    #[arg(long, global = true, value_name = "N")]
    pub zoom: Option<Zoom>,

    /// How a picture of a fixed size fills a larger window [default: whole]
    #[arg(long, global = true, ignore_case = true)]
    #[arg(value_parser = one_of([("whole", Scaling::Whole), ("stretch", Scaling::Stretch)]))]
    pub scaling: Option<Scaling>,

    #[arg(long, global = true, allow_hyphen_values = true)]
    #[arg(help = "Input to play first, such as hjkl<Enter><C-x><F2><lt><wait:500><until:TEXT>")]
    pub keys: Option<KeyScript>,

    /// No window: play the keys, then write the last frame to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub png: Option<PathBuf>,

    /// No window and no GPU: play the keys, then print the screen
    #[arg(long, global = true)]
    pub text: bool,

    /// Whether --text is coloured
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

fn one_of<T, const N: usize>(choices: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.map(|&(_, value)| value).ok_or("no such choice")
    })
}
