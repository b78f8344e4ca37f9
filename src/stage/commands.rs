//! The window's own keys, and what they do.

use super::overlay::{Dialog, Panel, Prompt};
use super::{Setting, Stage};
use crate::app::{Key, KeyPress, Modifiers, Request};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Help,
    Next(Setting),
    Settings,
    Prompt,
    FullScreen,
    Screenshot,
    /// One step in or out; 0 goes back to the start.
    Zoom(i32),
}

pub(super) const HELP: [(&str, &str); 9] = [
    ("F2", "tiles or font"),
    ("F3", "next tileset"),
    ("F4", "next accent level"),
    ("F5", "settings"),
    ("F6", "command prompt"),
    ("F11", "full screen"),
    ("F12", "screenshot"),
    ("Ctrl + - 0", "zoom (or Ctrl+wheel)"),
    ("Drop a file", "a tileset, pack, palette or font"),
];

impl Command {
    pub fn of(press: KeyPress) -> Option<Self> {
        let (plain, ctrl) = (press.modifiers.is_empty(), press.modifiers == Modifiers::CTRL);
        Some(match press.key {
            Key::F(1) if plain => Self::Help,
            Key::F(2) if plain => Self::Next(Setting::Mode),
            Key::F(3) if plain => Self::Next(Setting::Tileset),
            Key::F(4) if plain => Self::Next(Setting::Accents),
            Key::F(5) if plain => Self::Settings,
            Key::F(6) if plain => Self::Prompt,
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
            Command::Help | Command::Settings | Command::Prompt => self.toggle_panel(command),
            Command::Next(setting) => self.step(setting, 1),
            Command::FullScreen => self.context.requests.push(Request::FullScreen),
            Command::Screenshot => {
                self.overlay.notice = None;
                self.context.requests.push(Request::Screenshot);
            }
            Command::Zoom(step) => {
                let window = self.framing.step_zoom(step, self.apps.top(), &self.look);
                self.context.requests.extend(window.map(Request::Resize));
                let cell = self.framing.plan(self.apps.top(), &self.look).cells.map;
                self.notice(format!("Zoom: cells of {cell} pixels"));
            }
        }
    }

    fn toggle_panel(&mut self, command: Command) {
        self.overlay.notice = None;
        match (command, self.overlay.panel.take()) {
            (Command::Help, Some(Panel::Help))
            | (Command::Settings, Some(Panel::Dialog(_)))
            | (Command::Prompt, Some(Panel::Prompt(_))) => {}
            (Command::Settings, _) => self.overlay.panel = Some(Panel::Dialog(Dialog::default())),
            (Command::Prompt, _) => self.show_prompt(Prompt::default()),
            _ => self.overlay.panel = Some(Panel::Help),
        }
    }
}
