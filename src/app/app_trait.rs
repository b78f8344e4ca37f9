//! What a game implements.

use std::time::Duration;

use super::context::Context;
use super::event::Event;
use super::key::KeyPress;
use super::storage::Storage;
use super::view::View;
use crate::grid::{CellSizes, Screen, Size};
use crate::tileset::{Sheet, Tileset};

/// Why an app could not [save](App::save), in words for the player.
pub type SaveError = Box<dyn std::error::Error + Send + Sync>;

/// A game, or any other scene. It never touches a window or the GPU.
///
/// Only [`paint`](Self::paint) is required. An app that [wraps another](Self::inner) gets that
/// one's behaviour for every method that it does not implement.
pub trait App {
    /// Paints the whole frame, on a screen that has no layers yet. The renderer works out what
    /// changed, and draws only that.
    ///
    /// This runs when a frame is needed and something has happened since the last one. Several
    /// events may share one frame, so change the game's state in [`event`](Self::event), and not
    /// here. The screen is always up to date before a mouse event.
    fn paint(&mut self, screen: &mut Screen, view: &View);

    /// Reacts to input, a tick or a wake-up.
    fn event(&mut self, event: &Event, context: &mut Context) {
        if let Some(inner) = self.inner_mut() {
            inner.event(event, context);
        }
    }

    /// The size in pixels that it would like, with cells of these sizes. By default, 80x25 tiles.
    fn size(&self, cells: CellSizes) -> Size {
        self.inner().map_or(Size::new(80, 25).times(cells.map), |inner| inner.size(cells))
    }

    /// What it does in a window of another size.
    fn fit(&self) -> Fit {
        self.inner().map_or(Fit::Scale, App::fit)
    }

    /// The time between [ticks](Event::Tick), while it wants any. Without them it sleeps until input.
    fn tick_interval(&self) -> Option<Duration> {
        self.inner()?.tick_interval()
    }

    /// Whether it wants an [`Event::Frame`] for each refresh of the display.
    fn is_animating(&self) -> bool {
        self.inner().is_some_and(App::is_animating)
    }

    /// Whether the player is typing text. If so, characters arrive as [`Event::Text`] and not as
    /// keys, input methods work at the [cursor](Screen::set_cursor), and Ctrl+V pastes.
    fn takes_text(&self) -> bool {
        self.inner().is_some_and(App::takes_text)
    }

    /// Its own sheets, which cells name with [`Source::sheet`](crate::Source::sheet). They may change
    /// from one frame to the next.
    fn sheets(&self) -> &[Sheet] {
        self.inner().map_or(&[], App::sheets)
    }

    /// What follows [the game's name](crate::Options::name) in the window's title.
    fn title(&self) -> String {
        self.inner().map(App::title).unwrap_or_default()
    }

    /// Writes down whatever the player would be sorry to lose.
    ///
    /// This is called half a second after input pauses, [on request](Context::request_save), and
    /// before the app ends in any way that can be caught. A failure is shown, and stops the first
    /// attempt to quit.
    fn save(&mut self, storage: &dyn Storage) -> Result<(), SaveError> {
        self.inner_mut().map_or(Ok(()), |inner| inner.save(storage))
    }

    /// The player wants to close the window. An app with unsaved work may say no and ask them, and
    /// then [quit](Context::quit) by itself.
    fn may_close(&mut self) -> bool {
        self.inner_mut().is_none_or(App::may_close)
    }

    /// Paints over the whole window, after [`paint`](Self::paint) has been centred in it. `cell` is
    /// a size of text that does not follow the zoom. No effect touches what is painted here.
    fn paint_overlay(&mut self, screen: &mut Screen, cell: Size, view: &View) {
        if let Some(inner) = self.inner_mut() {
            inner.paint_overlay(screen, cell, view);
        }
    }

    /// Its keys and what they do, for the help that F1 shows.
    fn help(&self) -> Vec<(&str, &str)> {
        self.inner().map(App::help).unwrap_or_default()
    }

    /// Its own rows in the settings dialog. A change to one arrives as [`Event::Option`].
    fn option_rows(&self) -> Vec<OptionRow> {
        self.inner().map(App::option_rows).unwrap_or_default()
    }

    /// Whether it takes a key that would otherwise be the window's own, such as F1.
    fn claims(&self, key: KeyPress) -> bool {
        self.inner().is_some_and(|inner| inner.claims(key))
    }

    /// In a program that holds several games, the one that is being played.
    fn settings_scope(&self) -> Option<&SettingsScope> {
        self.inner()?.settings_scope()
    }

    /// The app that this one wraps, if it wraps one.
    fn inner(&self) -> Option<&dyn App> {
        None
    }

    /// The same app as [`inner`](Self::inner).
    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        None
    }
}

/// A closure that paints is an app with no input.
impl<Paint: FnMut(&mut Screen)> App for Paint {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        self(screen);
    }
}

/// A [`Runner`](super::Runner) can borrow its app.
impl App for &mut dyn App {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        (**self).paint(screen, view);
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&**self)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut **self)
    }
}

/// How an app meets a window that is not the size that it asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Its screen is the whole window: resizing adds cells.
    Grow,
    /// Like `Grow`, with cells that are small enough for the size that it asked for to fit the
    /// monitor, as in a terminal.
    Terminal,
    /// Its screen keeps its cells, and is scaled to the window.
    Scale,
    /// Like `Scale` where the window is large enough. In a smaller one its screen is smaller too.
    Scroll,
}

/// One row of the settings dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionRow {
    /// What it sets. Twelve characters fit.
    pub label: String,
    /// Its value now.
    pub value: String,
    /// A sentence that shows while the row is selected.
    pub hint: String,
}

impl OptionRow {
    /// A row from anything that can be written as text.
    pub fn new(label: impl ToString, value: impl ToString, hint: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string(), hint: hint.to_string() }
    }
}

/// One of several games in a program. Each keeps its own choice of tileset.
#[derive(Clone, Debug)]
pub struct SettingsScope {
    /// The name of its table in the settings file.
    pub name: String,
    /// The tileset that it has unless the player chooses another. One from a file is shown at
    /// first, whatever the player chose earlier.
    pub tileset: Tileset,
}
