//! The scene that joins the player to a running program.

use std::fs::File;
use std::io;
use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use runegrid::{
    App, Bundled, Button, CellSizes, Context, Event, Hue, Key, KeyPress, Modifiers, Mouse,
    MouseAction, News, Point, Screen, Session, Size, View,
};

use super::display::{self, Display, is_chord};
use super::program::{self, Failure};
use super::{RunArgs, keys};
use crate::naming::file_name;
use crate::replay::mention_stop;

const FLASH: Duration = Duration::from_millis(90);
const LONGEST_PASTE_MIB: usize = 1;

enum Ending {
    Success,
    Failure(Failure),
    /// The system refused it, and this is what to say.
    NeverStarted(String),
}

pub struct Host {
    name: String,
    program: String,
    arguments: Vec<String>,
    session: Session,
    display: Display,
    /// Where the ttyrec is to go, until the program starts. From then on, how it has gone.
    recording: Option<File>,
    recorded: Option<io::Result<()>>,
    ending: Option<Ending>,
    /// What the last frame had to say for the title.
    caption: String,
    is_flashing: bool,
    /// The button that the program knows to be down, and the cell that it last heard of.
    held: Option<Button>,
    reported: Option<Point>,
    /// Lines that wait to be pasted a second time.
    doubtful_paste: Option<String>,
}

impl Host {
    /// The program starts with the scene, so that a bad flag never starts a game only to hang up on it.
    pub fn new(args: &RunArgs) -> Result<Self> {
        let (command, arguments) = args.command.split_first().context("name a program to run")?;
        let display = Display::new(&args.terminal, Some(command))?;
        Ok(Self {
            name: file_name(command.as_ref()),
            program: program::find(command)?,
            arguments: arguments.to_vec(),
            session: Session::new(display.terminal()),
            display,
            recording: None,
            recorded: None,
            ending: None,
            caption: String::new(),
            is_flashing: false,
            held: None,
            reported: None,
            doubtful_paste: None,
        })
    }

    /// The tileset that suits, where the player names none.
    pub fn tileset(&self) -> Bundled {
        self.display.tileset(&self.session.terminal())
    }

    pub fn record_to(&mut self, file: Option<File>) {
        self.recording = file;
    }

    /// How the recording went, unless the program never started.
    pub fn take_recording(&mut self) -> Option<io::Result<()>> {
        self.recorded.take()
    }

    /// How the run went. A program that failed by itself gives a [`Failure`].
    pub fn outcome(&self) -> Result<()> {
        match &self.ending {
            None | Some(Ending::Success) => Ok(()),
            Some(Ending::Failure(failure)) => Err(failure.clone().into()),
            Some(Ending::NeverStarted(cause)) => bail!("{cause}"),
        }
    }

    fn start(&mut self, context: &mut Context) {
        self.session.terminal().palette = context.view().palette;
        let (recording, waker) = (self.recording.take(), context.waker());
        match self.session.start(&self.program, &self.arguments, recording, waker) {
            Ok(()) => self.recorded = Some(Ok(())),
            Err(error) => {
                self.end(Ending::NeverStarted(format!("{}: {error}", self.name)), context)
            }
        }
    }

    fn wake(&mut self, context: &mut Context) {
        self.is_flashing |= self.session.terminal().take_bell() && !context.view().is_headless;
        while let Some(news) = self.session.take_news() {
            match news {
                News::Exited(status) if status.success() => self.end(Ending::Success, context),
                News::Exited(status) => {
                    self.end(Ending::Failure(Failure { name: self.name.clone(), status }), context);
                }
                News::RecordingFailed(error) => {
                    mention_stop(&error, context);
                    self.recorded = Some(Err(error));
                }
            }
        }
    }

    fn end(&mut self, ending: Ending, context: &mut Context) {
        // A run with no window waits for more until the session has let go of its waker.
        self.session.close();
        self.ending = Some(ending);
        match self.outcome() {
            Err(failure) => context.notice(format!("{failure}. Enter closes the window.")),
            Ok(()) if context.view().is_headless => {}
            Ok(()) => context.quit(),
        }
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) {
        if is_chord(press, 'c') {
            self.display.copy(&self.session.terminal(), context);
        } else if is_chord(press, 'v')
            || (press.key, press.modifiers) == (Key::Insert, Modifiers::SHIFT)
        {
            context.paste();
        } else if self.ending.is_none() {
            let terminal = self.session.terminal();
            let picture = self.display.picture(&terminal);
            let (keys, modes) = (picture.profile.keys.as_ref(), terminal.input_modes());
            self.session.send(keys::bytes(press, keys, modes, &picture.prompt()));
            self.display.tidy();
            self.doubtful_paste = None;
        } else if matches!(press.key, Key::Enter | Key::Escape | Key::Char('q')) {
            context.quit();
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        let modes = self.session.terminal().input_modes();
        let is_confirmed = self.doubtful_paste.take().is_some_and(|before| before == text);
        if text.len() > LONGEST_PASTE_MIB << 20 {
            context.notice(format!("Not pasted: that is over {LONGEST_PASTE_MIB} MiB"));
        } else if modes.brackets_paste() || is_confirmed || !text.contains(['\r', '\n']) {
            self.session.send(modes.paste(text));
        } else {
            context.notice("That would press Enter too. Paste again to go ahead.");
            self.doubtful_paste = Some(text.to_owned());
        }
    }

    /// The program gets the mouse if it asked, unless Shift keeps it for selecting.
    fn mouse(&mut self, mut mouse: Mouse) {
        let terminal = self.session.terminal();
        let (modes, size) = (terminal.input_modes(), terminal.size());
        let is_selecting = mouse.modifiers.contains(Modifiers::SHIFT) || self.display.is_dragging();
        if !modes.wants_mouse() || self.ending.is_some() || is_selecting && self.held.is_none() {
            self.held = None;
            return self.display.mouse(mouse);
        }
        if matches!(mouse.action, MouseAction::Move | MouseAction::Leave) {
            self.display.mouse(mouse);
        }
        let is_inside = size.index_of(mouse.cell).is_some();
        mouse.cell.x = mouse.cell.x.clamp(0, size.width as i32 - 1);
        mouse.cell.y = mouse.cell.y.clamp(0, size.height as i32 - 1);
        let has_moved = self.reported.replace(mouse.cell) != Some(mouse.cell);
        match mouse.action {
            MouseAction::Press(button) if is_inside => self.held = Some(button),
            MouseAction::Release(_) if self.held.is_some() => self.held = None,
            MouseAction::Move if has_moved => {}
            MouseAction::Wheel(_) if is_inside => {}
            _ => return,
        }
        self.session.send(modes.mouse(mouse, self.held));
    }
}

impl App for Host {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let mut terminal = self.session.terminal();
        terminal.palette = view.palette;
        let picture = self.display.picture(&terminal);
        self.caption = picture.route().unwrap_or(terminal.title()).to_owned();
        drop(terminal);
        self.display.paint(&picture, screen, view);
        if self.is_flashing {
            for cell in screen.layers_mut().iter_mut().flat_map(|layer| layer.grid.cells_mut()) {
                cell.bg = cell.bg.mix(view.palette[Hue::White], 0.15);
            }
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Start => self.start(context),
            Event::Wake => self.wake(context),
            Event::Tick => self.is_flashing = false,
            Event::Key(press) => self.key(*press, context),
            Event::Mouse(mouse) => self.mouse(*mouse),
            Event::Paste(text) => self.paste(text, context),
            Event::Close => {
                self.session.close();
                self.wake(context);
            }
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.display.size().times(cells.map)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_flashing.then_some(FLASH)
    }

    fn title(&self) -> String {
        match self.outcome() {
            Err(failure) => failure.to_string(),
            Ok(()) if self.caption.is_empty() => self.name.clone(),
            Ok(()) => format!("{} ({})", self.name, self.caption),
        }
    }

    fn help(&self) -> Vec<(&str, &str)> {
        let own = [("Ctrl+Shift+V", "paste"), ("Shift+F1 to F12", "send that F-key to the game")];
        [display::HELP, own].concat()
    }

    fn claims(&self, press: KeyPress) -> bool {
        let Key::F(number) = press.key else { return false };
        let keys = self.display.profile(&self.session.terminal()).keys.as_ref();
        keys.is_some_and(|keys| keys.function_keys.contains(&number))
    }
}
