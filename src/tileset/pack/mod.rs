//! Dwarf Fortress packs and installs: fonts, colours, window sizes and creature sprites.

mod graphics;
mod init;
mod install;
mod pages;
mod paths;
mod strips;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use self::init::Init;
pub(super) use self::install::Install;
use super::decode::{MAX_FILE_MIB, decode_image, gunzipped};
use super::files::read_within;
use super::{
    Bundled, LoadErrorKind, NetHackSheet, Sheet, SheetFormat, Warning, bitmap_font, nethack,
};
use crate::grid::{Creatures, Palette, Size, Source};

const MAX_WARNINGS: usize = 10_000;
/// How many of a folder's images are searched for letters.
const MAX_TRIED: usize = 16;

/// Everything that is loaded with a tileset's sheet. A sheet outside a pack has only files and
/// warnings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// Its colours.
    pub palette: Option<Palette>,
    /// The file of the tileset's own sheet.
    pub sheet_file: Option<PathBuf>,
    /// Its sheet for full screen, if that differs from the window's.
    pub full_screen_sheet: Option<Sheet>,
    /// The size of its window.
    pub window: Option<WindowSize>,
    /// Its size in full screen, if not the desktop's.
    pub full_screen: Option<WindowSize>,
    /// Whether tiles keep their size and leave a black border, instead of stretching to fill the
    /// window.
    pub black_space: Option<bool>,
    /// The sheets of its creatures, for [`Look::pages`](crate::Look::pages).
    pub pages: Vec<Sheet>,
    /// The sprites on those sheets.
    pub creatures: Creatures,
    /// The page that holds its [props](crate::grid::Prop), if it has any.
    pub props: Option<Source>,
    /// This is set if it is one of NetHack's own tilesets. NetHack's tiles are then the first page,
    /// and the tileset's sheet has characters of the same size.
    pub nethack: Option<NetHackSheet>,
    /// The files to watch: a change to any of them should reload the tileset. Side files are listed
    /// even if they do not exist yet.
    pub files: Vec<PathBuf>,
    /// The problems that were found while loading it.
    pub warnings: Vec<Warning>,
}

/// The size that a pack asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowSize {
    /// Columns and rows.
    Cells(Size),
    /// Pixels.
    Pixels(Size),
}

impl Pack {
    pub(super) fn add_props(&mut self, bundled: Bundled) {
        if let Some(props) = bundled.props() {
            self.props = Source::page(self.pages.len());
            self.pages.push(props);
        }
    }

    /// Reads a sheet. An invalid side file gives a warning and is ignored. The first image to be
    /// read becomes `sheet_file`.
    fn read_sheet(&mut self, path: &Path) -> Result<Sheet, LoadErrorKind> {
        self.files.push(path.to_owned());
        self.files.extend(SheetFormat::paths_beside(path));
        let packed = read_within(path, MAX_FILE_MIB)?;
        let bytes = gunzipped(&packed)?;
        if let Some(font) = bitmap_font::read(&bytes) {
            return Sheet::of_font(font?);
        }
        let image = decode_image(&bytes)?;
        let format = SheetFormat::read_beside(path);
        let format = format.map_err(|error| self.warnings.push(error.into())).unwrap_or_default();
        if let Some((release, tile)) = nethack::recognise(&image, &format) {
            let ([tiles, characters], facts) = nethack::sheets(image, release, tile)?;
            (self.pages, self.nethack) = (vec![tiles], Some(facts));
            self.add_props(Bundled::default());
            self.sheet_file.get_or_insert_with(|| path.to_owned());
            return Ok(characters);
        }
        let sheet = Sheet::read(image, path, &format)?;
        if !sheet.divides_evenly() {
            let (image, grid, tile) = (sheet.image_size(), sheet.grid(), sheet.tile_size());
            let message = format!(
                "{image} pixels do not divide evenly into {grid} tiles, so tiles of {tile} may \
                 drift; a side file can give the tile, gutter and margin"
            );
            self.warn(path, None, message);
        }
        self.sheet_file.get_or_insert_with(|| path.to_owned());
        Ok(sheet)
    }

    /// Reads a sheet that no `init.txt` names as a font. If no letters are found in it, a warning
    /// asks the player to describe it.
    pub(super) fn read_unknown_sheet(&mut self, path: &Path) -> Result<Sheet, LoadErrorKind> {
        let sheet = self.read_sheet(path)?;
        let format = SheetFormat::read_beside(path).unwrap_or_default();
        let is_image = self.sheet_file.is_some() && self.nethack.is_none();
        if !is_image || format.tile.is_some() || format.characters.is_some() || sheet.has_letters()
        {
            return Ok(sheet);
        }
        let remedy = match nethack::has_usual_shape(sheet.image()) {
            true => "If it is one of NetHack's own tilesets, set the release that it is for".into(),
            false => {
                format!("If its tiles are not {}, set their size", sheet.tile_size())
            }
        };
        let name = path.file_name().unwrap_or_default().display();
        let places = format!("in the last rows of the settings dialog, or in {name}.toml");
        self.warn(path, None, format!("no letters were found in it. {remedy} {places}"));
        Ok(sheet)
    }

    /// Reads all that is usable, and returns the sheet for the window.
    pub(super) fn read_install(&mut self, install: &Install) -> Result<Sheet, LoadErrorKind> {
        let init = Init::read(&install.inits, self);
        self.files.extend(install.inits.iter().chain(&install.schemes).cloned());
        self.palette = install.palette();
        (self.window, self.full_screen) = (init.window(), init.full_screen());
        self.black_space = init.flag("BLACK_SPACE");
        let sheet = self.read_fonts(install, &init);

        let texts = install.graphics();
        let set = graphics::Set::read(&texts, self);
        let (pages, creatures) = pages::gather(&set, self);
        match init.setting_that_disables_sprites() {
            Some((setting, remedy)) if !pages.is_empty() => {
                let message = format!("its creature sprites are off; {remedy} turns them on");
                self.warn(&setting.file, Some(setting.line), message);
            }
            _ if pages.is_empty() => {}
            _ => (self.pages, self.creatures, self.props) = (pages, creatures, None),
        }
        if let Some(tile) = self.usual_sprite_size().filter(|_| install.is_v50()) {
            // The game uses its narrow font only for text, as we use the text sheet. The map takes
            // the font only if its tiles have the same proportions as the sprites.
            let suits = |it: &Sheet| {
                it.tile_size().width * tile.height == it.tile_size().height * tile.width
            };
            self.full_screen_sheet = None;
            return sheet.filter(suits).unwrap_or_else(|| Bundled::default().sheet()).resized(tile);
        }

        match (sheet, init.fonts().next()) {
            (Some(sheet), _) => Ok(sheet),
            // A graphics set may come with no font.
            _ if !self.pages.is_empty() => Ok(Bundled::default().sheet()),
            (_, Some(font)) if install.font(&font.value).is_none() => {
                Err(LoadErrorKind::NoFont(font.value.clone()))
            }
            (_, None) if self.palette.is_some() => Err(LoadErrorKind::OnlyColors),
            _ => Err(self
                .warnings
                .first()
                .map_or(LoadErrorKind::NoPack, |it| LoadErrorKind::BadPack(it.clone()))),
        }
    }

    /// The size that most of its creatures have, if it has any.
    fn usual_sprite_size(&self) -> Option<Size> {
        let mut counts = HashMap::<_, usize>::new();
        for sprite in self.creatures.ids().filter_map(|id| self.creatures.get(id)) {
            *counts.entry(sprite.source).or_default() += 1;
        }
        let counted = |page| Some((page, counts.get(&Source::page(page)?)?));
        let (page, _) = (0..self.pages.len()).rev().filter_map(counted).max_by_key(|it| it.1)?;
        Some(self.pages[page].tile_size())
    }

    /// The first usable font that the settings name, or else any in the pack.
    fn read_fonts(&mut self, install: &Install, init: &Init) -> Option<Sheet> {
        let mut paths = Vec::new();
        for font in init.fonts() {
            match install.font(&font.value) {
                Some(path) => paths.push(path),
                None => {
                    let message = format!("the font {:?} is not in data/art", font.value);
                    self.warn(&font.file, Some(font.line), message);
                }
            }
        }
        paths.dedup();
        let mut named = paths.iter().filter_map(|path| self.try_sheet(path));
        let (window, full_screen) = (named.next(), named.next());
        self.full_screen_sheet = full_screen;
        window.or_else(|| {
            let mut spare: Vec<_> =
                install.art().into_iter().filter(|it| !paths.contains(it)).collect();
            // A download often has screenshots beside its sheet.
            let is_sheet = |path: &PathBuf| {
                let mut pack = Self::default();
                pack.read_sheet(path).is_ok_and(|it| it.has_letters() || pack.nethack.is_some())
            };
            if spare.len() > 1
                && let Some(index) = spare.iter().take(MAX_TRIED).position(is_sheet)
            {
                spare.swap(0, index);
            }
            let (sheet, path) = spare.iter().find_map(|path| {
                let sheet =
                    self.read_unknown_sheet(path).map_err(|kind| self.warn(path, None, kind));
                Some((sheet.ok()?, path))
            })?;
            if spare.len() > 1 || !install.inits.is_empty() || install.origin.is_dir() {
                self.warn(path, None, "taken as the font, since no init.txt names a usable one");
            }
            Some(sheet)
        })
    }

    fn try_sheet(&mut self, path: &Path) -> Option<Sheet> {
        self.read_sheet(path).map_err(|kind| self.warn(path, None, kind)).ok()
    }

    fn warn(&mut self, path: &Path, line: Option<usize>, message: impl ToString) {
        match self.warnings.len() {
            ..MAX_WARNINGS => self.warnings.push(Warning::new(path, line, message)),
            MAX_WARNINGS => {
                self.warnings.push(Warning::new(path, line, "and more, which are left out"))
            }
            _ => {}
        }
    }
}
