//! The settings file.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use toml::{Spanned, Value};

use super::{AUTO, Setting, SettingError, expand_home, picked};

const GAMES: &str = "games";
/// Thousands of times the size of any real one.
const MAX_MIB: u64 = 1;

/// A TOML file of lines such as `mode = "font"`. It is read anew for each change, so that edits by
/// hand and by other windows are kept.
pub(in crate::stage) struct Config {
    pub path: PathBuf,
    /// The game whose table under `[games]` applies over the general choices.
    pub game: Option<String>,
}

impl Config {
    /// Its choices. A file that does not exist has none.
    pub fn read(&self) -> Result<Vec<(Setting, PathBuf)>, SettingError> {
        self.parse(&self.text()?)
    }

    /// Changes one line and keeps all others, comments too. A broken file is left alone.
    pub fn store(&self, setting: Setting, value: &Path) -> Result<(), SettingError> {
        let text = self.text()?;
        self.parse(&text)?;
        let mut document: toml_edit::DocumentMut =
            text.parse().map_err(|error| self.inaccessible(io::Error::other(error)))?;
        let unwritable =
            || self.inaccessible(io::Error::other("it can hold only UTF-8 file names"));
        let value = value.to_str().ok_or_else(unwritable)?;
        let number =
            value.parse().ok().filter(|_| matches!(setting, Setting::Accents | Setting::Zoom));
        let new: toml_edit::Value = number.unwrap_or_else(|| value.into());

        if let Some(game) = self.game.as_ref().filter(|_| setting == Setting::Tileset) {
            let mut implicit = toml_edit::Table::new();
            implicit.set_implicit(true);
            let games = document.entry(GAMES).or_insert(implicit.into());
            let own = games[game].or_insert(toml_edit::table());
            crate::file::set_toml(&mut own[setting.name()], new);
            return self.write(&document.to_string());
        }
        let old = document.iter_mut().find(|(key, _)| Setting::named(key) == Some(setting));
        let text = match old {
            Some((_, old)) => {
                crate::file::set_toml(old, new);
                document.to_string()
            }
            None if value == AUTO => return Ok(()),
            // Appended as text, so that a file of nothing but comments keeps them on top.
            None => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                format!("{text}{gap}{} = {new}\n", setting.name())
            }
        };
        self.write(&text)
    }

    fn write(&self, text: &str) -> Result<(), SettingError> {
        let write = || {
            self.path.parent().map(std::fs::create_dir_all).transpose()?;
            crate::replace_file(&self.path, |file| file.write_all(text.as_bytes()))
        };
        write().map_err(|error| self.inaccessible(error))
    }

    fn text(&self) -> Result<String, SettingError> {
        let bytes = match crate::read_file(&self.path, MAX_MIB) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| self.inaccessible(error))?,
        };
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(text.into_owned()),
            (text, ..) => Err(self.broken(&text, text.find('\u{FFFD}'), "save it as UTF-8")),
        }
    }

    fn parse(&self, text: &str) -> Result<Vec<(Setting, PathBuf)>, SettingError> {
        let mut table: BTreeMap<Spanned<String>, Value> =
            toml::from_str(text).map_err(|error| {
                self.broken(
                    text,
                    error.span().map(|span| span.start),
                    &format!("{}; a line looks like mode = \"font\"", error.message()),
                )
            })?;
        let choice = |(key, value): (Spanned<String>, Value)| {
            let broken = |cause: &str| self.broken(text, Some(key.span().start), cause);
            let setting = Setting::named(key.as_ref()).ok_or_else(|| {
                let names: Vec<_> = Setting::all().map(Setting::name).collect();
                broken(&format!(
                    "there is no setting {:?}; there are: {}",
                    key.as_ref(),
                    names.join(", ")
                ))
            })?;
            let value = match value {
                Value::String(text) => expand_home(&text),
                Value::Integer(_) | Value::Float(_) => value.to_string().into(),
                _ => return Err(broken("write the value as \"text\" or as a number")),
            };
            if setting.names_a_file() {
                // A path counts from the file's folder, wherever the program was started.
                let beside = self.path.with_file_name(&value);
                let is_path = value.extension().is_some() || value.components().count() > 1;
                return Ok((setting, if is_path && beside.exists() { beside } else { value }));
            }
            picked::read(setting, &value, &[])
                .map_err(|error| broken(&error.to_string()))
                .map(|_| (setting, value))
        };
        if let Some((key, games)) = table.remove_entry(GAMES)
            && let Some(Value::Table(own)) = self.game.as_ref().and_then(|game| games.get(game))
        {
            table.retain(|general, _| {
                own.keys().all(|key| Setting::named(key) != Setting::named(general.as_ref()))
            });
            table.extend(
                own.clone()
                    .into_iter()
                    .map(|(name, value)| (Spanned::new(key.span(), name), value)),
            );
        }
        table.into_iter().map(choice).collect()
    }

    fn broken(&self, text: &str, offset: Option<usize>, cause: &str) -> SettingError {
        let line = crate::file::line_at(text, offset.unwrap_or(0));
        SettingError::Broken { path: self.path.clone(), line, cause: cause.to_owned() }
    }

    fn inaccessible(&self, cause: io::Error) -> SettingError {
        SettingError::Access { path: self.path.clone(), cause }
    }
}
