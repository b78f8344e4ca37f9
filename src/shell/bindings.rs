//! The window's own keys, and what they do.

use super::settings::Setting;
use crate::app::{Key, KeyPress, Modifiers};

/// An action of the shell that a key can be bound to, in
/// [`Options::bindings`](crate::Options::bindings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Shows the help, which lists the app's keys and the shell's.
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
    /// Makes cells smaller. While this is bound, so does Ctrl with the wheel.
    ZoomOut,
    /// Restores the initial zoom.
    ZoomBack,
}

impl Command {
    /// F1 to F6, F11, F12, and Ctrl with `+`, `-` and `0`.
    pub fn usual_bindings() -> Vec<(KeyPress, Self)> {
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
            Self::ZoomBack => "reset zoom",
        };
        text.to_owned()
    }
}

/// The window's own keys.
pub(super) struct Bindings(pub Vec<(KeyPress, Command)>);

impl Bindings {
    pub fn command_for(&self, press: KeyPress) -> Option<Command> {
        let press = press.latin();
        let is_pressed =
            |bound: &KeyPress| (bound.key, bound.modifiers) == (press.key, press.modifiers);
        self.0.iter().find(|(bound, _)| is_pressed(bound)).map(|&(_, command)| command)
    }

    pub fn key_for(&self, command: Command) -> Option<KeyPress> {
        self.0.iter().find(|(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// The first key of each command, and what it does.
    pub fn help(&self) -> Vec<(String, String)> {
        let firsts = self.0.iter().filter(|&&(key, command)| self.key_for(command) == Some(key));
        firsts.map(|(key, command)| (key.to_string(), command.description())).collect()
    }
}
