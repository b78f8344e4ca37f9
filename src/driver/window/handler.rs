//! Handling the event loop: winit's events go to the runner, and its frames go to the window.

use std::sync::Arc;
use std::time::Duration;

use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::attributes::{WindowOptions, attributes, monitor};
use super::commands::WindowState;
use super::error::WindowError;
use super::keyboard::Keyboard;
use super::pointer::MouseTracker;
use super::presenter::Presenter;
use super::system::{self, Instant, System};
use super::task::Task;
use crate::app::{App, FileEvent, Input, PlatformCommand, Runner};
use crate::driver::signals::Signals;
use crate::grid::Backdrop;
use crate::render::RenderError;
use crate::shell::StartError;

/// A device that fails more often than this, within the time below, is given up on.
const MAX_FAILURES: usize = 3;
const FAILURE_MEMORY: Duration = Duration::from_secs(30);

pub(super) struct Handler<A: App> {
    runner: Runner<A>,
    options: WindowOptions,
    started: Instant,
    presenter: Option<Presenter>,
    opening: Task<Result<Presenter, RenderError>>,
    state: WindowState,
    keyboard: Keyboard,
    mouse: MouseTracker,
    signals: Signals,
    /// When the device has failed lately.
    device_failures: Vec<Instant>,
    error: Option<WindowError>,
}

impl<A: App> Handler<A> {
    pub fn new(
        runner: Runner<A>,
        options: WindowOptions,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Self {
        Self {
            state: WindowState::new(System::new(&options, wake.clone())),
            opening: Task::new(wake.clone()),
            signals: Signals::listen(wake),
            runner,
            options,
            started: Instant::now(),
            presenter: None,
            keyboard: Keyboard::new(system::is_macos()),
            mouse: MouseTracker::default(),
            device_failures: Vec::new(),
            error: None,
        }
    }

    /// Closes the app. Every ending comes here.
    fn close(&mut self) {
        if let Err(cause) = self.runner.close() {
            self.error.get_or_insert(WindowError::Unsaved(cause));
        }
        // The display may be gone, so nothing but reports is carried out.
        for command in self.runner.take_commands() {
            if let PlatformCommand::Report(error) = command {
                (self.options.report)(&error);
            }
        }
    }

    /// Closes the app just before the system ends the process.
    pub fn terminate(&mut self) {
        self.close();
        let cause = self.error.as_ref().map(WindowError::to_string);
        (self.options.report)(cause.as_deref().unwrap_or("the desktop session has ended"));
    }

    /// Closes the app, and says whether anything went wrong.
    pub fn finish(&mut self) -> Result<(), WindowError> {
        self.close();
        self.error.take().map_or(Ok(()), Err)
    }

    pub fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.presenter.is_none() && !self.opening.is_running() {
            let opened = self.open(event_loop, false);
            self.exit_on_error(opened, event_loop);
        }
    }

    pub fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.presenter.as_ref().is_some_and(|presenter| presenter.window().id() == id) {
            // The time comes first, so that a notice lasts from now and not from when the loop slept.
            let handled = self.advance().and_then(|()| self.handle(event, event_loop));
            self.exit_on_error(handled, event_loop);
        }
    }

    /// On macOS the process may end right after this, and in a browser the loop never returns.
    pub fn exiting(&mut self) {
        let has_ended = self.runner.has_quit() || self.error.is_some();
        self.close();
        if has_ended {
            system::show_ending(self.error.as_ref());
        }
    }

    pub fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let updated = self.update(event_loop);
        self.exit_on_error(updated, event_loop);
        let deadline = self.runner.deadline().and_then(|time| self.started.checked_add(time));
        let deadline = deadline.into_iter().chain(self.state.system.deadline()).min();
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if self.runner.has_quit() || self.signals.has_received() {
            event_loop.exit();
        }
    }

    fn open(
        &mut self,
        event_loop: &ActiveEventLoop,
        is_transparent: bool,
    ) -> Result<(), WindowError> {
        let handle =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        self.runner.input(Input::Monitor(monitor(handle, None)));
        let old = self.presenter.take();
        let attributes = attributes(&self.options, old.as_ref().map(Presenter::window))
            .with_transparent(is_transparent);
        let size = self.options.size.unwrap_or_else(|| self.runner.preferred_window_size());
        drop(old);
        let window = Arc::new(self.state.system.create_window(event_loop, attributes, size)?);
        let display = event_loop.owned_display_handle();
        self.opening.start(Presenter::new(window, display, is_transparent));
        Ok(self.finish_opening()?)
    }

    /// Puts a new presenter to use, if it is ready. On a desktop it always is.
    fn finish_opening(&mut self) -> Result<(), RenderError> {
        let Some(mut presenter) = self.opening.poll().transpose()? else { return Ok(()) };
        if cfg!(target_family = "wasm") {
            // The canvas's events were ignored while the device was being opened.
            self.state.follow(&mut presenter, &mut self.runner);
        } else {
            WindowState::follow_size(&mut presenter, &mut self.runner);
        }
        self.state.restore(presenter.window());
        self.state.execute_all(&mut self.runner, &mut presenter, &self.options);
        presenter.window().set_visible(true);
        self.presenter = Some(presenter);
        Ok(())
    }

    fn handle(
        &mut self,
        event: WindowEvent,
        event_loop: &ActiveEventLoop,
    ) -> Result<(), WindowError> {
        let (Some(presenter), runner) = (&mut self.presenter, &mut self.runner) else {
            return Ok(());
        };
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.state.follow(presenter, runner);
            }
            WindowEvent::RedrawRequested => {
                let (screen, look) = runner.frame();
                if let Err(error) = presenter.present(screen, look) {
                    self.recover(error, event_loop)?;
                }
            }
            // macOS gives no frame to a window that is not yet visible, and asks for none later.
            WindowEvent::Occluded(false) => presenter.window().request_redraw(),
            // A browser may discard a hidden page with no further event.
            WindowEvent::Occluded(true) if cfg!(target_family = "wasm") => runner.save(),
            WindowEvent::CloseRequested => runner.input(Input::CloseRequest),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(has_focus) => runner.input(Input::Focus(has_focus)),
            WindowEvent::DroppedFile(path) => runner.input(Input::File(FileEvent::Dropped(path))),
            WindowEvent::Ime(Ime::Preedit(text, _)) => runner.input(Input::Preedit(text)),
            WindowEvent::Ime(Ime::Commit(text)) => runner.input(Input::Text(text)),
            WindowEvent::Ime(Ime::Disabled) => runner.input(Input::Preedit(String::new())),
            WindowEvent::ModifiersChanged(held) => {
                runner.input(self.keyboard.hold(held.state()));
                self.state.set_alt_held(held.state().alt_key(), presenter.window());
            }
            // winit makes up presses for the keys that are down when the window gains the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                for action in self.keyboard.actions(&event, runner.app().takes_text()) {
                    self.state.execute_key(action, runner, presenter.window());
                }
            }
            event => self.mouse.inputs(&event).into_iter().for_each(|input| runner.input(input)),
        }
        Ok(())
    }

    /// A device is lost when its driver is reset or updated, and a new one usually works.
    fn recover(
        &mut self,
        error: RenderError,
        event_loop: &ActiveEventLoop,
    ) -> Result<(), RenderError> {
        self.device_failures.retain(|time| time.elapsed() < FAILURE_MEMORY);
        self.device_failures.push(Instant::now());
        let may_retry =
            matches!(error, RenderError::Device(_)) && self.device_failures.len() <= MAX_FAILURES;
        let Some(failed) = self.presenter.take().filter(|_| may_retry) else { return Err(error) };
        log::warn!("replacing the graphics device: {error}");
        let (ready, display) = (self.state.system.ready(), event_loop.owned_display_handle());
        self.opening.start(async move {
            ready.await;
            failed.renewed(display).await.map_err(|_| error)
        });
        self.finish_opening()
    }

    fn advance(&mut self) -> Result<(), WindowError> {
        Ok(self.runner.advance(self.started.elapsed()).map_err(StartError::from)?)
    }

    /// Catches up with the time, with saved files and with what the runner has asked for.
    fn update(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        self.advance()?;
        self.finish_opening()?;
        if let Err(error) = self.state.system.poll(&mut self.runner) {
            self.recover(error, event_loop)?;
        }
        // Under X11, only a new window can become transparent. The first has shown what the driver is.
        if self.runner.context().appearance().background == Backdrop::Transparent
            && self.presenter.as_ref().is_some_and(Presenter::could_become_transparent)
        {
            self.open(event_loop, true)?;
        }
        if let Some(presenter) = &mut self.presenter {
            self.state.execute_all(&mut self.runner, presenter, &self.options);
            if self.runner.needs_frame() {
                presenter.request_frame();
            }
        }
        Ok(())
    }

    fn exit_on_error(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.error.get_or_insert(error);
            event_loop.exit();
        }
    }
}

/// winit and wgpu panic at some calls once the display has gone. The app still gets to save.
impl<A: App> Drop for Handler<A> {
    fn drop(&mut self) {
        if let Err(error) = self.runner.close() {
            (self.options.report)(&error.to_string());
        }
    }
}
