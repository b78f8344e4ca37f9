//! [ratatui](https://ratatui.rs) in a window. [`render`] draws its widgets into any layer of a game.
//! [`run`] gives a window and tilesets to a whole app that was written for a terminal.
//!
//! The app keeps its own loop, and its crossterm events. It swaps `ratatui::run` for [`run`], and
//! `event::read` and `event::poll` for those of [`Input`]:
//!
//! ```no_run
//! use runegrid::tui::{self, crossterm::event::Event};
//!
//! tui::run(|terminal, input| loop {
//!     terminal.draw(|frame| frame.render_widget("Press any key", frame.area()))?;
//!     if let Event::Key(_) = input.read()? {
//!         return Ok::<(), Box<dyn std::error::Error>>(());
//!     }
//! })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod cells;
mod host;
mod input;
mod run;
mod surface;
mod widgets;

pub use crossterm;

pub use self::backend::Backend;
pub use self::host::Host;
pub use self::input::Input;
pub use self::run::{Terminal, options, run, run_with};
pub use self::widgets::render;
