//! What can go wrong with a window.

use std::fmt;

use crate::app::SaveError;
use crate::render::RenderError;
use crate::shell::StartError;

/// Why a window could not open, or had to close.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no desktop to put a window on, for this reason.
    #[error("cannot open a window: {0}")]
    NoDisplay(String),
    /// Nothing can be drawn in it.
    #[error(transparent)]
    Render(#[from] RenderError),
    /// Its options could not be followed.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The app ended, and could not [save](crate::App::save).
    #[error("{0}")]
    Unsaved(SaveError),
}

/// This is the message itself, because it is what a player sees when `main` returns the error.
impl fmt::Debug for WindowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl WindowError {
    pub(super) fn no_display(cause: impl ToString) -> Self {
        let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
        let needs_variable = cfg!(all(unix, not(target_vendor = "apple")));
        Self::NoDisplay(if needs_variable && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
            "run this on a desktop, with DISPLAY or WAYLAND_DISPLAY set".to_owned()
        } else {
            cause.to_string()
        })
    }
}
