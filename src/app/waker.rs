//! Waking an app from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Sends an app [`Event::Wake`](crate::Event::Wake) from any thread.
#[derive(Clone)]
pub struct Waker(Arc<WakeSignal>);

struct WakeSignal {
    is_pending: AtomicBool,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Waker {
    /// A waker that calls a driver's function, which must make it [advance](super::Runner::advance).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(WakeSignal { is_pending: AtomicBool::new(false), wake: Box::new(wake) }))
    }

    /// Wakes the app. Calls that come before it has woken count as one.
    pub fn wake(&self) {
        if !self.0.is_pending.swap(true, Ordering::AcqRel) {
            (self.0.wake)();
        }
    }

    /// Whether it was used since this was last asked.
    pub(super) fn take(&self) -> bool {
        self.0.is_pending.swap(false, Ordering::AcqRel)
    }

    /// Whether a wake-up has come or still can.
    pub(super) fn is_expected(&self) -> bool {
        Arc::strong_count(&self.0) > 1 || self.0.is_pending.load(Ordering::Acquire)
    }
}
