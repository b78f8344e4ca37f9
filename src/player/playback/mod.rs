//! `runegrid view` of a ttyrec: a recorded game, in tiles and with accents.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result};
use runegrid::{
    App, Bundled, CellSizes, Context, Event, Screen, Size, Terminal, Ttyrec, View, read_file,
};

use crate::host::TerminalArgs;
use crate::host::display::{self, Display, is_chord};
use crate::transport::{self, Transport};

const MAX_FILE_MIB: u64 = 512;
/// A long seek takes this much output at a time, so that the window goes on answering.
const STRIDE: usize = 1 << 20;
/// A game's banner is looked for in this much output.
const OPENING: usize = 1 << 16;

pub struct Playback {
    name: String,
    ttyrec: Ttyrec,
    display: Display,
    terminal: Terminal,
    /// The frames that the terminal has had whole, and the bytes of the next.
    fed: (usize, usize),
    transport: Transport,
    tileset: Bundled,
}

impl Playback {
    pub fn open(path: &Path, args: &TerminalArgs) -> Result<Self> {
        let ttyrec = read_file(path, MAX_FILE_MIB)
            .map_err(anyhow::Error::from)
            .and_then(|bytes| Ok(Ttyrec::new(bytes)?));
        let ttyrec = ttyrec.with_context(|| path.display().to_string())?;
        let display = Display::new(args, None)?;
        let frames = (0..).map_while(|index| ttyrec.frame(index));
        let outputs = frames.clone().flat_map(|(_, output)| output);
        let opening: Vec<u8> = outputs.copied().take(OPENING).collect();
        let mut preview = display.terminal();
        let mut tilesets = opening.chunks(256).map(|output| {
            preview.feed(output);
            display.tileset(&preview)
        });
        Ok(Self {
            name: path.file_name().unwrap_or_default().display().to_string(),
            tileset: tilesets.find(|&it| it != Bundled::Text).unwrap_or(Bundled::Text),
            terminal: display.terminal(),
            transport: Transport::new(frames.map(|(stamp, _)| stamp)),
            ttyrec,
            display,
            fed: (0, 0),
        })
    }

    /// The tileset that suits, where the player names none.
    pub fn tileset(&self) -> Bundled {
        self.tileset
    }

    /// Feeds at most `stride` bytes. A terminal cannot be rewound, so going back starts over.
    fn catch_up(&mut self, mut stride: usize) {
        let wanted = self.transport.frames_shown();
        if self.fed > (wanted, 0) {
            (self.terminal, self.fed) = (self.display.terminal(), (0, 0));
        }
        while let (frame, done) = self.fed
            && frame < wanted
            && stride > 0
        {
            let rest = self.ttyrec.frame(frame).map_or(&[][..], |(_, output)| &output[done..]);
            let length = rest.len().min(stride);
            self.terminal.feed(&rest[..length]);
            self.fed = if length < rest.len() { (frame, done + length) } else { (frame + 1, 0) };
            stride -= length;
        }
    }
}

impl App for Playback {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.terminal.palette = view.palette;
        self.display.paint(&self.display.picture(&self.terminal), screen, view);
        self.transport.paint(screen, &view.palette);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match *event {
            _ if self.transport.event(event, context) => {}
            Event::Key(press) if is_chord(press, 'c') => self.display.copy(&self.terminal, context),
            Event::Mouse(mouse) => self.display.mouse(mouse),
            _ => {}
        }
        self.catch_up(if context.view().is_headless { usize::MAX } else { STRIDE });
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.transport.size(self.display.size().times(cells.map), cells)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.transport.tick_interval(self.fed.0 < self.transport.frames_shown())
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        [&transport::HELP[..], &display::HELP].concat()
    }
}
