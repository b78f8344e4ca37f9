//! Carrying out what the runner asks of the window.

use winit::dpi::LogicalSize;
use winit::window::{CursorIcon, Window};

use super::attributes::{WindowOptions, monitor, physical};
use super::keyboard::KeyAction;
use super::presenter::Presenter;
use super::system::System;
use crate::app::{App, Input, PlatformCommand, Pointer, Runner};
use crate::grid::{Rect, Size};

/// What the runner has asked for that lasts, so that a replacement window can be given it too.
pub(super) struct WindowState {
    pub system: System,
    title: String,
    min_size: Option<Size>,
    pointer: Pointer,
    caret: Option<Rect>,
    is_alt_held: bool,
    allows_ime: bool,
}

impl WindowState {
    pub fn new(system: System) -> Self {
        Self {
            system,
            title: String::new(),
            min_size: None,
            pointer: Pointer::default(),
            caret: None,
            is_alt_held: false,
            allows_ime: false,
        }
    }

    /// Brings a new window in line.
    pub fn restore(&mut self, window: &Window) {
        self.system.set_title(window, &self.title);
        self.apply_min_size(window);
        self.apply_pointer(window);
        self.allows_ime = false;
        self.apply_ime(window);
    }

    /// Tells the runner of the window's monitor and size.
    pub fn follow<A: App>(&self, presenter: &mut Presenter, runner: &mut Runner<A>) {
        let window = presenter.window();
        runner.input(Input::Monitor(monitor(window.current_monitor(), Some(window))));
        runner.input(Input::FullScreen(self.system.is_full_screen(window)));
        Self::follow_size(presenter, runner);
    }

    /// Tells the runner of the window's size.
    pub fn follow_size<A: App>(presenter: &mut Presenter, runner: &mut Runner<A>) {
        let size = presenter.measure();
        // A minimised window has no size, and should come back as it was.
        if size.area() > 0 {
            runner.input(Input::Resize(size));
        }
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
            KeyAction::Paste => self.system.paste().into_iter().for_each(|it| runner.input(it)),
            KeyAction::Minimize => window.set_minimized(true),
        }
    }

    pub fn execute_all<A: App>(
        &mut self,
        runner: &mut Runner<A>,
        presenter: &mut Presenter,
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
        presenter: &mut Presenter,
        options: &WindowOptions,
    ) -> Option<Input> {
        let window = presenter.window();
        match command {
            PlatformCommand::Title(title) => {
                self.title = title.replace(char::is_control, " ");
                self.system.set_title(window, &self.title);
            }
            PlatformCommand::FullScreen(is_full_screen) => {
                self.system.set_full_screen(window, is_full_screen);
                return Some(Input::FullScreen(is_full_screen));
            }
            // A page decides how large its canvas is.
            PlatformCommand::Resize(_) | PlatformCommand::MinSize(_)
                if cfg!(target_family = "wasm") => {}
            PlatformCommand::Resize(_)
                if window.fullscreen().is_some() || window.is_maximized() => {}
            // Where the answer comes at once, no event follows.
            PlatformCommand::Resize(size) => {
                return window
                    .request_inner_size(physical(size))
                    .map(|_| Input::Resize(presenter.measure()));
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
            PlatformCommand::Copy(text) => return self.system.copy(text),
            PlatformCommand::Paste => return self.system.paste(),
            PlatformCommand::Screenshot => {
                let (screen, look) = runner.frame();
                return Some(self.system.screenshot(presenter, screen, look, &options.id));
            }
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
            self.system.set_ime_allowed(window, is_wanted);
        }
        if let Some(caret) = self.caret {
            self.system.set_caret(window, caret);
        }
    }
}
