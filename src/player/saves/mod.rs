//! Saving a game as it goes and when it ends, and resuming it at the next start.

mod save_file;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::{Context, Event, SaveError};

use self::save_file::SaveFile;
use crate::folders;
use crate::game::{Game, Purpose, Snapshot};
use crate::naming::InFile;
use crate::observed::{Observed, Observer};

struct Saver {
    folder: PathBuf,
    name: String,
    save_file: Option<SaveFile>,
    checkpoint: u64,
    /// What was wrong with newer saves than the one that is resumed.
    errors: Vec<String>,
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
    let (saves, mut errors) = (save_file::list(&folder, name), Vec::new());
    let mut open = |path: &PathBuf| {
        let save_file = match (!is_headless).then(|| SaveFile::take(path)) {
            Some(Ok(None)) => return None,
            // Where no lock can be had, the game can still go on, and saving says why it fails.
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
    let (app, save_file) = resumed.unwrap_or_else(|| (Box::new(fresh()), None));
    let (name, checkpoint) = (fresh_name.to_owned(), app.checkpoint());
    let observer = Saver { folder, name, save_file, checkpoint, errors };
    Box::new(Observed { app, observer })
}

/// The name, without its number, of the newest save of a scene that passes a test.
pub fn newest(scene: &str, is_wanted: impl Fn(&Snapshot) -> bool) -> Option<String> {
    let mut saves = save_file::list(&folders::saves(), scene).into_iter();
    let path =
        saves.find(|path| save_file::read(path).is_ok_and(|snapshot| is_wanted(&snapshot)))?;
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
            return self
                .save_file
                .as_ref()
                .map_or(Ok(()), |save_file| save_file.clear().in_file(&save_file.path));
        }
        let save_file = match self.save_file.take() {
            Some(save_file) => save_file,
            None => SaveFile::take_free(&self.folder, &self.name).in_file(&self.folder)?,
        };
        let save_file = self.save_file.insert(save_file);
        save_file.write(&game.snapshot()).in_file(&save_file.path)
    }
}

impl Observer<dyn Game> for Saver {
    fn after_event(&mut self, game: &mut (dyn Game + 'static), _: &Event, context: &mut Context) {
        let previous = std::mem::replace(&mut self.checkpoint, game.checkpoint());
        if previous != self.checkpoint
            && !context.view().is_headless
            && let Err(error) = self.store(game)
        {
            self.errors.push(format!("Your work was not saved. {error:#}"));
        }
        if !self.errors.is_empty() {
            context.report_error(std::mem::take(&mut self.errors).join(". "));
        }
    }

    fn save(&mut self, game: &mut (dyn Game + 'static)) -> Result<(), SaveError> {
        self.store(game).map_err(|error| format!("{error:#}").into())
    }
}
