//! The keys that mark a clip, save it and search, around any recording.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Result, anyhow};
use runegrid::app::Appearance;
use runegrid::shell::LineEditor;
use runegrid::{
    App, Cell, Context, CursorShape, Event, Headless, Hue, Key, Options, Pen, Screen, Size, View,
};

use super::search::{Outcome, Search};
use super::{Recorded, Scoped, Source, Span, save_gif};
use crate::menu::lists;
use crate::shared::naming::{InFile, file_name};
use crate::shared::user_file;

/// A search looks at this many frames in a tick, so that the window stays responsive.
const FRAMES_PER_TICK: usize = 200;
const RESULT_TIME: Duration = Duration::from_secs(6);
const HELP: [(&str, &str); 3] = [
    ("[ ]", "mark the start and the end of a clip"),
    ("g", "save the clip as a GIF"),
    ("/ n", "search for a text, and again"),
];

pub struct Viewer {
    recording: Box<dyn Recorded>,
    source: Source,
    /// The text to search for, while it is being typed.
    typed: Option<LineEditor>,
    last_searched: String,
    search: Option<Search>,
    saving: Option<(JoinHandle<()>, Receiver<Saving>)>,
}

enum Saving {
    Percent(u32),
    Done(Result<PathBuf>),
}

impl Viewer {
    pub fn new(recording: Box<dyn Recorded>, source: Source) -> Self {
        let last_searched = String::new();
        Self { recording, source, typed: None, last_searched, search: None, saving: None }
    }

    /// Says whether the key was one of its own.
    fn key(&mut self, key: char, context: &mut Context) -> bool {
        match key {
            '[' => self.recording.transport().mark_start(),
            ']' => self.recording.transport().mark_end(),
            'g' if self.saving.is_none() => self.save_clip(context),
            'n' if !self.last_searched.is_empty() => self.start_search(),
            '/' | 'n' => self.typed = Some(LineEditor::default()),
            _ => return false,
        }
        true
    }

    fn start_search(&mut self) {
        self.search = Some(Search::new(&self.last_searched, &mut *self.recording));
    }

    fn advance_search(&mut self, context: &mut Context) {
        let Some(mut search) = self.search.take() else { return };
        let frames = if context.view().is_interactive { FRAMES_PER_TICK } else { usize::MAX };
        match search.advance(&mut *self.recording, frames) {
            Outcome::Found => context.notice("Found. n finds the next one."),
            Outcome::Missing => context.notice(format!("{} is not in it.", self.last_searched)),
            Outcome::Unfinished(percent) => {
                context.notice(format!("Searching, {percent}%. Esc stops."));
                self.search = Some(search);
            }
        }
    }

    /// Draws the clip on another thread, from a copy of the recording and in the current appearance.
    fn save_clip(&mut self, context: &mut Context) {
        let (source, span) = (self.source.clone(), self.recording.transport().marks());
        let (appearance, waker) = (context.appearance().clone(), context.waker());
        let screen = context.screen_size();
        let bar = self.recording.transport().size(Size::default(), context.cells()).height;
        let window = Size { height: screen.height.saturating_sub(bar).max(1), ..screen };
        let (sender, receiver) = mpsc::channel();
        let thread = thread::spawn(move || {
            let tell = |news| {
                // The viewer may have closed.
                let _ = sender.send(news);
                waker.wake();
            };
            let progress = |percent| tell(Saving::Percent(percent));
            tell(Saving::Done(save_beside(&source, span, appearance, window, progress)));
        });
        self.saving = Some((thread, receiver));
    }

    fn follow_saving(&mut self, context: &mut Context) {
        match self.saving.as_ref().and_then(|(_, news)| news.try_iter().last()) {
            None => {}
            Some(Saving::Percent(percent)) => {
                context.notice_for(format!("Saving the clip, {percent}%"), Duration::MAX)
            }
            Some(Saving::Done(saved)) => {
                self.saving = None;
                match saved {
                    Ok(path) => {
                        context.notice_for(format!("Saved {}", path.display()), RESULT_TIME)
                    }
                    Err(error) => context.report_error(format!("{error:#}")),
                }
            }
        }
    }
}

/// Saves a clip in the recording's folder, under the recording's name and a free number.
fn save_beside(
    source: &Source,
    span: Span,
    appearance: Appearance,
    window: Size,
    progress: impl FnMut(u32),
) -> Result<PathBuf> {
    let mut recording = Scoped { recording: source.open()?.0, scope: None };
    let options = Options { window_size: Some(window), ..Options::default() };
    let mut run = Headless::start(&mut recording, options)?;
    run.change_appearance(|it| *it = appearance);
    let name = Path::new(&file_name(source.path())).with_extension("gif");
    let wanted = source.path().with_file_name(name);
    let path = user_file::save_numbered(&wanted, &[]).in_file(&wanted)?;
    save_gif(&mut run, span, &path, progress).map_err(|error| {
        // An empty file could be mistaken for the clip.
        let _ = std::fs::remove_file(&path);
        anyhow!("The clip was not saved: {error:#}")
    })?;
    Ok(path)
}

impl App for Viewer {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.recording.paint(screen, view);
        let Some(typed) = &self.typed else { return };
        let palette = view.palette.legible();
        let row = screen.bounds().split_bottom(screen.cells().text.height).0;
        let (grid, pen) = (&mut screen.text_layer(row).grid, Pen::text(palette[Hue::White]));
        grid.fill(grid.bounds(), Cell::blank(palette[Hue::Black]));
        let start = grid.print((1, 0), "Search for: ", Pen::text(palette[Hue::Yellow]));
        let caret = grid.print(start, &typed.before_cursor, pen);
        grid.print(caret, &typed.after_cursor, pen);
        screen.set_cursor(caret, CursorShape::Bar, pen.fg);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let key = if let Event::Key(press) = event { Some(press.key) } else { None };
        let is_own = match (event, &mut self.typed) {
            (_, Some(typed)) if matches!(key, Some(Key::Enter | Key::Escape)) => {
                if key == Some(Key::Enter) && !typed.text().is_empty() {
                    self.last_searched = typed.text();
                    self.start_search();
                }
                self.typed = None;
                true
            }
            (_, Some(typed)) => typed.event(event),
            (Event::Key(_), None) if self.search.is_some() => {
                self.search.take().inspect(|search| search.cancel(&mut *self.recording));
                context.clear_notice();
                true
            }
            (Event::Key(press), None) if press.modifiers.is_empty() => {
                matches!(press.key, Key::Char(key) if self.key(key, context))
            }
            _ => false,
        };
        if *event == Event::Start && context.view().is_interactive {
            lists::note_recording(self.source.path());
        }
        if *event == Event::Close
            && let Some((thread, _)) = self.saving.take()
        {
            // A clip that was asked for is finished first.
            let _ = thread.join();
        }
        self.follow_saving(context);
        self.advance_search(context);
        self.recording.event(if is_own { &Event::Wake } else { event }, context);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.search.as_ref().map(|_| Duration::from_millis(1)).or(self.recording.tick_interval())
    }

    fn takes_text(&self) -> bool {
        self.typed.is_some()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        [self.recording.help(), HELP.to_vec()].concat()
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.recording)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut *self.recording)
    }
}
