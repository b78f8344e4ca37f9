//! One test program, with a module per subject: each further one would link wgpu again.

#![expect(clippy::unwrap_used, reason = "a test that cannot go on should fail")]

mod artwork;
mod check;
mod command_line;
mod corpus;
#[cfg(target_os = "linux")]
mod desktop;
mod drawing;
mod fixtures;
mod font;
mod grid;
mod guest;
mod maze;
mod packs;
mod pixel_rule;
mod redraw;
mod settings;
mod sheets;
mod sprites;
mod stage;
#[cfg(feature = "ratatui")]
mod tui;
