//! The window's own keys, and what they do.

use super::Stage;
use crate::app::{Key, KeyPress, Modifiers, Request};
use crate::tileset::{Fault, LoadError, Mode, Origin, Tileset};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Help,
    ToggleMode,
    NextTileset,
    NextAccents,
    FullScreen,
    Screenshot,
    /// One step in or out; 0 goes back to the start.
    Zoom(i32),
}

pub(super) const HELP: [(&str, &str); 7] = [
    ("F2", "tiles or font"),
    ("F3", "next tileset"),
    ("F4", "next accent level"),
    ("F11", "full screen"),
    ("F12", "screenshot"),
    ("Ctrl + - 0", "zoom (or Ctrl+wheel)"),
    ("Drop a file", "use it as the tileset"),
];

impl Command {
    pub fn of(press: KeyPress) -> Option<Self> {
        let (plain, ctrl) = (press.modifiers.is_empty(), press.modifiers == Modifiers::CTRL);
        Some(match press.key {
            Key::F(1) if plain => Self::Help,
            Key::F(2) if plain => Self::ToggleMode,
            Key::F(3) if plain => Self::NextTileset,
            Key::F(4) if plain => Self::NextAccents,
            Key::F(11) if plain => Self::FullScreen,
            Key::F(12) if plain => Self::Screenshot,
            Key::Char('+' | '=') if ctrl => Self::Zoom(1),
            Key::Char('-') if ctrl => Self::Zoom(-1),
            Key::Char('0') if ctrl => Self::Zoom(0),
            _ => return None,
        })
    }
}

impl Stage<'_> {
    pub(super) fn obey(&mut self, command: Command) {
        self.is_stale = true;
        match command {
            Command::Help => self.overlay.shows_help ^= true,
            Command::ToggleMode if self.look.mode == Mode::Tiles => {
                self.look.mode = Mode::Font;
                self.notice("Font");
            }
            Command::ToggleMode => {
                self.look.mode = Mode::Tiles;
                self.notice(format!("Tiles: {}", self.tileset().name()));
            }
            Command::NextTileset => {
                let next = self.shelf.next();
                self.load(next);
            }
            Command::NextAccents => {
                let level = self.context.view.accents.next();
                self.context.view.accents = level;
                self.notice(format!("Accent level {level}: {}", level.repertoire()));
            }
            Command::FullScreen => self.context.requests.push(Request::FullScreen),
            Command::Screenshot => {
                self.overlay.notice = None;
                self.context.requests.push(Request::Screenshot);
            }
            Command::Zoom(step) => {
                let window = self.framing.step_zoom(step, self.app, &self.look);
                self.context.requests.extend(window.map(Request::Resize));
                let cell = self.framing.plan(self.app, &self.look).cells.map;
                self.notice(format!("Zoom: cells of {cell} pixels"));
            }
        }
    }

    /// Changes to a tileset. A window goes on with the old one while the new one is read.
    pub fn load(&mut self, origin: Origin) {
        match origin {
            Origin::File(_) if self.framing.display.is_some() => self.shelf.fetch(origin),
            _ => self.adopt(origin.load()),
        }
    }

    pub(super) fn adopt(&mut self, loaded: Result<Tileset, LoadError>) {
        match loaded {
            Ok(Tileset { origin, sheet }) => {
                self.notice(format!("Tileset: {} ({})", origin.name(), sheet.tile_size()));
                self.framing.keep_cell_size(self.look.map.tile_size(), sheet.tile_size());
                self.shelf.set_current(origin);
                // Whoever picks a tileset wants to see it.
                (self.look.map, self.look.mode) = (sheet, Mode::Tiles);
                self.is_stale = true;
            }
            Err(LoadError { path, fault }) => self.complain(brief(Origin::File(path), &fault)),
        }
    }
}

fn brief(origin: Origin, fault: &Fault) -> String {
    format!("{}: {fault}", origin.name())
}
