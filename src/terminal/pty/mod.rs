//! A program on a pseudo-terminal, with the same few calls on every system.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;

use alacritty_terminal::tty::{self, Options, Shell};

#[cfg(unix)]
pub(super) use self::unix::{Pty, PtyWaker};
#[cfg(windows)]
pub(super) use self::windows::{Pty, PtyWaker};
use super::emulator::window_size;
use crate::grid::Size;

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// How a program ended after it was asked to.
#[derive(Clone, Copy)]
pub(super) enum Closed {
    Exited,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows ends a program without telling us"))]
    Killed,
}

fn open(
    program: &str,
    arguments: &[String],
    environment: &[(String, String)],
    size: Size,
) -> io::Result<tty::Pty> {
    let mut env = vec![("TERM", "xterm-256color".to_owned()), ("COLORTERM", "truecolor".into())];
    // curses trusts these variables more than the size that the terminal reports.
    let inherited = [("COLUMNS", size.width), ("LINES", size.height)];
    let inherited = inherited.into_iter().filter(|(name, _)| std::env::var_os(name).is_some());
    env.extend(inherited.map(|(name, cells)| (name, cells.to_string())));
    // Some games will not start without a UTF-8 locale.
    let value =
        |name: &'static str| Some((name, std::env::var_os(name).filter(|it| !it.is_empty())?));
    let (name, locale) =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value).unwrap_or(("LANG", "C".into()));
    if locale == "C" || locale == "POSIX" {
        env.push((name, UTF8_LOCALE.into()));
    }
    let options = Options {
        shell: Some(Shell::new(program.to_owned(), arguments.to_vec())),
        env: env
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .chain(environment.to_vec())
            .collect(),
        working_directory: None,
        drain_on_exit: true,
        #[cfg(windows)]
        escape_args: true,
    };
    tty::new(&options, window_size(size), 0)
}
