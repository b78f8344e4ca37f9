//! The seam between a game and whatever runs it: events go in, and painted screens come out.

mod context;
mod event;
mod script;
mod view;

use std::time::Duration;

pub(crate) use context::Request;
pub use context::{Context, Waker};
pub use event::{Button, Event, Key, KeyPress, Modifiers, Mouse, MouseAction};
pub(crate) use script::Step;
pub use script::{KeyScript, ScriptError};
pub use view::{AccentLevel, View};

use crate::grid::{CellSizes, Screen, Size};
use crate::tileset::Sheet;

/// Why an app could not [save](App::save), in words for the player.
pub type SaveError = Box<dyn std::error::Error + Send + Sync>;

/// A game, or any other scene. It never touches a window or the GPU.
pub trait App {
    /// Paints the whole frame, on a screen that has no layers yet.
    ///
    /// This runs after every event. The renderer works out what changed, and draws only that.
    fn paint(&mut self, screen: &mut Screen, view: &View);

    /// Reacts to input, a tick or a wake-up.
    fn event(&mut self, _event: &Event, _context: &mut Context) {}

    /// The size in pixels that it would like, with cells of these sizes. By default, 80x25 tiles.
    fn size(&self, cells: CellSizes) -> Size {
        Size::new(80, 25).times(cells.map)
    }

    /// What it does in a window of another size.
    fn fit(&self) -> Fit {
        Fit::Scale
    }

    /// The time between [ticks](Event::Tick), while it wants any. Without them it sleeps until input.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    /// Its own sheets, which cells name with [`Source::sheet`](crate::Source::sheet). They may change
    /// from one frame to the next.
    fn sheets(&self) -> &[Sheet] {
        &[]
    }

    /// What follows `runegrid` in the window's title.
    fn title(&self) -> String {
        String::new()
    }

    /// Its keys and what they do, for the help that F1 shows.
    fn help(&self) -> Vec<(&str, &str)> {
        Vec::new()
    }

    /// The player wants to close the window. An app with unsaved work may say no and ask them, and
    /// then [quit](Context::quit) by itself.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Writes down whatever the player would be sorry to lose.
    ///
    /// This is called half a second after input pauses, and before the app ends in any way that can
    /// be caught. A failure is shown, and stops the first attempt to quit. A run with no window never
    /// calls it.
    fn save(&mut self) -> Result<(), SaveError> {
        Ok(())
    }

    /// Whether it takes a key that would otherwise be the window's own, such as F1.
    fn claims(&self, _key: KeyPress) -> bool {
        false
    }
}

/// A closure that paints is an app with no input.
impl<Paint: FnMut(&mut Screen)> App for Paint {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        self(screen);
    }
}

/// How an app meets a window that is not the size that it asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Its screen is the whole window: resizing adds cells.
    Grow,
    /// Its screen keeps its cells, and is scaled to the window.
    Scale,
    /// Like `Scale` where the window is large enough. In a smaller one its screen is smaller too.
    Scroll,
}
