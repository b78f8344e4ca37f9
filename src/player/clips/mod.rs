//! What can be done with any recording or replay besides watching it: saving a part as a GIF, and
//! searching it.

mod encoder;
mod export;
mod quantize;
mod search;
mod viewer;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::{App, Tileset};

pub use self::export::{Scoped, Span, save_gif};
use self::viewer::Viewer;
use crate::files::Contents;
use crate::host::TerminalArgs;
use crate::playback::Playback;
use crate::replay::Replay;
use crate::shared::naming::InFile;
use crate::shared::scene::Scene;
use crate::transport::Transport;

/// An app that shows a series of timed frames. After any event, it shows the frame that its
/// transport is at.
pub trait Recorded: App {
    fn transport(&mut self) -> &mut Transport;

    /// The text of the frame that the transport is at.
    fn text(&mut self) -> String;
}

/// A recording that is open, and the tileset that it looks best in.
pub type Opened = (Box<dyn Recorded>, Tileset);

/// A file that holds a recording, and how to read it.
#[derive(Clone)]
pub enum Source {
    Terminal(PathBuf, TerminalArgs),
    Replay(PathBuf),
}

impl Source {
    pub fn open(&self) -> Result<Opened> {
        match self {
            Self::Terminal(path, args) => {
                Playback::open(path, Contents::read(path).in_file(path)?, args)
            }
            Self::Replay(path) => Replay::open(path).in_file(path),
        }
    }

    pub fn path(&self) -> &PathBuf {
        let (Self::Terminal(path, _) | Self::Replay(path)) = self;
        path
    }

    /// The scene in which a player watches what was opened from here.
    pub fn into_scene(self, (recording, tileset): Opened) -> Scene {
        Scene { app: Box::new(Viewer::new(recording, self)), tileset }
    }
}
