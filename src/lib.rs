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
//!         screen.grid().print((1, 0), "☺ Hello, ḑungeon!", Pen::map(Color::WHITE));
//!     }
//! }
//!
//! // `run_window(&mut Hello, Options::new("Hello"))` plays it in a window.
//! let (screen, _look) = runegrid::run_headless(&mut Hello, Options::default())?;
//! assert!(screen.flatten().to_text().starts_with(" ☺ Hello, ḑungeon!\n"));
//! # Ok::<(), runegrid::StartError>(())
//! ```
//!
//! The root has the names that most games need. The modules have those and the rest:
//!
//! | Module | Holds | Feature |
//! |---|---|---|
//! | [`grid`] | Cells, grids, layers, sprites and text | |
//! | [`artwork`] | REXPaint and ANSI art | |
//! | [`tileset`] | Sheets, packs, palettes and fonts | |
//! | [`app`] | [`App`], its events, and the [`Runner`](app::Runner) that drivers are built on | |
//! | [`shell`] | [`Options`], settings, and the optional keys and panels | |
//! | [`driver`] | [`Headless`], the desktop window, and the player's terminal | `window`, `tty` |
//! | `render` | Drawing with wgpu, in your own pass or to a PNG | `gpu` |
//! | `terminal` | Terminal emulation, pseudo-terminals and ttyrec | `terminal` |
//! | `tui` | ratatui apps and widgets | `ratatui` |

pub mod app;
pub mod artwork;
pub mod driver;
mod file;
pub mod grid;
#[cfg(feature = "gpu")]
pub mod render;
pub mod shell;
#[cfg(feature = "terminal")]
pub mod terminal;
pub mod tileset;
#[cfg(feature = "ratatui")]
pub mod tui;

pub use app::{
    AccentLevel, App, Button, Context, Event, Fit, Key, KeyPress, Modifiers, Mouse, MouseAction,
    OptionChange, OptionRow, Pointer, SaveError, Storage, TextSize, View, Waker, Zoom,
};
pub use artwork::{AnsiArt, RexPaint};
#[cfg(feature = "tty")]
pub use driver::tty::{TtyError, run_tty};
#[cfg(feature = "window-core")]
pub use driver::window::{WindowError, run_window};
pub use driver::{Headless, run_headless};
pub use file::{read_file, replace_file};
pub use grid::{
    Align, Backdrop, Cell, CellSizes, Color, ColorDepth, CursorShape, Dots, Glyph, Grid, Hue,
    Lattice, Layer, Palette, Panel, Pen, PixelMode, Point, Rect, Screen, Scrolling, Size, Source,
    Sprite, Stroke, Style, Text, Tile, text_width, wrap,
};
pub use image;
#[cfg(feature = "gpu")]
pub use render::{Canvas, Gpu, Offscreen, PassFormat, Renderer, Target};
pub use shell::{Command, Options, Setting, StartError};
pub use tileset::{Bundled, Font, LoadError, Look, Mode, Sheet, Tileset};
#[cfg(feature = "gpu")]
pub use wgpu;

/// The code in the guide and in the README must compile.
#[cfg(all(doctest, feature = "ratatui"))]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/tty.md")]
#[doc = include_str!("../README.md")]
struct Guide;
