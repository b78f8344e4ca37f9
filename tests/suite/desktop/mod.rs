//! Tests that need more of the system than a graphics driver: Xvfb, xdotool, tmux, fonts and games.
//! `scripts/test` installs those, and runs these.

mod choices;
mod endings;
mod faults;
mod games;
mod saves;
mod soak;
mod system_fonts;
mod tmux;
mod tty;
mod unsaved;
mod window;
mod x11;
mod xdnd;
