//! Palettes from Dwarf Fortress colour schemes, the bundled ones included.

use std::path::Path;

use super::decode::read_text;
use super::pack::Install;
use super::{LoadError, LoadErrorKind};
use crate::grid::{Color, Palette};

const DEFAULT: &str = include_str!("../../data/palettes/runegrid.txt");
const CLASSIC: &str = include_str!("../../data/palettes/classic.txt");
/// In the order of [`Palette::NAMES`].
const BUNDLED: [&str; Palette::NAMES.len()] = [
    DEFAULT,
    CLASSIC,
    include_str!("../../data/palettes/ember.txt"),
    include_str!("../../data/palettes/frost.txt"),
    include_str!("../../data/palettes/vivid.txt"),
];

const HUES: [&str; 16] = [
    "BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "BROWN", "LGRAY", "DGRAY", "LBLUE",
    "LGREEN", "LCYAN", "LRED", "LMAGENTA", "YELLOW", "WHITE",
];

impl Palette {
    /// The names of the bundled palettes, the default first.
    pub const NAMES: [&str; 5] = ["runegrid", "classic", "ember", "frost", "vivid"];

    /// The bundled palette with this name, or else the palette of the colour scheme, `init.txt` or
    /// pack at this path.
    pub fn find(name_or_path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = name_or_path.as_ref();
        let of_pack = || Install::find(path).ok()?.palette();
        let bundled =
            Self::NAMES.iter().position(|name| path.as_os_str().eq_ignore_ascii_case(name));
        let palette = match bundled {
            Some(index) => Self::from_scheme(BUNDLED[index]),
            None if path.is_dir() => of_pack().ok_or(LoadErrorKind::NotAPalette),
            None if crate::file::exists(path) => read_text(path)
                .and_then(|text| Self::from_scheme(&text).or_else(|kind| of_pack().ok_or(kind))),
            None => Err(LoadErrorKind::Unknown {
                kind: "palette",
                remedy: format!("there are: {}", Self::NAMES.join(", ")),
            }),
        };
        palette.map_err(|kind| kind.in_file(path))
    }

    /// Parses the text of a `colors.txt`. Colours that it omits get Dwarf Fortress's defaults.
    pub fn from_scheme(scheme: &str) -> Result<Self, LoadErrorKind> {
        let mut palette = Self([Color::BLACK; 16]);
        palette.apply(CLASSIC);
        if palette.apply(scheme) == 0 { Err(LoadErrorKind::NotAPalette) } else { Ok(palette) }
    }

    /// Sets a channel for each token such as `[BLUE_B:128]`, and counts them.
    fn apply(&mut self, scheme: &str) -> usize {
        let mut set = |token: &str| {
            let (name, value) = token.split_once(']')?.0.split_once(':')?;
            let (hue, channel) = name.trim().split_once('_')?;
            let color = &mut self.0[HUES.iter().position(|name| name.eq_ignore_ascii_case(hue))?];
            let channel = match channel {
                "R" | "r" => &mut color.r,
                "G" | "g" => &mut color.g,
                "B" | "b" => &mut color.b,
                _ => return None,
            };
            *channel = value.trim().parse().ok()?;
            Some(())
        };
        scheme.split('[').skip(1).filter_map(&mut set).count()
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::from_scheme(DEFAULT).expect("the bundled palettes are valid")
    }
}
