//! The value that each setting has now, and those that it could have.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{AUTO, Setting};
use crate::grid::Palette;
use crate::stage::Stage;
use crate::stage::library::available;
use crate::tileset::Font;

impl Stage<'_> {
    /// What the player asked for last, or else what is in use.
    pub(in crate::stage) fn value(&self, setting: Setting) -> PathBuf {
        let view = &self.context.view;
        match setting {
            Setting::Tileset => self.tileset().origin.value(),
            Setting::TextSheet => self.text_sheet().origin.value(),
            Setting::Mode => word(self.look.mode),
            Setting::Accents => view.accents.to_string().into(),
            Setting::Scrolling => word(view.scrolling),
            Setting::Background => word(self.screen.backdrop),
            _ => self.choices.made.get(&setting).cloned().unwrap_or(AUTO.into()),
        }
    }

    /// The values to step through or to complete, with those that have been used before.
    pub(in crate::stage) fn values(&self, setting: Setting) -> Vec<PathBuf> {
        let prompt_commands =
            |prompt_commands: &[&str]| prompt_commands.iter().map(PathBuf::from).collect();
        let mut values: Vec<PathBuf> = match setting {
            Setting::Tileset | Setting::TextSheet => available(&self.defaults.tileset_folders)
                .iter()
                .map(|origin| origin.value())
                .collect(),
            Setting::Font => {
                [AUTO].into_iter().chain(Font::monospaced_families()).map(PathBuf::from).collect()
            }
            Setting::Palette => prompt_commands(&[&[AUTO][..], &Palette::NAMES].concat()),
            Setting::Mode => prompt_commands(&["tiles", "font"]),
            Setting::Accents => prompt_commands(&["0", "1", "2", "3", "4", "5", "6"]),
            Setting::Zoom => prompt_commands(&[AUTO, "0.5", "1", "1.5", "2", "3", "4"]),
            Setting::Scaling => prompt_commands(&[AUTO, "whole", "stretch"]),
            Setting::Scrolling => prompt_commands(&["follow", "flip"]),
            Setting::Background => prompt_commands(&["black", "transparent"]),
        };
        for (_, used) in self.choices.used.iter().filter(|(used_for, _)| *used_for == setting) {
            if !values.contains(used) && used.exists() {
                values.push(used.clone());
            }
        }
        values
    }
}

fn word(variant: impl Serialize) -> PathBuf {
    toml::Value::try_from(variant)
        .ok()
        .and_then(|value| value.as_str().map(PathBuf::from))
        .unwrap_or_default()
}

/// A value without its folders.
pub(in crate::stage) fn short_name(value: &Path) -> String {
    value.file_name().unwrap_or(value.as_os_str()).display().to_string()
}

/// A value that no shell has seen, with a leading `~` as the home folder.
pub(in crate::stage) fn expand_home(value: &str) -> PathBuf {
    match (Path::new(value).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => value.into(),
    }
}
