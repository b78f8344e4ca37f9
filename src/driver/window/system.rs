//! What a desktop does in its own way. `browser/mod.rs` has the same for a web page.

use std::path::PathBuf;
pub(super) use std::time::Instant;

use arboard::Clipboard;
use winit::dpi::PhysicalPosition;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use super::attributes::{WindowOptions, physical};
use super::error::WindowError;
use super::presenter::Presenter;
use super::termination;
#[cfg(feature = "hot-reload")]
use super::watch::Watch;
use crate::app::{App, Input, Runner, Waker};
use crate::driver::native_platform;
use crate::grid::{Rect, Screen, Size};
use crate::render::{Offscreen, RenderError};
use crate::shell::{Options, Platform};
use crate::tileset::Look;

pub(super) use super::termination::guard;

pub(super) fn platform(options: &Options, waker: Waker) -> Platform {
    native_platform(options, waker, true)
}

/// On a desktop, the caller of `run_window` tells the player how the run has ended.
pub(super) fn show_ending(_error: Option<&WindowError>) {}

pub(super) fn is_macos() -> bool {
    cfg!(target_os = "macos")
}

pub(super) struct System {
    #[cfg(feature = "hot-reload")]
    watch: Watch,
    /// This is opened on first use and then kept, because under X11 copied text lasts only as long
    /// as its owner.
    clipboard: Option<Clipboard>,
}

#[cfg_attr(not(feature = "hot-reload"), expect(unused_variables, reason = "no file is watched"))]
impl System {
    pub fn new(options: &WindowOptions, wake: impl Fn() + Clone + Send + 'static) -> Self {
        Self {
            #[cfg(feature = "hot-reload")]
            watch: Watch::new(&options.watched_folders, wake),
            clipboard: None,
        }
    }

    /// Makes a window, which has this size unless its attributes give one.
    pub fn create_window(
        &self,
        event_loop: &ActiveEventLoop,
        mut attributes: WindowAttributes,
        size: Size,
    ) -> Result<Window, WindowError> {
        attributes.inner_size.get_or_insert(physical(size).into());
        let window = event_loop.create_window(attributes).map_err(WindowError::no_display)?;
        termination::watch(&window);
        Ok(window)
    }

    /// Resolves when a device can be opened for the window.
    pub fn ready(&self) -> impl Future<Output = ()> + use<> {
        std::future::ready(())
    }

    /// Gives the runner the input that winit does not report. An error is a failure of the device.
    pub fn poll<A: App>(&mut self, runner: &mut Runner<A>) -> Result<(), RenderError> {
        #[cfg(feature = "hot-reload")]
        {
            self.watch.follow(runner.context().appearance());
            if let Some(event) = self.watch.take_event() {
                runner.input(Input::File(event));
            }
        }
        Ok(())
    }

    /// When to poll again.
    pub fn deadline(&self) -> Option<Instant> {
        #[cfg(feature = "hot-reload")]
        return self.watch.deadline();
        #[cfg(not(feature = "hot-reload"))]
        None
    }

    pub fn set_title(&self, window: &Window, title: &str) {
        window.set_title(title);
    }

    pub fn is_full_screen(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    pub fn set_full_screen(&self, window: &Window, is_full_screen: bool) {
        window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
    }

    pub fn set_ime_allowed(&self, window: &Window, is_allowed: bool) {
        window.set_ime_allowed(is_allowed);
    }

    pub fn set_caret(&self, window: &Window, caret: Rect) {
        window.set_ime_cursor_area(PhysicalPosition::new(caret.x, caret.y), physical(caret.size()));
    }

    pub fn screenshot(
        &self,
        presenter: &mut Presenter,
        screen: &Screen,
        look: &Look,
        id: &str,
    ) -> Input {
        let mut names = (1..).map(|number| PathBuf::from(format!("{id}-{number:03}.png")));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        let path = std::path::absolute(&path).unwrap_or(path);
        match presenter.with_gpu(|gpu| Offscreen::new(gpu).save_png(screen, look, &path)) {
            Ok(()) => Input::Notice(format!("Saved {}", path.display())),
            Err(error) => Input::Error(format!("{}: {error}", path.display())),
        }
    }

    pub fn copy(&mut self, text: String) -> Option<Input> {
        let copied = self.clipboard().and_then(|clipboard| Ok(clipboard.set_text(text)?));
        copied.err().map(|error| Input::Error(format!("Nothing was copied: {error}")))
    }

    pub fn paste(&mut self) -> Option<Input> {
        Some(match self.clipboard().and_then(|clipboard| Ok(clipboard.get_text()?)) {
            Ok(text) => Input::Paste(text),
            Err(ClipboardError::System(arboard::Error::ContentNotAvailable)) => {
                Input::Notice("The clipboard has no text".to_owned())
            }
            Err(error) => Input::Error(format!("Nothing was pasted: {error}")),
        })
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, ClipboardError> {
        if cfg!(all(unix, not(target_vendor = "apple"))) && std::env::var_os("DISPLAY").is_none() {
            return Err(ClipboardError::NoXWayland);
        }
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

#[derive(Debug, thiserror::Error)]
enum ClipboardError {
    #[error("under Wayland the clipboard needs XWayland, and DISPLAY is not set")]
    NoXWayland,
    #[error(transparent)]
    System(#[from] arboard::Error),
}
