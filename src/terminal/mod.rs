//! Bytes meant for a terminal, as cells. alacritty_terminal does the emulation.

mod cells;
mod document;
mod measure;

pub use document::TextTooLarge;
