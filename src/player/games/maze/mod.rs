//! The maze: a real-time chase through MyMan's maze files, with an editor for them.
//!
//! `format` reads and rewrites the files, `rules` play on them, and `paint` shows the outcome.

mod editor;
pub mod format;
mod heading;
mod input;
pub mod library;
mod paint;
pub mod rules;
mod saved;
mod tables;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result};
use runegrid::{App, CellSizes, Context, Event, Fit, Screen, Sheet, Size, View};
use serde::{Deserialize, Serialize};

use self::editor::Editor;
use self::format::{Content, MazeFile};
use self::input::NewGamePrompt;
use self::library::{BUNDLED, Found};
pub use self::library::{is_maze, names};
use self::paint::{ART, Frame, Scenery};
use self::rules::{Board, Game, TICKS_PER_SECOND};
use self::tables::Colors;
use crate::shared::naming::InFile;
use crate::shared::progress::{Progress, Purpose};

const TICKS_PER_CHECKPOINT: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "maze")]
pub struct Args {
    /// A bundled maze (garden, cellar, ramparts), one in a mazes folder, or a MyMan maze file
    #[arg(value_name = "NAME|FILE")]
    pub name: Option<PathBuf>,
    /// Start in the level editor; a new name starts a new maze
    #[arg(long)]
    pub edit: bool,
    /// A table of colours for the kinds of tile, with lines such as wall = "#80A060"
    #[arg(long, value_name = "FILE")]
    pub colors: Option<PathBuf>,
}

/// All that a game needs in order to go on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    name: String,
    path: String,
    content: Content,
    colors: Colors,
    game: Game,
    is_paused: bool,
    editor: Option<Editor>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    copy: Option<String>,
    #[serde(default, skip_serializing_if = "NewGamePrompt::is_disabled")]
    new_game: NewGamePrompt,
}

impl State {
    pub fn without_paths(self) -> Self {
        Self { path: String::new(), copy: None, ..self }
    }
}

pub struct Maze {
    /// Whether the editor's saves reach the disk. Those of a replay must not.
    writes_files: bool,
    name: String,
    /// Where the editor saves.
    path: PathBuf,
    /// Where it saves instead, once something else has changed the file at `path`.
    copy: Option<PathBuf>,
    file: MazeFile,
    colors: Colors,
    board: Board,
    game: Game,
    is_paused: bool,
    editor: Option<Editor>,
    new_game: NewGamePrompt,
    checkpoint: u64,
    scenery: Option<Scenery>,
    /// The layout of the last frame, which mouse events are resolved against.
    frame: Frame,
}

impl Maze {
    pub fn open(args: &Args, folders: &[PathBuf]) -> Result<Self> {
        let name = args.name.as_deref().unwrap_or(Path::new(BUNDLED[0].0));
        let mut maze = Self::new(library::open(name, folders, args.edit)?);
        // The path is made absolute, because a saved game may be resumed from another folder. A
        // browser has no folders.
        if !cfg!(target_family = "wasm") {
            maze.path = std::path::absolute(&maze.path)?;
        }
        if let Some(path) = &args.colors {
            maze.colors = tables::read_colors(path).in_file(path)?;
        }
        if args.edit {
            maze.edit();
        }
        Ok(maze)
    }

    fn new(Found { path, file }: Found) -> Self {
        let board = Board::new(&file, 0);
        Self {
            writes_files: true,
            name: library::name_of(&path),
            game: Game::new(&file, &board),
            path,
            copy: None,
            file,
            colors: Colors::new(),
            board,
            is_paused: false,
            editor: None,
            new_game: NewGamePrompt::Hidden,
            checkpoint: 0,
            scenery: None,
            frame: Frame::default(),
        }
    }

    pub fn state(&self) -> State {
        State {
            name: self.name.clone(),
            path: self.path.to_string_lossy().into_owned(),
            content: self.file.content.clone(),
            colors: self.colors.clone(),
            game: self.game.clone(),
            is_paused: self.is_paused,
            editor: self.editor.clone(),
            copy: self.copy.as_ref().map(|copy| copy.to_string_lossy().into_owned()),
            new_game: self.new_game,
        }
    }

    pub fn resume(state: State) -> Result<Self> {
        let State { name, path, content, colors, game, is_paused, editor, copy, new_game } = state;
        let file = MazeFile::read(content).context("its maze")?;
        let board = game.board_in(&file)?;
        editor.iter().try_for_each(|editor| editor.check(&file))?;
        let fresh = Self::new(Found { path: path.into(), file });
        let copy = copy.map(PathBuf::from);
        Ok(Self { name, colors, board, game, is_paused, editor, copy, new_game, ..fresh })
    }

    /// Prepares a resumed game. For a replay it stays exactly as recorded, and for play any pending
    /// question is dismissed.
    pub fn used_for(mut self, purpose: Purpose) -> Self {
        self.writes_files = purpose == Purpose::Playing;
        if purpose == Purpose::Playing {
            self.new_game = NewGamePrompt::Hidden;
            self.editor.iter_mut().for_each(|editor| editor.question = None);
        }
        self
    }

    fn has_unsaved_edits(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.has_unsaved_work(&self.file.content))
    }

    /// The player's own game. One that tests a level in the editor does not count.
    fn played_game(&self) -> Option<&Game> {
        self.editor.as_ref().map_or(Some(&self.game), |editor| editor.interrupted.as_ref())
    }

    fn announce(&self, context: &mut Context) {
        if self.has_unsaved_edits() {
            context.notice("Your unsaved edits are restored. Ctrl+S in the editor saves them.");
        }
        if let Some(line) = self.file.ragged {
            let cause = "a row is not as wide as the maze, which shifts those after it";
            context.report_error(format!("{}: line {line}: {cause}", self.name));
        }
    }

    /// The editor, unless it is closed or testing.
    fn shown_editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| !editor.is_testing)
    }

    fn tick(&mut self) {
        self.game.tick(&self.file, &mut self.board);
        // The clock also starts again with each phase.
        if self.game.clock.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.checkpoint = self.checkpoint.wrapping_add(1);
        }
    }
}

impl Progress for Maze {
    fn checkpoint(&self) -> u64 {
        self.checkpoint
    }

    fn has_progress(&self) -> bool {
        self.has_unsaved_edits() || self.played_game().is_some_and(Game::has_begun)
    }

    fn is_over(&self) -> bool {
        !self.has_unsaved_edits() && !self.played_game().is_some_and(Game::is_in_progress)
    }
}

impl App for Maze {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let is_current =
            |it: &Scenery| (it.layout, it.palette) == (self.board.layout, view.palette);
        let scenery = (self.scenery.take().filter(is_current))
            .unwrap_or_else(|| Scenery::new(&self.file, &self.board, &self.colors, view.palette));
        self.frame = match self.shown_editor() {
            Some(editor) => paint::paint_editor(self, editor, &scenery, screen, view),
            None => paint::paint_chase(self, &scenery, screen, view),
        };
        self.scenery = Some(scenery);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match (event, self.shown_editor().is_some()) {
            (Event::Start, _) => self.announce(context),
            (Event::Tick, _) if self.tick_interval().is_some() => self.tick(),
            (&Event::Key(press), false) => self.game_key(press, context),
            (&Event::Key(press), true) => self.editor_key(press, context),
            (&Event::Mouse(mouse), true) => self.editor_mouse(mouse),
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        Frame::natural_size(self.file.size(), cells)
    }

    fn fit(&self) -> Fit {
        Fit::Scroll
    }

    fn tick_interval(&self) -> Option<Duration> {
        let runs = self.game.is_running() && !self.is_paused && self.shown_editor().is_none();
        runs.then(|| Duration::from_secs(1) / TICKS_PER_SECOND)
    }

    fn sheets(&self) -> &[Sheet] {
        &ART.sheets
    }

    fn title(&self) -> String {
        match self.editor {
            Some(_) => format!("maze, editing {}", self.name),
            None => format!("maze, {}, level {}", self.name, self.game.level),
        }
    }

    fn help(&self) -> Vec<(&str, &str)> {
        self.shown_editor().map_or(input::HELP, |_| editor::HELP).to_vec()
    }

    fn may_close(&mut self) -> bool {
        !self.asks_before_closing()
    }
}
