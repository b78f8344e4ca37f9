//! The loop that joins a runner to the terminal.

use std::collections::HashSet;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::display::{CHARACTER, Display, window_size};
use super::error::TtyError;
use super::modes::{Modes, check_terminal, is_connected, set_typing};
use super::reader::{Message, Reader};
use crate::app::{App, Input, Key, KeyPress, Modifiers, PlatformCommand, Runner, Waker};
use crate::driver::native_platform;
use crate::driver::signals::Signals;
use crate::shell::{self, Command, Options, Setting, StartError};

/// The settings that change anything in a terminal.
const SETTINGS: [Setting; 4] =
    [Setting::Palette, Setting::Accents, Setting::Scrolling, Setting::Layout];
/// A hang-up does not always bring a signal, so the terminal is looked at this often.
const MAX_SLEEP: Duration = Duration::from_secs(1);
/// A flood of input holds up a frame for no more than this many messages.
const MAX_BATCH: usize = 256;

/// Plays an app in the terminal that started the program, until it quits or Ctrl+C is pressed.
///
/// Cells show their glyphs, in as many colours as the terminal has. The player gets those of the
/// options' keys and settings that mean something here. Saves and settings are those of a window.
///
/// At a signal, a hang-up or an error too, the app is asked to [save](App::save) and gets its
/// [`Event::Close`](crate::app::Event::Close). The terminal is restored then, and at a panic.
///
/// ```no_run
/// use runegrid::{Color, Options, Pen, Screen};
///
/// let mut game = |screen: &mut Screen| _ = screen.grid().print((0, 0), "@", Pen::map(Color::WHITE));
/// runegrid::run_tty(&mut game, Options::new("My Game"))?;
/// # Ok::<(), runegrid::TtyError>(())
/// ```
pub fn run_tty(app: &mut dyn App, options: Options) -> Result<(), TtyError> {
    check_terminal()?;
    let (sender, messages) = mpsc::channel();
    let wake = {
        let sender = sender.clone();
        move || sender.send(Message::Wake).unwrap_or_default()
    };
    let (platform, report) =
        (native_platform(&options, Waker::new(wake.clone()), true), options.report);
    let mut tty = Tty {
        signals: Signals::listen(wake),
        runner: shell::start(app, for_terminal(options), platform).map_err(StartError::from)?,
        display: Display::new(),
        started: Instant::now(),
        is_typing: false,
        pressed: HashSet::new(),
        reports: Vec::new(),
    };
    let ran = tty.run(sender, &messages);
    tty.reports.iter().for_each(|error| report(error));
    ran
}

/// Leaves out the keys and settings that only a window has a use for.
fn for_terminal(mut options: Options) -> Options {
    options.settings.retain(|setting| SETTINGS.contains(setting));
    options.bindings.retain(|(_, command)| {
        matches!(command, Command::Help | Command::Next(_) | Command::Settings | Command::Prompt)
    });
    options.without_drops()
}

struct Tty<A> {
    runner: Runner<A>,
    display: Display,
    signals: Signals,
    started: Instant,
    /// Whether the terminal has been told that the app takes text.
    is_typing: bool,
    /// The keys that may be down.
    pressed: HashSet<Key>,
    /// Errors for standard error, which wait until the terminal has been restored.
    reports: Vec<String>,
}

impl<A: App> Tty<A> {
    fn run(
        &mut self,
        sender: Sender<Message>,
        messages: &Receiver<Message>,
    ) -> Result<(), TtyError> {
        // The reader comes first, so that it is dropped while the terminal is still raw.
        let terminal = Modes::set().and_then(|modes| Ok((Reader::spawn(sender)?, modes)));
        let (played, terminal) = match terminal {
            Ok(terminal) => (self.play(messages), Some(terminal)),
            Err(error) => (Err(TtyError::Io(error)), None),
        };
        // The save comes before the terminal is restored, which a stalled connection can hold up.
        let saved = self.runner.close().map_err(TtyError::Unsaved);
        drop(terminal);
        for command in self.runner.take_commands() {
            if let PlatformCommand::Report(error) = command {
                self.reports.push(error);
            }
        }
        match played {
            // A hang-up is an ordinary end, however it was noticed.
            Err(TtyError::Io(_)) if !is_connected() => saved,
            played => saved.and(played),
        }
    }

    fn play(&mut self, messages: &Receiver<Message>) -> Result<(), TtyError> {
        self.runner.input(Input::Tty(CHARACTER));
        let mut last_size = None;
        while is_connected() && !self.signals.has_received() {
            // crossterm can miss a resize that comes at the start, or together with a key.
            let size = window_size();
            if last_size != Some(size) {
                last_size = Some(size);
                self.runner.input(Input::Resize(size));
            }
            self.advance()?;
            if self.runner.has_quit() {
                break;
            }
            self.show().map_err(TtyError::Io)?;

            let deadline = self.runner.deadline().unwrap_or(Duration::MAX);
            let sleep = deadline.saturating_sub(self.started.elapsed()).min(MAX_SLEEP);
            let Ok(first) = messages.recv_timeout(sleep) else { continue };
            self.advance()?;
            for message in [first].into_iter().chain(messages.try_iter().take(MAX_BATCH)) {
                match message {
                    Message::Input(input) => self.input(input),
                    // A terminal that shrinks and grows again has lost what it cut off.
                    Message::Resized => self.display.invalidate(),
                    Message::Wake => {}
                    Message::Failed(error) => return Err(TtyError::Io(error)),
                }
            }
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<(), StartError> {
        Ok(self.runner.advance(self.started.elapsed())?)
    }

    fn input(&mut self, mut input: Input) {
        let is_ctrl = |press: KeyPress, letter| {
            (press.key, press.modifiers) == (Key::Char(letter), Modifiers::CTRL)
        };
        match input {
            Input::Key(press) | Input::KeyDown(press)
                if is_ctrl(press, 'c') && !self.runner.app().claims(press) =>
            {
                input = Input::CloseRequest;
            }
            Input::Key(press) | Input::KeyDown(press) if is_ctrl(press, 'l') => {
                self.display.invalidate();
                input = Input::Key(press);
            }
            Input::KeyDown(press) if self.is_typing => input = Input::Key(press),
            Input::KeyDown(ref mut press) => {
                self.pressed.insert(press.physical);
                // Windows reports a repeat as another press.
                press.is_repeat |= self.runner.context().is_held(press.physical);
            }
            _ => {}
        }
        self.runner.input(input);
    }

    fn set_typing(&mut self, is_typing: bool) -> io::Result<()> {
        if self.is_typing == is_typing {
            return Ok(());
        }
        self.is_typing = is_typing;
        // The releases of keys that are down now will not be reported.
        self.pressed.drain().for_each(|key| self.runner.input(Input::KeyUp(key)));
        set_typing(is_typing)
    }

    fn show(&mut self) -> io::Result<()> {
        for command in self.runner.take_commands() {
            match command {
                PlatformCommand::Title(title) => self.display.set_title(&title)?,
                PlatformCommand::TextInput(caret) if cfg!(unix) => {
                    self.set_typing(caret.is_some())?
                }
                PlatformCommand::Report(error) => self.reports.push(error),
                _ => {}
            }
        }
        let palette = self.runner.context().view().palette;
        self.display.draw(self.runner.frame().0, palette)
    }
}
