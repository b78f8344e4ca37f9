//! Making a choice: loading what it names, putting it to use, and remembering it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use super::loader::{Loader, Resource};
use super::settings::{
    self, AUTO, Layers, Loaded, Setting, SettingError, Settings, SettingsFile, short_name,
};
use crate::app::{Appearance, Context, OptionChange, SettingsScope, Zoom};
use crate::file;
use crate::grid::Palette;
use crate::tileset::{Bundled, Effect, LoadError, LoadErrorKind, Mode, Origin, Tileset};

/// How a choice came about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// The player named the value.
    Named,
    /// The player stepped to it from another value, so an image that is not a sheet is skipped.
    Stepped(OptionChange),
    /// The player opened or dropped the file, so a pack brings its own colours.
    Opened,
    /// The file appeared in a watched folder. It is used only if it reads as a sheet.
    Appeared,
    /// The file in use changed on disk. This is not a new choice, so it is not stored.
    Reloaded,
}

/// The most names that an error offers in place of an unknown one.
const MAX_OFFERED: usize = 20;

type LoadResult = Result<Resource, LoadError>;

struct Pending {
    value: PathBuf,
    cause: Cause,
    result: mpsc::Receiver<LoadResult>,
}

/// What the player can choose from, apart from what the loader finds.
pub(super) struct Catalog {
    pub defaults: Appearance,
    pub tilesets: Vec<Tileset>,
    pub offers_bundled: bool,
    /// Whether the default palette is offered under this library's name. Other games' players see
    /// it only as `auto`.
    pub names_own_palette: bool,
    pub loader: Arc<dyn Loader>,
}

impl Catalog {
    /// Whether a value names a bundled tileset or palette that this game does not offer.
    fn hides(&self, setting: Setting, value: &Path) -> bool {
        let is = |name: &str| value.as_os_str().eq_ignore_ascii_case(name);
        match setting {
            Setting::Tileset => !self.offers_bundled && Bundled::ALL.iter().any(|it| is(it.name())),
            Setting::Palette => !self.names_own_palette && is(Palette::NAMES[0]),
            _ => false,
        }
    }
}

pub(super) struct Choices {
    catalog: Catalog,
    file: Option<SettingsFile>,
    layers: Layers,
    scope: Option<SettingsScope>,
    /// Whether the scope's own tileset is shown, whatever the settings say.
    is_pinned: bool,
    loaded: Loaded,
    /// The load in progress for each setting. A new request for a setting abandons the earlier one.
    pending: BTreeMap<Setting, Pending>,
    /// The last value tried for each setting, if it is still loading or has failed. The next step
    /// starts from it, so that a bad file can be stepped past.
    attempted: BTreeMap<Setting, PathBuf>,
    /// Every file that has been chosen, so that stepping comes back to it.
    used: Vec<(Setting, PathBuf)>,
    /// The settings that have changed since the shell last announced them.
    pub changed: Vec<Setting>,
}

impl Choices {
    pub fn new(catalog: Catalog, file: Option<SettingsFile>, layers: Layers) -> Self {
        Self {
            catalog,
            file,
            layers,
            scope: None,
            is_pinned: false,
            loaded: Loaded::default(),
            pending: BTreeMap::new(),
            attempted: BTreeMap::new(),
            used: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub fn game(&self) -> Option<&str> {
        self.scope.as_ref().map(|scope| &*scope.name)
    }

    pub fn zoom_of_game(&self) -> Option<Zoom> {
        self.layers.games.get(self.game()?)?.zoom.value()
    }

    fn resolved(&self) -> Settings {
        let mut settings = self.layers.resolve(self.game());
        if self.is_pinned {
            settings.unset(Setting::Tileset);
        }
        settings
    }

    pub fn appearance(&self) -> Appearance {
        settings::appearance(&self.resolved(), &self.loaded, &self.catalog.defaults)
    }

    pub fn is_in_scope(&self, scope: Option<&SettingsScope>) -> bool {
        let identity = |scope: &SettingsScope| (scope.name.clone(), scope.tileset.sheet.clone());
        self.scope.as_ref().map(identity) == scope.map(identity)
    }

    /// Switches to a game's settings, and loads the files that they name. Any that fails to load is
    /// replaced by the default, and the failures are returned.
    pub fn enter_scope(
        &mut self,
        scope: Option<SettingsScope>,
        is_start: bool,
    ) -> Vec<(Setting, LoadError)> {
        let before = self.resolved();
        if let Some(scope) = &scope {
            self.catalog.defaults.tileset = scope.tileset.clone();
        }
        self.is_pinned =
            scope.as_ref().is_some_and(|it| matches!(it.tileset.origin, Origin::File(_)));
        self.scope = scope;
        self.pending.clear();
        self.attempted.clear();
        let (after, mut failures) = (self.resolved(), Vec::new());
        for &setting in Setting::ALL.iter().filter(|setting| setting.names_a_file()) {
            let value = after.get(setting).filter(|value| value != AUTO);
            if is_start || value.is_none() || value != before.get(setting) {
                let resource =
                    value.as_ref().map(|value| self.load_job(setting, value)()).transpose();
                let resource = resource.unwrap_or_else(|error| {
                    failures.push((setting, self.with_offered_names(setting, error)));
                    let effect = value.as_deref().filter(|_| setting == Setting::Effect);
                    effect.and_then(Effect::awaiting).map(Resource::Effect)
                });
                self.hold(setting, value.as_deref(), resource);
            }
        }
        failures
    }

    /// Whether a setting was given for this run alone.
    pub fn is_flag(&self, setting: Setting) -> bool {
        self.layers.flags.get(setting).is_some()
    }

    /// The value to show for a setting. This is the value in use, except that a setting which
    /// offers `auto` or has no name in the appearance shows what the player chose.
    pub fn value(&self, setting: Setting, appearance: &Appearance) -> PathBuf {
        let shows_auto = setting.usual_values().contains(&AUTO);
        let in_use = Settings::describing(appearance).get(setting).filter(|_| !shows_auto);
        in_use.or_else(|| self.resolved().get(setting)).unwrap_or(AUTO.into())
    }

    /// The values to step through or to complete, with the files that have been used before.
    pub fn values(&self, setting: Setting) -> Vec<PathBuf> {
        let mut values: Vec<_> = setting.usual_values().iter().map(PathBuf::from).collect();
        if matches!(setting, Setting::Tileset | Setting::TextSheet) {
            values.extend(self.catalog.tilesets.iter().map(|tileset| tileset.origin.value()));
        } else if setting.names_a_file() {
            values.push(AUTO.into());
        }
        let found = self.catalog.loader.list(setting).into_iter();
        let used =
            self.used.iter().filter(|(used_for, path)| *used_for == setting && file::exists(path));
        for value in
            found.filter(|it| !self.catalog.hides(setting, it)).chain(used.map(|it| it.1.clone()))
        {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    /// Chooses the next value, the previous one or the default.
    pub fn change(&mut self, setting: Setting, change: OptionChange, context: &mut Context) {
        let from = self.attempted.get(&setting).cloned();
        let from = from.unwrap_or_else(|| self.value(setting, context.appearance()));
        let values = self.values(setting);
        let index = values.iter().position(|value| *value == from);
        let next = values.get(index.map_or(0, |index| change.apply(index, values.len())));
        let next = next.filter(|_| change != OptionChange::Reset).cloned();
        self.choose(setting, next.unwrap_or(AUTO.into()), Cause::Stepped(change), context);
    }

    /// Sets a value, loading its file if it names one. The appearance is unchanged while the file
    /// loads, and if loading fails.
    pub fn choose(
        &mut self,
        setting: Setting,
        value: PathBuf,
        cause: Cause,
        context: &mut Context,
    ) {
        self.pending.remove(&setting);
        if !setting.names_a_file() || value.as_os_str().eq_ignore_ascii_case(AUTO) {
            return self.adopt(setting, &value, None, cause, context);
        }
        let load = self.load_job(setting, &value);
        // A headless run waits in real time for as long as a waker exists. Its loader finishes at
        // once, so it gets no waker.
        let waker = context.view().is_interactive.then(|| context.waker());
        let (sender, result) = mpsc::channel();
        self.attempted.insert(setting, value.clone());
        self.pending.insert(setting, Pending { value, cause, result });
        self.catalog.loader.spawn(Box::new(move || {
            if let (Ok(()), Some(waker)) = (sender.send(load()), waker) {
                waker.wake();
            }
        }));
        self.finish_loading(context);
    }

    fn load_job(
        &self,
        setting: Setting,
        value: &Path,
    ) -> impl FnOnce() -> LoadResult + Send + use<> {
        let is_sheet = matches!(setting, Setting::Tileset | Setting::TextSheet);
        let embedded =
            self.catalog.tilesets.iter().find(|it| is_sheet && it.origin.value() == value).cloned();
        // Only a hidden tileset is refused. The hidden palette is harmless, and older settings
        // files may name it.
        let is_refused = setting == Setting::Tileset && self.catalog.hides(setting, value);
        let (loader, value) = (self.catalog.loader.clone(), value.to_owned());
        move || match embedded {
            Some(tileset) => Ok(Resource::Tileset(tileset.into())),
            None if is_refused => {
                Err(LoadErrorKind::Unknown { kind: "tileset", remedy: String::new() }
                    .in_file(&value))
            }
            None => loader.load(setting, &value),
        }
    }

    /// Makes an error about an unknown name list the names that this game offers.
    fn with_offered_names(&self, setting: Setting, mut error: LoadError) -> LoadError {
        if let LoadErrorKind::Unknown { remedy, .. } = &mut error.kind
            && setting != Setting::Font
        {
            let names: Vec<_> =
                self.values(setting).iter().take(MAX_OFFERED).map(|it| short_name(it)).collect();
            *remedy = format!("there are: {}", names.join(", "));
        }
        error
    }

    /// Applies the choices whose files have finished loading.
    pub fn finish_loading(&mut self, context: &mut Context) {
        for &setting in Setting::ALL {
            let Some(Ok(result)) = self.pending.get(&setting).map(|it| it.result.try_recv()) else {
                continue;
            };
            let Some(Pending { value, cause, .. }) = self.pending.remove(&setting) else {
                continue;
            };
            let result = result.map_err(|error| self.with_offered_names(setting, error));
            let is_picture = matches!(cause, Cause::Stepped(_) | Cause::Appeared)
                && !self.used.contains(&(setting, value.clone()))
                && matches!(&result, Ok(Resource::Tileset(it)) if is_picture_not_sheet(it));
            match (result, cause) {
                (_, Cause::Stepped(change)) if is_picture => self.change(setting, change, context),
                _ if is_picture => _ = self.attempted.remove(&setting),
                (Ok(resource), _) => self.adopt(setting, &value, Some(resource), cause, context),
                (Err(LoadError { path, kind: LoadErrorKind::OnlyColors }), _)
                    if setting == Setting::Tileset =>
                {
                    self.attempted.remove(&setting);
                    self.choose(Setting::Palette, path, cause, context);
                }
                (Err(LoadError { path, kind }), _) => {
                    context.report_error(format!("{}: {kind}", settings::short_name(&path)));
                }
            }
        }
    }

    /// Records the app's own changes to the appearance as if the player had chosen them.
    pub fn adopt_changes_of_app(&mut self, context: &mut Context) {
        let (expected, actual) = (self.appearance(), context.appearance().clone());
        if actual.font != expected.font {
            (self.catalog.defaults.font, self.loaded.font) = (actual.font.clone(), None);
        }
        if actual.effect != expected.effect {
            (self.catalog.defaults.effect, self.loaded.effect) = (actual.effect.clone(), None);
        }
        if actual.palette != expected.palette {
            (self.catalog.defaults.palette, self.loaded.palette) =
                (actual.palette, Some(actual.palette));
        }
        for (setting, old, new) in [
            (Setting::Tileset, &expected.tileset, &actual.tileset),
            (Setting::TextSheet, &expected.text_sheet, &actual.text_sheet),
        ] {
            if old.sheet != new.sheet {
                let value = self.hold(setting, None, Some(Resource::Tileset(new.clone().into())));
                // An embedded tileset that the options do not list could not be found at the next
                // start, so it is not stored.
                let is_listed =
                    self.catalog.tilesets.iter().any(|listed| listed.origin == new.origin);
                if is_listed || !matches!(new.origin, Origin::Embedded(_)) {
                    self.remember(setting, &value, context);
                }
            }
        }
        let (old, new) = (Settings::describing(&expected), Settings::describing(&actual));
        for &setting in Setting::ALL.iter().filter(|setting| !setting.names_a_file()) {
            if let Some(value) =
                new.get(setting).filter(|value| old.get(setting).as_ref() != Some(value))
            {
                self.remember(setting, &value, context);
            }
        }
        context.change_appearance(|appearance| *appearance = self.appearance());
    }

    fn adopt(
        &mut self,
        setting: Setting,
        value: &Path,
        resource: Option<Resource>,
        cause: Cause,
        context: &mut Context,
    ) {
        if let Err(cause) = Settings::default().set(setting, value) {
            return context.report_error(SettingError::Value { setting, cause }.to_string());
        }
        self.attempted.remove(&setting);
        let value = self.hold(setting, Some(value), resource);
        if cause != Cause::Reloaded {
            self.remember(setting, &value, context);
        }
        if setting == Setting::Tileset && cause != Cause::Reloaded {
            let appearance = self.appearance();
            // Font mode would hide the tileset that the player has just chosen.
            if appearance.mode == Mode::Font {
                self.remember(Setting::Mode, "tiles".as_ref(), context);
            }
            if matches!(cause, Cause::Opened | Cause::Appeared)
                && appearance.tileset.pack.palette.is_some()
            {
                self.loaded.palette = None;
                self.remember(Setting::Palette, AUTO.as_ref(), context);
            }
        }
        self.changed.push(setting);
        context.change_appearance(|appearance| *appearance = self.appearance());
    }

    /// Stores a loaded resource. Returns its value with any path made absolute, so that it works
    /// from any working directory.
    fn hold(
        &mut self,
        setting: Setting,
        value: Option<&Path>,
        resource: Option<Resource>,
    ) -> PathBuf {
        let value = value.unwrap_or(AUTO.as_ref());
        let is_file = resource.is_some() && file::exists(value);
        let value = match &resource {
            Some(Resource::Tileset(tileset)) => tileset.origin.value(),
            _ => std::path::absolute(value).ok().filter(|_| is_file).unwrap_or(value.to_owned()),
        };
        if is_file && !self.used.contains(&(setting, value.clone())) {
            self.used.push((setting, value.clone()));
        }
        let loaded = &mut self.loaded;
        match (setting, resource) {
            (Setting::TextSheet, Some(Resource::Tileset(tileset))) => {
                loaded.text_sheet = Some(*tileset)
            }
            (_, Some(Resource::Tileset(tileset))) => loaded.tileset = Some(*tileset),
            (_, Some(Resource::Font(font))) => loaded.font = Some(font),
            (_, Some(Resource::Palette(palette))) => loaded.palette = Some(palette),
            (_, Some(Resource::Effect(effect))) => loaded.effect = Some(effect),
            (Setting::Effect, None) => loaded.effect = None,
            (Setting::Tileset, None) => loaded.tileset = None,
            (Setting::TextSheet, None) => loaded.text_sheet = None,
            (Setting::Font, None) => loaded.font = None,
            (Setting::Palette, None) => loaded.palette = None,
            (_, None) => {}
        }
        value
    }

    /// Records a valid value as the player's choice, in place of any flag.
    fn remember(&mut self, setting: Setting, value: &Path, context: &mut Context) {
        let game = self.scope.as_ref().map(|scope| &*scope.name);
        let owner = self.layers.owner(setting, game);
        self.is_pinned &= setting != Setting::Tileset;
        self.layers.flags.unset(setting);
        let is_set = self.layers.layer_mut(owner).set(setting, value).is_ok();
        let Some(file) = self.file.as_ref().filter(|_| is_set) else { return };
        // The settings must not name a file that will be gone at the next start.
        let kept = if setting.names_a_file() { self.catalog.loader.keep(value) } else { Ok(()) };
        let stored = match kept {
            Ok(()) => file.store(owner, setting, value).map_err(|error| error.to_string()),
            Err(error) => Err(format!("{}: {error}", short_name(value))),
        };
        if let Err(error) = stored {
            context.report_error(format!("This choice was not saved. {error}"));
        }
    }
}

fn is_picture_not_sheet(tileset: &Tileset) -> bool {
    matches!(tileset.origin, Origin::File(_)) && !tileset.sheet.reads_as_sheet()
}
