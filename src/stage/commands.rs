//! The window's own keys, and what they do.

use super::overlay::{Dialog, Panel, Prompt};
use super::{Setting, Stage};
use crate::app::{Key, KeyPress, Modifiers, Request};

/// What a key of the window's own can do. [`Options::bindings`](crate::Options::bindings) says which key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Shows the app's keys and these.
    Help,
    /// Goes to a setting's next value.
    Next(Setting),
    /// Opens the settings dialog.
    Settings,
    /// Opens the command prompt.
    Prompt,
    /// Toggles full screen.
    FullScreen,
    /// Saves a PNG in the working directory.
    Screenshot,
    /// Makes cells larger. While this is bound, so does Ctrl with the wheel.
    ZoomIn,
    /// Makes cells smaller. Likewise.
    ZoomOut,
    /// Goes back to the zoom of the start.
    ZoomBack,
}

impl Command {
    pub(super) fn usual_bindings() -> Vec<(KeyPress, Self)> {
        let function = |number| KeyPress::from(Key::F(number));
        let ctrl = |character| KeyPress::new(Key::Char(character), Modifiers::CTRL, false);
        vec![
            (function(1), Self::Help),
            (function(2), Self::Next(Setting::Mode)),
            (function(3), Self::Next(Setting::Tileset)),
            (function(4), Self::Next(Setting::Accents)),
            (function(5), Self::Settings),
            (function(6), Self::Prompt),
            (function(11), Self::FullScreen),
            (function(12), Self::Screenshot),
            (ctrl('+'), Self::ZoomIn),
            (ctrl('='), Self::ZoomIn),
            (ctrl('-'), Self::ZoomOut),
            (ctrl('0'), Self::ZoomBack),
        ]
    }

    fn description(self) -> String {
        let text = match self {
            Self::Help => "this help",
            Self::Next(Setting::Mode) => "tiles or font",
            Self::Next(Setting::Accents) => "next accent level",
            Self::Next(setting) => return format!("next {}", setting.name()),
            Self::Settings => "settings",
            Self::Prompt => "command prompt",
            Self::FullScreen => "full screen",
            Self::Screenshot => "screenshot",
            Self::ZoomIn => "zoom in",
            Self::ZoomOut => "zoom out",
            Self::ZoomBack => "zoom back",
        };
        text.to_owned()
    }
}

impl Stage<'_> {
    pub(super) fn command_for(&self, press: KeyPress) -> Option<Command> {
        let is_pressed =
            |bound: &KeyPress| (bound.key, bound.modifiers) == (press.key, press.modifiers);
        self.defaults
            .bindings
            .iter()
            .find(|(bound, _)| is_pressed(bound))
            .map(|&(_, command)| command)
    }

    /// The window's keys and what they do.
    pub(super) fn help(&self) -> Vec<(String, String)> {
        let mut bindings = self.defaults.bindings.clone();
        bindings.dedup_by_key(|(_, command)| *command);
        let keys = bindings.iter().map(|(key, command)| (key.to_string(), command.description()));
        let drop = ("Drop a file".to_owned(), "a tileset, pack, palette or font".to_owned());
        keys.chain(self.defaults.takes_drops.then_some(drop)).collect()
    }

    pub(super) fn execute(&mut self, command: Command) {
        self.is_stale = true;
        match command {
            Command::Help | Command::Settings | Command::Prompt => self.toggle_panel(command),
            Command::Next(setting) => self.step(setting, 1),
            Command::FullScreen => self.context.requests.push(Request::FullScreen),
            Command::Screenshot => {
                self.overlay.notice = None;
                self.context.requests.push(Request::Screenshot);
            }
            Command::ZoomIn => self.zoom(1),
            Command::ZoomOut => self.zoom(-1),
            Command::ZoomBack => self.zoom(0),
        }
    }

    fn zoom(&mut self, step: i32) {
        let window = self.framing.step_zoom(step, self.apps.top(), &self.look);
        self.context.requests.extend(window.map(Request::Resize));
        let cell = self.framing.plan(self.apps.top(), &self.look).cells.map;
        self.notice(format!("Zoom: cells of {cell} pixels"));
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
