//! One test program, with a module per subject: each further one would link wgpu again.

#![expect(clippy::unwrap_used, reason = "a test that cannot go on should fail")]

mod accents;
mod artwork;
mod authoring;
mod board;
mod characters;
mod check;
mod clips;
mod command_line;
mod corpus;
#[cfg(target_os = "linux")]
mod desktop;
mod downloads;
mod drawing;
mod effects;
mod emoji;
mod fixtures;
mod font;
mod grid;
mod guest;
#[cfg(unix)]
mod hosting;
#[cfg(windows)]
mod hosting_windows;
mod input;
mod layers;
mod maze;
mod menu;
mod mosaics;
mod nethack_tiles;
mod packs;
mod pixel_rule;
mod recordings;
mod redraw;
mod replay;
mod settings;
mod sheets;
mod shell;
mod sprites;
mod terminal;
mod text_styles;
#[cfg(feature = "ratatui")]
mod tui;
