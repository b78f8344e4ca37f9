//! Bytes meant for a terminal, as cells, and the programs and recordings that they come from.
//! alacritty_terminal does the emulation.

mod cells;
mod checkpoint;
mod closing;
mod cp437_switch;
mod document;
mod emoji;
mod emulator;
mod encoding;
mod escape_filter;
mod input;
mod io_thread;
mod measure;
mod needed_size;
mod phrase_matcher;
mod playhead;
mod pty;
mod session;
mod snapshot;
mod synchronized;
mod tile_links;
mod ttyrec;

pub use closing::{CloseMethod, Closing};
pub use emulator::Terminal;
pub use encoding::Encoding;
pub use escape_filter::TileMark;
pub use input::InputModes;
pub use io_thread::{OutputFilter, SessionEvent};
pub use measure::TextTooLarge;
pub use needed_size::needed_size;
pub use playhead::Playhead;
pub use session::Session;
pub use snapshot::{CellAttributes, Snapshot};
pub use ttyrec::{NotTtyrec, Ttyrec};
