//! What surrounds every app, in a window or headless: its look, zoom, view keys, notices and clock.
//!
//! A driver feeds the stage input and time, and draws the screen that comes out.

// Without a window, the half of this that serves one has no caller.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod apply_settings;
mod autosave;
mod clock;
mod commands;
mod framing;
mod headless;
mod history;
mod library;
mod options;
mod overlay;
mod prompt_commands;
mod scenes;
mod settings;
mod zoom;

use std::time::Duration;

pub use self::commands::Command;
pub(crate) use self::framing::Display;
pub use self::framing::Scaling;
pub use self::headless::{Headless, run_headless};
pub use self::library::find_tileset;
pub(crate) use self::library::looks_like_tileset;
pub use self::options::Options;
pub use self::scenes::{LaunchError, Launcher, Scene};
pub use self::settings::{Setting, SettingError};
pub use self::zoom::Zoom;

use self::autosave::Autosave;
use self::clock::Clock;
use self::framing::Framing;
use self::history::History;
use self::overlay::{Notice, Overlay};
use self::scenes::Apps;
use self::settings::Choices;
use crate::app::{
    App, Context, Event, KeyPress, Modifiers, Mouse, MouseAction, Request, ScriptError, Waker,
};
use crate::grid::{CellSizes, Lattice, Point, Screen, Size};
use crate::tileset::Look;

/// A run with no window reports this many of its tileset's warnings.
const MAX_REPORTED_WARNINGS: usize = 20;

/// Why an app could not be started as its [`Options`] say.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// An [override](Options::overrides) is of no use or, with no window, the settings file is broken.
    #[error(transparent)]
    Setting(#[from] SettingError),
    /// The [keys](Options::keys) could not be played.
    #[error(transparent)]
    Script(#[from] ScriptError),
}

pub(crate) struct Stage<'a> {
    apps: Apps<'a>,
    context: Context,
    defaults: Options,
    choices: Choices,
    look: Look,
    framing: Framing,
    overlay: Overlay,
    history: History,
    clock: Clock,
    autosave: Autosave,
    screen: Screen,
    /// Whether anything has happened since `screen` was painted.
    is_stale: bool,
    /// Where on `screen` the app's own pixels start.
    origin: Point,
}

impl<'a> Stage<'a> {
    /// Starts an app. Other threads call `wake` when it is time to [`advance`](Self::advance).
    pub fn new(
        app: &'a mut dyn App,
        mut options: Options,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        let look = Look::default();
        let cells = CellSizes { map: look.map.tile_size(), text: look.text.tile_size() };
        let kept = options.config.as_ref().filter(|_| !options.view.is_headless);
        let mut stage = Self {
            apps: Apps::new(app),
            context: Context::new(options.view.clone(), Waker::new(wake.clone())),
            history: History::new(kept.map(|config| config.with_extension("history"))),
            choices: Choices::new(options.config.take(), options.game.take(), Waker::new(wake)),
            clock: Clock::new(std::mem::take(&mut options.keys)),
            autosave: Autosave::default(),
            defaults: options,
            look,
            framing: Framing::default(),
            overlay: Overlay::default(),
            screen: Screen::new(Size::default(), cells),
            is_stale: true,
            origin: Point::default(),
        };
        // The faults of a remembered tileset were mentioned when it was chosen.
        let is_named =
            stage.defaults.overrides.iter().any(|(setting, _)| *setting == Setting::Tileset);
        stage.choose_at_start()?;
        stage.apply_settings();
        if stage.context.view.is_headless {
            let warnings = stage.tileset().pack.warnings.iter().take(MAX_REPORTED_WARNINGS);
            warnings.for_each(|warning| (stage.defaults.report)(&warning.to_string()));
        } else if is_named {
            stage.mention_warnings();
        }
        stage.send(&Event::Start);
        Ok(stage)
    }

    /// Says what the window is shown on, and returns the size that suits it there.
    pub fn set_display(&mut self, display: Display) -> Size {
        self.framing.display = Some(display);
        self.is_stale = true;
        self.framing.wanted_window(self.apps.top(), &self.look)
    }

    pub fn resize(&mut self, window: Size) {
        self.framing.window = Some(window);
        self.is_stale = true;
    }

    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        if std::mem::replace(&mut self.framing.is_full_screen, is_full_screen) != is_full_screen {
            self.apply_settings();
        }
    }

    pub fn key(&mut self, press: KeyPress) {
        let is_claimed = self.overlay.panel.is_none() && self.apps.top().claims(press);
        if let Some(command) = self.command_for(press).filter(|_| !is_claimed) {
            self.execute(command);
        } else if let Some(panel) = self.overlay.panel.take() {
            self.panel_key(panel, press);
        } else {
            self.send(&Event::Key(press));
        }
    }

    /// The mouse did something at a pixel of the window.
    pub fn mouse(&mut self, action: MouseAction, pixel: Point, modifiers: Modifiers) {
        let canvas = self.frame().0.size();
        self.point(action, self.framing.to_screen(pixel, canvas), modifiers);
    }

    /// The mouse did something at a pixel of the screen.
    fn point(&mut self, action: MouseAction, pixel: Point, modifiers: Modifiers) {
        let cell = self.bottom_lattice().cell_at(pixel);
        let zoom = match (action, modifiers) {
            (MouseAction::Wheel(1..), Modifiers::CTRL) => Some(Command::ZoomIn),
            (MouseAction::Wheel(..=-1), Modifiers::CTRL) => Some(Command::ZoomOut),
            _ => None,
        };
        if let Some(zoom) =
            zoom.filter(|zoom| self.defaults.bindings.iter().any(|(_, bound)| bound == zoom))
        {
            self.execute(zoom);
        } else if let Some(panel) = self.overlay.panel.take() {
            self.panel_mouse(panel, action, pixel);
        } else {
            self.send(&Event::Mouse(Mouse { action, cell, pixel: pixel - self.origin, modifiers }));
        }
    }

    fn bottom_lattice(&mut self) -> Lattice {
        let screen = self.frame().0;
        let bottom = screen.layers().first().map(|layer| layer.lattice);
        bottom.unwrap_or(Lattice::new(Point::default(), screen.cells().map))
    }

    /// The frame to draw, painted anew if anything has happened.
    pub fn frame(&mut self) -> (&Screen, &Look) {
        if std::mem::take(&mut self.is_stale) {
            let plan = self.framing.plan(self.apps.top(), &self.look);
            self.screen.reset(plan.picture, plan.cells);
            self.apps.top_mut().paint(&mut self.screen, &self.context.view);
            self.look.sheets.splice(.., self.apps.top().sheets().iter().cloned());
            if self.is_transparent() {
                self.clear_black();
            }
            self.origin = self.screen.center_in(plan.canvas);
            self.paint_overlay();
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
        self.apps.top().title()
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
    pub fn report_error(&mut self, text: impl Into<String>) {
        let text = text.into();
        (self.defaults.report)(&text);
        self.show(text, true, Duration::from_secs(8));
    }

    fn show(&mut self, text: String, is_error: bool, time: Duration) {
        if !self.context.view.is_headless {
            let until = self.clock.now() + time;
            self.overlay.notice = Some(Notice { text, is_error, until });
            self.is_stale = true;
        }
    }
}
