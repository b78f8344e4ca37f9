//! What an app can ask of whatever runs it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::View;
use crate::grid::Size;

/// Comes with every event.
pub struct Context {
    pub(crate) view: View,
    pub(crate) waker: Waker,
    pub(crate) has_quit: bool,
    pub(crate) time: Duration,
    pub(crate) notice: Option<String>,
    pub(crate) error: Option<String>,
    pub(crate) requests: Vec<Request>,
}

/// What only a window can do.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub(crate) enum Request {
    FullScreen,
    Screenshot,
    Resize(Size),
    Copy(String),
    Paste,
}

/// A context that leads nowhere, for giving an app events by hand.
impl Default for Context {
    fn default() -> Self {
        Self::new(View::default(), Waker::new(|| {}))
    }
}

impl Context {
    pub(crate) fn new(view: View, waker: Waker) -> Self {
        Self {
            view,
            waker,
            has_quit: false,
            time: Duration::ZERO,
            notice: None,
            error: None,
            requests: Vec::new(),
        }
    }

    /// The player's choices.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How long the run has lasted. With no window, this counts the waits that were skipped.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Ends the app.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Shows a line of text for a moment, if there is a window.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    /// Like a notice, but for something that went wrong: it stays longer, and is [reported](crate::Options::report).
    pub fn report_error(&mut self, text: impl Into<String>) {
        self.error = Some(text.into());
    }

    /// Puts text on the clipboard, if there is a window.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Copy(text.into()));
    }

    /// Asks for the clipboard's text. If there is any, it comes as an [`Event::Paste`](crate::Event::Paste).
    pub fn paste(&mut self) {
        self.requests.push(Request::Paste);
    }

    /// Lets another thread wake the app. While one exists, a headless run keeps real time.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }
}

/// Sends an app [`Event::Wake`](crate::Event::Wake) from any thread.
#[derive(Clone)]
pub struct Waker(Arc<WakeSignal>);

struct WakeSignal {
    is_pending: AtomicBool,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(WakeSignal { is_pending: AtomicBool::new(false), wake: Box::new(wake) }))
    }

    /// Wakes the app. Calls that come before it has woken count as one.
    pub fn wake(&self) {
        if !self.0.is_pending.swap(true, Ordering::AcqRel) {
            (self.0.wake)();
        }
    }

    /// Whether it was used since this was last asked.
    pub(crate) fn take(&self) -> bool {
        self.0.is_pending.swap(false, Ordering::AcqRel)
    }

    /// Whether a wake-up has come or still can.
    pub(crate) fn is_expected(&self) -> bool {
        Arc::strong_count(&self.0) > 1 || self.0.is_pending.load(Ordering::Acquire)
    }
}
