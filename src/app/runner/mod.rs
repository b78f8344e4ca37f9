//! Running an app, with no I/O, thread or clock of its own.

mod autosave;
mod frame;
mod layout;
mod playback;
mod ticker;

use std::sync::Arc;
use std::time::Duration;

use self::autosave::Autosave;
use self::frame::Frame;
use self::layout::Layout;
use self::playback::Playback;
use self::ticker::Ticker;
use super::app_trait::{App, SaveError};
use super::appearance::Appearance;
use super::context::Context;
use super::event::Event;
use super::key::{Key, KeyPress};
use super::mouse::{Mouse, MouseAction};
use super::platform::{Input, PlatformCommand};
use super::script::{KeyScript, ScriptError, Step};
use super::storage::{MemoryStorage, Storage};
use super::waker::Waker;
use crate::grid::{Point, Rect, Screen, Size};
use crate::tileset::Look;

/// What a runner starts with.
pub struct Setup {
    /// The looks.
    pub appearance: Appearance,
    /// How other threads tell the driver to [advance](Runner::advance).
    pub waker: Waker,
    /// Where the app keeps its saves.
    pub storage: Arc<dyn Storage>,
    /// Whether a player is watching.
    pub is_interactive: bool,
    /// The size of the window, if that is known before the app starts.
    pub window: Option<Size>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            appearance: Appearance::default(),
            waker: Waker::new(|| {}),
            storage: Arc::new(MemoryStorage::default()),
            is_interactive: false,
            window: None,
        }
    }
}

/// Owns an app, and turns a driver's input into its events and its painting into frames.
///
/// A driver is a loop. It gives the runner [input](Self::input) and [the time](Self::advance),
/// carries out its [commands](Self::take_commands), draws [the frame](Self::frame) if
/// [one is needed](Self::needs_frame), and sleeps until [the deadline](Self::deadline) or more input.
///
/// ```
/// use std::time::Duration;
///
/// use runegrid::app::{Input, Runner, Setup};
/// use runegrid::{Color, Pen, Screen, Size};
///
/// let game = |screen: &mut Screen| _ = screen.grid().print((0, 0), "@", Pen::map(Color::WHITE));
/// let mut runner = Runner::new(game, Setup::default());
/// runner.input(Input::Resize(Size::new(1280, 400)));
/// runner.advance(Duration::ZERO)?;
/// assert!(runner.needs_frame() && runner.frame().0.flatten().shows("@"));
/// assert_eq!(runner.deadline(), None);
/// runner.close()?;
/// # Ok::<(), runegrid::SaveError>(())
/// ```
pub struct Runner<A> {
    app: A,
    context: Context,
    layout: Layout,
    frame: Frame,
    ticker: Ticker,
    playback: Playback,
    autosave: Autosave,
    /// Whether anything has happened since the frame was painted.
    needs_frame: bool,
    /// This stays set if the app panics, so that its half-changed state is not saved.
    is_in_app: bool,
    is_closed: bool,
    /// The version of the appearance that the frame and the layout follow.
    applied_appearance: Option<u64>,
    /// What the driver was last told.
    title: Option<String>,
    caret: Option<Rect>,
}

impl<A: App> Runner<A> {
    /// Starts an app, which gets [`Event::Start`].
    pub fn new(app: A, setup: Setup) -> Self {
        let mut context = Context::new(setup.appearance, setup.waker, setup.storage);
        context.view.is_interactive = setup.is_interactive;
        let mut runner = Self {
            app,
            frame: Frame::new(context.cells()),
            context,
            layout: Layout::default(),
            ticker: Ticker::default(),
            playback: Playback::new(KeyScript::default()),
            autosave: Autosave::default(),
            needs_frame: true,
            is_in_app: false,
            is_closed: false,
            applied_appearance: None,
            title: None,
            caret: None,
        };
        runner.layout.window = setup.window;
        runner.update_layout();
        runner.send(&Event::Start);
        runner
    }

    /// The app.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// The app, to change. The next frame is painted anew.
    pub fn app_mut(&mut self) -> &mut A {
        self.needs_frame = true;
        &mut self.app
    }

    /// What the app sees of the run.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Changes the looks from outside the app.
    pub fn change_appearance(&mut self, change: impl FnOnce(&mut Appearance)) {
        self.context.change_appearance(change);
        self.follow_up();
    }

    /// Takes input from the driver. Call [`advance`](Self::advance) first, so that the app sees the
    /// right time.
    pub fn input(&mut self, input: Input) {
        self.needs_frame = true;
        match input {
            Input::KeyDown(press) => self.key(press, true),
            Input::Key(press) => self.key(press, false),
            Input::KeyUp(physical) => self.release(physical),
            Input::Modifiers(modifiers) => self.context.modifiers = modifiers,
            Input::Text(text) if self.app.takes_text() => self.send(&Event::Text(text)),
            Input::Text(text) => text.chars().for_each(|it| self.key(Key::Char(it).into(), false)),
            Input::Preedit(text) => self.frame.preedit = text,
            Input::Paste(text) => self.send(&Event::Paste(text)),
            Input::Mouse(action, pixel) => {
                let canvas = self.frame().0.size();
                self.mouse(action, self.layout.to_screen(pixel, canvas));
            }
            Input::Focus(has_focus) => self.focus(has_focus),
            Input::Resize(size) => self.layout.window = Some(size),
            Input::Monitor(monitor) => self.layout.monitor = Some(monitor),
            Input::Tty(character) => {
                self.layout.character = Some(character);
                self.context.view.is_tty = true;
            }
            Input::FullScreen(is_full_screen) => {
                self.context.is_full_screen = is_full_screen;
                self.applied_appearance = None;
            }
            Input::File(event) => self.send(&Event::File(event)),
            Input::CloseRequest => self.context.request_close(),
            Input::Notice(text) => self.context.notice(text),
            Input::Error(text) => self.context.report_error(text),
        }
        self.follow_up();
    }

    /// Gives the app an event as it is.
    pub fn send(&mut self, event: &Event) {
        if self.has_quit() {
            return;
        }
        self.autosave.note(event, self.context.time());
        self.deliver(event);
        if self.context.has_quit() && !self.autosave.allows_quit(&mut self.app, &mut self.context) {
            self.context.cancel_quit();
        }
        self.follow_up();
    }

    /// Starts to play a script, in place of any other. Its steps are taken as time advances.
    pub fn play(&mut self, script: KeyScript) {
        self.playback = Playback::new(script);
    }

    /// Does all that has come due by `now`, which counts from the start of the run.
    pub fn advance(&mut self, now: Duration) -> Result<(), ScriptError> {
        self.context.view.time = now;
        if self.context.waker.take() {
            self.send(&Event::Wake);
        }
        if self.autosave.due.is_some_and(|due| due <= now) {
            self.save();
        }
        if self.context.notice.as_ref().is_some_and(|notice| notice.until <= now) {
            self.context.clear_notice();
            self.needs_frame = true;
        }
        self.tick();
        self.play_due_steps()?;
        // The script may have set the app going.
        self.tick();
        Ok(())
    }

    /// When to advance again, if nothing happens sooner.
    pub fn deadline(&self) -> Option<Duration> {
        let notice = self.context.notice.as_ref().map(|notice| notice.until);
        let deadlines =
            [notice, self.autosave.due, self.ticker.deadline(), self.playback.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Whether anything has happened since the last [frame](Self::frame).
    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    /// The frame to draw, painted anew if anything has happened.
    pub fn frame(&mut self) -> (&Screen, &Look) {
        if self.needs_frame {
            self.needs_frame = false;
            let plan = self.layout.plan(&self.app, &self.frame.look);
            let overlay_cell = self.layout.overlay_cell(&self.frame.look);
            self.is_in_app = true;
            self.frame.paint(&mut self.app, &self.context, &plan, overlay_cell);
            self.is_in_app = false;
        }
        (&self.frame.screen, &self.frame.look)
    }

    /// What the driver is to do, and has not been told yet.
    pub fn take_commands(&mut self) -> Vec<PlatformCommand> {
        let mut commands = std::mem::take(&mut self.context.commands);
        let title = self.app.title();
        if self.title.as_ref() != Some(&title) {
            self.title = Some(title.clone());
            commands.push(PlatformCommand::Title(title));
        }
        let caret = self.app.takes_text().then(|| self.frame.screen.cursor().unwrap_or_default());
        if self.caret != caret {
            self.caret = caret;
            commands.push(PlatformCommand::TextInput(caret));
        }
        commands
    }

    /// The size that a new window should have on [the monitor](Input::Monitor).
    pub fn preferred_window_size(&self) -> Size {
        self.layout.preferred_window(&self.app, &self.frame.look)
    }

    /// Whether a script has steps left.
    pub fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    /// Whether another thread has woken the app, or still can.
    pub fn expects_wake(&self) -> bool {
        self.context.waker.is_expected()
    }

    /// Whether the app has ended, so that the driver should [close](Self::close) it.
    pub fn has_quit(&self) -> bool {
        self.context.has_quit() || self.is_closed
    }

    /// Has the app save now, as when the system may end it with no warning. A failure is shown.
    pub fn save(&mut self) {
        if let Err(message) = self.autosave.save(&mut self.app, &self.context) {
            self.context.report_error(message);
            self.needs_frame = true;
        }
    }

    /// Has the app save, and gives it [`Event::Close`]. Only the first call has an effect.
    pub fn close(&mut self) -> Result<(), SaveError> {
        if self.is_closed || self.is_in_app {
            return Ok(());
        }
        self.is_closed = true;
        let saved = self.autosave.save(&mut self.app, &self.context);
        self.deliver(&Event::Close);
        Ok(saved?)
    }

    fn deliver(&mut self, event: &Event) {
        self.is_in_app = true;
        self.app.event(event, &mut self.context);
        self.is_in_app = false;
        self.needs_frame = true;
    }

    /// Does what the app asked for during an event.
    fn follow_up(&mut self) {
        let requests = std::mem::take(&mut self.context.requests);
        let has_resized = self.update_layout();
        for &step in &requests.zoom_steps {
            let window = self.layout.step_zoom(step, &self.app, &self.frame.look);
            self.context.commands.extend(window.map(PlatformCommand::Resize));
            self.update_layout();
        }
        if let Some(window) = self.layout.window.filter(|_| requests.room) {
            let wanted = self.preferred_window_size().max(window);
            self.context
                .commands
                .extend((wanted != window).then_some(PlatformCommand::Resize(wanted)));
        }
        if (has_resized || !requests.zoom_steps.is_empty()) && !self.has_quit() {
            self.deliver(&Event::Resize);
            self.update_layout();
        }
        if requests.save {
            self.save();
        }
        if requests.close && !self.has_quit() {
            if self.app.may_close() && self.autosave.allows_quit(&mut self.app, &mut self.context) {
                self.context.quit();
            } else {
                // The app may have more to do about its refusal, for which it needs a context.
                self.send(&Event::Wake);
            }
        }
    }

    /// Brings the layout in line with the appearance and the window, and says whether it changed.
    fn update_layout(&mut self) -> bool {
        let context = &mut self.context;
        let version = Some(context.appearance_version());
        let is_restyled = self.applied_appearance != version;
        if is_restyled {
            self.applied_appearance = version;
            let old_tile = self.frame.look.map.tile_size();
            self.frame.use_appearance(context.appearance(), context.is_full_screen);
            self.layout.use_appearance(context.appearance(), context.is_full_screen);
            self.layout.keep_cell_size(old_tile, self.frame.look.map.tile_size());
        }
        let plan = self.layout.plan(&self.app, &self.frame.look);
        let has_changed = (context.screen_size(), context.cells()) != (plan.picture, plan.cells);
        context.set_screen(plan.picture, plan.cells);
        // An app may ask for another size under the new appearance.
        has_changed || is_restyled
    }

    fn key(&mut self, press: KeyPress, stays_down: bool) {
        match press.text() {
            Some(character) if self.app.takes_text() => self.send(&Event::Text(character.into())),
            _ if press.is_paste() && self.app.takes_text() => self.context.paste(),
            _ => {
                if stays_down && !self.context.is_held(press.physical) {
                    self.context.held_keys.push(press);
                }
                self.send(&Event::Key(press));
            }
        }
    }

    fn release(&mut self, physical: Key) {
        if let Some(&press) = self.context.held_keys.iter().find(|it| it.physical == physical) {
            self.context.consume_key(press);
            self.send(&Event::KeyRelease(press));
        }
    }

    fn focus(&mut self, has_focus: bool) {
        // The releases of keys that are down now will go to another window.
        for press in self.context.held_keys.clone().into_iter().filter(|_| !has_focus) {
            self.release(press.physical);
        }
        self.send(&Event::Focus(has_focus));
    }

    /// The mouse did something at a pixel of the frame, which must be up to date.
    fn mouse(&mut self, action: MouseAction, pixel: Point) {
        self.send(&Event::Mouse(Mouse {
            action,
            cell: self.frame.bottom_lattice().cell_at(pixel),
            pixel: pixel - self.frame.origin,
            hit: self.frame.screen.pick(pixel).filter(|_| action != MouseAction::Leave),
            modifiers: self.context.modifiers,
        }));
    }

    fn tick(&mut self) {
        let now = self.context.time();
        while self.ticker.take_tick(self.app.tick_interval(), now) {
            self.send(&Event::Tick);
        }
        let interval = self.app.is_animating().then(|| self.layout.frame_interval());
        if let Some(elapsed) = self.ticker.take_frame(interval, now) {
            self.send(&Event::Frame(elapsed));
        }
    }

    fn play_due_steps(&mut self) -> Result<(), ScriptError> {
        loop {
            let is_shown =
                self.playback.awaited_text().is_some_and(|it| shows(self.frame().0, &it));
            match self.playback.take_step(self.context.time(), is_shown)? {
                None => return Ok(()),
                Some(Step::Key(press)) => self.input(Input::Key(press)),
                Some(Step::Hold(press)) => self.input(Input::KeyDown(press)),
                Some(Step::Release(key)) => self.input(Input::KeyUp(key)),
                Some(Step::Mouse(action, cell)) => {
                    self.frame();
                    let area = self.frame.bottom_lattice().pixels(Rect::at(cell, Size::new(1, 1)));
                    self.mouse(action, area.center());
                }
                Some(Step::Wait(_) | Step::Until(_)) => {}
            }
        }
    }
}

/// Flattening can cut a line where layers with different sizes of cell overlap, so each layer that
/// is not clipped is read by itself too.
fn shows(screen: &Screen, text: &str) -> bool {
    let mut whole = screen.layers().iter().filter(|layer| layer.clip.is_none());
    whole.any(|layer| layer.grid.shows(text)) || screen.flatten().shows(text)
}
