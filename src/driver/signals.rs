//! Closing the app at SIGINT, SIGQUIT, SIGTERM or SIGHUP, so that it can save.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Catches signals until it is dropped. After that they have their default effect again.
#[derive(Default)]
pub(super) struct Signals {
    has_received: Arc<AtomicBool>,
    is_dropped: Arc<AtomicBool>,
}

impl Signals {
    /// Calls `wake` at each signal. A second Ctrl+C ends the program at once, as users expect. Other
    /// signals do not: a terminal that is closed sends two.
    #[cfg(unix)]
    pub fn listen(wake: impl Fn() + Send + 'static) -> Self {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

        let listener = Self::default();
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) else { return listener };
        for signal in caught {
            let is_dropped = listener.is_dropped.clone();
            if let Err(error) = signal_hook::flag::register_conditional_default(signal, is_dropped)
            {
                log::warn!("signal {signal} stays caught after the app has closed: {error}");
            }
        }
        let has_received = listener.has_received.clone();
        std::thread::spawn(move || {
            for signal in &mut signals {
                let is_repeat = has_received.swap(true, Ordering::AcqRel);
                if is_repeat && signal == SIGINT {
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
                wake();
            }
        });
        listener
    }

    #[cfg(not(unix))]
    pub fn listen(_wake: impl Fn()) -> Self {
        Self::default()
    }

    pub fn has_received(&self) -> bool {
        self.has_received.load(Ordering::Acquire)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Release);
    }
}
