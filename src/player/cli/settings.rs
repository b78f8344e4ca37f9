//! A flag for each setting. Their values go to the library as written, like those of the settings file.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches, value_parser};
use runegrid::Setting;

/// Each setting, the form of its value, and its help.
const FLAGS: [(Setting, &str, &str); 10] = [
    (
        Setting::Tileset,
        "NAME|PATH",
        "A bundled tileset (square, smooth, text), one in a tilesets folder, an image or a pack",
    ),
    (Setting::TextSheet, "NAME|PATH", "The sheet for messages and menus [default: text]"),
    (
        Setting::Font,
        "FAMILY|PATH",
        "The font for what the tileset lacks: an installed family, or a font file",
    ),
    (
        Setting::Palette,
        "NAME|PATH",
        "A bundled palette (runegrid, classic, ember, frost, vivid), or a Dwarf Fortress colors.txt",
    ),
    (Setting::Mode, "tiles|font", "Draw with the tileset, or with the font alone [default: tiles]"),
    (Setting::Accents, "0..6", "How far accents tell monsters of one letter apart [default: 5]"),
    (
        Setting::Zoom,
        "N",
        "A cell is the tile's size times this [default: what suits the screen; 1 with no window]",
    ),
    (
        Setting::Scaling,
        "whole|stretch",
        "How a picture of a fixed size fills a larger window [default: whole]",
    ),
    (Setting::Scrolling, "follow|flip", "How the view of a large map keeps up [default: follow]"),
    (
        Setting::Background,
        "black|transparent",
        "What shows behind the cells, in the window and in a PNG [default: black]",
    ),
];

/// The settings that flags give for this run, as [`runegrid::Options::overrides`] takes them.
pub struct Settings(pub Vec<(Setting, PathBuf)>);

impl Settings {
    pub fn get(&self, wanted: Setting) -> Option<String> {
        let (_, value) = self.0.iter().find(|(setting, _)| *setting == wanted)?;
        Some(value.display().to_string())
    }
}

impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        command.args(FLAGS.map(|(setting, form, help)| {
            let flag = Arg::new(setting.name()).long(setting.name()).global(true);
            flag.value_name(form).help(help).value_parser(value_parser!(PathBuf))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |setting: Setting| Some((setting, matches.get_one(setting.name()).cloned()?));
        Ok(Self(FLAGS.into_iter().filter_map(|(setting, ..)| given(setting)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|settings| *self = settings)
    }
}
