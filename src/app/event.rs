//! What happens to an app, as plain data, so that scripts and tests need no window.

use std::path::PathBuf;
use std::time::Duration;

use super::key::KeyPress;
use super::mouse::Mouse;

/// Something that happened to an app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// It has started. This comes before all else.
    Start,
    /// A key went down, or repeats.
    Key(KeyPress),
    /// The key of an earlier press came up, or the window lost the focus while it was down.
    KeyRelease(KeyPress),
    /// Text was typed while the app [takes text](crate::App::takes_text).
    Text(String),
    /// The clipboard's text was pasted.
    Paste(String),
    /// The mouse did something.
    Mouse(Mouse),
    /// The app gained the keyboard's focus, or lost it to another window or to one of the window's
    /// own panels. A real-time game should pause while it has none.
    Focus(bool),
    /// [The screen's size](crate::Context::screen_size) or [that of its cells](crate::Context::cells)
    /// may have changed.
    Resize,
    /// One [tick interval](crate::App::tick_interval) has passed.
    Tick,
    /// The display is about to refresh, and the app [is animating](crate::App::is_animating). This
    /// much time has passed since the last such event, but never more than a tenth of a second.
    Frame(Duration),
    /// Another thread may have used a [`Waker`](crate::Waker).
    Wake,
    /// Something happened to a file.
    File(FileEvent),
    /// The player changed one of the app's [rows in the settings dialog](crate::App::option_rows).
    Option {
        /// The row, counted from 0.
        row: usize,
        /// How it was changed.
        change: OptionChange,
    },
    /// The player entered one of the app's [commands](crate::shell::PromptCommands) at the prompt.
    Command {
        /// The first word.
        name: String,
        /// The rest of the line.
        arguments: String,
    },
    /// It is over, because it quit or the window was closed. This comes last.
    Close,
}

/// Something that happened to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileEvent {
    /// The player dropped it on the window.
    Dropped(PathBuf),
    /// It was saved in one of the [tileset folders](crate::Options::tileset_folders).
    Appeared(PathBuf),
    /// A file of the tileset in use was saved.
    TilesetChanged,
    /// The file of the effect in use was saved.
    EffectChanged,
}

/// What the player did to a row of the settings dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionChange {
    /// They went to its next value.
    Next,
    /// They went to its previous value.
    Previous,
    /// They asked for its default.
    Reset,
}

impl OptionChange {
    /// The index that this leads to in a list of values that wraps around. The first is the default.
    pub fn apply(self, index: usize, count: usize) -> usize {
        match self {
            _ if count == 0 => 0,
            Self::Next => (index + 1) % count,
            Self::Previous => (index + count - 1) % count,
            Self::Reset => 0,
        }
    }
}
