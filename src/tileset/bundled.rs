//! The sheets inside the program. The package in `art/` draws them.

use std::sync::OnceLock;

use super::Sheet;
use super::decode::decode_image;
use crate::grid::{Prop, Size};

/// A tileset that needs no file. All but `Text` need the `bundled-art` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundled {
    /// 16x16 pixel art.
    #[cfg(feature = "bundled-art")]
    Square,
    /// Large and smooth, with alpha.
    #[cfg(feature = "bundled-art")]
    Smooth,
    /// Narrow letters for prose, with no pictures in their place.
    Text,
}

/// `Square`, or `Text` without the `bundled-art` feature.
impl Default for Bundled {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Bundled {
    /// All the bundled tilesets, in the order that F3 cycles through them.
    pub const ALL: [Self; if cfg!(feature = "bundled-art") { 3 } else { 1 }] = [
        #[cfg(feature = "bundled-art")]
        Self::Square,
        #[cfg(feature = "bundled-art")]
        Self::Smooth,
        Self::Text,
    ];

    /// The name that `--tileset` knows it by.
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(feature = "bundled-art")]
            Self::Square => "square",
            #[cfg(feature = "bundled-art")]
            Self::Smooth => "smooth",
            Self::Text => "text",
        }
    }

    /// Its image file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            #[cfg(feature = "bundled-art")]
            Self::Square => include_bytes!("../../tilesets/square.bmp"),
            #[cfg(feature = "bundled-art")]
            Self::Smooth => include_bytes!("../../tilesets/smooth.png"),
            Self::Text => include_bytes!("../../tilesets/text.png"),
        }
    }

    /// Its tiles, decoded on first use.
    pub fn sheet(self) -> Sheet {
        static SHEETS: [OnceLock<Sheet>; Bundled::ALL.len()] = [const { OnceLock::new() }; _];
        let decode = || decode_image(self.bytes()).and_then(Sheet::from_image);
        let sheet = || decode().expect("the bundled sheets are valid");
        SHEETS[self as usize].get_or_init(sheet).clone()
    }

    /// Its pictures of [`Prop`]s, in one row. `Text` has none.
    pub fn props(self) -> Option<Sheet> {
        static SHEETS: [OnceLock<Option<Sheet>>; Bundled::ALL.len()] =
            [const { OnceLock::new() }; _];
        let bytes: Option<&[u8]> = match self {
            #[cfg(feature = "bundled-art")]
            Self::Square => Some(include_bytes!("../../assets/props-square.png")),
            #[cfg(feature = "bundled-art")]
            Self::Smooth => Some(include_bytes!("../../assets/props-smooth.png")),
            Self::Text => None,
        };
        let decode = |bytes| Sheet::from_grid(decode_image(bytes)?, Size::new(Prop::COUNT, 1));
        let sheet = || bytes.map(|bytes| decode(bytes).expect("the bundled sheets are valid"));
        SHEETS[self as usize].get_or_init(sheet).clone()
    }
}
