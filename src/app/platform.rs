//! What a driver tells a runner, and what a runner asks of a driver.

use std::time::Duration;

use super::event::FileEvent;
use super::key::{Key, KeyPress, Modifiers};
use super::mouse::MouseAction;
use crate::grid::{Point, Rect, Size};

/// Something that a driver has seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down, or repeats. It counts as held until its [`KeyUp`](Self::KeyUp).
    KeyDown(KeyPress),
    /// This [physical key](KeyPress::physical) came up.
    KeyUp(Key),
    /// A key was pressed, and its release will not be reported.
    Key(KeyPress),
    /// These modifier keys are now held.
    Modifiers(Modifiers),
    /// An input method has finished some text. An app that takes no text gets it as keys.
    Text(String),
    /// This is an input method's unfinished text. It is empty when there is none.
    Preedit(String),
    /// This is the clipboard's text.
    Paste(String),
    /// The mouse did something at a pixel of the window.
    Mouse(MouseAction, Point),
    /// The window gained the focus, or lost it.
    Focus(bool),
    /// The window has this size in pixels.
    Resize(Size),
    /// The window is on this monitor.
    Monitor(Monitor),
    /// The window is a terminal, whose characters each count as this many pixels. A text cell is
    /// then one character, and a map cell is two where the app has room for that.
    Tty(Size),
    /// The window is in full screen, or is not.
    FullScreen(bool),
    /// Something happened to a file.
    File(FileEvent),
    /// The player tried to close the window.
    CloseRequest,
    /// The driver has something to tell the player.
    Notice(String),
    /// The driver failed at something, and the run goes on.
    Error(String),
}

/// The monitor that a window is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    /// Its size in pixels.
    pub size: Size,
    /// The system's scale factor for it.
    pub scale_factor: f64,
    /// The time from one refresh to the next.
    pub refresh_interval: Duration,
}

/// Something for a driver to do. A driver ignores what its platform cannot do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlatformCommand {
    /// Give the window this title.
    Title(String),
    /// Enter full screen, or leave it.
    FullScreen(bool),
    /// Give the window this size in pixels.
    Resize(Size),
    /// Keep the window from becoming smaller than this, in logical pixels.
    MinSize(Size),
    /// Show this mouse pointer.
    Pointer(Pointer),
    /// Turn input methods on, with the caret at these pixels of the window, or turn them off.
    TextInput(Option<Rect>),
    /// Put text on the clipboard.
    Copy(String),
    /// Answer with [`Input::Paste`].
    Paste,
    /// Save the current frame as a PNG.
    Screenshot,
    /// Tell of an error outside the window too, such as on standard error.
    Report(String),
}

/// The look of the mouse pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pointer {
    #[default]
    Arrow,
    Hand,
    Text,
    Crosshair,
    Hidden,
}
