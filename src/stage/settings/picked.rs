//! Turning a written value into the thing that it names.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::{AUTO, Setting, SettingError};
use crate::app::AccentLevel;
use crate::grid::{Backdrop, Palette, Scrolling};
use crate::stage::library::find_tileset;
use crate::stage::{Scaling, Zoom};
use crate::tileset::{Font, Mode, Tileset};

/// What the player has chosen. `None` is `auto`.
#[derive(Default)]
pub(in crate::stage) struct Picked {
    pub tileset: Option<Tileset>,
    pub text_sheet: Option<Tileset>,
    pub font: Option<Font>,
    pub palette: Option<Palette>,
    pub mode: Option<Mode>,
    pub accents: Option<AccentLevel>,
    pub zoom: Option<Zoom>,
    pub scaling: Option<Scaling>,
    pub scrolling: Option<Scrolling>,
    pub background: Option<Backdrop>,
}

/// Makes one choice. All the work that can fail or take long is already done.
pub(super) type Change = Box<dyn FnOnce(&mut Picked) + Send>;

pub(super) fn read(
    setting: Setting,
    value: &Path,
    folders: &[PathBuf],
) -> Result<Change, SettingError> {
    let value = Some(value).filter(|value| !value.as_os_str().eq_ignore_ascii_case(AUTO));
    let tileset = |name| find_tileset(name, folders);
    let word = Word { setting };
    match setting {
        Setting::Tileset => change(value.map(tileset), |picked| &mut picked.tileset),
        Setting::TextSheet => change(value.map(tileset), |picked| &mut picked.text_sheet),
        Setting::Font => change(value.map(Font::find), |picked| &mut picked.font),
        Setting::Palette => change(value.map(Palette::find), |picked| &mut picked.palette),
        Setting::Mode => change(value.map(|v| word.variant(v)), |picked| &mut picked.mode),
        Setting::Accents => change(value.map(|v| word.number(v)), |picked| &mut picked.accents),
        Setting::Zoom => change(value.map(|v| word.number(v)), |picked| &mut picked.zoom),
        Setting::Scaling => change(value.map(|v| word.variant(v)), |picked| &mut picked.scaling),
        Setting::Scrolling => {
            change(value.map(|v| word.variant(v)), |picked| &mut picked.scrolling)
        }
        Setting::Background => {
            change(value.map(|v| word.variant(v)), |picked| &mut picked.background)
        }
    }
}

/// Reads a tileset that nobody asked for, and refuses a picture that is not one.
pub(super) fn read_sheet(path: &Path) -> Result<Change, SettingError> {
    let tileset = Tileset::open(path)?;
    if !tileset.sheet.reads_as_sheet() {
        return Err(Word { setting: Setting::Tileset }.refuse("it is not a sheet".to_owned()));
    }
    Ok(Box::new(move |picked| picked.tileset = Some(tileset)))
}

fn change<T: Send + 'static>(
    value: Option<Result<T, impl Into<SettingError>>>,
    field: fn(&mut Picked) -> &mut Option<T>,
) -> Result<Change, SettingError> {
    let value = value.transpose().map_err(Into::into)?;
    Ok(Box::new(move |picked| *field(picked) = value))
}

/// Reads the values that are single words.
struct Word {
    setting: Setting,
}

impl Word {
    fn variant<T: DeserializeOwned>(&self, value: &Path) -> Result<T, SettingError> {
        let word = value.to_string_lossy().trim().to_lowercase();
        let variant = T::deserialize(StrDeserializer::<Error>::new(&word));
        variant.map_err(|error| {
            self.refuse(error.to_string().replace("unknown variant", "there is no"))
        })
    }

    fn number<T: FromStr<Err: Display>>(&self, value: &Path) -> Result<T, SettingError> {
        value
            .to_string_lossy()
            .trim()
            .parse()
            .map_err(|error: T::Err| self.refuse(error.to_string()))
    }

    fn refuse(&self, cause: String) -> SettingError {
        SettingError::Value { setting: self.setting, cause }
    }
}
