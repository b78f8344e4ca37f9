//! The player's choices.
//!
//! A choice is a setting and a value as a player would write it. Flags, the settings file, the
//! dialog, the prompt and the function keys all make theirs in the same way.

mod choosing;
mod config;
mod picked;
mod values;

use std::fmt;

pub(super) use self::choosing::{Choices, Keep};
use self::config::Config;
pub(super) use self::values::{expand_home, short_name};

/// The value that leaves a setting to the app, or to the pack in use.
pub(super) const AUTO: &str = "auto";

/// Something that a player can choose. Each also takes `auto`, which leaves it to the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Setting {
    /// A bundled tileset, one in a tileset folder, or a path.
    Tileset,
    /// Likewise, for prose.
    TextSheet,
    /// An installed family, or a font file.
    Font,
    /// A bundled palette, or a colour scheme's file.
    Palette,
    /// `tiles` or `font`.
    Mode,
    /// `0` to `6`.
    Accents,
    /// A number such as `2` or `1.5`.
    Zoom,
    /// `whole` or `stretch`.
    Scaling,
    /// `follow` or `flip`.
    Scrolling,
    /// `black` or `transparent`.
    Background,
}

impl Setting {
    /// Each with its name, and what the dialog says of it.
    const TABLE: [(Self, &str, &str); 10] = [
        (Self::Tileset, "tileset", "Drop a sheet or a pack on the window to add it."),
        (Self::TextSheet, "text-sheet", "The sheet for messages and menus."),
        (Self::Font, "font", "For font mode, and for all that the sheets lack."),
        (Self::Palette, "palette", "Auto takes a pack's own colours, if it has any."),
        (Self::Mode, "mode", "F2 toggles this at any time."),
        (Self::Accents, "accents", "How far accents tell monsters of one letter apart."),
        (Self::Zoom, "zoom", "Auto suits the screen. Ctrl + and - zoom for now."),
        (Self::Scaling, "scaling", "How a picture of a fixed size fills the window."),
        (Self::Scrolling, "scrolling", "With every step, or a third of the view at a time."),
        (Self::Background, "background", "Transparent shows the desktop, and gives PNGs alpha."),
    ];

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::TABLE.into_iter().map(|(setting, ..)| setting)
    }

    /// The setting with this name, in any letter case and with `_` for `-`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.replace(['_', ' '], "-");
        Self::all().find(|setting| setting.name().eq_ignore_ascii_case(&name))
    }

    /// Its name in the settings file and at the prompt.
    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub(super) fn hint(self) -> &'static str {
        Self::TABLE[self as usize].2
    }

    /// Whether its value may name a file, which takes time to read and may go missing.
    pub(super) fn names_a_file(self) -> bool {
        matches!(self, Self::Tileset | Self::TextSheet | Self::Font | Self::Palette)
    }
}

/// Its name in prose.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, rest) = self.name().split_at(1);
        f.pad(&(first.to_uppercase() + &rest.replace('-', " ")))
    }
}

/// Why a choice could not be made, read or kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// The file that it names is of no use.
    #[error(transparent)]
    Load(#[from] crate::tileset::LoadError),
    /// The value is none that the setting takes.
    #[error("{}: {cause}", setting.name())]
    Value {
        /// The setting.
        setting: Setting,
        /// What is wrong with the value.
        cause: String,
    },
    /// The settings file has a mistake in it.
    #[error("{}, line {line}: {cause}", path.display())]
    Broken {
        /// The settings file.
        path: std::path::PathBuf,
        /// Counted from 1.
        line: usize,
        /// The mistake.
        cause: String,
    },
    /// The settings file cannot be read or written.
    #[error("{}: {cause}", path.display())]
    Access {
        /// The settings file.
        path: std::path::PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
}
