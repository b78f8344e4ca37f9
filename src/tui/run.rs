//! Running a ratatui program's own loop beside the window's.

use std::any::Any;
use std::fmt::Display;
use std::io;

use super::backend::Backend;
use super::host::Host;
use super::input::Input;
use crate::app::{Key, Modifiers};
use crate::driver::window::run_window;
use crate::grid::Size;
use crate::shell::Options;
use crate::tileset::Bundled;

/// What takes the place of `ratatui::DefaultTerminal`.
pub type Terminal = ratatui_core::terminal::Terminal<Backend>;

/// The options that [`run`] uses. They select the text sheet, and leave F1 to F10 to the program as
/// a terminal does. The window's own shortcuts on those keys need Ctrl and Shift.
pub fn options() -> Options {
    let mut options = Options { tileset: Bundled::Text.into(), ..Options::default() };
    for (press, _) in &mut options.bindings {
        if matches!(press.key, Key::F(..=10)) {
            press.modifiers = Modifiers::CTRL | Modifiers::SHIFT;
        }
    }
    options
}

/// Runs an app's loop on a thread of its own, in a window of 80x25 cells.
///
/// The loop's error need not be `Send`: an [`io::Error`] is returned as it is, and any other
/// becomes an `io::Error` with the same message. When the player closes the window, drawing and
/// reading fail, and the error that the loop then returns is ignored.
pub fn run<E: From<io::Error> + Display + 'static>(
    app: impl FnOnce(&mut Terminal, &Input) -> Result<(), E> + Send,
) -> Result<(), E> {
    run_with(options(), app)
}

/// Like [`run`], with options of your own.
pub fn run_with<E: From<io::Error> + Display + 'static>(
    options: Options,
    app: impl FnOnce(&mut Terminal, &Input) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (mut host, backend, input) = Host::new(Size::new(80, 25));
    std::thread::scope(|scope| {
        let thread =
            scope.spawn(move || app(&mut Terminal::new(backend)?, &input).map_err(sendable));
        let shown = run_window(&mut host, options);
        let was_closed = !host.is_backend_dropped();
        drop(host);
        let ended = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        shown.map_err(io::Error::other)?;
        if was_closed { Ok(()) } else { Ok(ended?) }
    })
}

fn sendable(error: impl Display + 'static) -> io::Error {
    let message = format!("{error:#}");
    (Box::new(error) as Box<dyn Any>)
        .downcast()
        .map_or_else(|_| io::Error::other(message), |error| *error)
}
