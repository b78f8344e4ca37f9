//! What the menu finds on this computer: terminal games, the player's commands, recordings and
//! tilesets.

use std::path::{Path, PathBuf};

use runegrid::Setting;
use runegrid::driver::FileLoader;
use runegrid::shell::Loader;

use super::SceneSummary;
use super::entries::{Action, Entry};
use super::lists::List;
use super::preview::Subject;
use crate::folders;
use crate::shared::naming::file_name;

/// Where systems put games. A desktop's `PATH` often lacks these.
const GAME_FOLDERS: [&str; 3] = ["/usr/games", "/usr/local/games", "/opt/homebrew/bin"];
/// The name of each game, its program, its package in Debian, and its home.
const GAMES: [[&str; 4]; 4] = [
    ["NetHack", "nethack", "nethack-console", "nethack.org"],
    ["Angband", "angband", "angband", "rephial.org"],
    ["Dungeon Crawl", "crawl", "crawl", "crawl.develz.org"],
    ["Moria", "moria", "moria", "umoria.org"],
];

pub fn entries(open: &[SceneSummary]) -> Vec<Entry> {
    let games = GAMES.into_iter().map(|game| terminal_game(game, open));
    games.chain(commands()).chain(recordings()).collect()
}

pub fn tilesets() -> Vec<PathBuf> {
    FileLoader { folders: folders::tilesets(), uses_threads: false }.list(Setting::Tileset)
}

fn terminal_game([name, program, package, home]: [&str; 4], open: &[SceneSummary]) -> Entry {
    const SECTION: &str = "Terminal games";
    let in_game_folder = || {
        GAME_FOLDERS.iter().find_map(|folder| which::which(Path::new(folder).join(program)).ok())
    };
    let running = open.iter().position(|scene| scene.name.starts_with(program));
    let entry = match (running, which::which(program).ok().or_else(in_game_folder)) {
        // Two copies of a game could write the same save, and one of them would be lost.
        (Some(index), _) => {
            Entry::new(SECTION, name, "Go back to the game that is open.", Action::Return(index))
        }
        (None, Some(path)) => {
            let description =
                format!("Play {} in tiles, with its own saves and options.", path.display());
            Entry::new(SECTION, name, &description, Action::Open(format!("run {}", path.display())))
        }
        (None, None) => {
            let description = format!(
                "It is not installed. Get it from {home} or, on Debian and Ubuntu, with: \
                 sudo apt install {package}"
            );
            Entry::new(SECTION, name, &description, Action::Nothing)
        }
    };
    Entry { subject: Subject::Tiles, ..entry }
}

fn commands() -> Vec<Entry> {
    const SECTION: &str = "Your commands";
    let entry = |label: &str, description: &str, action| Entry {
        subject: Subject::Tiles,
        ..Entry::new(SECTION, label, description, action)
    };
    let command = |line: String| {
        entry(&line, &format!("Run {line}. Delete removes it."), Action::RunCommand(line.clone()))
    };
    let mut entries: Vec<_> = match List::commands().items() {
        Ok(lines) => lines.into_iter().map(command).collect(),
        Err(error) => {
            vec![entry("commands.txt", &format!("It cannot be read: {error}"), Action::Nothing)]
        }
    };
    let description = "Any terminal program, such as: ssh player@server";
    entries.push(entry("Add a command...", description, Action::AddCommand));
    entries
}

fn recordings() -> Vec<Entry> {
    let entry = |path: String| {
        let (name, action) = (file_name(path.as_ref()), Action::Open(format!("open {path}")));
        let entry = Entry::new("Recordings", &name, &format!("Watch {path}"), action);
        Entry { subject: Subject::Tiles, ..entry }
    };
    let paths = List::recordings().items().unwrap_or_default().into_iter();
    paths.filter(|path| Path::new(path).is_file()).map(entry).collect()
}
