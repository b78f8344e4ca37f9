//! Where the player's own files are kept. The XDG variables are honoured on every system.

use std::env;
use std::path::{Path, PathBuf};

use directories::BaseDirs;

/// For settings, tilesets, mazes and profiles.
pub fn config() -> Option<PathBuf> {
    Some(base("XDG_CONFIG_HOME", BaseDirs::config_dir)?.join("runegrid"))
}

pub fn saves() -> PathBuf {
    data_home().unwrap_or_default().join("runegrid").join("saves")
}

/// The folder that the data of all the player's programs is in.
pub fn data_home() -> Option<PathBuf> {
    base("XDG_DATA_HOME", BaseDirs::data_dir)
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

fn base(variable: &str, usual: fn(&BaseDirs) -> &Path) -> Option<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    chosen.or_else(|| Some(usual(&BaseDirs::new()?).to_owned()))
}
