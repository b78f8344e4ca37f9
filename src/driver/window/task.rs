//! A future that the event loop polls. A browser opens its graphics device only asynchronously.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

/// Holds one future at a time.
pub(super) struct Task<T> {
    future: Option<Pin<Box<dyn Future<Output = T>>>>,
    waker: Waker,
}

struct WakeFunction<F>(F);

impl<F: Fn()> Wake for WakeFunction<F> {
    fn wake(self: Arc<Self>) {
        (self.0)();
    }
}

impl<T> Task<T> {
    /// A task with no future yet. It calls `wake` whenever it should be polled.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { future: None, waker: Arc::new(WakeFunction(wake)).into() }
    }

    pub fn start(&mut self, future: impl Future<Output = T> + 'static) {
        self.future = Some(Box::pin(future));
    }

    pub fn is_running(&self) -> bool {
        self.future.is_some()
    }

    /// The future's output, once.
    pub fn poll(&mut self) -> Option<T> {
        let polled = self.future.as_mut()?.as_mut().poll(&mut Context::from_waker(&self.waker));
        let Poll::Ready(output) = polled else { return None };
        self.future = None;
        Some(output)
    }
}
