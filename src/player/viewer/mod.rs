//! `runegrid view`: a page of text, or the tiles of a tileset.

mod inspector;
mod page;
mod sample;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use runegrid::image::{self, ImageFormat};
use runegrid::{App, Options, Tileset};

use self::inspector::Inspector;
use self::page::Page;

#[derive(clap::Args)]
pub struct Args {
    /// UTF-8 text with ANSI colours, a tileset, or a pack's folder
    file: PathBuf,
}

impl Args {
    /// The scene that shows the file. A tileset takes its place in the options.
    pub fn open(&self, options: &mut Options) -> Result<Box<dyn App>> {
        if is_tileset(&self.file) {
            options.tileset = Tileset::open(&self.file)?;
            return Ok(Box::new(Inspector::default()));
        }
        Ok(Box::new(Page::open(&self.file, &options.view.palette)?))
    }
}

/// What is named as an image counts too, so that a broken one is refused with its cause.
fn is_tileset(path: &Path) -> bool {
    let mut start = Vec::new();
    // Reading from a pipe would take its text away.
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(32).read_to_end(&mut start));
    }
    // Text may start with "BM" too, but has no zero bytes.
    let is_image = image::guess_format(&start).is_ok() && start.contains(&0);
    is_image || path.is_dir() || ImageFormat::from_path(path).is_ok()
}
