//! Running an app in a desktop window, with winit.

mod attributes;
mod driver;
mod keyboard;
mod pointer;
mod presenter;
mod services;
mod signals;
mod termination;
mod watch;

use std::cell::RefCell;

use winit::event_loop::EventLoop;

use self::driver::{Driver, SharedDriver};
use crate::app::App;
use crate::render::RenderError;
use crate::stage::{Options, StartError};

/// Why a window could not open, or had to close.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no desktop to put a window on.
    #[error(
        "cannot open a window ({0}): run this on a desktop, with DISPLAY or WAYLAND_DISPLAY set, \
         or use --png or --text, which need none"
    )]
    NoDisplay(String),
    /// Nothing can be drawn in it.
    #[error(transparent)]
    Render(#[from] RenderError),
    /// Its options could not be followed.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The app ended, and could not [save](App::save).
    #[error("{0}")]
    Unsaved(String),
}

impl WindowError {
    fn no_display(error: impl ToString) -> Self {
        // winit starts its messages with the place in its own source.
        let message = error.to_string();
        Self::NoDisplay(
            message.rsplit(": ").next().unwrap_or(&message).trim_end_matches('.').to_owned(),
        )
    }
}

/// Plays an app in a window, until it quits or the window is closed.
///
/// The player gets help on F1, tiles or font on F2, tilesets on F3 or by dropping a file, accent
/// levels on F4, settings on F5, a prompt on F6, full screen on F11, screenshots on F12, and zoom.
///
/// However the run ends, the app is asked to [save](App::save) and gets its
/// [`Event::Close`](crate::Event::Close): after an error, a signal, a lost display or the end of the
/// desktop session too. A lost graphics device is replaced. Call this once, on the main thread.
pub fn run_window(app: &mut dyn App, options: Options) -> Result<(), WindowError> {
    let mut builder = EventLoop::with_user_event();
    // The menu's Quit ends the process without asking the app, so the driver handles Cmd+Q itself.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let event_loop = builder.build().map_err(WindowError::no_display)?;
    let driver = RefCell::new(Driver::new(app, options, event_loop.create_proxy())?);
    let terminate = || {
        if let Ok(mut driver) = driver.try_borrow_mut() {
            driver.terminate();
        }
    };
    let ran = termination::guard(&terminate, || event_loop.run_app(&mut SharedDriver(&driver)));
    driver.borrow_mut().finish()?;
    ran.map_err(WindowError::no_display)
}
