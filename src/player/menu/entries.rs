//! What the menu offers on every platform.

use std::path::PathBuf;

use runegrid::Bundled;

use super::SceneSummary;
use super::preview::Subject;
use crate::saves::{self, Access};
use crate::shared::naming::file_name;

const SAVES_PER_SCENE: usize = 3;

pub struct Entry {
    /// The heading that it stands under.
    pub section: &'static str,
    pub label: String,
    pub description: String,
    pub action: Action,
    pub subject: Subject,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    /// Goes back to the open scene with this index.
    Return(usize),
    /// Enters a line as the prompt would.
    Open(String),
    /// Runs one of the player's own commands, which can be removed.
    RunCommand(String),
    AddCommand,
    UseTileset(PathBuf),
    /// A game that is not installed has only a description.
    Nothing,
}

impl Entry {
    pub fn new(section: &'static str, label: &str, description: &str, action: Action) -> Self {
        let (label, description) = (label.to_owned(), description.to_owned());
        Self { section, label, description, action, subject: Subject::Dungeon }
    }
}

/// All entries, in the order of the menu. `open` has the scenes that are open.
pub fn all(open: &[SceneSummary], access: Access) -> Vec<Entry> {
    const CONTINUE: &str = "Continue";
    let mut entries = Vec::new();
    for (index, SceneSummary { title, .. }) in open.iter().enumerate().rev() {
        let entry = Entry::new(CONTINUE, title, "This is open now.", Action::Return(index));
        entries.push(Entry { subject: Subject::Tiles, ..entry });
    }
    let mut saved = saves::list(SAVES_PER_SCENE, access);
    saved.retain(|(_, game)| open.iter().all(|scene| scene.title != game.title()));
    for (name, game) in saved {
        let action = Action::Open(format!("continue {name}"));
        let entry = Entry::new(CONTINUE, &game.title(), "Go on with this saved game.", action);
        entries.push(Entry { subject: Subject::Scene(format!("continue {name}")), ..entry });
    }
    entries.extend(built_in());
    #[cfg(not(target_family = "wasm"))]
    entries.extend(super::installed::entries(open));
    entries.extend(tilesets());
    entries
}

fn built_in() -> [Entry; 3] {
    let entry = |label, description, line: &str| {
        let entry = Entry::new("Games", label, description, Action::Open(line.to_owned()));
        Entry { subject: Subject::Scene(line.to_owned()), ..entry }
    };
    let dungeon = "A compact roguelike of light, water and fire. It is saved as you play.";
    [
        Entry { subject: Subject::Dungeon, ..entry("Dungeon", dungeon, "dungeon") },
        entry("Maze chase", "Eat every dot before the insects catch you, or draw a maze.", "maze"),
        entry(
            "Board games",
            "Chess, xiangqi and many more, to play by hand or to step through.",
            "board",
        ),
    ]
}

fn tilesets() -> Vec<Entry> {
    #[cfg(not(target_family = "wasm"))]
    let values = super::installed::tilesets();
    #[cfg(target_family = "wasm")]
    let values = Vec::new();
    let mut all: Vec<PathBuf> = Bundled::ALL.iter().map(|it| it.name().into()).collect();
    let files: Vec<_> = values.into_iter().filter(|value| !all.contains(value)).collect();
    all.extend(files);
    let description = "Enter chooses it for the next game that you start or continue. To add your own, drop it \
                       on the window or put it in the tilesets folder.";
    let entry = |value: PathBuf| Entry {
        subject: Subject::Tiles,
        ..Entry::new("Tilesets", &file_name(&value), description, Action::UseTileset(value))
    };
    all.into_iter().map(entry).collect()
}
