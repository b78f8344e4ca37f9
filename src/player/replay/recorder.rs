//! `--record`: writing a replay as a scene is played.

use std::fs::File;
use std::io;
use std::time::Duration;

use runegrid::{App, Context, Event, Screen, View};

use super::entry::{Change, Entry, FORMAT, PaintState, Pixels, Start, blank_screen};
use crate::archive::Writer;
use crate::game::Snapshot;
use crate::observed::Observer;

/// Of a real-time scene, a kill loses no more than this.
const FLUSH_EVERY: Duration = Duration::from_secs(1);

pub struct Recorder {
    /// After a failure the game goes on, unrecorded.
    writer: io::Result<Writer<File>>,
    setting: Option<PaintState>,
    screen: Screen,
    next_screen: Screen,
    now: Duration,
    flushed: Duration,
}

impl Recorder {
    pub fn new(
        file: File,
        app: &dyn App,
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

    /// Paints for itself after every input, since a window skips frames and a headless run has but one.
    fn record(&mut self, app: &mut dyn App, cause: Entry, setting: PaintState) {
        let Ok(writer) = &mut self.writer else { return };
        setting.paint(app, &mut self.next_screen);
        let entry = Entry {
            ms: self.now.as_millis() as u64,
            setting: (self.setting.as_ref() != Some(&setting)).then(|| Box::new(setting.clone())),
            layers: Change::between(&self.screen, &self.next_screen),
            ..cause
        };
        self.setting = Some(setting);
        std::mem::swap(&mut self.screen, &mut self.next_screen);

        let mut written = writer.write(&entry);
        if app.tick_interval().is_none() || self.now >= self.flushed + FLUSH_EVERY {
            (written, self.flushed) = (written.and_then(|()| writer.flush()), self.now);
        }
        if let Err(error) = written {
            self.writer = Err(error);
        }
    }
}

/// With no window, the message at the end of the run is enough.
pub fn mention_stop(cause: &io::Error, context: &mut Context) {
    if !context.view().is_headless {
        context.report_error(format!("Recording has stopped: {cause}"));
    }
}

impl<'a> Observer<dyn App + 'a> for Recorder {
    fn after_event(&mut self, app: &mut (dyn App + 'a), event: &Event, context: &mut Context) {
        let was_recording = self.writer.is_ok();
        self.now = context.time();
        let (size, cells) = match self.setting {
            Some(_) => (self.screen.size(), self.screen.cells()),
            None => (app.size(self.screen.cells()), self.screen.cells()),
        };
        if *event != Event::Close {
            let cause = Entry { input: Some(event.clone()), ..Entry::default() };
            self.record(app, cause, PaintState::new(size, cells, context.view()));
        }
        if let (Err(error), true) = (&self.writer, was_recording) {
            mention_stop(error, context);
        }
    }

    fn after_paint(&mut self, app: &mut (dyn App + 'a), screen: &Screen, view: &View) {
        let setting = PaintState::new(screen.size(), screen.cells(), view);
        if self.setting.as_ref() != Some(&setting) {
            self.record(app, Entry::default(), setting);
        }
    }

    fn after_refusal(&mut self, app: &mut (dyn App + 'a)) {
        if let Some(setting) = self.setting.clone() {
            self.record(app, Entry { closing: true, ..Entry::default() }, setting);
        }
    }
}
