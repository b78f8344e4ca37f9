//! What surrounds every app, in a window or headless: its look, zoom, view keys, notices and clock.
//!
//! A driver feeds the stage input and time, and draws the screen that comes out.

// Without a window, the half of this that serves one has no caller.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod clock;
mod commands;
mod framing;
mod headless;
mod options;
mod overlay;
mod shelf;
mod zoom;

use std::time::Duration;

pub(crate) use self::framing::Display;
pub use self::framing::Scaling;
pub use self::headless::run_headless;
pub use self::options::Options;
pub use self::shelf::find_tileset;
pub(crate) use self::shelf::looks_like_tileset;
pub use self::zoom::Zoom;

use self::clock::Clock;
use self::commands::Command;
use self::framing::Framing;
use self::overlay::Overlay;
use self::shelf::Shelf;
use crate::app::{App, Context, Event, KeyPress, Modifiers, Mouse, MouseAction, Request, Waker};
use crate::grid::{CellSizes, Lattice, Point, Screen, Size};
use crate::tileset::{Bundled, Look, Origin};

pub(crate) struct Stage<'a> {
    app: &'a mut dyn App,
    context: Context,
    look: Look,
    shelf: Shelf,
    framing: Framing,
    overlay: Overlay,
    clock: Clock,
    screen: Screen,
    /// Whether anything has happened since `screen` was painted.
    is_stale: bool,
    /// Where on `screen` the app's own pixels start.
    origin: Point,
}

impl<'a> Stage<'a> {
    /// Starts an app. Other threads call `ring` when it is time to [`advance`](Self::advance).
    pub fn new(
        app: &'a mut dyn App,
        options: Options,
        ring: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Self {
        let Options { tileset, mode, font, view, zoom, scaling, tileset_folders, keys } = options;
        let (map, text) = (tileset.sheet, Bundled::Text.sheet());
        let cells = CellSizes { map: map.tile_size(), text: text.tile_size() };
        let mut stage = Self {
            app,
            context: Context::new(view, Waker::new(ring.clone())),
            look: Look { mode, map, text, sheets: Vec::new(), font },
            shelf: Shelf::new(tileset.origin, tileset_folders, Waker::new(ring)),
            framing: Framing::new(zoom, scaling),
            overlay: Overlay::default(),
            clock: Clock::new(keys),
            screen: Screen::new(Size::default(), cells),
            is_stale: true,
            origin: Point::default(),
        };
        stage.send(&Event::Start);
        stage
    }

    /// Says what the window is shown on, and returns the size that suits it there.
    pub fn set_display(&mut self, display: Display) -> Size {
        self.framing.display = Some(display);
        self.is_stale = true;
        self.framing.wanted_window(self.app, &self.look)
    }

    pub fn resize(&mut self, window: Size) {
        self.framing.window = Some(window);
        self.is_stale = true;
    }

    pub fn key(&mut self, press: KeyPress) {
        match Command::of(press).filter(|_| !self.app.claims(press)) {
            Some(command) => self.obey(command),
            None if self.overlay.shows_help => self.obey(Command::Help),
            None => self.send(&Event::Key(press)),
        }
    }

    /// The mouse did something at a pixel of the window.
    pub fn mouse(&mut self, action: MouseAction, pixel: Point, modifiers: Modifiers) {
        match action {
            MouseAction::Wheel(notches) if modifiers == Modifiers::CTRL => {
                self.obey(Command::Zoom(notches.signum()));
            }
            MouseAction::Press(_) if self.overlay.shows_help => self.obey(Command::Help),
            _ => {
                let lattice = self.bottom_lattice();
                let pixel = self.framing.to_screen(pixel, self.screen.size());
                let (cell, pixel) = (lattice.cell_at(pixel), pixel - self.origin);
                self.send(&Event::Mouse(Mouse { action, cell, pixel, modifiers }));
            }
        }
    }

    pub fn paste(&mut self, text: String) {
        self.send(&Event::Paste(text));
    }

    fn bottom_lattice(&mut self) -> Lattice {
        let screen = self.frame().0;
        let bottom = screen.layers().first().map(|layer| layer.lattice);
        bottom.unwrap_or(Lattice::new(Point::default(), screen.cells().map))
    }

    fn send(&mut self, event: &Event) {
        if !self.has_quit() {
            self.app.event(event, &mut self.context);
            self.is_stale = true;
        }
        if let Some(text) = self.context.notice.take() {
            self.notice(text);
        }
    }

    /// Tells the app that it is over.
    pub fn close(&mut self) {
        self.app.event(&Event::Close, &mut self.context);
    }

    /// The frame to draw, painted anew if anything has happened.
    pub fn frame(&mut self) -> (&Screen, &Look) {
        if std::mem::take(&mut self.is_stale) {
            let plan = self.framing.plan(self.app, &self.look);
            self.screen.reset(plan.picture, plan.cells);
            self.app.paint(&mut self.screen, &self.context.view);
            self.origin = self.screen.center_in(plan.canvas);
            let cell = self.framing.overlay_cell(&self.look);
            self.overlay.paint(&mut self.screen, cell, self.app, &self.context.view.palette);
        }
        (&self.screen, &self.look)
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn has_quit(&self) -> bool {
        self.context.has_quit
    }

    pub fn title(&self) -> String {
        self.app.title()
    }

    pub fn tileset(&self) -> &Origin {
        self.shelf.current()
    }

    /// What only a window can do, and has been asked for since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// Says what changed, briefly.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.show(text.into(), false, Duration::from_secs(2));
    }

    /// Says what went wrong, for long enough to read it.
    pub fn complain(&mut self, text: impl Into<String>) {
        self.show(text.into(), true, Duration::from_secs(8));
    }

    fn show(&mut self, text: String, is_error: bool, time: Duration) {
        if self.framing.display.is_some() {
            let until = self.clock.now() + time;
            self.overlay.notice = Some(overlay::Notice { text, is_error, until });
            self.is_stale = true;
        }
    }
}
