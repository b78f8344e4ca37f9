//! Carrying out what the runner asks of the desktop.

use std::path::PathBuf;

use arboard::Clipboard;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::window::{CursorIcon, Fullscreen, Window};

use super::attributes::WindowOptions;
use super::keyboard::KeyAction;
use super::presenter::Presenter;
use crate::app::{App, Input, PlatformCommand, Pointer, Runner};
use crate::grid::{Rect, Size};

/// What the runner has asked for that lasts, so that a replacement window can be given it too.
#[derive(Default)]
pub(super) struct WindowState {
    title: String,
    min_size: Option<Size>,
    pointer: Pointer,
    caret: Option<Rect>,
    is_alt_held: bool,
    allows_ime: bool,
    /// This is opened on first use and then kept, because under X11 copied text lasts only as long
    /// as its owner.
    clipboard: Option<Clipboard>,
}

impl WindowState {
    /// Brings a new window in line.
    pub fn restore(&mut self, window: &Window) {
        window.set_title(&self.title);
        self.apply_min_size(window);
        self.apply_pointer(window);
        self.allows_ime = false;
        self.apply_ime(window);
    }

    pub fn set_alt_held(&mut self, is_held: bool, window: &Window) {
        self.is_alt_held = is_held;
        self.apply_ime(window);
    }

    pub fn execute_key<A: App>(
        &mut self,
        action: KeyAction,
        runner: &mut Runner<A>,
        window: &Window,
    ) {
        match action {
            KeyAction::Input(input) => runner.input(input),
            KeyAction::Paste => runner.input(self.paste()),
            KeyAction::Minimize => window.set_minimized(true),
        }
    }

    pub fn execute_all<A: App>(
        &mut self,
        runner: &mut Runner<A>,
        presenter: &Presenter,
        options: &WindowOptions,
    ) {
        loop {
            let commands = runner.take_commands();
            if commands.is_empty() {
                return;
            }
            for command in commands {
                if let Some(answer) = self.execute(command, runner, presenter, options) {
                    runner.input(answer);
                }
            }
        }
    }

    /// Carries out a command, and returns what the runner should hear of it.
    fn execute<A: App>(
        &mut self,
        command: PlatformCommand,
        runner: &mut Runner<A>,
        presenter: &Presenter,
        options: &WindowOptions,
    ) -> Option<Input> {
        let window = presenter.window();
        match command {
            PlatformCommand::Title(title) => {
                self.title = title.replace(char::is_control, " ");
                window.set_title(&self.title);
            }
            PlatformCommand::FullScreen(is_full_screen) => {
                window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
                return Some(Input::FullScreen(is_full_screen));
            }
            PlatformCommand::Resize(_)
                if window.fullscreen().is_some() || window.is_maximized() => {}
            // Where the answer comes at once, no event follows.
            PlatformCommand::Resize(size) => {
                return window
                    .request_inner_size(physical(size))
                    .map(|_| Input::Resize(presenter.size()));
            }
            PlatformCommand::MinSize(size) => {
                self.min_size = Some(size);
                self.apply_min_size(window);
            }
            PlatformCommand::Pointer(pointer) => {
                self.pointer = pointer;
                self.apply_pointer(window);
            }
            PlatformCommand::TextInput(caret) => {
                self.caret = caret;
                self.apply_ime(window);
            }
            PlatformCommand::Copy(text) => {
                let copied = self.clipboard().and_then(|clipboard| Ok(clipboard.set_text(text)?));
                return copied
                    .err()
                    .map(|error| Input::Error(format!("Nothing was copied: {error}")));
            }
            PlatformCommand::Paste => return Some(self.paste()),
            PlatformCommand::Screenshot => return Some(screenshot(runner, presenter, &options.id)),
            PlatformCommand::Report(error) => (options.report)(&error),
        }
        None
    }

    fn apply_min_size(&self, window: &Window) {
        window.set_min_inner_size(
            self.min_size.map(|size| LogicalSize::new(size.width, size.height)),
        );
    }

    fn apply_pointer(&self, window: &Window) {
        window.set_cursor_visible(self.pointer != Pointer::Hidden);
        window.set_cursor(match self.pointer {
            Pointer::Arrow | Pointer::Hidden => CursorIcon::Default,
            Pointer::Hand => CursorIcon::Pointer,
            Pointer::Text => CursorIcon::Text,
            Pointer::Crosshair => CursorIcon::Crosshair,
        });
    }

    fn apply_ime(&mut self, window: &Window) {
        // macOS combines dead keys only through the input method. With Option held, that would take
        // chords such as Alt+e for accents.
        let is_wanted = self.caret.is_some() || cfg!(target_os = "macos") && !self.is_alt_held;
        if self.allows_ime != is_wanted {
            self.allows_ime = is_wanted;
            window.set_ime_allowed(is_wanted);
        }
        if let Some(caret) = self.caret {
            window.set_ime_cursor_area(
                PhysicalPosition::new(caret.x, caret.y),
                physical(caret.size()),
            );
        }
    }

    fn paste(&mut self) -> Input {
        match self.clipboard().and_then(|clipboard| Ok(clipboard.get_text()?)) {
            Ok(text) => Input::Paste(text),
            Err(ClipboardError::System(arboard::Error::ContentNotAvailable)) => {
                Input::Notice("The clipboard has no text".to_owned())
            }
            Err(error) => Input::Error(format!("Nothing was pasted: {error}")),
        }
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

fn screenshot<A: App>(runner: &mut Runner<A>, presenter: &Presenter, id: &str) -> Input {
    let mut names = (1..).map(|number| PathBuf::from(format!("{id}-{number:03}.png")));
    let path = names.find(|path| !path.exists()).unwrap_or_default();
    let path = std::path::absolute(&path).unwrap_or(path);
    let (screen, look) = runner.frame();
    match presenter.save_png(screen, look, &path) {
        Ok(()) => Input::Notice(format!("Saved {}", path.display())),
        Err(error) => Input::Error(format!("{}: {error}", path.display())),
    }
}

pub(super) fn physical(size: Size) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width.max(1), size.height.max(1))
}
