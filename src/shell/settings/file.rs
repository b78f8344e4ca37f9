//! The settings file.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::error::SettingError;
use super::layers::Layers;
use super::table::{Setting, Settings};
use crate::app::Storage;
use crate::tileset::try_decode_text;

/// The name that the settings have in their [storage](crate::shell::Platform::settings).
pub const SETTINGS_FILE: &str = "settings.toml";
/// The table that has a table for each game.
const GAMES: &str = "games";

/// TOML with lines such as `mode = "font"`. It is read anew for each change, so that edits by hand
/// and by other windows are kept.
pub struct SettingsFile {
    pub storage: Arc<dyn Storage>,
    /// The path to show in error messages.
    pub path: PathBuf,
}

impl SettingsFile {
    /// Its choices. A file that does not exist has none.
    pub fn read(&self) -> Result<Layers, SettingError> {
        self.parse(&self.text()?)
    }

    /// Changes one line and keeps all others, comments too. A broken file is left alone.
    #[cfg(feature = "persistence")]
    pub fn store(
        &self,
        game: Option<&str>,
        setting: Setting,
        value: &Path,
    ) -> Result<(), SettingError> {
        let text = self.text()?;
        self.parse(&text)?;
        let edited = with_value(&text, game, setting, value);
        let written = edited.and_then(|edited| match edited == text {
            true => Ok(()),
            false => self.storage.write(SETTINGS_FILE, edited.as_bytes()),
        });
        written.map_err(|cause| self.inaccessible(cause))
    }

    /// Without the `persistence` feature, the file is only read.
    #[cfg(not(feature = "persistence"))]
    pub fn store(&self, _: Option<&str>, _: Setting, _: &Path) -> Result<(), SettingError> {
        Ok(())
    }

    fn text(&self) -> Result<String, SettingError> {
        let bytes = self.storage.read(SETTINGS_FILE).map_err(|cause| self.inaccessible(cause))?;
        try_decode_text(&bytes.unwrap_or_default())
            .map_err(|text| self.broken(&text, text.find('\u{FFFD}'), "save it as UTF-8"))
    }

    fn parse(&self, text: &str) -> Result<Layers, SettingError> {
        let broken = |error: toml::de::Error, remedy: &str| {
            let offset = error.span().map(|span| span.start);
            self.broken(text, offset, &format!("{}{remedy}", error.message()))
        };
        let mut table = DeTable::parse(text)
            .map_err(|error| broken(error, "; a line looks like mode = \"font\""))?;
        let games = table.get_mut().remove(GAMES);
        let mut layers = Layers {
            general: settings_in(table).map_err(|error| broken(error, ""))?,
            ..Layers::default()
        };
        let not_a_table = |offset| {
            self.broken(
                text,
                Some(offset),
                "write a game's settings under a line such as [games.nethack]",
            )
        };
        match games.map(|games| (games.span(), games.into_inner())) {
            None => {}
            Some((_, DeValue::Table(games))) => {
                for (name, own) in games {
                    let (span, DeValue::Table(own)) = (own.span(), own.into_inner()) else {
                        return Err(not_a_table(name.span().start));
                    };
                    let own =
                        settings_in(Spanned::new(span, own)).map_err(|error| broken(error, ""))?;
                    layers.games.insert(name.into_inner().into_owned(), own);
                }
            }
            Some((span, _)) => return Err(not_a_table(span.start)),
        }
        Ok(layers)
    }

    fn broken(&self, text: &str, offset: Option<usize>, cause: &str) -> SettingError {
        let line = crate::file::line_at(text, offset.unwrap_or(0));
        SettingError::Broken { path: self.path.clone(), line, cause: cause.to_owned() }
    }

    fn inaccessible(&self, cause: io::Error) -> SettingError {
        SettingError::Access { path: self.path.clone(), cause }
    }
}

/// The settings in a table, whose keys may be spelt in any way that [`Setting::named`] knows.
fn settings_in(mut table: Spanned<DeTable>) -> Result<Settings, toml::de::Error> {
    for (mut key, value) in std::mem::take(table.get_mut()) {
        if let Some(setting) = Setting::named(key.get_ref()) {
            *key.get_mut() = setting.name().into();
        }
        table.get_mut().insert(key, value);
    }
    Settings::deserialize(Deserializer::from(table))
}

/// The text of a valid settings file, with one setting changed.
#[cfg(feature = "persistence")]
fn with_value(
    text: &str,
    game: Option<&str>,
    setting: Setting,
    value: &Path,
) -> io::Result<String> {
    use toml_edit::{DocumentMut, Item, Table};

    let value = value.to_str().ok_or(io::Error::other("it can hold only UTF-8 file names"))?;
    let number = value.parse().ok().filter(|_| !setting.names_a_file());
    let new: toml_edit::Value = number.unwrap_or_else(|| value.into());
    let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
    // If the file has only comments, they are kept above the new setting.
    let heading =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let mut table = document.as_item_mut();
    if let Some(game) = game {
        let mut games = Table::new();
        games.set_implicit(true);
        table = table[GAMES].or_insert(Item::Table(games))[game].or_insert(toml_edit::table());
    }
    let mut keys =
        table.as_table_like().into_iter().flat_map(|table| table.iter().map(|(key, _)| key));
    let key = keys.find(|key| Setting::named(key) == Some(setting)).map(String::from);
    drop(keys);
    if key.is_none() && game.is_none() && value == super::value::AUTO {
        return Ok(text.to_owned());
    }
    crate::file::set_toml(&mut table[key.as_deref().unwrap_or(setting.name())], new);
    let gap = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    Ok(format!("{heading}{gap}{document}"))
}
