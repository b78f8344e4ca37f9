//! Scenes that the prompt opens. Each runs on top of the last, which is still there when it quits.

use std::error::Error;
use std::fmt;
use std::path::Path;

use super::Stage;
use crate::app::{App, Event, Request, View};
use crate::tileset::{Origin, Tileset};

/// An app, and the tileset that it looks best in.
pub struct Scene {
    /// The app.
    pub app: Box<dyn App>,
    /// A bundled one yields to the player's choice. One from a file is shown regardless.
    pub tileset: Tileset,
}

/// The scenes that a player can open at the F6 prompt.
#[derive(Clone, Copy)]
pub struct Launcher {
    /// The first word of each scene's command.
    pub commands: &'static [&'static str],
    /// The words that can follow a command, besides the names of files.
    pub arguments: fn(&str) -> Vec<String>,
    /// The command that opens a dropped file, if it is one of a scene's and no tileset.
    pub command_for: fn(&Path) -> Option<&'static str>,
    /// Opens the scene for a command's words, or says why not.
    pub launch: fn(&[String], &View) -> Result<Scene, LaunchError>,
}

/// Why a scene did not open, to be shown to the player.
pub type LaunchError = Box<dyn Error + Send + Sync>;

impl fmt::Debug for Launcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Launcher of {:?}", self.commands)
    }
}

pub(super) struct Apps<'a> {
    first: &'a mut dyn App,
    opened: Vec<Opened>,
}

/// An app, and the tilesets to go back to after it.
struct Opened {
    app: Box<dyn App>,
    default_tileset: Tileset,
    picked_tileset: Option<Option<Tileset>>,
}

impl<'a> Apps<'a> {
    pub fn new(first: &'a mut dyn App) -> Self {
        Self { first, opened: Vec::new() }
    }

    pub fn top(&self) -> &dyn App {
        self.opened.last().map_or(&*self.first, |opened| &*opened.app)
    }

    pub fn top_mut(&mut self) -> &mut dyn App {
        match self.opened.last_mut() {
            Some(opened) => &mut *opened.app,
            None => self.first,
        }
    }
}

impl Stage<'_> {
    pub(super) fn open_scene(&mut self, Scene { app, tileset }: Scene) {
        let insists = matches!(tileset.origin, Origin::File(_));
        self.apps.opened.push(Opened {
            app,
            default_tileset: std::mem::replace(&mut self.defaults.tileset, tileset),
            picked_tileset: insists.then(|| self.choices.picked.tileset.take()),
        });
        self.apply_settings();
        self.send(&Event::Start);
        if let Some(window) = self.framing.window {
            let wanted = self.framing.wanted_window(self.apps.top(), &self.look);
            self.context
                .requests
                .extend((!wanted.fits_in(window)).then(|| Request::Resize(wanted.max(window))));
        }
    }

    /// Gives the app on top an event. If it quits at that, the one beneath it comes back.
    pub(super) fn send(&mut self, event: &Event) {
        if !self.has_quit() {
            self.autosave.note(event, self.clock.now());
            self.tell(event);
            self.context.has_quit = self.has_quit() && self.save_before_quitting();
        }
        if self.has_quit() && self.close_scene() {
            // Its wake-ups went to the other while it was covered.
            self.context.has_quit = false;
            self.send(&Event::Wake);
        }
    }

    fn tell(&mut self, event: &Event) {
        self.context.time = self.clock.now();
        self.apps.top_mut().event(event, &mut self.context);
        self.is_stale = true;
        if let Some(text) = self.context.notice.take() {
            self.notice(text);
        }
        if let Some(text) = self.context.error.take() {
            self.report_error(text);
        }
    }

    /// Closes the app on top, unless it is the first.
    fn close_scene(&mut self) -> bool {
        if !self.apps.opened.is_empty() {
            self.save_at_close();
            self.tell(&Event::Close);
        }
        let Some(opened) = self.apps.opened.pop() else { return false };
        self.defaults.tileset = opened.default_tileset;
        if let Some(picked) = opened.picked_tileset {
            self.choices.picked.tileset = picked;
        }
        self.apply_settings();
        true
    }

    /// Closes scenes from the top down, and says whether all of them let the window close.
    pub fn may_close(&mut self) -> bool {
        self.is_stale = true;
        while self.apps.top_mut().may_close() && self.save_before_quitting() {
            if !self.close_scene() {
                return true;
            }
        }
        self.overlay.panel = None;
        false
    }

    /// Tells every app that it is over, and says why if one could not save.
    pub fn close(&mut self) -> Option<String> {
        while self.close_scene() {}
        self.save_at_close();
        self.tell(&Event::Close);
        self.autosave.failure.take()
    }
}
