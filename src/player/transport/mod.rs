//! Playing anything that is a series of timed frames: pause, speed, step and seek.

mod bar;

use std::time::Duration;

use runegrid::{Button, CellSizes, Context, Event, Key, MouseAction, Palette, Rect, Screen, Size};

use crate::clips::Span;

const TICK: Duration = Duration::from_millis(16);
/// Longer pauses in a recording are shortened to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

pub const HELP: [(&str, &str); 7] = [
    ("Space", "pause or play"),
    ("+ -", "faster, slower"),
    (", .", "a frame back or on"),
    ("Left Right", "5 seconds back or on"),
    ("PgUp PgDn", "a minute back or on"),
    ("Home End, click", "seek"),
    ("q, Esc", "quit"),
];

/// The playback position and its controls. In a window, playback starts at the beginning. A
/// headless run starts at the end, and has no bar.
pub struct Transport {
    /// When each frame shows, from the start.
    times: Vec<Duration>,
    frames_shown: usize,
    now: Duration,
    speed: f64,
    is_playing: bool,
    has_bar: bool,
    /// The pixels of the time line.
    line: Rect,
    marks: Span,
}

impl Transport {
    /// For frames that were recorded at these times.
    pub fn new(stamps: impl Iterator<Item = Duration>) -> Self {
        let (mut now, mut last) = (Duration::ZERO, Duration::MAX);
        let times = stamps.map(|stamp| {
            // A recorder's clock can be set back.
            now += stamp.saturating_sub(std::mem::replace(&mut last, stamp)).min(LONGEST_PAUSE);
            now
        });
        let times = times.collect();
        Self {
            times,
            frames_shown: 0,
            now: Duration::ZERO,
            speed: 1.0,
            is_playing: false,
            has_bar: false,
            line: Rect::default(),
            marks: Span::default(),
        }
    }

    /// How many frames should have been shown by now.
    pub fn frames_shown(&self) -> usize {
        self.frames_shown
    }

    pub fn frame_count(&self) -> usize {
        self.times.len()
    }

    /// When the next frame shows.
    pub fn next_time(&self) -> Option<Duration> {
        self.times.get(self.frames_shown).copied()
    }

    /// The part that the player has marked.
    pub fn marks(&self) -> Span {
        self.marks
    }

    pub fn mark_start(&mut self) {
        self.marks = Span { from: Some(self.now), to: self.marks.to.filter(|&to| to > self.now) };
    }

    pub fn mark_end(&mut self) {
        let from = self.marks.from.filter(|&from| from <= self.now);
        self.marks = Span { from, to: Some(self.now) };
    }

    /// Handles an event, and returns whether it was one of the playback controls.
    pub fn event(&mut self, event: &Event, context: &mut Context) -> bool {
        match event {
            Event::Start => {
                (self.has_bar, self.is_playing) = (context.view().is_interactive, true);
                self.seek(if self.has_bar { Duration::ZERO } else { Duration::MAX });
            }
            Event::Tick if self.is_playing => self.seek(self.now + TICK.mul_f64(self.speed)),
            Event::Key(press) if press.modifiers.is_empty() => return self.key(press.key, context),
            Event::Mouse(mouse)
                if mouse.action == MouseAction::Press(Button::Left)
                    && self.line.contains(mouse.pixel) =>
            {
                let part = f64::from(mouse.pixel.x - self.line.x) / f64::from(self.line.width);
                self.seek(self.length().mul_f64(part));
            }
            _ => return false,
        }
        true
    }

    /// `is_behind` keeps the ticks coming while a long seek catches up.
    pub fn tick_interval(&self, is_behind: bool) -> Option<Duration> {
        (self.is_playing || is_behind).then_some(TICK)
    }

    /// The size of a picture with the bar below it.
    pub fn size(&self, picture: Size, cells: CellSizes) -> Size {
        Size {
            height: picture.height + if self.has_bar { cells.text.height } else { 0 },
            ..picture
        }
    }

    /// Paints the bar along the bottom of the screen.
    pub fn paint(&mut self, screen: &mut Screen, palette: &Palette) {
        if self.has_bar {
            let (bounds, height) = (screen.bounds(), screen.cells().text.height);
            let layer =
                screen.text_layer(Rect { y: bounds.bottom() - height as i32, height, ..bounds });
            self.line = layer.lattice.pixels(self.paint_bar(&mut layer.grid, &palette.legible()));
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let seconds = Duration::from_secs;
        match key {
            Key::Char(' ' | 'p') => {
                if self.frames_shown == self.times.len() {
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
            _ => return false,
        }
        true
    }

    pub fn length(&self) -> Duration {
        self.times.last().copied().unwrap_or_default()
    }

    pub fn seek(&mut self, time: Duration) {
        self.now = time.min(self.length());
        self.frames_shown = self.times.partition_point(|&shown| shown <= self.now);
        self.is_playing &= self.frames_shown < self.times.len();
    }

    fn step(&mut self, frames: isize) {
        self.pause_at(self.frames_shown.saturating_add_signed(frames));
    }

    /// Pauses with this many frames shown.
    pub fn pause_at(&mut self, frames: usize) {
        self.frames_shown = frames.min(self.times.len());
        self.now = self.times[..self.frames_shown].last().copied().unwrap_or_default();
        self.is_playing = false;
    }
}
