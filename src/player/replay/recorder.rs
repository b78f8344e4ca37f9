//! `--record`: writing a replay as a scene is played.

use std::fs::File;
use std::io;
use std::time::Duration;

use runegrid::{App, Context, Event, Screen, View};

use super::entry::{Change, Entry, FORMAT, PaintState, Pixels, Start, blank_screen};
use super::stored_event::StoredEvent;
use crate::archive::Writer;
use crate::game::Snapshot;
use crate::shared::output::report_recording_stopped;

/// How often a real-time scene's replay is flushed, which is the most that a kill can lose.
const FLUSH_EVERY: Duration = Duration::from_secs(1);

/// An app, and the replay that is being written of it.
pub struct Recorder<'a> {
    app: &'a mut dyn App,
    /// After a failure the game goes on, unrecorded.
    writer: io::Result<Writer<File>>,
    setting: Option<PaintState>,
    screen: Screen,
    next_screen: Screen,
    now: Duration,
    flushed: Duration,
}

impl<'a> Recorder<'a> {
    pub fn new(
        file: File,
        app: &'a mut dyn App,
        tileset: String,
        game: Option<Snapshot>,
    ) -> io::Result<Self> {
        let sheets = app.sheets().iter().map(Pixels::of).collect();
        let game = game.map(Snapshot::without_paths);
        let mut writer = Writer::new(file, &FORMAT)?;
        writer.write(&Start {
            tileset,
            sheets,
            game: game.as_ref().map(serde_json::value::to_raw_value).transpose()?,
        })?;
        Ok(Self {
            app,
            writer: Ok(writer),
            setting: None,
            screen: blank_screen(),
            next_screen: blank_screen(),
            now: Duration::ZERO,
            flushed: Duration::ZERO,
        })
    }

    /// How the recording went, unless the scene never started.
    pub fn finish(self) -> Option<io::Result<()>> {
        self.setting.map(|_| self.writer?.finish().map(drop))
    }

    /// Records an entry. It paints the app itself after every input, because a window skips frames
    /// and a headless run paints only once.
    fn record(&mut self, cause: Entry, setting: PaintState) {
        let Ok(writer) = &mut self.writer else { return };
        setting.paint(self.app, &mut self.next_screen);
        let entry = Entry {
            ms: self.now.as_millis() as u64,
            setting: (self.setting.as_ref() != Some(&setting)).then(|| Box::new(setting.clone())),
            layers: Change::between(&self.screen, &self.next_screen),
            ..cause
        };
        self.setting = Some(setting);
        std::mem::swap(&mut self.screen, &mut self.next_screen);

        let mut written = writer.write(&entry);
        if self.app.tick_interval().is_none() || self.now >= self.flushed + FLUSH_EVERY {
            (written, self.flushed) = (written.and_then(|()| writer.flush()), self.now);
        }
        if let Err(error) = written {
            self.writer = Err(error);
        }
    }
}

impl App for Recorder<'_> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.app.paint(screen, view);
        let setting = PaintState::new(screen.size(), screen.cells(), view);
        if self.setting.as_ref() != Some(&setting) {
            self.record(Entry::default(), setting);
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.app.event(event, context);
        self.now = context.time();
        let setting = PaintState::new(context.screen_size(), context.cells(), context.view());
        let (input, was_recording) = (StoredEvent::of(event), self.writer.is_ok());
        if input.is_some() || self.setting.as_ref() != Some(&setting) {
            self.record(Entry { input, ..Entry::default() }, setting);
        }
        if let (Err(error), true) = (&self.writer, was_recording) {
            report_recording_stopped(error, context);
        }
    }

    fn may_close(&mut self) -> bool {
        let may_close = self.app.may_close();
        if let Some(setting) = self.setting.clone().filter(|_| !may_close) {
            self.record(Entry { closing: true, ..Entry::default() }, setting);
        }
        may_close
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.app)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut *self.app)
    }
}
