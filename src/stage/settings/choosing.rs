//! Making a choice: reading its value, putting it to use, and remembering it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::picked::{self, Change, Picked};
use super::{AUTO, Config, Setting, SettingError, short_name};
use crate::app::Waker;
use crate::stage::Stage;
use crate::tileset::{LoadError, LoadErrorKind, Mode};

/// How long a choice lasts.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::stage) enum Keep {
    ForThisRun,
    ForGood,
    /// For good, and as its author meant: a pack brings its own colours.
    Opened,
    /// Like `Opened`, for a file that appeared in a watched folder. It must read as a sheet.
    Noticed,
}

pub(in crate::stage) struct Choices {
    pub picked: Picked,
    /// The value behind each of those.
    pub made: BTreeMap<Setting, PathBuf>,
    /// Every file that has been chosen, so that stepping comes back to it.
    pub used: Vec<(Setting, PathBuf)>,
    /// Where stepping goes on from while a file is being read, or after it has failed.
    asked: BTreeMap<Setting, PathBuf>,
    /// What threads are reading. Asking again for the same setting abandons the earlier one.
    reading: BTreeMap<Setting, (Keep, mpsc::Receiver<Result<Change, SettingError>>)>,
    config: Option<Config>,
    waker: Waker,
}

impl Choices {
    pub fn new(config: Option<PathBuf>, game: Option<String>, waker: Waker) -> Self {
        let (picked, made, used, asked, reading) = Default::default();
        Self {
            picked,
            made,
            used,
            asked,
            reading,
            config: config.map(|path| Config { path, game }),
            waker,
        }
    }

    fn adopt(&mut self, setting: Setting, value: &Path, change: Change) {
        change(&mut self.picked);
        let is_file = setting.names_a_file() && value.exists();
        let value = std::path::absolute(value).ok().filter(|_| is_file).unwrap_or(value.to_owned());
        let value = match (setting, &self.picked) {
            (Setting::Tileset, Picked { tileset: Some(tileset), .. })
            | (Setting::TextSheet, Picked { text_sheet: Some(tileset), .. }) => {
                tileset.origin.value()
            }
            _ => value,
        };
        if is_file && !self.used.contains(&(setting, value.clone())) {
            self.used.push((setting, value.clone()));
        }
        self.made.insert(setting, value);
    }
}

impl Stage<'_> {
    /// Makes the choices of the settings file, and those that override it for this run.
    pub(in crate::stage) fn choose_at_start(&mut self) -> Result<(), SettingError> {
        let overrides = std::mem::take(&mut self.defaults.overrides);
        let remembered = match self.choices.config.as_ref().map(Config::read).transpose() {
            Ok(remembered) => remembered.unwrap_or_default(),
            // A player can still play, but a picture in the wrong settings is just wrong.
            Err(error) if self.context.view.is_headless => return Err(error),
            Err(error) => {
                self.report_error(format!(
                    "{error}. Until that is mended, no settings are read or saved."
                ));
                Vec::new()
            }
        };
        for (setting, value) in remembered {
            if overrides.iter().all(|(overridden, _)| *overridden != setting) {
                match picked::read(setting, &value, &self.defaults.tileset_folders) {
                    Ok(change) => self.choices.adopt(setting, &value, change),
                    Err(error) => {
                        self.report_error(format!("Using the default {}. {error}", setting.name()))
                    }
                }
            }
        }
        for (setting, value) in overrides {
            let change = picked::read(setting, &value, &self.defaults.tileset_folders)?;
            self.choices.adopt(setting, &value, change);
        }
        Ok(())
    }

    /// Chooses the next value, or an earlier one.
    pub(in crate::stage) fn step(&mut self, setting: Setting, steps: isize) {
        let mut values = self.values(setting);
        let from = self.choices.asked.get(&setting).cloned().unwrap_or_else(|| self.value(setting));
        let index = values
            .iter()
            .position(|value| *value == from)
            .map_or(0, |index| index as isize + steps);
        let value = values.swap_remove(index.rem_euclid(values.len() as isize) as usize);
        self.choose(setting, value, Keep::ForGood);
    }

    /// A window goes on as it was while a file is read, and after that has failed.
    pub(in crate::stage) fn choose(&mut self, setting: Setting, value: PathBuf, keep: Keep) {
        self.choices.asked.insert(setting, value.clone());
        let folders = self.defaults.tileset_folders.clone();
        let read = move || match keep {
            Keep::Noticed if setting == Setting::Tileset => picked::read_sheet(&value),
            _ => picked::read(setting, &value, &folders),
        };
        if !setting.names_a_file() || self.context.view.is_headless {
            return self.finish_choice(setting, read(), keep);
        }
        let ((sender, receiver), waker) = (mpsc::channel(), self.choices.waker.clone());
        self.choices.reading.insert(setting, (keep, receiver));
        std::thread::spawn(move || sender.send(read()).map(|()| waker.wake()).is_ok());
    }

    /// Concludes the choices whose files have been read.
    pub(in crate::stage) fn collect_choices(&mut self) {
        self.choices.waker.take();
        for setting in Setting::all() {
            if let Some((keep, receiver)) = self.choices.reading.get(&setting)
                && let (keep, Ok(read)) = (*keep, receiver.try_recv())
            {
                self.choices.reading.remove(&setting);
                self.finish_choice(setting, read, keep);
            }
        }
    }

    fn finish_choice(&mut self, setting: Setting, read: Result<Change, SettingError>, keep: Keep) {
        let change = match read {
            Ok(change) => change,
            Err(SettingError::Value { .. }) if keep == Keep::Noticed => {
                self.choices.asked.remove(&setting);
                return;
            }
            Err(SettingError::Load(LoadError { path, kind: LoadErrorKind::OnlyColors }))
                if setting == Setting::Tileset =>
            {
                self.choices.asked.remove(&setting);
                return self.choose(Setting::Palette, path, keep);
            }
            Err(SettingError::Load(LoadError { path, kind })) => {
                return self.report_error(format!("{}: {kind}", short_name(&path)));
            }
            Err(error) => return self.report_error(error.to_string()),
        };
        let value = self.choices.asked.remove(&setting).unwrap_or_default();
        self.choices.adopt(setting, &value, change);
        // Whoever picks a tileset wants to see it.
        if setting == Setting::Tileset && keep != Keep::ForThisRun && self.look.mode == Mode::Font {
            self.choose(Setting::Mode, "tiles".into(), keep);
        }
        if setting == Setting::Tileset
            && matches!(keep, Keep::Opened | Keep::Noticed)
            && self.tileset().pack.palette.is_some()
        {
            self.choices.asked.insert(Setting::Palette, AUTO.into());
            self.finish_choice(
                Setting::Palette,
                picked::read(Setting::Palette, AUTO.as_ref(), &[]),
                keep,
            );
        }
        if setting == Setting::Zoom {
            self.framing.forget_key_zoom();
        }
        self.apply_settings();
        self.announce(setting);
        if let Some(config) = &self.choices.config
            && keep != Keep::ForThisRun
            && !self.context.view.is_headless
            && let Err(error) = config.store(setting, &self.choices.made[&setting])
        {
            self.report_error(format!("This choice was not saved. {error}"));
        }
    }

    fn announce(&mut self, setting: Setting) {
        let detail = match setting {
            Setting::Tileset => format!(" ({})", self.look.map.tile_size()),
            Setting::Accents => format!(" ({})", self.context.view.accents.repertoire()),
            _ => String::new(),
        };
        if !self.overlay.shows_settings() {
            self.notice(format!("{setting}: {}{detail}", short_name(&self.value(setting))));
            if setting == Setting::Tileset {
                self.mention_warnings();
            }
        }
    }
}
