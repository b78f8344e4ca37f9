//! What is particular to NetHack: its options, and telling what the cells of its map show.

pub mod accent_options;
pub mod evidence;
pub mod features;
pub mod hints;
pub mod identify;
pub mod local;
pub mod monsters;
pub mod options;
