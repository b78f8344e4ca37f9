//! What an app can ask of whatever runs it.

use std::sync::Arc;
use std::time::Duration;

use super::appearance::{Appearance, TextSize};
use super::key::{Key, KeyPress, Modifiers};
use super::notice::Notice;
use super::platform::{PlatformCommand, Pointer};
use super::storage::{MemoryStorage, Storage};
use super::view::View;
use super::waker::Waker;
use super::zoom::{Zoom, ZoomStep};
use crate::grid::{CellSizes, Size};
use crate::tileset::{Mode, Tileset};

const NOTICE_TIME: Duration = Duration::from_secs(2);
const ERROR_TIME: Duration = Duration::from_secs(8);

/// Comes with every event.
pub struct Context {
    pub(super) view: View,
    pub(super) waker: Waker,
    pub(super) storage: Arc<dyn Storage>,
    pub(super) held_keys: Vec<KeyPress>,
    pub(super) modifiers: Modifiers,
    pub(super) is_full_screen: bool,
    pub(super) notice: Option<Notice>,
    pub(super) commands: Vec<PlatformCommand>,
    pub(super) requests: Requests,
    /// What the app has asked the shell to do.
    pub(crate) prompt_lines: Vec<String>,
    has_quit: bool,
    screen_size: Size,
    cells: CellSizes,
    appearance: Appearance,
    appearance_version: u64,
}

/// What the runner is to do after the current event.
#[derive(Default)]
pub(super) struct Requests {
    pub zoom_steps: Vec<ZoomStep>,
    pub save: bool,
    pub close: bool,
    pub room: bool,
}

/// A context that no runner reads, for giving an app events by hand.
impl Default for Context {
    fn default() -> Self {
        Self::new(Appearance::default(), Waker::new(|| {}), Arc::new(MemoryStorage::default()))
    }
}

impl Context {
    pub(super) fn new(appearance: Appearance, waker: Waker, storage: Arc<dyn Storage>) -> Self {
        let cells = CellSizes {
            map: appearance.tileset.sheet.tile_size(),
            text: appearance.text_sheet.sheet.tile_size(),
        };
        let mut context = Self {
            view: View::default(),
            prompt_lines: Vec::new(),
            waker,
            storage,
            held_keys: Vec::new(),
            modifiers: Modifiers::empty(),
            is_full_screen: false,
            notice: None,
            commands: Vec::new(),
            requests: Requests::default(),
            has_quit: false,
            screen_size: Size::default(),
            cells,
            appearance,
            appearance_version: 0,
        };
        context.update_view();
        context
    }

    /// The time, and the player's choices.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How long the run has lasted. With no window, this counts the waits that were skipped.
    pub fn time(&self) -> Duration {
        self.view.time
    }

    /// The size in pixels of the screen that the app paints on.
    pub fn screen_size(&self) -> Size {
        self.screen_size
    }

    /// The sizes of that screen's cells.
    pub fn cells(&self) -> CellSizes {
        self.cells
    }

    /// Says what the screen is like. A runner does this itself.
    pub fn set_screen(&mut self, size: Size, cells: CellSizes) {
        (self.screen_size, self.cells) = (size, cells);
    }

    /// Whether a [physical key](KeyPress::physical) is down.
    pub fn is_held(&self, key: Key) -> bool {
        self.held_keys.iter().any(|press| press.physical == key)
    }

    /// The modifier keys that are down.
    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// Takes a press for a wrapper's own use: the key no longer counts as held, and has no release.
    pub fn consume_key(&mut self, press: KeyPress) {
        self.held_keys.retain(|held| held.physical != press.physical);
    }

    /// Where the app keeps its saves.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Has [`App::save`](crate::App::save) called after this event.
    pub fn request_save(&mut self) {
        self.requests.save = true;
    }

    /// Lets another thread wake the app. While one exists, a headless run keeps real time.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Ends the app.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Whether the app has asked to end.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Lets the run go on, as a wrapper may when the app inside it has quit.
    pub fn cancel_quit(&mut self) {
        self.has_quit = false;
    }

    /// Does what the window's close button does, so the app [may refuse](crate::App::may_close).
    pub fn request_close(&mut self) {
        self.requests.close = true;
    }

    /// Shows a line of text for a moment, if a player is watching.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.notice_for(text, NOTICE_TIME);
    }

    /// Shows a notice for this long.
    pub fn notice_for(&mut self, text: impl Into<String>, time: Duration) {
        self.show(text.into(), false, time);
    }

    /// Shows what went wrong for long enough to read it, and [reports](crate::Options::report) it.
    pub fn report_error(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.commands.push(PlatformCommand::Report(text.clone()));
        self.show(text, true, ERROR_TIME);
    }

    /// Whether an error was reported at this very moment, which a notice should not replace.
    pub(crate) fn shows_error(&self) -> bool {
        self.notice
            .as_ref()
            .is_some_and(|it| it.is_error && it.until == self.view.time.saturating_add(ERROR_TIME))
    }

    /// Removes any notice.
    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    fn show(&mut self, text: String, is_error: bool, time: Duration) {
        if self.view.is_interactive {
            self.notice =
                Some(Notice { text, is_error, until: self.view.time.saturating_add(time) });
        }
    }

    /// The looks that are in use.
    pub fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    /// Changes the looks. If the game [remembers settings](crate::Options::new), the change is kept
    /// as a choice of the player's would be.
    pub fn change_appearance(&mut self, change: impl FnOnce(&mut Appearance)) {
        change(&mut self.appearance);
        self.appearance_version += 1;
        self.update_view();
    }

    /// A number that grows with each change of the looks.
    pub(crate) fn appearance_version(&self) -> u64 {
        self.appearance_version
    }

    fn update_view(&mut self) {
        self.view.palette = self.appearance.palette;
        self.view.accents = self.appearance.accents;
        self.view.scrolling = self.appearance.scrolling;
        self.view.motion = self.appearance.motion;
        self.view.nethack_tiles = self.appearance.tileset.pack.nethack;
        self.view.props = self.appearance.tileset.pack.props;
        self.view.layout = self.appearance.layout;
        self.view.creatures = self.appearance.tileset.pack.creatures.clone();
    }

    /// Draws with tiles, or with the font.
    pub fn set_mode(&mut self, mode: Mode) {
        self.change_appearance(|appearance| appearance.mode = mode);
    }

    /// Draws map cells with another tileset.
    pub fn set_tileset(&mut self, tileset: Tileset) {
        self.change_appearance(|appearance| appearance.tileset = tileset);
    }

    /// Sets the zoom of map cells. `None` is what suits the monitor.
    pub fn set_zoom(&mut self, zoom: Option<Zoom>) {
        self.change_appearance(|appearance| appearance.zoom = zoom);
    }

    /// Zooms for this run, as Ctrl with `+` and `-` do. An [`Event::Resize`](crate::Event::Resize) follows.
    pub fn step_zoom(&mut self, step: ZoomStep) {
        self.requests.zoom_steps.push(step);
    }

    /// Sets the size of text cells, apart from the zoom. `None` is what suits the monitor.
    pub fn set_text_size(&mut self, size: Option<TextSize>) {
        self.change_appearance(|appearance| appearance.text_size = size);
    }

    /// Whether the window is in full screen.
    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Enters full screen, or leaves it.
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.commands.push(PlatformCommand::FullScreen(is_full_screen));
    }

    /// Keeps the window from becoming smaller than this, in logical pixels.
    pub fn set_min_size(&mut self, size: Size) {
        self.commands.push(PlatformCommand::MinSize(size));
    }

    /// Enlarges the window if it is smaller than [the app would like](crate::App::size).
    pub fn request_room(&mut self) {
        self.requests.room = true;
    }

    /// Changes the mouse pointer, or hides it.
    pub fn set_pointer(&mut self, pointer: Pointer) {
        self.commands.push(PlatformCommand::Pointer(pointer));
    }

    /// Has the shell carry out a line after this event, as if it had been typed at the prompt.
    pub fn enter(&mut self, line: impl Into<String>) {
        self.prompt_lines.push(line.into());
    }

    /// Saves the next frame as a PNG in the working directory.
    pub fn screenshot(&mut self) {
        self.commands.push(PlatformCommand::Screenshot);
    }

    /// Puts text on the clipboard, if there is a window.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.commands.push(PlatformCommand::Copy(text.into()));
    }

    /// Asks for the clipboard's text. If there is any, it comes as an [`Event::Paste`](crate::Event::Paste).
    pub fn paste(&mut self) {
        self.commands.push(PlatformCommand::Paste);
    }
}
