//! The files that the settings name, whether by a flag or in the settings file.

use std::path::{Path, PathBuf};

use runegrid::{Setting, find_tileset, read_file};

use crate::cli::Common;
use crate::folders;
use crate::user_file::inputs;

const MAX_CONFIG_MIB: u64 = 1;

/// Adds them to the run's inputs, with the settings file itself. This loads the tilesets.
pub fn add_to_inputs(common: &Common) {
    let config = common.config_file();
    let stored = config.as_deref().and_then(stored_values).unwrap_or_default();
    let flags =
        common.settings.0.iter().map(|(setting, value)| (setting.name().into(), value.clone()));
    for (name, value) in flags.chain(stored) {
        let is_sheet =
            [Setting::Tileset, Setting::TextSheet].iter().any(|setting| setting.name() == name);
        if is_sheet && let Ok(tileset) = find_tileset(&value, &folders::tilesets()) {
            inputs::add_tileset(&tileset);
        }
        inputs::add([value]);
    }
    inputs::add(config);
}

/// Each setting's name, with each path that its value may stand for. The run itself reports a
/// settings file that is broken.
fn stored_values(config: &Path) -> Option<Vec<(String, PathBuf)>> {
    let bytes = config.is_file().then(|| read_file(config, MAX_CONFIG_MIB))?.ok()?;
    let table: toml::Table = encoding_rs::UTF_8.decode(&bytes).0.parse().ok()?;
    let mut values = Vec::new();
    for (key, value) in &table {
        let Some(value) = value.as_str().map(Path::new) else { continue };
        let name = key.to_lowercase().replace(['_', ' '], "-");
        let in_home = value.strip_prefix("~").ok().zip(std::env::home_dir());
        let in_home = in_home.map(|(rest, home)| home.join(rest));
        let paths = [value.to_owned(), config.with_file_name(value)].into_iter().chain(in_home);
        values.extend(paths.map(|path| (name.clone(), path)));
    }
    Some(values)
}
