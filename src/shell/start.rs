//! From an app and its options to a runner.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choices::{Catalog, Choices};
use super::completion::expand_home;
use super::history::History;
use super::loader::Loader;
use super::options::Options;
use super::settings::{Layers, SETTINGS_FILE, Setting, SettingError, Settings, SettingsFile};
use super::shell_app::Shell;
use crate::app::{App, Appearance, Runner, ScriptError, Setup, Storage, Waker};
use crate::grid::Palette;
use crate::tileset::Origin;

/// What a driver supplies for a run.
pub struct Platform {
    /// Lets other threads wake the driver.
    pub waker: Waker,
    /// Where the app keeps its saves.
    pub storage: Arc<dyn Storage>,
    /// Where the settings and the prompt's history are kept, or `None` if they are not kept.
    pub settings: Option<Arc<dyn Storage>>,
    /// Where tilesets, fonts and palettes come from.
    pub loader: Arc<dyn Loader>,
    /// Whether a player is watching. If not, a broken settings file is an error.
    pub is_interactive: bool,
}

/// Why an app could not be started as its [`Options`] say.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// An [override](Options::overrides) cannot be used or, with no window, the settings file is broken.
    #[error(transparent)]
    Setting(#[from] SettingError),
    /// The [keys](Options::keys) could not be played.
    #[error(transparent)]
    Script(#[from] ScriptError),
}

/// Puts an app in a [`Shell`], applies the player's settings, and starts it.
pub fn start<A: App>(
    app: A,
    mut options: Options,
    platform: Platform,
) -> Result<Runner<Shell<A>>, SettingError> {
    let file = platform.settings.clone().map(|storage| {
        let path = options.config.clone().unwrap_or_else(|| storage.location(SETTINGS_FILE));
        SettingsFile { storage, path }
    });
    let mut errors = Vec::new();
    let mut layers = match file.as_ref().map(SettingsFile::read).transpose() {
        Ok(layers) => layers.unwrap_or_default(),
        // A player can carry on with the defaults, but a headless run would silently produce the
        // wrong picture.
        Err(error) if !platform.is_interactive => return Err(error),
        Err(error) => {
            errors.push(format!("{error}. Until that is mended, no settings are read or saved."));
            Layers::default()
        }
    };
    if let Some(config) = &options.config {
        layers
            .games
            .values_mut()
            .chain([&mut layers.general])
            .for_each(|layer| locate_files(layer, config));
    }
    for (setting, value) in std::mem::take(&mut options.overrides) {
        layers
            .flags
            .set(setting, &value)
            .map_err(|cause| SettingError::Value { setting, cause })?;
    }

    let mut choices = Choices::new(catalog(&options, platform.loader), file, layers);
    for (setting, error) in choices.enter_scope(app.settings_scope().cloned(), true) {
        if choices.is_flag(setting) {
            return Err(error.into());
        }
        errors.push(format!("Using the default {}. {error}", setting.name()));
    }
    let setup = Setup {
        appearance: choices.appearance(),
        waker: platform.waker,
        storage: platform.storage,
        is_interactive: platform.is_interactive,
        window: options.window_size,
    };
    let keys = std::mem::take(&mut options.keys);
    let shell = Shell::new(app, options, choices, History::new(platform.settings), errors);
    let mut runner = Runner::new(shell, setup);
    runner.play(keys);
    Ok(runner)
}

fn catalog(options: &Options, loader: Arc<dyn Loader>) -> Catalog {
    let defaults = Appearance {
        tileset: options.tileset.clone(),
        text_sheet: options.text_sheet.clone(),
        font: options.font.clone(),
        palette: options.view.palette,
        mode: options.mode,
        accents: options.view.accents,
        zoom: options.zoom,
        text_size: options.text_size,
        scaling: options.scaling,
        scrolling: options.view.scrolling,
        motion: true,
        layout: options.view.layout,
        background: Default::default(),
        effect: options.effect.clone(),
    };
    let mut tilesets = options.tilesets.clone();
    // The game's default stays among the choices, however it was given.
    let is_listed = tilesets.iter().any(|listed| listed.origin == options.tileset.origin);
    if !is_listed && matches!(options.tileset.origin, Origin::Embedded(_)) {
        tilesets.insert(0, options.tileset.clone());
    }
    let names_own_palette = options.id == Palette::NAMES[0];
    Catalog {
        defaults,
        tilesets,
        offers_bundled: options.offers_bundled,
        names_own_palette,
        loader,
    }
}

/// Resolves relative paths in the settings file against that file's folder, so that they do not
/// depend on the working directory.
fn locate_files(layer: &mut Settings, config: &Path) {
    for &setting in Setting::ALL.iter().filter(|setting| setting.names_a_file()) {
        let Some(value) = layer.get(setting) else { continue };
        let value: PathBuf = expand_home(&value.to_string_lossy());
        let beside = config.with_file_name(&value);
        let is_path = value.extension().is_some() || value.components().count() > 1;
        // Any path is a valid value for such a setting.
        let _ = layer.set(setting, if is_path && beside.exists() { &beside } else { &value });
    }
}
