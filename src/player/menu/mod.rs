//! `runegrid menu`: saved games, games, recordings and tilesets to choose from.

mod entries;
#[cfg(not(target_family = "wasm"))]
mod installed;
pub mod lists;
mod paint;
mod preview;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use runegrid::shell::LineEditor;
use runegrid::{
    App, Bundled, Button, CellSizes, Context, Event, Fit, Key, Mouse, MouseAction, Point, Screen,
    Sheet, Size, View,
};

use self::entries::{Action, Entry};
use self::lists::List;
use self::preview::Preview;
use crate::saves::Access;

/// The name of the list's layer.
const LIST: &str = "list";
const PAGE: isize = 10;

/// The scenes that are open under the menu.
#[derive(Default)]
pub struct OpenScenes {
    pub scenes: Vec<SceneSummary>,
    /// Where the menu leaves the index of the one that the player wants back.
    pub wanted: Rc<Cell<Option<usize>>>,
}

/// What the menu knows of an open scene.
pub struct SceneSummary {
    /// The name that its settings are kept under. For a terminal game, that is its program's.
    pub name: String,
    pub title: String,
}

pub struct Menu {
    open: OpenScenes,
    access: Access,
    /// There is always at least one.
    entries: Vec<Entry>,
    selected: usize,
    /// The row at the top of the list, when that has scrolled.
    first_row: usize,
    preview: Preview,
    /// The tileset that the player has chosen for the next game.
    tileset: Option<PathBuf>,
    /// The tileset that the menu started with.
    first_tileset: Option<PathBuf>,
    /// The tileset that was in use before the gallery began to show others.
    before_gallery: Option<PathBuf>,
    /// A new command, while it is being typed.
    typed: Option<LineEditor>,
    /// Where the pointer last was. One that rests over the list selects nothing.
    pointer: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Gap,
    Heading(&'static str),
    Entry(usize),
}

impl Menu {
    pub const TILESET: Bundled = Bundled::Square;
    pub const TITLE: &str = "games";

    pub fn new(open: OpenScenes, access: Access) -> Self {
        let entries = entries::all(&open.scenes, access);
        Self {
            preview: Preview::new(entries[0].subject.clone()),
            open,
            access,
            entries,
            selected: 0,
            first_row: 0,
            tileset: None,
            first_tileset: None,
            before_gallery: None,
            typed: None,
            pointer: None,
        }
    }

    fn rows(&self) -> Vec<Row> {
        let (mut rows, mut section) = (Vec::new(), "");
        for (index, entry) in self.entries.iter().enumerate() {
            if std::mem::replace(&mut section, entry.section) != entry.section {
                rows.extend((index > 0).then_some(Row::Gap));
                rows.push(Row::Heading(section));
            }
            rows.push(Row::Entry(index));
        }
        rows
    }

    fn step(&mut self, steps: isize, context: &mut Context) {
        self.select(
            self.selected.saturating_add_signed(steps).min(self.entries.len() - 1),
            context,
        );
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        if std::mem::replace(&mut self.selected, index) == index {
            return;
        }
        let entry = &self.entries[index];
        if entry.subject != self.preview.subject {
            self.preview = Preview::new(entry.subject.clone());
        }
        if let Action::UseTileset(value) = &entry.action {
            self.before_gallery.get_or_insert_with(|| context.appearance().tileset.origin.value());
            use_tileset(value, context);
        } else {
            self.leave_gallery(context);
        }
    }

    fn leave_gallery(&mut self, context: &mut Context) {
        if let Some(before) = self.before_gallery.take() {
            use_tileset(self.tileset.as_ref().unwrap_or(&before), context);
        }
    }

    fn activate(&mut self, context: &mut Context) {
        match self.entries[self.selected].action.clone() {
            Action::Nothing => return,
            Action::AddCommand => return self.typed = Some(LineEditor::default()),
            Action::UseTileset(value) => {
                self.tileset = Some(value);
                return self.select(0, context);
            }
            Action::Return(index) => self.open.wanted.set(Some(index)),
            Action::Open(line) => context.enter(line),
            Action::RunCommand(command) => context.enter(format!("run -- {command}")),
        }
        // The game is on top by the time that this is read, so the choice is kept for that game.
        if let Some(value) = self.dropped_tileset(context).or(self.tileset.clone()) {
            use_tileset(&value, context);
        }
    }

    /// The tileset in use, if the player has opened it from a file while the menu was shown.
    fn dropped_tileset(&self, context: &Context) -> Option<PathBuf> {
        let value = context.appearance().tileset.origin.value();
        let is_listed =
            self.entries.iter().any(|it| it.action == Action::UseTileset(value.clone()));
        (!is_listed && Some(&value) != self.first_tileset.as_ref()).then_some(value)
    }

    fn change_commands(&mut self, change: impl FnOnce(&mut Vec<String>), context: &mut Context) {
        if let Err(error) = List::commands().change(change) {
            context.report_error(format!("Your commands cannot be saved: {error}"));
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        self.entries = entries::all(&self.open.scenes, self.access);
        self.selected = self.selected.min(self.entries.len() - 1);
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        match (key, self.entries[self.selected].action.clone()) {
            (Key::Up | Key::Char('k'), _) => self.step(-1, context),
            (Key::Down | Key::Char('j'), _) => self.step(1, context),
            (Key::PageUp, _) => self.step(-PAGE, context),
            (Key::PageDown, _) => self.step(PAGE, context),
            (Key::Home, _) => self.step(isize::MIN, context),
            (Key::End, _) => self.step(isize::MAX, context),
            (Key::Enter | Key::Char(' '), _) => self.activate(context),
            (Key::Delete, Action::RunCommand(command)) => {
                context.notice(format!("Removed {command}"));
                self.change_commands(|lines| lines.retain(|line| *line != command), context);
            }
            (Key::Escape | Key::Char('q'), _) if self.before_gallery.is_some() => {
                self.select(0, context)
            }
            // A web page would have nothing left to show.
            _ if cfg!(target_family = "wasm") && self.open.scenes.is_empty() => {}
            (Key::Escape | Key::Char('q'), _) => context.quit(),
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        let row = mouse
            .cell_in(LIST)
            .and_then(|at| self.rows().get(self.first_row + at.y as usize).copied());
        let has_moved = self.pointer.replace(mouse.pixel).is_some_and(|last| last != mouse.pixel);
        match (mouse.action, row) {
            (MouseAction::Wheel(notches), _) => self.step(-notches as isize, context),
            (MouseAction::Move, Some(Row::Entry(index))) if has_moved => {
                self.select(index, context)
            }
            (MouseAction::Press(Button::Left), Some(Row::Entry(index))) => {
                self.select(index, context);
                self.activate(context);
            }
            _ => {}
        }
    }
}

fn use_tileset(value: &Path, context: &mut Context) {
    context.enter(format!("tileset {}", value.display()));
}

impl App for Menu {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        paint::paint(self, screen, view);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        // During the start, the tileset of the game that was on top is still in use.
        if *event != Event::Start {
            self.first_tileset.get_or_insert_with(|| context.appearance().tileset.origin.value());
        }
        match (event, &mut self.typed) {
            (Event::Key(press), Some(typed)) if matches!(press.key, Key::Enter | Key::Escape) => {
                let command = typed.text().trim().to_owned();
                self.typed = None;
                if press.key == Key::Enter && !command.is_empty() {
                    self.change_commands(|lines| lines.push(command), context);
                }
            }
            (_, Some(typed)) => _ = typed.event(event),
            (Event::Key(press), None) if press.modifiers.is_empty() => self.key(press.key, context),
            // The player may have been away to add a tileset or to install a game.
            (Event::Focus(true), None) => self.refresh(),
            (Event::Mouse(mouse), None) => self.mouse(*mouse, context),
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        Size::new(136, 40).times(cells.text)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }

    fn takes_text(&self) -> bool {
        self.typed.is_some()
    }

    fn sheets(&self) -> &[Sheet] {
        self.preview.sheets()
    }

    fn title(&self) -> String {
        Self::TITLE.to_owned()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        vec![
            ("↑ ↓, wheel", "choose"),
            ("Enter, click", "start"),
            ("Delete", "remove a command of yours"),
            ("q, Esc", "leave"),
        ]
    }
}
