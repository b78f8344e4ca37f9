//! A [ratatui](https://ratatui.rs) backend: a window and tilesets for an app that was written for a terminal.
//!
//! The app keeps its own loop, and its crossterm events. It swaps `ratatui::run` for [`run`], and
//! `event::read` and `event::poll` for those of [`Input`]:
//!
//! ```no_run
//! use runegrid::tui::{self, crossterm::event::Event};
//!
//! tui::run(|terminal, input| loop {
//!     terminal.draw(|frame| frame.render_widget("Press any key", frame.area()))?;
//!     if let Event::Key(_) = input.read()? {
//!         return Ok::<(), Box<dyn std::error::Error + Send + Sync>>(());
//!     }
//! })?;
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```

mod backend;
mod input;
mod surface;

use std::io;
use std::sync::{Arc, mpsc};

pub use crossterm;

pub use self::backend::Backend;
pub use self::input::Input;
use self::surface::SharedSurface;
use crate::app::{App, Context, Event, Fit, View};
use crate::grid::{CellSizes, Screen, Size};
use crate::stage::Options;
use crate::tileset::Bundled;
use crate::window::run_window;

/// What takes the place of `ratatui::DefaultTerminal`.
pub type Terminal = ratatui_core::terminal::Terminal<Backend>;

/// Runs an app's loop on a thread of its own, in a window with the text sheet.
///
/// When the player closes the window, drawing and reading fail. The error that the loop then
/// returns is not passed on.
pub fn run<E: From<io::Error> + Send>(
    app: impl FnOnce(&mut Terminal, &Input) -> Result<(), E> + Send,
) -> Result<(), E> {
    run_with(Options { tileset: Bundled::Text.into(), ..Options::default() }, app)
}

/// Like [`run`], with options of your own.
pub fn run_with<E: From<io::Error> + Send>(
    options: Options,
    app: impl FnOnce(&mut Terminal, &Input) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (mut host, backend, input) = Host::new(Size::new(80, 25));
    std::thread::scope(|scope| {
        let thread = scope.spawn(move || app(&mut Terminal::new(backend)?, &input));
        let shown = run_window(&mut host, options);
        let was_closed = !host.surface.lock().is_abandoned;
        drop(host);
        let ended = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        shown.map_err(io::Error::other)?;
        if was_closed { Ok(()) } else { ended }
    })
}

/// The [`App`] that shows what a [`Backend`] draws, and sends its events to an [`Input`]. It quits
/// when the backend is dropped. [`run`] makes one; make your own to run [`Headless`](crate::Headless).
pub struct Host {
    size: Size,
    surface: Arc<SharedSurface>,
    events: input::Translator,
}

impl Host {
    /// A host that asks for this many cells, with its two other ends.
    pub fn new(size: Size) -> (Self, Backend, Input) {
        let (surface, (sender, receiver)) = (SharedSurface::new(size), mpsc::channel());
        let host = Self { size, surface: surface.clone(), events: input::Translator::new(sender) };
        (host, Backend::new(surface), Input::new(receiver))
    }
}

impl App for Host {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let (grid, mut surface) = (screen.grid(), self.surface.lock());
        if std::mem::replace(&mut surface.window, grid.size()) != grid.size() {
            self.events.resized(grid.size());
        }
        surface.paint(grid, &view.palette);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let mut surface = self.surface.lock();
        if *event == Event::Start {
            surface.waker = Some(context.waker());
        }
        if surface.is_abandoned {
            context.quit();
        }
        self.events.pass_on(event, surface.window);
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.size.times(cells.map)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.surface.lock().is_closed = true;
    }
}
