//! The connection to the desktop, and its event loop.

use std::cell::RefCell;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use super::attributes::WindowOptions;
use super::error::WindowError;
use super::handler::Handler;
use super::system;
use crate::app::{App, Runner, Waker};
use crate::shell::{self, Options, StartError};

/// Plays an app in a window, until it quits or the window is closed. Call this once, on the main
/// thread.
///
/// Unless the options say otherwise, the player gets help on F1, tiles or font on F2, tilesets on F3
/// or by dropping a file, accent levels on F4, settings on F5, a prompt on F6, full screen on F11,
/// screenshots on F12, and zoom.
///
/// However the run ends, the app is asked to [save](App::save) and gets its
/// [`Event::Close`](crate::Event::Close): after an error, a signal, a lost display or the end of the
/// desktop session too. A lost graphics device is replaced.
///
/// In a browser, the game fills the element with the id `runegrid`, or else the page. There this call
/// never returns: the page itself shows that the game has ended, or why it could not go on.
pub fn run_window(app: &mut dyn App, options: Options) -> Result<(), WindowError> {
    let desktop = Desktop::connect()?;
    let window = WindowOptions {
        id: options.id.clone(),
        icon: options.icon,
        size: options.window_size,
        watched_folders: options.tileset_folders.clone(),
        report: options.report,
    };
    let platform = system::platform(&options, desktop.waker());
    let runner = shell::start(app, options, platform).map_err(|it| StartError::from(it).into());
    desktop.run(runner.inspect_err(|error| system::show_ending(Some(error)))?, window)
}

/// The desktop, for a game that makes a [`Runner`] of its own and has no [shell].
///
/// ```no_run
/// use runegrid::app::{Runner, Setup};
/// use runegrid::driver::window::{Desktop, WindowOptions};
///
/// let game = |_: &mut runegrid::Screen| {};
/// let desktop = Desktop::connect()?;
/// let setup = Setup { waker: desktop.waker(), is_interactive: true, ..Setup::default() };
/// desktop.run(Runner::new(game, setup), WindowOptions::new("my-game"))?;
/// # Ok::<(), runegrid::WindowError>(())
/// ```
pub struct Desktop {
    event_loop: EventLoop<()>,
}

impl Desktop {
    /// Connects to the desktop. Call this once, on the main thread.
    pub fn connect() -> Result<Self, WindowError> {
        let mut builder = EventLoop::with_user_event();
        // The menu's Quit ends the process without asking the app, so Cmd+Q is handled as a key.
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
        Ok(Self { event_loop: builder.build().map_err(WindowError::no_display)? })
    }

    /// A waker for the runner that is to run here.
    pub fn waker(&self) -> Waker {
        Waker::new(self.wake_function())
    }

    fn wake_function(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let proxy = self.event_loop.create_proxy();
        move || proxy.send_event(()).unwrap_or_default()
    }

    /// Opens a window, and runs until the app has ended. In a browser it never returns.
    pub fn run<A: App>(self, runner: Runner<A>, options: WindowOptions) -> Result<(), WindowError> {
        let handler = RefCell::new(Handler::new(runner, options, self.wake_function()));
        let terminate = || {
            if let Ok(mut handler) = handler.try_borrow_mut() {
                handler.terminate();
            }
        };
        let ran = system::guard(&terminate, || self.event_loop.run_app(&mut Shared(&handler)));
        handler.borrow_mut().finish()?;
        ran.map_err(WindowError::no_display)
    }
}

/// The event loop borrows the handler only while it handles an event, so that a termination between
/// events can reach it too.
struct Shared<'a, A: App>(&'a RefCell<Handler<A>>);

impl<A: App> ApplicationHandler for Shared<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().resumed(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.0.borrow_mut().window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().about_to_wait(event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.0.borrow_mut().exiting();
    }
}
