//! Saving a game as it goes and when it ends, and resuming it at the next start.

mod slot;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::{Context, Event};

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
    /// Whether closing should save. A new game that was never played does not hide an older one.
    is_worth_saving: bool,
    /// What was wrong with newer saves than the one that is resumed.
    troubles: Vec<String>,
}

/// The newest saved game whose name starts with `name` and that no other window is playing, or else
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
    let resumed = saves.iter().find_map(&mut open);
    let is_worth_saving = resumed.is_some() || saves.is_empty();
    let (app, slot) = resumed.unwrap_or_else(|| (Box::new(fresh()), None));
    let (name, checkpoint) = (fresh_name.to_owned(), app.checkpoint());
    let observer = Saver { folder, name, slot, checkpoint, is_worth_saving, troubles };
    Box::new(Observed { app, observer })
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
    fn save(&mut self, game: &dyn Game) -> Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::take_free(&self.folder, &self.name).in_file(&self.folder)?,
        };
        let slot = self.slot.insert(slot);
        let done = if game.is_over() { slot.clear() } else { slot.write(&game.snapshot()) };
        done.in_file(&slot.path)
    }
}

impl Observer<dyn Game> for Saver {
    fn after_event(
        &mut self,
        game: &mut (dyn Game + 'static),
        event: &Event,
        context: &mut Context,
    ) {
        self.is_worth_saving |= matches!(event, Event::Key(_));
        let has_passed =
            std::mem::replace(&mut self.checkpoint, game.checkpoint()) != self.checkpoint;
        self.is_worth_saving |= has_passed;
        if (has_passed || *event == Event::Close && self.is_worth_saving)
            && !context.view().is_headless
            && let Err(error) = self.save(game)
        {
            self.troubles.push(format!("The game was not saved. {error:#}"));
        }
        if !self.troubles.is_empty() {
            context.complain(std::mem::take(&mut self.troubles).join(". "));
        }
    }
}
