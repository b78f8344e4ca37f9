//! The values of settings, as a player writes them.

use std::path::{Path, PathBuf};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::app::{AccentLevel, GameLayout, Scaling, TextSize, Zoom};
use crate::grid::{Backdrop, Scrolling};
use crate::tileset::Mode;

/// The value that leaves a setting to the pack in use, or to the app.
pub const AUTO: &str = "auto";

/// A type that a setting can have. Values are written as paths, because some of them are paths.
pub trait Value: Clone {
    /// The values that the dialog steps through.
    const USUAL: &[&str];
    const NAMES_A_FILE: bool = false;

    fn parse(written: &Path) -> Result<Self, String>;

    fn written(&self) -> PathBuf;
}

/// The name or path of a tileset, a font or a palette.
impl Value for PathBuf {
    const USUAL: &[&str] = &[];
    const NAMES_A_FILE: bool = true;

    fn parse(written: &Path) -> Result<Self, String> {
        Ok(written.to_owned())
    }

    fn written(&self) -> PathBuf {
        self.clone()
    }
}

macro_rules! number {
    ($type:ty, $usual:expr) => {
        impl Value for $type {
            const USUAL: &[&str] = &$usual;

            fn parse(written: &Path) -> Result<Self, String> {
                written.to_string_lossy().trim().parse().map_err(String::from)
            }

            fn written(&self) -> PathBuf {
                self.to_string().into()
            }
        }
    };
}

number!(AccentLevel, ["0", "1", "2", "3", "4", "5", "6"]);
number!(Zoom, [AUTO, "0.5", "1", "1.5", "2", "3", "4"]);
number!(TextSize, [AUTO, "16", "20", "24", "30", "40"]);

macro_rules! words {
    ($type:ident, $first:ident = $first_word:literal, $second:ident = $second_word:literal, $usual:expr) => {
        impl Value for $type {
            const USUAL: &[&str] = &$usual;

            fn parse(written: &Path) -> Result<Self, String> {
                match &*written.to_string_lossy().trim().to_lowercase() {
                    $first_word => Ok(Self::$first),
                    $second_word => Ok(Self::$second),
                    other => Err(format!(
                        "{other:?} is unknown: write `{}` or `{}`",
                        $first_word, $second_word
                    )),
                }
            }

            fn written(&self) -> PathBuf {
                match self {
                    Self::$first => $first_word.into(),
                    Self::$second => $second_word.into(),
                }
            }
        }
    };
}

words!(Mode, Tiles = "tiles", Font = "font", ["tiles", "font"]);
words!(Scaling, Whole = "whole", Stretch = "stretch", [AUTO, "whole", "stretch"]);
words!(Scrolling, Follow = "follow", Flip = "flip", ["follow", "flip"]);
words!(GameLayout, Split = "split", Terminal = "terminal", ["split", "terminal"]);
words!(Backdrop, Black = "black", Transparent = "transparent", ["black", "transparent"]);

/// A setting that is on or off.
impl Value for bool {
    const USUAL: &[&str] = &["on", "off"];

    fn parse(written: &Path) -> Result<Self, String> {
        match &*written.to_string_lossy().trim().to_lowercase() {
            "on" => Ok(true),
            "off" => Ok(false),
            other => Err(format!("{other:?} is unknown: write `on` or `off`")),
        }
    }

    fn written(&self) -> PathBuf {
        if *self { "on" } else { "off" }.into()
    }
}

/// What one layer of the settings says about one setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Choice<T> {
    /// It says nothing, so the next layer decides.
    #[default]
    Unset,
    /// It leaves the setting to the pack or the app, whatever the next layer says.
    Auto,
    Is(T),
}

impl<T: Value> Choice<T> {
    pub fn parse(written: &Path) -> Result<Self, String> {
        if written.as_os_str().eq_ignore_ascii_case(AUTO) {
            return Ok(Self::Auto);
        }
        T::parse(written).map(Self::Is)
    }

    pub fn written(&self) -> Option<PathBuf> {
        match self {
            Self::Unset => None,
            Self::Auto => Some(AUTO.into()),
            Self::Is(value) => Some(value.written()),
        }
    }

    pub fn or(&self, next: &Self) -> Self {
        if matches!(self, Self::Unset) { next } else { self }.clone()
    }

    pub fn value(&self) -> Option<T> {
        match self {
            Self::Is(value) => Some(value.clone()),
            Self::Unset | Self::Auto => None,
        }
    }
}

impl<T> From<Option<T>> for Choice<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Auto, Self::Is)
    }
}

impl<'de, T: Value> Deserialize<'de> for Choice<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text,
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Float(number) => number.to_string(),
            _ => return Err(D::Error::custom("write the value as \"text\" or as a number")),
        };
        Self::parse(written.as_ref()).map_err(D::Error::custom)
    }
}

/// A value without its folders.
pub fn short_name(value: &Path) -> String {
    value.file_name().unwrap_or(value.as_os_str()).display().to_string()
}
