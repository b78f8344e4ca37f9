//! Ctrl+C in the shell, or the end of the desktop, closes the app, so that it can save.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub(super) struct Signals {
    has_come: Arc<AtomicBool>,
}

impl Signals {
    /// Calls `ring` at the first signal. A second one ends the program at once, as usual.
    #[cfg(unix)]
    pub fn listen(ring: impl Fn() + Send + 'static) -> Self {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

        let listening = Self::default();
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) {
            let has_come = listening.has_come.clone();
            std::thread::spawn(move || {
                for signal in &mut signals {
                    if has_come.swap(true, Ordering::AcqRel) {
                        let _ = signal_hook::low_level::emulate_default_handler(signal);
                    }
                    ring();
                }
            });
        }
        listening
    }

    #[cfg(not(unix))]
    pub fn listen(_: impl Fn()) -> Self {
        Self::default()
    }

    pub fn have_come(&self) -> bool {
        self.has_come.load(Ordering::Acquire)
    }
}
