//! Where the shell gets the tilesets, fonts and palettes that settings name.

use std::io;
use std::path::{Path, PathBuf};

use super::settings::Setting;
use crate::grid::Palette;
use crate::tileset::{Effect, Font, LoadError, Tileset};

/// What a setting's value has been loaded as.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Resource {
    Tileset(Box<Tileset>),
    Font(Font),
    Palette(Palette),
    Effect(Effect),
}

/// Finds what settings name. On a desktop that is [`FileLoader`](crate::driver::FileLoader).
pub trait Loader: Send + Sync {
    /// Loads the value of the setting `Tileset`, `TextSheet`, `Font`, `Palette` or `Effect`.
    fn load(&self, setting: Setting, value: &Path) -> Result<Resource, LoadError>;

    /// The values that it can offer for one of those settings.
    fn list(&self, setting: Setting) -> Vec<PathBuf>;

    /// Makes sure that a value which has been loaded can be loaded at the next start too.
    fn keep(&self, _value: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Runs a loading job. An implementation may use another thread to keep the window responsive.
    /// The default runs it at once.
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }
}
