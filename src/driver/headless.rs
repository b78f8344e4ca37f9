//! Running an app with no window and no GPU.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::native::native_platform;
use crate::app::{
    App, Appearance, Context, Event, Input, PlatformCommand, Runner, ScriptError, View, Waker,
};
use crate::grid::{Screen, Size};
use crate::shell::{self, Options, Shell, StartError};
use crate::tileset::Look;

/// After its keys, an app that other threads wake runs on until it has been quiet for this long.
const QUIET_TIME: Duration = Duration::from_millis(300);
/// It never runs on for longer than this.
const MAX_SETTLING_TIME: Duration = Duration::from_secs(5);

/// An app that runs with no window: for tests, and for pictures. Dropping this closes the app.
///
/// Waiting takes no time, unless the app holds a [`Waker`]. Then time is real, and after any keys
/// the app runs on until it has been quiet for 300 ms, or 5 s at most.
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
pub struct Headless<'a, A: App> {
    runner: Runner<Shell<Borrowed<'a, A>>>,
    wake_ups: mpsc::Receiver<()>,
    report: fn(&str),
}

struct Borrowed<'a, A>(&'a mut A);

impl<A: App> App for Borrowed<'_, A> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.0.paint(screen, view);
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.0)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut *self.0)
    }
}

impl<'a, A: App> Headless<'a, A> {
    /// Starts an app, and plays it the options' [keys](Options::keys).
    pub fn start(app: &'a mut A, options: Options) -> Result<Self, StartError> {
        let (sender, wake_ups) = mpsc::channel();
        let waker = Waker::new(move || sender.send(()).unwrap_or_default());
        let (platform, report) = (native_platform(&options, waker, false), options.report);
        let window_size = options.window_size;
        let mut run =
            Self { runner: shell::start(Borrowed(app), options, platform)?, wake_ups, report };
        window_size.into_iter().for_each(|size| run.resize(size));
        run.play()?;
        Ok(run)
    }

    /// The app, to look at.
    pub fn app(&self) -> &A {
        self.runner.app().app().0
    }

    /// The app, to change.
    pub fn app_mut(&mut self) -> &mut A {
        self.runner.app_mut().app_mut().0
    }

    /// Plays more input, written as a [`KeyScript`](crate::app::KeyScript).
    pub fn keys(&mut self, keys: &str) -> Result<(), ScriptError> {
        self.runner.play(keys.parse()?);
        self.play()
    }

    /// Gives the app an event as it is.
    pub fn send(&mut self, event: &Event) {
        self.runner.send(event);
    }

    /// Gives the run input as a window would.
    pub fn input(&mut self, input: Input) {
        self.runner.input(input);
    }

    /// From now on, lays the screen out as a window of this many pixels would.
    pub fn resize(&mut self, window: Size) {
        self.input(Input::Resize(window));
    }

    /// Changes the looks.
    pub fn change_appearance(&mut self, change: impl FnOnce(&mut Appearance)) {
        self.runner.change_appearance(change);
    }

    /// The screen as rows of text.
    pub fn text(&mut self) -> String {
        self.frame().0.flatten().to_text()
    }

    /// The screen and its look, for `Offscreen` to draw.
    pub fn frame(&mut self) -> (&Screen, &Look) {
        self.runner.frame()
    }

    /// What the app sees of the run.
    pub fn context(&self) -> &Context {
        self.runner.context()
    }

    /// The choices that the app paints by.
    pub fn view(&self) -> &View {
        self.context().view()
    }

    /// Whether the app has quit.
    pub fn has_quit(&self) -> bool {
        self.runner.has_quit()
    }

    fn play(&mut self) -> Result<(), ScriptError> {
        let mut now = self.context().time();
        let (mut last_wake, mut script_end) = (now, now);
        loop {
            let was_playing = self.runner.is_playing();
            let advanced = self.runner.advance(now);
            self.execute_commands();
            advanced?;
            let is_live = self.runner.expects_wake() && !self.has_quit();
            let mut deadline = self.runner.deadline().unwrap_or(Duration::MAX);
            if !self.runner.is_playing() {
                if was_playing {
                    (last_wake, script_end) = (now, now);
                }
                let settled = Duration::min(last_wake + QUIET_TIME, script_end + MAX_SETTLING_TIME);
                if !is_live || now >= settled {
                    return Ok(());
                }
                deadline = deadline.min(settled);
            }
            if is_live {
                let started = Instant::now();
                let was_woken = self.wake_ups.recv_timeout(deadline.saturating_sub(now)).is_ok();
                now += started.elapsed();
                last_wake = if was_woken { now } else { last_wake };
            } else {
                now = deadline;
            }
        }
    }

    fn execute_commands(&mut self) {
        for command in self.runner.take_commands() {
            if let PlatformCommand::Report(error) = command {
                (self.report)(&error);
            }
        }
    }
}

impl<A: App> Drop for Headless<'_, A> {
    fn drop(&mut self) {
        if let Err(error) = self.runner.close() {
            (self.report)(&error.to_string());
        }
        self.execute_commands();
    }
}

/// Runs an app [`Headless`] through the options' keys, and returns its last frame.
pub fn run_headless(mut app: &mut dyn App, options: Options) -> Result<(Screen, Look), StartError> {
    let mut run = Headless::start(&mut app, options)?;
    let (screen, look) = run.frame();
    Ok((screen.clone(), look.clone()))
}
