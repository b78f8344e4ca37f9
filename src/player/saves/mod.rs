//! Saving a game as it goes and when it ends, and resuming it at the next start.

mod slot;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::{Context, Event, SaveError};

use self::slot::Slot;
use crate::folders;
use crate::game::{Game, Purpose, Snapshot};
use crate::naming::InFile;
use crate::observed::{Observed, Observer};

struct Saver {
    folder: PathBuf,
    name: String,
    slot: Option<Slot>,
    checkpoint: u64,
    /// What was wrong with newer saves than the one that is resumed.
    troubles: Vec<String>,
}

/// The newest played game whose name starts with `name` and that no other window is playing, or else
/// a `fresh` one, to be saved as `fresh_name`.
///
/// A run with no window takes no lock and writes nothing.
pub fn resume_or<Fresh: Game + 'static>(
    name: &str,
    fresh_name: &str,
    is_headless: bool,
    fresh: impl FnOnce() -> Fresh,
) -> Box<dyn Game> {
    let folder = folders::saves();
    let (saves, mut troubles) = (slot::list(&folder, name), Vec::new());
    let mut open = |path: &PathBuf| {
        let slot = match (!is_headless).then(|| Slot::take(path)) {
            Some(Ok(None)) => return None,
            // Where no lock can be had, the game can still go on, and saving says why it fails.
            taken => taken.and_then(Result::ok).flatten(),
        };
        let game = slot::read(path).and_then(|snapshot| snapshot.resume(Purpose::Playing));
        let trouble = |error| {
            troubles.push(format!("{} is kept, but not resumed: {error:#}", path.display()))
        };
        Some((game.map_err(trouble).ok()?, slot))
    };
    // A game that has only just begun may be from a window that was opened by accident.
    let (mut resumed, mut barely_played) = (None, None);
    for (game, slot) in saves.iter().filter_map(&mut open) {
        if !game.has_just_begun() {
            resumed = Some((game, slot));
            break;
        }
        barely_played.get_or_insert((game, slot));
    }
    let resumed = resumed.or(barely_played);
    let (app, slot) = resumed.unwrap_or_else(|| (Box::new(fresh()), None));
    let (name, checkpoint) = (fresh_name.to_owned(), app.checkpoint());
    let observer = Saver { folder, name, slot, checkpoint, troubles };
    Box::new(Observed { app, observer })
}

/// The name, without its number, of the newest save of a scene that passes a test.
pub fn newest(scene: &str, is_wanted: impl Fn(&Snapshot) -> bool) -> Option<String> {
    let mut saves = slot::list(&folders::saves(), scene).into_iter();
    let path = saves.find(|path| slot::read(path).is_ok_and(|snapshot| is_wanted(&snapshot)))?;
    let (name, _number) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    Some(name.to_owned())
}

impl Game for Observed<Box<dyn Game>, Saver> {
    fn snapshot(&self) -> Snapshot {
        self.app.snapshot()
    }

    fn checkpoint(&self) -> u64 {
        self.app.checkpoint()
    }

    fn has_progress(&self) -> bool {
        self.app.has_progress()
    }

    fn is_over(&self) -> bool {
        self.app.is_over()
    }
}

impl Saver {
    /// Writes the game, or removes its file if there is nothing to come back to.
    fn store(&mut self, game: &dyn Game) -> Result<()> {
        if game.is_over() || !game.has_progress() {
            return self.slot.as_ref().map_or(Ok(()), |slot| slot.clear().in_file(&slot.path));
        }
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::take_free(&self.folder, &self.name).in_file(&self.folder)?,
        };
        let slot = self.slot.insert(slot);
        slot.write(&game.snapshot()).in_file(&slot.path)
    }
}

impl Observer<dyn Game> for Saver {
    fn after_event(&mut self, game: &mut (dyn Game + 'static), _: &Event, context: &mut Context) {
        let previous = std::mem::replace(&mut self.checkpoint, game.checkpoint());
        if previous != self.checkpoint
            && !context.view().is_headless
            && let Err(error) = self.store(game)
        {
            self.troubles.push(format!("Your work was not saved. {error:#}"));
        }
        if !self.troubles.is_empty() {
            context.complain(std::mem::take(&mut self.troubles).join(". "));
        }
    }

    fn save(&mut self, game: &mut (dyn Game + 'static)) -> Result<(), SaveError> {
        self.store(game).map_err(|error| format!("{error:#}").into())
    }
}
