//! Running an app with no window and no GPU.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::{Options, Stage, StartError};
use crate::app::{App, Event, ScriptError, View};
use crate::grid::Screen;
use crate::tileset::Look;

/// After its keys, an app that other threads wake has this long to fall quiet, for this long.
const LONGEST_SETTLING: Duration = Duration::from_secs(5);
const QUIET: Duration = Duration::from_millis(300);

/// An app that runs with no window: for tests, and for pictures. Dropping this closes the app.
///
/// Waiting takes no time, unless the app holds a [`Waker`](crate::Waker). Then time is real, and
/// after any keys the app runs on until it has been quiet for 300 ms, or 5 s at most.
///
/// ```
/// use runegrid::{Color, Headless, Mode, Options, Pen, Screen};
///
/// let mut game = |screen: &mut Screen| _ = screen.grid().print((0, 0), "@", Pen::map(Color::WHITE));
/// let mut run = Headless::start(&mut game, Options::default())?;
/// run.keys("<F2>")?;
/// assert_eq!(run.text().trim(), "@");
/// assert_eq!(run.frame().1.mode, Mode::Font);
/// # Ok::<(), runegrid::StartError>(())
/// ```
pub struct Headless<'a> {
    stage: Stage<'a>,
    wake_ups: mpsc::Receiver<()>,
}

impl<'a> Headless<'a> {
    /// Starts an app, and plays it the options' [keys](Options::keys).
    pub fn start(app: &'a mut dyn App, mut options: Options) -> Result<Self, StartError> {
        options.view.is_headless = true;
        let (wake, wake_ups) = mpsc::channel();
        let stage = Stage::new(app, options, move || wake.send(()).unwrap_or_default())?;
        let mut run = Self { stage, wake_ups };
        run.play()?;
        Ok(run)
    }

    /// Plays more input, written as a [`KeyScript`](crate::KeyScript).
    pub fn keys(&mut self, keys: &str) -> Result<(), ScriptError> {
        self.stage.clock.load_script(keys.parse()?);
        self.play()
    }

    /// Gives the app an event, past the window's own keys.
    pub fn send(&mut self, event: &Event) {
        self.stage.send(event);
    }

    /// The screen as rows of text.
    pub fn text(&mut self) -> String {
        self.frame().0.flatten().to_text()
    }

    /// The screen and its look, to draw [`Offscreen`](crate::Offscreen).
    pub fn frame(&mut self) -> (&Screen, &Look) {
        self.stage.frame()
    }

    /// The choices that the app paints by.
    pub fn view(&self) -> &View {
        &self.stage.context.view
    }

    /// Whether the app has quit.
    pub fn has_quit(&self) -> bool {
        self.stage.has_quit()
    }

    fn play(&mut self) -> Result<(), ScriptError> {
        let stage = &mut self.stage;
        let mut now = stage.clock.now();
        let (mut last_busy, mut keys_spent) = (now, now);
        loop {
            let was_playing = stage.clock.is_playing();
            stage.advance(now)?;
            let is_live = stage.context.waker.is_expected();
            let mut deadline = stage.deadline().unwrap_or(Duration::MAX);
            if !stage.clock.is_playing() {
                if was_playing {
                    (last_busy, keys_spent) = (now, now);
                }
                let settled = Duration::min(last_busy + QUIET, keys_spent + LONGEST_SETTLING);
                if !is_live || stage.has_quit() || now >= settled {
                    return Ok(());
                }
                deadline = deadline.min(settled);
            }
            if is_live && !stage.has_quit() {
                let started = Instant::now();
                let was_woken = self.wake_ups.recv_timeout(deadline.saturating_sub(now)).is_ok();
                now += started.elapsed();
                last_busy = if was_woken { now } else { last_busy };
            } else {
                now = deadline;
            }
        }
    }
}

impl Drop for Headless<'_> {
    fn drop(&mut self) {
        self.stage.close();
    }
}

/// Runs an app [`Headless`] through the options' keys, and returns its last frame.
pub fn run_headless(app: &mut dyn App, options: Options) -> Result<(Screen, Look), StartError> {
    let mut run = Headless::start(app, options)?;
    let (screen, look) = run.frame();
    Ok((screen.clone(), look.clone()))
}
