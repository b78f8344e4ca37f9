//! The app that shows a ratatui program.

use std::sync::{Arc, mpsc};

use super::backend::Backend;
use super::input::{self, Input};
use super::surface::SharedSurface;
use crate::app::{App, Context, Event, Fit, Modifiers, View};
use crate::grid::{CellSizes, Screen, Size};

/// The [`App`] that shows what a [`Backend`] draws, and sends its events to an [`Input`]. It quits
/// when the backend is dropped. [`run`](super::run) makes one; make your own to run [`Headless`](crate::Headless).
pub struct Host {
    size: Size,
    surface: Arc<SharedSurface>,
    events: input::Translator,
}

impl Host {
    /// Creates a host that asks for `size` cells, and the backend and input that are connected to
    /// it.
    pub fn new(size: Size) -> (Self, Backend, Input) {
        let (surface, (sender, receiver)) = (SharedSurface::new(size), mpsc::channel());
        let host = Self { size, surface: surface.clone(), events: input::Translator::new(sender) };
        (host, Backend::new(surface), Input::new(receiver))
    }

    /// Whether the program has dropped its backend.
    pub(super) fn is_backend_dropped(&self) -> bool {
        self.surface.lock().is_backend_dropped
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
        if surface.is_backend_dropped {
            context.quit();
        }
        match event {
            // As in a terminal, Ctrl+V alone belongs to the program.
            Event::Key(press) if press.is_paste() && press.modifiers.contains(Modifiers::SHIFT) => {
                context.paste()
            }
            _ => self.events.pass_on(event, surface.window),
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.size.times(cells.map)
    }

    fn fit(&self) -> Fit {
        Fit::Terminal
    }

    fn title(&self) -> String {
        self.surface.lock().title.clone()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.surface.lock().is_closed = true;
    }
}
