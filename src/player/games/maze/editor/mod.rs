//! The level editor: opening and leaving it, changing the maze, and saving it.

mod brush;
mod history;
mod input;

use anyhow::{Result, ensure};
use runegrid::{Context, Point, Rect};
use serde::{Deserialize, Serialize};

pub use self::brush::Brush;
use self::history::History;
pub use self::input::HELP;
use super::format::{Content, MazeFile};
use super::rules::{Board, Game};
use super::{Maze, library};
use crate::shared::naming::file_name;
use crate::shared::user_file;

/// The action that follows once the player has answered "Save your changes?".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Leave,
    Close,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Editor {
    pub cursor: Point,
    /// What the view is centred on. The mouse does not change it, so that the maze stays still under the pointer.
    pub focus: Point,
    pub brush: Brush,
    pub is_testing: bool,
    pub question: Option<Question>,
    pub remark: Option<String>,
    /// What the mouse is painting with, while a button is down.
    dragging: Option<Brush>,
    /// Whether the player has been told that saving ends the interrupted game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_warned: bool,
    history: History,
    saved: Content,
    /// The game that resumes when the editor closes. Saving a changed maze ends it.
    pub interrupted: Option<Game>,
}

impl Editor {
    pub fn has_unsaved_work(&self, content: &Content) -> bool {
        self.saved != *content
    }

    /// Checks an editor that comes from a saved game.
    pub fn check(&self, file: &MazeFile) -> Result<()> {
        let is_inside = file.bounds().contains(self.cursor) && file.bounds().contains(self.focus);
        ensure!(is_inside, "the cursor is outside the maze");
        let saved = MazeFile::read(self.saved.clone())?;
        self.interrupted.iter().try_for_each(|game| game.board_in(&saved).map(drop))
    }
}

impl Maze {
    /// Opens the editor, or goes back to it from a test.
    pub(super) fn edit(&mut self) {
        let editor = self.editor.get_or_insert_with(|| Editor {
            cursor: self.board.hero,
            focus: self.board.hero,
            brush: Brush::Wall,
            is_testing: false,
            question: None,
            remark: None,
            dragging: None,
            has_warned: false,
            history: History::default(),
            saved: self.file.content.clone(),
            interrupted: Some(self.game.clone()),
        });
        editor.is_testing = false;
        self.restart(self.board.layout);
    }

    /// Asks about unsaved work before the window closes, and says whether there is any.
    pub(super) fn asks_before_closing(&mut self) -> bool {
        let unsaved =
            self.editor.as_mut().filter(|editor| editor.has_unsaved_work(&self.file.content));
        let Some(editor) = unsaved else { return false };
        editor.question = Some(Question::Close);
        self.edit();
        true
    }

    /// Goes back to playing the maze as it was last saved.
    fn leave(&mut self, question: Question, context: &mut Context) {
        if let Some(editor) = self.editor.take()
            && let Ok(saved) = MazeFile::read(editor.saved)
        {
            self.replace_file(saved, editor.interrupted.as_ref().map_or(0, |game| game.layout));
            if let Some(game) = editor.interrupted {
                (self.is_paused, self.game) = (game.is_running(), game);
            }
        }
        if question == Question::Close {
            context.quit();
        }
    }

    fn replace_file(&mut self, file: MazeFile, layout: usize) {
        if let Some(Editor { cursor, focus, .. }) = &mut self.editor {
            (*cursor, *focus) = (clamped(*cursor, file.bounds()), clamped(*focus, file.bounds()));
        }
        (self.file, self.scenery) = (file, None);
        self.restart(layout);
    }

    pub(super) fn restart(&mut self, layout: usize) {
        self.board = Board::new(&self.file, layout);
        (self.game, self.is_paused) = (Game::new(&self.file, &self.board), false);
        self.checkpoint = self.checkpoint.wrapping_add(1);
    }

    fn apply_brush(&mut self, brush: Brush, at: Point) {
        if let Some(file) = brush.apply(&self.file, self.board.layout, at) {
            self.change_to(file);
        }
    }

    /// Adds a changed file to the current stroke, or shows why the change failed.
    fn change_to(&mut self, file: Result<MazeFile>) {
        let layout = self.board.layout;
        let Some(editor) = &mut self.editor else { return };
        match file {
            Ok(file) if file.content == self.file.content => {}
            Ok(file) => {
                editor.history.record(&self.file.content, &file.content, layout);
                self.replace_file(file, layout);
            }
            Err(error) => editor.remark = Some(error.root_cause().to_string()),
        }
    }

    /// Saves the file, and returns whether it did.
    fn save(&mut self, context: &mut Context) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let content = &self.file.content;
        let ends_a_game = editor.saved != *content
            && editor.interrupted.as_ref().is_some_and(Game::is_in_progress);
        if ends_a_game
            && !self.new_game.is_disabled()
            && !std::mem::replace(&mut editor.has_warned, true)
        {
            editor.remark = Some("This ends your game. Save again to confirm".into());
            return false;
        }
        if self.writes_files {
            let path = self.copy.as_ref().unwrap_or(&self.path);
            match user_file::save_edited(path, &content.0, |it| library::holds(it, &editor.saved)) {
                Ok(saved) if saved == *path => context.notice(format!("Saved {}", path.display())),
                Ok(copy) => {
                    context.report_error(format!(
                        "{} has changed since it was read, and is kept. Your version is {}",
                        file_name(path),
                        copy.display()
                    ));
                    self.copy = Some(copy);
                }
                Err(error) => {
                    // The remark is recorded in replays, so it leaves out the full error, which may
                    // contain a path.
                    editor.remark = Some(format!("Not saved: {}", error.kind()));
                    context.report_error(format!("{}: {error}", path.display()));
                    return false;
                }
            }
        }
        editor.interrupted.take_if(|_| editor.saved != *content);
        (editor.saved, editor.remark) = (content.clone(), Some("Saved".into()));
        self.checkpoint = self.checkpoint.wrapping_add(1);
        true
    }
}

fn clamped(at: Point, bounds: Rect) -> Point {
    Point::new(at.x.clamp(0, bounds.right() - 1), at.y.clamp(0, bounds.bottom() - 1))
}
