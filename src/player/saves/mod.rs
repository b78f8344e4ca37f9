//! Saving a game as it goes and when it ends, and resuming it at the next start.

mod format;
#[cfg_attr(target_family = "wasm", path = "browser_save_file.rs")]
mod save_file;

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use runegrid::{App, Context, Event, SaveError, Screen, Storage, View};

use self::save_file::SaveFile;
use crate::folders;
use crate::game::{Game, Snapshot};
use crate::shared::naming::InFile;
use crate::shared::progress::{Progress, Purpose};

/// Whether a run may change the saved games.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// It takes no lock and writes nothing.
    ReadOnly,
    ReadWrite,
}

impl Access {
    /// A headless run only reads them.
    pub fn of_run(is_interactive: bool) -> Self {
        if is_interactive { Self::ReadWrite } else { Self::ReadOnly }
    }
}

/// A game that is saved as it goes.
struct SavedGame {
    game: Box<dyn Game>,
    access: Access,
    folder: PathBuf,
    name: String,
    save_file: Option<SaveFile>,
    checkpoint: u64,
    /// The errors from saves that could not be resumed. They are reported at the first event.
    errors: Vec<String>,
}

/// Resumes the newest save whose name starts with `name` and that no other window is playing. If
/// there is none, starts a `fresh` game. A game that needs a new file is saved under `fresh_name`.
pub fn resume_or<Fresh: Game + 'static>(
    name: &str,
    fresh_name: &str,
    access: Access,
    fresh: impl FnOnce() -> Fresh,
) -> Box<dyn Game> {
    let folder = folders::saves();
    let (saves, mut errors) = (save_file::list(&folder, name), Vec::new());
    let mut open = |path: &PathBuf| {
        let save_file = match (access == Access::ReadWrite).then(|| SaveFile::take(path)) {
            Some(Ok(None)) => return None,
            // If locking fails, the game is still resumed, and the next save reports the error.
            taken => taken.and_then(Result::ok).flatten(),
        };
        let game = save_file::read(path).and_then(|snapshot| snapshot.resume(Purpose::Playing));
        let keep_error =
            |error| errors.push(format!("{} is kept, but not resumed: {error:#}", path.display()));
        Some((game.map_err(keep_error).ok()?, save_file))
    };
    // A game that has only just begun may be from a window that was opened by accident.
    let (mut resumed, mut barely_played) = (None, None);
    for (game, save_file) in saves.iter().filter_map(&mut open) {
        if !game.has_just_begun() {
            resumed = Some((game, save_file));
            break;
        }
        barely_played.get_or_insert((game, save_file));
    }
    let resumed = resumed.or(barely_played);
    let (game, save_file) = resumed.unwrap_or_else(|| (Box::new(fresh()), None));
    let (name, checkpoint) = (fresh_name.to_owned(), game.checkpoint());
    Box::new(SavedGame { game, access, folder, name, save_file, checkpoint, errors })
}

/// The scenes whose games are saved.
const SCENES: [&str; 3] = ["dungeon", "maze", "board"];

/// The scene that a save belongs to, from the save's name.
pub fn scene_of(save: &str) -> &str {
    save.split('-').next().unwrap_or(save)
}

/// The names and games of each scene's newest saves, except those that a window is playing.
pub fn list(most_per_scene: usize, access: Access) -> Vec<(String, Box<dyn Game>)> {
    let read = |path: PathBuf| {
        let is_taken = access == Access::ReadWrite && matches!(SaveFile::take(&path), Ok(None));
        let game = save_file::read(&path).ok().filter(|_| !is_taken)?.resume(Purpose::Playing);
        Some((path.file_stem()?.to_str()?.to_owned(), game.ok()?))
    };
    let of_scene = |scene| {
        save_file::list(&folders::saves(), scene).into_iter().filter_map(read).take(most_per_scene)
    };
    SCENES.into_iter().flat_map(of_scene).collect()
}

/// Goes on with one of the saves that [`list`] names.
pub fn resume(save: &str, access: Access) -> Result<Box<dyn Game>> {
    let folder = folders::saves();
    let mut saves = save_file::list(&folder, scene_of(save)).into_iter();
    let path = saves.find(|path| path.file_stem() == Some(save.as_ref()));
    let path = path.with_context(|| format!("there is no saved game {save}"))?;
    let save_file = match access {
        Access::ReadOnly => None,
        Access::ReadWrite => Some(SaveFile::take(&path)?.context("another window is playing it")?),
    };
    let game = save_file::read(&path).and_then(|it| it.resume(Purpose::Playing)).in_file(&path)?;
    let name = save.rsplit_once('-').map_or(save, |(name, _number)| name).to_owned();
    let (checkpoint, errors) = (game.checkpoint(), Vec::new());
    Ok(Box::new(SavedGame { game, access, folder, name, save_file, checkpoint, errors }))
}

/// The name, without its number, of the newest save of a scene that passes a test.
pub fn newest(scene: &str, is_wanted: impl Fn(&Snapshot) -> bool) -> Option<String> {
    let mut saves = save_file::list(&folders::saves(), scene).into_iter();
    let path =
        saves.find(|path| save_file::read(path).is_ok_and(|snapshot| is_wanted(&snapshot)))?;
    let (name, _number) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    Some(name.to_owned())
}

impl SavedGame {
    /// Writes the game, or removes its file if the game is over or has no progress.
    fn store(&mut self) -> Result<()> {
        if self.game.is_over() || !self.game.has_progress() {
            return self.save_file.as_mut().map_or(Ok(()), |file| file.clear().in_file(&file.path));
        }
        let file = match self.save_file.take() {
            Some(file) => file,
            None => SaveFile::take_free(&self.folder, &self.name).in_file(&self.folder)?,
        };
        let file = self.save_file.insert(file);
        file.write(&self.game.snapshot()).in_file(&file.path)
    }
}

impl App for SavedGame {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.game.paint(screen, view);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.game.event(event, context);
        if self.checkpoint != self.game.checkpoint() {
            self.checkpoint = self.game.checkpoint();
            context.request_save();
        }
        if !self.errors.is_empty() {
            context.report_error(std::mem::take(&mut self.errors).join(". "));
        }
    }

    /// Saves are files of their own and not in the storage, because each window locks its file.
    fn save(&mut self, _: &dyn Storage) -> Result<(), SaveError> {
        match self.access {
            Access::ReadOnly => Ok(()),
            Access::ReadWrite => self.store().map_err(|error| format!("{error:#}").into()),
        }
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.game)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut *self.game)
    }
}

impl Progress for SavedGame {
    fn checkpoint(&self) -> u64 {
        self.game.checkpoint()
    }

    fn has_progress(&self) -> bool {
        self.game.has_progress()
    }

    fn has_just_begun(&self) -> bool {
        self.game.has_just_begun()
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}

impl Game for SavedGame {
    fn snapshot(&self) -> Snapshot {
        self.game.snapshot()
    }
}
