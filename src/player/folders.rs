//! Where the player's own files are kept. The XDG variables are honoured on every system.

use std::path::PathBuf;

pub use runegrid::driver::data_home;

/// The folder for settings, tilesets, mazes and profiles.
pub fn config() -> Option<PathBuf> {
    Some(runegrid::driver::config_home()?.join("runegrid"))
}

pub fn saves() -> PathBuf {
    data_home().unwrap_or_default().join("runegrid").join("saves")
}

pub fn tilesets() -> Vec<PathBuf> {
    in_config_and_here("tilesets")
}

pub fn mazes() -> Vec<PathBuf> {
    in_config_and_here("mazes")
}

fn in_config_and_here(name: &str) -> Vec<PathBuf> {
    config().into_iter().chain([PathBuf::new()]).map(|folder| folder.join(name)).collect()
}
