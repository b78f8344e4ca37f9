//! The event loop: winit's events go to the stage, and its frames go to the window.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowId};

use super::WindowError;
use super::attributes::{attributes, title};
use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::presenter::Presenter;
use super::services::{Services, physical};
use super::signals::Signals;
use super::watch::{Saved, Watch};
use crate::app::App;
use crate::grid::Size;
use crate::render::RenderError;
use crate::stage::{Display, Options, Stage, StartError};

/// A device that fails more often than this, in this long, is given up on.
const MAX_FAULTS: usize = 3;
const FAULT_MEMORY: Duration = Duration::from_secs(30);

pub(super) struct Driver<'a> {
    stage: Stage<'a>,
    started: Instant,
    presenter: Option<Presenter>,
    keyboard: Keyboard,
    pointer: Pointer,
    watch: Watch,
    signals: Signals,
    services: Services,
    title: String,
    /// When the device has failed lately.
    faults: Vec<Instant>,
    failure: Option<WindowError>,
    is_closed: bool,
    report: fn(&str),
}

impl<'a> Driver<'a> {
    pub fn new(
        app: &'a mut dyn App,
        options: Options,
        proxy: EventLoopProxy<()>,
    ) -> Result<Self, StartError> {
        let wake = move || proxy.send_event(()).unwrap_or_default();
        Ok(Self {
            watch: Watch::new(&options.tileset_folders, wake.clone()),
            signals: Signals::listen(wake.clone()),
            report: options.report,
            is_closed: false,
            stage: Stage::new(app, options, wake)?,
            started: Instant::now(),
            presenter: None,
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            services: Services::default(),
            title: String::new(),
            faults: Vec::new(),
            failure: None,
        })
    }

    /// Closes the app. Every ending comes here, and only the first call has an effect.
    fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true)
            && let Some(message) = self.stage.close()
        {
            self.failure.get_or_insert(WindowError::Unsaved(message));
        }
    }

    /// Closes the app just before the system ends the process.
    pub fn terminate(&mut self) {
        self.close();
        let cause = self.failure.as_ref().map(WindowError::to_string);
        (self.report)(cause.as_deref().unwrap_or("the desktop session has ended"));
    }

    /// Closes the app, and says whether anything went wrong.
    pub fn finish(&mut self) -> Result<(), WindowError> {
        self.close();
        self.failure.take().map_or(Ok(()), Err)
    }

    fn open(
        &mut self,
        event_loop: &ActiveEventLoop,
        is_transparent: bool,
    ) -> Result<(), WindowError> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size = self.stage.set_display(display_of(monitor, None));
        self.title = title(&self.stage.title());
        let old = self.presenter.take();
        let mut attributes = attributes(old.as_ref().map(Presenter::window))
            .with_title(&self.title)
            .with_transparent(is_transparent);
        attributes.inner_size.get_or_insert(physical(size).into());
        drop(old);
        let window =
            Arc::new(event_loop.create_window(attributes).map_err(WindowError::no_display)?);
        super::termination::watch(&window);
        let presenter =
            Presenter::new(window.clone(), event_loop.owned_display_handle(), is_transparent)?;
        self.stage.resize(presenter.size());
        self.presenter = Some(presenter);
        window.set_visible(true);
        Ok(())
    }

    fn handle(
        &mut self,
        event: WindowEvent,
        event_loop: &ActiveEventLoop,
    ) -> Result<(), WindowError> {
        let Some(presenter) = &mut self.presenter else { return Ok(()) };
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                let window = presenter.window();
                self.stage.set_display(display_of(window.current_monitor(), Some(window)));
                self.stage.set_full_screen(window.fullscreen().is_some());
                // A minimised window has no size, and should come back as it was.
                if presenter.size().area() > 0 {
                    self.stage.resize(presenter.size());
                }
            }
            WindowEvent::RedrawRequested => {
                let (screen, look) = self.stage.frame();
                if let Err(fault) = presenter.present(screen, look) {
                    self.recover(fault, event_loop)?;
                }
            }
            WindowEvent::DroppedFile(path) => self.stage.drop_file(path),
            WindowEvent::ModifiersChanged(held) => self.keyboard.hold(held.state()),
            // winit makes up presses for the keys that are down when the window gains focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.keyboard.presses(&event).into_iter().for_each(|press| self.stage.key(press));
            }
            event => {
                if let Some((action, pixel)) = self.pointer.action(&event) {
                    self.stage.mouse(action, pixel, self.keyboard.modifiers());
                }
            }
        }
        Ok(())
    }

    /// A device is lost when its driver is reset or updated, and a new one usually works.
    fn recover(
        &mut self,
        fault: RenderError,
        event_loop: &ActiveEventLoop,
    ) -> Result<(), RenderError> {
        self.faults.retain(|time| time.elapsed() < FAULT_MEMORY);
        self.faults.push(Instant::now());
        let failed = self.presenter.take().filter(|_| self.faults.len() <= MAX_FAULTS);
        let renewed =
            failed.and_then(|failed| failed.renewed(event_loop.owned_display_handle()).ok());
        self.presenter = Some(renewed.ok_or(fault)?);
        Ok(())
    }

    fn advance(&mut self) -> Result<(), WindowError> {
        Ok(self.stage.advance(self.started.elapsed()).map_err(StartError::from)?)
    }

    /// Catches up with time and files, and returns when there is more to do.
    fn update(&mut self, event_loop: &ActiveEventLoop) -> Result<Option<Instant>, WindowError> {
        self.advance()?;
        // Under X11, only a new window can become transparent. The first has shown what the driver is.
        if self.stage.is_transparent()
            && self.presenter.as_ref().is_some_and(Presenter::could_become_transparent)
        {
            self.open(event_loop, true)?;
        }
        let Some(presenter) = &mut self.presenter else { return Ok(None) };
        self.watch.follow(&self.stage.tileset().pack.files);
        match self.watch.take_saved() {
            Some(Saved::InUse) => self.stage.reload(),
            Some(Saved::New(path)) => self.stage.notice_file(path),
            None => {}
        }
        for request in self.stage.take_requests() {
            self.services.execute(request, &mut self.stage, presenter);
        }
        let title = title(&self.stage.title());
        if title != self.title {
            presenter.window().set_title(&title);
            self.title = title;
        }
        if self.stage.is_stale() {
            presenter.request_frame();
        }
        let deadline = self.stage.deadline().and_then(|time| self.started.checked_add(time));
        Ok(deadline.into_iter().chain(self.watch.deadline()).min())
    }

    fn or_exit<T>(
        &mut self,
        result: Result<T, WindowError>,
        event_loop: &ActiveEventLoop,
    ) -> Option<T> {
        result.map_err(|error| (self.failure.get_or_insert(error), event_loop.exit())).ok()
    }
}

impl Driver<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.presenter.is_none() {
            let opened = self.open(event_loop, false);
            self.or_exit(opened, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.presenter.as_ref().is_none_or(|presenter| presenter.window().id() != id) {
            return;
        }
        // Time first, so that a notice lasts from now and not from when the loop fell asleep.
        let advanced = self.advance();
        let asks_to_close = event == WindowEvent::CloseRequested || self.keyboard.is_quit(&event);
        if event == WindowEvent::Destroyed || asks_to_close && self.stage.may_close() {
            return event_loop.exit();
        }
        let handled = advanced.and_then(|()| self.handle(event, event_loop));
        self.or_exit(handled, event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let settled = self.update(event_loop);
        let deadline = self.or_exit(settled, event_loop).flatten();
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if self.stage.has_quit() || self.signals.has_received() {
            event_loop.exit();
        }
    }
}

/// winit and wgpu panic at some calls once the display has gone. The app still gets to save.
impl Drop for Driver<'_> {
    fn drop(&mut self) {
        self.close();
    }
}

/// The event loop borrows the driver only while it handles an event, so that a
/// [termination](super::termination) between events can reach it too.
pub(super) struct SharedDriver<'a, 'app>(pub &'a RefCell<Driver<'app>>);

impl ApplicationHandler for SharedDriver<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().resumed(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.0.borrow_mut().window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().about_to_wait(event_loop);
    }

    /// On macOS the process may end right after this.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.0.borrow_mut().close();
    }
}

fn display_of(monitor: Option<MonitorHandle>, window: Option<&Window>) -> Display {
    let size = monitor.as_ref().map(MonitorHandle::size).filter(|size| size.height > 1);
    let scale_factor =
        window.map(Window::scale_factor).or(monitor.map(|monitor| monitor.scale_factor()));
    Display {
        size: size.map_or(Size::new(1920, 1080), |size| Size::new(size.width, size.height)),
        scale_factor: scale_factor.unwrap_or(1.0),
    }
}
