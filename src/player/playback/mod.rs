//! `runegrid view` of a recording: a game from a terminal, in tiles and with accents.

mod asciicast;
pub mod recording;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use runegrid::terminal::{Playhead, Terminal};
use runegrid::{App, Bundled, CellSizes, Context, Event, Fit, Screen, Size, View};

use self::recording::Recording;
use crate::clips::{Opened, Recorded};
use crate::files::Contents;
use crate::host::TerminalArgs;
use crate::host::display::{self, Display, is_chord};
use crate::shared::naming::{InFile, file_name};
use crate::shared::output::report;
use crate::transport::{self, Transport};

/// The most output that one step of a long seek processes, so that the window stays responsive.
const SEEK_STEP_BYTES: usize = 1 << 20;
/// A game's banner is looked for in this much output.
const BANNER_SEARCH_BYTES: usize = 1 << 16;
const WARNING_TIME: Duration = Duration::from_secs(8);

pub struct Playback {
    name: String,
    display: Display,
    playhead: Playhead,
    /// Whether a long seek is still in progress.
    is_behind: bool,
    transport: Transport,
    /// The number of frames shown after the last event. If it goes down, the display must forget
    /// the messages and the map that it has seen.
    frames_painted: usize,
    /// A warning that has not yet been shown in the window.
    warning: Option<String>,
}

impl Playback {
    pub fn open(path: &Path, contents: Contents, args: &TerminalArgs) -> Result<Opened> {
        let Recording { ttyrec, size, encoding, has_unknown_text } =
            Recording::read(contents, args.encoding).in_file(path)?;
        let mut display = Display::new(args, None)?;
        let blank_terminal = || display.terminal_for_recording(size, encoding);
        let tileset = tileset_for(ttyrec.output(ttyrec.frames()), blank_terminal(), &display);
        let terminal = blank_terminal();
        let warning = has_unknown_text.then(|| {
            format!(
                "{}: some of it is not UTF-8. Name its encoding with --encoding, such as latin1",
                file_name(path)
            )
        });
        warning.iter().for_each(|it| report(it));
        display.has_game = tileset != Bundled::Text;
        let frames = (0..).map_while(|index| ttyrec.frame(index));
        let playback = Self {
            name: file_name(path),
            transport: Transport::new(frames.map(|(stamp, _)| stamp)),
            playhead: Playhead::new(ttyrec, terminal),
            display,
            is_behind: false,
            frames_painted: 0,
            warning,
        };
        Ok((Box::new(playback), tileset.into()))
    }
}

/// The tileset that suits the game whose banner comes early in the output, if one does.
fn tileset_for(output: &[u8], mut preview: Terminal, display: &Display) -> Bundled {
    let mut tilesets = output[..output.len().min(BANNER_SEARCH_BYTES)].chunks(256).map(|output| {
        preview.feed(output);
        display.tileset(&preview)
    });
    tilesets.find(|&it| it != Bundled::Text).unwrap_or(Bundled::Text)
}

impl Recorded for Playback {
    fn transport(&mut self) -> &mut Transport {
        &mut self.transport
    }

    fn text(&mut self) -> String {
        self.playhead.seek(self.transport.frames_shown(), usize::MAX);
        self.playhead.terminal.snapshot().grid.to_text()
    }
}

impl App for Playback {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let terminal = &mut self.playhead.terminal;
        terminal.palette = view.palette;
        let bar = self.transport.size(Size::default(), screen.cells());
        self.display.paint(&*terminal, screen, screen.bounds().split_bottom(bar.height).1, view);
        self.transport.paint(screen, &view.palette);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        if let Some(warning) = self.warning.take().filter(|_| context.view().is_interactive) {
            context.notice_for(warning, WARNING_TIME);
        }
        match *event {
            _ if self.transport.event(event, context) => {}
            Event::Key(press) if is_chord(press, 'c') => {
                self.display.copy(&self.playhead.terminal, context)
            }
            Event::Mouse(mouse) => self.display.mouse(self.display.locate(mouse)),
            _ => {}
        }
        let stride = if !context.view().is_interactive { usize::MAX } else { SEEK_STEP_BYTES };
        self.is_behind = !self.playhead.seek(self.transport.frames_shown(), stride);
        let shown = self.transport.frames_shown();
        if shown < std::mem::replace(&mut self.frames_painted, shown) {
            self.display.forget();
        }
        if self.display.choose_layout(&self.playhead.terminal, context.view()) {
            context.request_room();
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        let terminal = &self.playhead.terminal;
        self.transport.size(self.display.size(terminal, terminal.size(), cells), cells)
    }

    fn fit(&self) -> Fit {
        self.display.fit()
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.transport.tick_interval(self.is_behind)
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        [&transport::HELP[..], &display::HELP].concat()
    }
}
