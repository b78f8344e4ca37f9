//! Bytes meant for a terminal, as cells, and the programs and recordings that they come from.
//! alacritty_terminal does the emulation.

mod bookmark;
mod cells;
mod closing;
mod document;
mod emulator;
mod encoding;
mod input;
mod labels;
mod lookout;
mod measure;
mod playhead;
mod pty;
mod session;
mod sieve;
mod snapshot;
mod ttyrec;

pub use closing::{CloseMethod, Closing};
pub use emulator::Terminal;
pub use encoding::Encoding;
pub use input::InputModes;
pub use measure::TextTooLarge;
pub use playhead::Playhead;
pub use session::{News, Session};
pub use sieve::TileMark;
pub use snapshot::{Printing, Snapshot};
pub use ttyrec::{NotTtyrec, Ttyrec};
