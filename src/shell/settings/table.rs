//! Every setting. A row here gives a setting its field, its key in the file, its flag, its prompt
//! command and its row in the dialog.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::value::{Choice, Value};
use crate::app::{AccentLevel, Appearance, GameLayout, Scaling, TextSize, Zoom};
use crate::grid::{Backdrop, Scrolling};
use crate::tileset::Mode;

macro_rules! settings {
    ($(
        $variant:ident($field:ident: $type:ty) {
            name: $name:literal,
            form: $form:literal,
            description: $description:literal,
            hint: $hint:literal,
            in_use: $in_use:expr,
        }
    )*) => {
        /// Something that a player can choose. Each also takes `auto`, which leaves it to the app.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $description] $variant,)*
        }

        impl Setting {
            /// Every setting, in the order of the dialog.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the settings file and at the prompt.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The form of its value, as a command line's help shows it.
            pub fn form(self) -> &'static str {
                match self { $(Self::$variant => $form,)* }
            }

            /// What it sets, for a command line's help.
            pub fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)* }
            }

            pub(in crate::shell) fn hint(self) -> &'static str {
                match self { $(Self::$variant => $hint,)* }
            }

            pub(in crate::shell) fn usual_values(self) -> &'static [&'static str] {
                match self { $(Self::$variant => <$type>::USUAL,)* }
            }

            /// Whether its value may name a file, which takes time to read and may go missing.
            pub(in crate::shell) fn names_a_file(self) -> bool {
                match self { $(Self::$variant => <$type>::NAMES_A_FILE,)* }
            }
        }

        /// One layer of choices.
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Settings {
            $(#[serde(rename = $name)] pub $field: Choice<$type>,)*
        }

        impl Settings {
            /// The settings that describe an appearance. The font, palette and effect are left
            /// unset, because an appearance does not keep their names.
            pub fn describing(appearance: &Appearance) -> Self {
                Self { $($field: ($in_use as fn(&Appearance) -> Choice<$type>)(appearance),)* }
            }

            /// These choices, and those of the next layer where these say nothing.
            pub fn or(&self, next: &Self) -> Self {
                Self { $($field: self.$field.or(&next.$field),)* }
            }

            pub fn get(&self, setting: Setting) -> Option<PathBuf> {
                match setting { $(Setting::$variant => self.$field.written(),)* }
            }

            pub fn set(&mut self, setting: Setting, written: &Path) -> Result<(), String> {
                match setting { $(Setting::$variant => self.$field = Choice::parse(written)?,)* }
                Ok(())
            }

            pub fn unset(&mut self, setting: Setting) {
                match setting { $(Setting::$variant => self.$field = Choice::Unset,)* }
            }
        }
    };
}

settings! {
    Tileset(tileset: PathBuf) {
        name: "tileset",
        form: "NAME|PATH",
        description: "A bundled tileset (square, smooth, text), one in a tilesets folder, an image or a pack",
        hint: "The pictures of the map.",
        in_use: |it| Choice::Is(it.tileset.origin.value()),
    }
    TextSheet(text_sheet: PathBuf) {
        name: "text-sheet",
        form: "NAME|PATH",
        description: "The sheet for messages and menus (default: text)",
        hint: "The sheet for messages and menus.",
        in_use: |it| Choice::Is(it.text_sheet.origin.value()),
    }
    Font(font: PathBuf) {
        name: "font",
        form: "FAMILY|PATH",
        description: "The font for what the tileset lacks: an installed family, or a font file",
        hint: "For font mode, and for all that the sheets lack.",
        in_use: |_| Choice::Unset,
    }
    Palette(palette: PathBuf) {
        name: "palette",
        form: "NAME|PATH",
        description: "A bundled palette (runegrid, classic, ember, frost, vivid), or a Dwarf Fortress colors.txt",
        hint: "Auto takes a pack's own colours, if it has any.",
        in_use: |_| Choice::Unset,
    }
    Mode(mode: Mode) {
        name: "mode",
        form: "tiles|font",
        description: "Draw with the tileset, or with the font alone (default: tiles)",
        hint: "Draw with the tileset, or with the font alone.",
        in_use: |it| Choice::Is(it.mode),
    }
    Accents(accents: AccentLevel) {
        name: "accents",
        form: "0..6",
        description: "How many accents are used to tell apart monsters that share a letter (default: 5)",
        hint: "Accents tell apart monsters that share a letter.",
        in_use: |it| Choice::Is(it.accents),
    }
    Zoom(zoom: Zoom) {
        name: "zoom",
        form: "N",
        description: "A cell is the tile's size times this (default: what suits the screen; 1 with no window)",
        hint: "The size of the map's cells. Auto suits the screen.",
        in_use: |it| it.zoom.into(),
    }
    Scaling(scaling: Scaling) {
        name: "scaling",
        form: "whole|stretch",
        description: "How a picture of a fixed size fills a larger window (default: whole)",
        hint: "How a picture of a fixed size fills the window.",
        in_use: |it| Choice::Is(it.scaling),
    }
    Scrolling(scrolling: Scrolling) {
        name: "scrolling",
        form: "follow|flip",
        description: "Scroll a large map with every step, or by a third of the view at a time (default: follow)",
        hint: "With every step, or a third of the view at a time.",
        in_use: |it| Choice::Is(it.scrolling),
    }
    Motion(motion: bool) {
        name: "motion",
        form: "on|off",
        description: "Animation that only decorates, such as flickering light and gliding steps (default: on)",
        hint: "Flickering light, gliding steps and the like.",
        in_use: |it| Choice::Is(it.motion),
    }
    Background(background: Backdrop) {
        name: "background",
        form: "black|transparent",
        description: "What shows behind the cells, in the window and in a PNG (default: black)",
        hint: "Transparent shows the desktop, and gives PNGs alpha.",
        in_use: |it| Choice::Is(it.background),
    }
    TextSize(text_size: TextSize) {
        name: "text-size",
        form: "PIXELS",
        description: "The height of a line of text, from 8 to 128 (default: what suits the screen and the map)",
        hint: "The height of a line of messages, whatever the zoom.",
        in_use: |it| it.text_size.into(),
    }
    Layout(layout: GameLayout) {
        name: "layout",
        form: "split|terminal",
        description: "Show a terminal game as text around a large map, or as one grid (default: split)",
        hint: "A terminal game as text and a map, or one grid.",
        in_use: |it| Choice::Is(it.layout),
    }
    Effect(effect: PathBuf) {
        name: "effect",
        form: "NAME|FILE",
        description: "A post-processing effect: none, crt, glow, or a WGSL file of your own (default: none)",
        hint: "Scan lines, a glow, or a shader of your own.",
        in_use: |_| Choice::Unset,
    }
}

impl Setting {
    /// The setting with this name, in any letter case and with `_` or a space for `-`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace(['_', ' '], "-");
        Self::ALL.iter().copied().find(|setting| setting.name().eq_ignore_ascii_case(&name))
    }

    /// Whether a choice is stored for the current game alone, rather than for all games.
    pub(in crate::shell) fn is_per_game(self) -> bool {
        matches!(self, Self::Tileset | Self::Zoom | Self::Layout)
    }
}

/// Its name in prose.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, rest) = self.name().split_at(1);
        f.pad(&(first.to_uppercase() + &rest.replace('-', " ")))
    }
}
