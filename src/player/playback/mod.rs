//! `runegrid view` of a ttyrec: a recorded game, in tiles and with accents.

mod bar;
mod reel;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result};
use runegrid::{
    App, Bundled, Button, CellSizes, Context, Event, Key, KeyPress, MouseAction, Point, Rect,
    Screen, Size, Terminal, View,
};

use self::bar::Bar;
use self::reel::Reel;
use crate::host::TerminalArgs;
use crate::host::display::{self, Display, is_chord};

const TICK: Duration = Duration::from_millis(20);
/// A long seek takes this much output at a time, so that the window goes on answering.
const STRIDE: usize = 1 << 20;
/// A game's banner is looked for in this much output.
const OPENING: usize = 1 << 16;

pub struct Playback {
    name: String,
    reel: Reel,
    display: Display,
    terminal: Terminal,
    /// The frames that the terminal has had whole, and the bytes of the next.
    fed: (usize, usize),
    /// The frames that should show.
    wanted: usize,
    now: Duration,
    speed: f64,
    is_playing: bool,
    is_headless: bool,
    tileset: Bundled,
    /// The pixels of the time line.
    line: Rect,
}

impl Playback {
    pub fn open(path: &Path, args: &TerminalArgs) -> Result<Self> {
        let reel = Reel::open(path).with_context(|| path.display().to_string())?;
        let display = Display::new(args, None)?;
        let outputs = (0..reel.frames()).flat_map(|frame| reel.output(frame));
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
            reel,
            display,
            fed: (0, 0),
            wanted: 0,
            now: Duration::ZERO,
            speed: 1.0,
            is_playing: false,
            is_headless: false,
            line: Rect::default(),
        })
    }

    /// The tileset that suits, where the player names none.
    pub fn tileset(&self) -> Bundled {
        self.tileset
    }

    fn seek(&mut self, time: Duration) {
        self.now = time.min(self.reel.length());
        self.wanted = self.reel.frames_by(self.now);
        self.is_playing &= self.wanted < self.reel.frames();
    }

    fn step(&mut self, frames: isize) {
        self.wanted = self.wanted.saturating_add_signed(frames).min(self.reel.frames());
        (self.now, self.is_playing) = (self.reel.time_after(self.wanted), false);
    }

    /// A terminal cannot be rewound, so going back starts over.
    fn catch_up(&mut self) {
        if self.fed > (self.wanted, 0) {
            (self.terminal, self.fed) = (self.display.terminal(), (0, 0));
        }
        let mut stride = if self.is_headless { usize::MAX } else { STRIDE };
        while self.fed.0 < self.wanted && stride > 0 {
            let (frame, done) = self.fed;
            let rest = &self.reel.output(frame)[done..];
            let length = rest.len().min(stride);
            self.terminal.feed(&rest[..length]);
            self.fed = if length < rest.len() { (frame, done + length) } else { (frame + 1, 0) };
            stride -= length;
        }
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) {
        let seconds = Duration::from_secs;
        match press.key {
            _ if is_chord(press, 'c') => self.display.copy(&self.terminal, context),
            Key::Char(' ' | 'p') => {
                if self.wanted == self.reel.frames() {
                    self.seek(Duration::ZERO);
                }
                self.is_playing ^= true;
            }
            Key::Char('+' | '=') | Key::Up => self.speed = (self.speed * 2.0).min(64.0),
            Key::Char('-') | Key::Down => self.speed = (self.speed / 2.0).max(0.125),
            Key::Char('.') => self.step(1),
            Key::Char(',') => self.step(-1),
            Key::Right => self.seek(self.now + seconds(5)),
            Key::Left => self.seek(self.now.saturating_sub(seconds(5))),
            Key::PageDown => self.seek(self.now + seconds(60)),
            Key::PageUp => self.seek(self.now.saturating_sub(seconds(60))),
            Key::Home => self.seek(Duration::ZERO),
            Key::End => self.seek(Duration::MAX),
            Key::Escape | Key::Char('q') => context.quit(),
            _ => {}
        }
    }

    fn seek_to_pixel(&mut self, pixel: Point) {
        let part = f64::from(pixel.x - self.line.x) / f64::from(self.line.width);
        self.seek(self.reel.length().mul_f64(part));
    }
}

impl App for Playback {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.terminal.palette = view.palette;
        self.display.paint(&self.display.picture(&self.terminal), screen, view);
        if !self.is_headless {
            let top = self.display.size().times(screen.cells().map).height as i32;
            let area = Rect::new(0, top, screen.size().width, screen.cells().text.height);
            let layer = screen.text_layer(area);
            let Self { is_playing, speed, now, .. } = *self;
            let bar = Bar { is_playing, speed, now, length: self.reel.length() };
            self.line = layer.lattice.pixels(bar.paint(&mut layer.grid, &view.palette));
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Start => {
                (self.is_headless, self.is_playing) = (context.view().is_headless, true);
                self.seek(if self.is_headless { Duration::MAX } else { Duration::ZERO });
            }
            Event::Tick if self.is_playing => self.seek(self.now + TICK.mul_f64(self.speed)),
            Event::Key(press) => self.key(*press, context),
            Event::Mouse(mouse) => match mouse.action {
                MouseAction::Press(Button::Left) if self.line.contains(mouse.pixel) => {
                    self.seek_to_pixel(mouse.pixel);
                }
                _ => self.display.mouse(*mouse),
            },
            _ => {}
        }
        self.catch_up();
    }

    fn size(&self, cells: CellSizes) -> Size {
        let Size { width, height } = self.display.size().times(cells.map);
        Size::new(width, height + if self.is_headless { 0 } else { cells.text.height })
    }

    fn tick_interval(&self) -> Option<Duration> {
        (self.is_playing || self.fed.0 < self.wanted).then_some(TICK)
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        let own = [
            ("Space", "pause or play"),
            ("+ -", "faster, slower"),
            (", .", "a frame back or on"),
            ("Left Right", "5 seconds back or on"),
            ("PgUp PgDn", "a minute back or on"),
            ("Home End, click", "seek"),
            ("q, Esc", "quit"),
        ];
        [&own[..], &display::HELP].concat()
    }
}
