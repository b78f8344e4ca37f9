//! `runegrid view`: a page of text or art, or the tiles of a tileset.

mod document;
mod document_view;
mod inspector;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use runegrid::tileset::{Origin, Pack};
use runegrid::{Bundled, Dots, PixelMode, Tileset};

use self::document::Document;
use self::document_view::DocumentView;
use self::inspector::Inspector;
use crate::clips::Source;
use crate::files::{Contents, FileKind};
use crate::host::TerminalArgs;
use crate::playback::Playback;
use crate::shared::naming::{InFile, file_name};
use crate::shared::scene::Scene;
use crate::shared::user_file::inputs;

#[derive(clap::Args)]
pub struct Args {
    /// Text with ANSI colours, ANSI, XBin or REXPaint art, a ttyrec or asciicast, an image, or a pack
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
    Sextants,
    Octants,
    Braille,
}

impl Args {
    pub fn open(&self) -> Result<Scene> {
        let file = &self.file;
        if self.image_kind == ImageKind::Picture {
            return self.show(Document::read_picture(file, self.pixel_mode()).in_file(file)?);
        }
        if FileKind::of(file) == Some(FileKind::Tileset) {
            return self.inspect(Tileset::open(file)?);
        }
        let contents = Contents::read(file).in_file(file)?;
        match contents.kind {
            FileKind::Ttyrec | FileKind::Asciicast => {
                let opened = Playback::open(file, contents, &self.terminal)?;
                Ok(self.source().into_scene(opened))
            }
            _ => self.show(Document::read(contents, self.terminal.encoding).in_file(file)?),
        }
    }

    /// The file, taken as a recording.
    pub fn source(&self) -> Source {
        Source::Terminal(self.file.clone(), self.terminal.clone())
    }

    fn inspect(&self, tileset: Tileset) -> Result<Scene> {
        ensure!(
            tileset.pack.nethack.is_none(),
            "this is one of NetHack's own tilesets: give it to `run` with --tileset, or view it with --as picture"
        );
        inputs::add_tileset(&tileset);
        Ok(Scene { app: Box::new(Inspector::default()), tileset })
    }

    fn show(&self, document: Document) -> Result<Scene> {
        let name = file_name(&self.file);
        // Art that brings a font is drawn with it, whatever the settings say.
        let own_font = document.font().map(|sheet| Tileset {
            origin: Origin::File(self.file.clone()),
            sheet,
            pack: Pack::default(),
        });
        let app = Box::new(DocumentView::new(name, document).in_file(&self.file)?);
        Ok(Scene { app, tileset: own_font.unwrap_or_else(|| Bundled::Text.into()) })
    }

    fn pixel_mode(&self) -> PixelMode {
        let dots = match self.dots {
            DotKind::HalfBlocks => Dots::HalfBlocks,
            DotKind::Quadrants => Dots::Quadrants,
            DotKind::Sextants => Dots::Sextants,
            DotKind::Octants => Dots::Octants,
            DotKind::Braille => Dots::Braille,
        };
        PixelMode { dots, double: self.double, double_height: self.double_height }
    }
}
