//! Switching the terminal to a full-screen app's modes, and back however the app ends.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use super::error::TtyError;

/// These use xterm's stack of titles.
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

/// What to ask of a terminal that has the kitty keyboard protocol.
///
/// kitty 0.26 sends the release of Enter, Tab or Backspace as a second press, unless it reports all
/// keys as escape codes. crossterm loses composed text that way, so typing goes without releases.
fn keyboard_flags(is_typing: bool) -> Flags {
    let mut flags = Flags::DISAMBIGUATE_ESCAPE_CODES | Flags::REPORT_ALTERNATE_KEYS;
    let is_kitty = env::var_os("TERM").is_some_and(|term| term == "xterm-kitty");
    flags.set(Flags::REPORT_EVENT_TYPES, !is_typing);
    flags.set(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES, !is_typing && is_kitty);
    flags
}

/// Tells the terminal whether the player is typing text. It reports no releases meanwhile.
pub(super) fn set_typing(is_typing: bool) -> io::Result<()> {
    let flags = PushKeyboardEnhancementFlags(keyboard_flags(is_typing));
    execute!(io::stdout(), PopKeyboardEnhancementFlags, flags)
}

/// Whether the terminal is there. After a hang-up it no longer is.
pub(super) fn is_connected() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Fails unless there is a terminal that can show an app.
pub(super) fn check_terminal() -> Result<(), TtyError> {
    if !is_connected() {
        return Err(TtyError::NoTerminal(
            "standard input and output must both be one (with ssh, add -t)",
        ));
    }
    if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(TtyError::NoTerminal("TERM is \"dumb\", so it cannot move its cursor"));
    }
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Err(TtyError::NoTerminal("this console takes no escape sequences"));
    }
    Ok(())
}

/// Holds the terminal in raw mode and on its alternate screen, until it is dropped.
pub(super) struct Modes {
    are_set: Arc<AtomicBool>,
}

impl Modes {
    pub fn set() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let modes = Self { are_set: Arc::new(AtomicBool::new(true)) };
        modes.restore_at_panic();
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, Print(PUSH_TITLE), DisableLineWrap, cursor::Hide)?;
        execute!(out, EnableMouseCapture, EnableFocusChange)?;
        if cfg!(unix) {
            execute!(
                out,
                EnableBracketedPaste,
                PushKeyboardEnhancementFlags(keyboard_flags(false))
            )?;
        }
        Ok(modes)
    }

    /// Unwinding would restore the terminal only after the message had gone to the alternate screen.
    fn restore_at_panic(&self) {
        let (are_set, owner) = (self.are_set.clone(), thread::current().id());
        let print_message = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if cfg!(panic = "abort") || thread::current().id() == owner {
                restore(&are_set);
            }
            print_message(info);
        }));
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore(&self.are_set);
    }
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
fn restore(are_set: &AtomicBool) {
    if !are_set.swap(false, Ordering::AcqRel) {
        return;
    }
    let mut out = io::stdout();
    if cfg!(unix) {
        let _ = execute!(out, PopKeyboardEnhancementFlags, DisableBracketedPaste);
    }
    let _ = execute!(out, DisableFocusChange, DisableMouseCapture);
    let _ = execute!(out, SetAttribute(Attribute::Reset), cursor::Show, EnableLineWrap);
    // The last frame would stay on a terminal with no alternate screen, and in tmux after a resize.
    let _ = execute!(out, Clear(ClearType::All), cursor::MoveTo(0, 0));
    let _ = execute!(out, Print(POP_TITLE), LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
