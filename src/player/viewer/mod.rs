//! `runegrid view`: a page of text or art, or the tiles of a tileset.

mod document;
mod document_view;
mod inspector;
mod sample;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use runegrid::image::{self, ImageFormat};
use runegrid::{Bundled, Dots, PixelMode, Tileset};

use self::document::Document;
use self::document_view::DocumentView;
use self::inspector::Inspector;
use crate::host::TerminalArgs;
use crate::playback::Playback;
use crate::shared::naming::{InFile, file_name};
use crate::shared::scene::Scene;
use crate::shared::user_file::inputs;

#[derive(clap::Args)]
pub struct Args {
    /// UTF-8 text with ANSI colours, an .ans, .xp or .ttyrec file, an image, or a pack's folder
    pub file: PathBuf,
    /// What an image is
    #[arg(long = "as", value_enum, ignore_case = true, default_value_t)]
    image_kind: ImageKind,
    /// The characters that show a picture's pixels
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    dots: DotKind,
    /// Draw a picture's pixels twice as wide and high
    #[arg(long)]
    double: bool,
    /// Draw a picture's pixels twice as high
    #[arg(long)]
    double_height: bool,
    #[command(flatten)]
    terminal: TerminalArgs,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ImageKind {
    #[default]
    Tileset,
    Picture,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum DotKind {
    #[default]
    HalfBlocks,
    Quadrants,
    Braille,
}

impl Args {
    pub fn open(&self) -> Result<Scene> {
        if self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ttyrec")) {
            return Playback::open(&self.file, &self.terminal);
        }
        if self.image_kind == ImageKind::Tileset && is_tileset(&self.file) {
            let tileset = Tileset::open(&self.file)?;
            anyhow::ensure!(
                tileset.pack.nethack.is_none(),
                "this is one of NetHack's own tilesets: give it to `run` with --tileset, or view it with --as picture"
            );
            inputs::add_tileset(&tileset);
            return Ok(Scene { app: Box::new(Inspector::default()), tileset });
        }
        self.open_page().in_file(&self.file)
    }

    fn open_page(&self) -> Result<Scene> {
        let dots = match self.dots {
            DotKind::HalfBlocks => Dots::HalfBlocks,
            DotKind::Quadrants => Dots::Quadrants,
            DotKind::Braille => Dots::Braille,
        };
        let mode = PixelMode { dots, double: self.double, double_height: self.double_height };
        let document = match self.image_kind {
            ImageKind::Picture => Document::read_picture(&self.file, mode)?,
            ImageKind::Tileset => Document::read(&self.file)?,
        };
        let tileset = Bundled::Text.into();
        Ok(Scene { app: Box::new(DocumentView::new(file_name(&self.file), document)?), tileset })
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
