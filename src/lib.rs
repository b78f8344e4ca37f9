//! A GPU tile renderer for text-mode games.
//!
//! runegrid draws grids of character cells from Dwarf Fortress style tilesets, and takes from a
//! font whatever the tileset lacks. A game is an [`App`]: it takes [`Event`]s and paints a
//! [`Screen`]. The same app runs in a window, where players can toggle between tiles and font, zoom
//! and drop in tilesets, or with no window at all:
//!
//! ```
//! use runegrid::{App, Color, Options, Pen, Screen, View};
//!
//! struct Hello;
//!
//! impl App for Hello {
//!     fn paint(&mut self, screen: &mut Screen, _: &View) {
//!         let map = screen.map_layer(screen.bounds());
//!         map.grid.print((1, 0), "☺ Hello, ḑungeon!", Pen::map(Color::WHITE));
//!     }
//! }
//!
//! // `run_window(&mut Hello, Options::default())` plays it in a window.
//! let (screen, _look) = runegrid::run_headless(&mut Hello, Options::default())?;
//! assert!(screen.flatten().to_text().starts_with(" ☺ Hello, ḑungeon!\n"));
//! # Ok::<(), runegrid::StartError>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | paint | [`Screen`], [`Grid`], [`Cell`], [`Pen`] |
//! | choose the art | [`Look`], [`Sheet`], [`Palette`], [`Font`] |
//! | write a game | [`App`], [`Event`], [`Options`] |
//! | draw in your own wgpu pass, or to a PNG | [`Renderer`], [`Offscreen`] |
//!
//! The `window` feature adds `run_window`, and `terminal` adds ANSI text. The default feature,
//! `player`, has both and builds the `runegrid` program.

mod app;
mod artwork;
mod file;
mod grid;
mod render;
mod stage;
#[cfg(feature = "terminal")]
mod terminal;
mod tileset;
#[cfg(feature = "ratatui")]
pub mod tui;
#[cfg(feature = "window")]
mod window;

pub use app::*;
pub use artwork::*;
pub use file::{read_file, replace_file};
pub use grid::*;
pub use render::*;
pub use stage::*;
#[cfg(feature = "terminal")]
pub use terminal::*;
pub use tileset::*;
#[cfg(feature = "window")]
pub use window::*;
pub use {image, wgpu};

/// The code in the guide must compile.
#[cfg(all(doctest, feature = "window"))]
#[doc = include_str!("../docs/library.md")]
struct Guide;
