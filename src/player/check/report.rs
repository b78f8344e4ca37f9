//! The facts that `check` reports, for people and as JSON.

use std::collections::BTreeSet;
use std::path::Path;

use runegrid::tileset::{Background, Charset, Layout, Pack, Warning, WindowSize};
use runegrid::{Color, Palette, Sheet, Size, Tile, Tileset};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Report {
    name: String,
    sheet_file: Option<String>,
    sheet: Option<SheetFacts>,
    /// The release of NetHack that its tiles are for.
    nethack: Option<&'static str>,
    full_screen_sheet: Option<SheetFacts>,
    window: Option<Extent>,
    full_screen: Option<Extent>,
    black_space: Option<bool>,
    palette: Option<[Color; 16]>,
    creatures: BTreeSet<String>,
    sprite_sizes: Vec<Size>,
    warnings: Vec<Remark>,
}

#[derive(Serialize)]
struct SheetFacts {
    image: Size,
    grid: Size,
    tile: Size,
    gutter: u8,
    margin: u8,
    layout: Option<Layout>,
    charset: Option<Charset>,
    background: Option<Background>,
    /// How many tiles of code page 437 are left to the font.
    lacks: usize,
}

#[derive(Serialize)]
struct Extent {
    #[serde(flatten)]
    size: Size,
    unit: &'static str,
}

#[derive(Serialize)]
struct Remark {
    file: String,
    line: Option<usize>,
    message: String,
    #[serde(skip)]
    text: String,
}

impl Report {
    pub fn of_palette(path: &Path, palette: &Palette) -> Self {
        Self { name: path.display().to_string(), palette: Some(palette.0), ..Self::default() }
    }

    pub fn of_tileset(Tileset { origin, sheet, pack }: &Tileset) -> Self {
        let Pack { sheet_file, full_screen_sheet, creatures, .. } = pack;
        let creatures = creatures.ids().filter_map(|id| id.split(':').next());
        Self {
            name: origin.name(),
            sheet_file: sheet_file.as_ref().map(|path| path.display().to_string()),
            sheet: Some(pack.nethack.and(pack.pages.first()).unwrap_or(sheet).into()),
            nethack: pack.nethack.map(|sheet| sheet.release.name()),
            full_screen_sheet: full_screen_sheet.as_ref().map(SheetFacts::from),
            window: pack.window.map(Extent::from),
            full_screen: pack.full_screen.map(Extent::from),
            black_space: pack.black_space,
            palette: pack.palette.map(|palette| palette.0),
            creatures: creatures.map(str::to_owned).collect(),
            sprite_sizes: pack.pages.iter().map(Sheet::tile_size).collect(),
            warnings: pack.warnings.iter().map(Remark::from).collect(),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let extent = |it: &Extent| format!("{} {}", it.size, it.unit);
        let (sheet, sizes) = (self.sheet.as_ref(), self.sprite_sizes.iter().map(Size::to_string));
        let sizes = sizes.collect::<Vec<_>>().join(", ");
        let creatures = format!("{}, with sprites of {sizes}", self.creatures.len());
        let facts = [
            ("Sheet", self.sheet_file.clone()),
            ("Tiles", sheet.map(SheetFacts::tiles)),
            (
                "Layout",
                self.nethack.map(|it| format!("for NetHack {it}")).or(sheet.map(SheetFacts::order)),
            ),
            (
                "Background",
                sheet
                    .filter(|_| self.nethack.is_none())
                    .and_then(|it| Some(it.background?.name().to_owned())),
            ),
            ("Full font", self.full_screen_sheet.as_ref().map(SheetFacts::tiles)),
            ("Window", self.window.as_ref().map(extent)),
            ("Full screen", self.full_screen.as_ref().map(extent)),
            (
                "Black space",
                self.black_space.map(|is_on| if is_on { "yes" } else { "no" }.to_owned()),
            ),
            ("Colours", self.palette.map(|colors| colors.map(String::from).join(" "))),
            ("Creatures", (!self.creatures.is_empty()).then_some(creatures)),
            ("Warnings", Some(self.warnings.len().to_string())),
        ];
        let facts =
            facts.into_iter().filter_map(|(label, fact)| Some(format!("  {label:13}{}", fact?)));
        let warnings = self.warnings.iter().map(|warning| format!("    {}", warning.text));
        [self.name.clone()].into_iter().chain(facts).chain(warnings).collect()
    }
}

impl SheetFacts {
    fn tiles(&self) -> String {
        let Self { image, grid, tile, gutter, margin, .. } = self;
        let tiles = format!("{tile} pixels, in a {grid} grid on a {image} image");
        match (gutter, margin) {
            (0, 0) => tiles,
            _ => format!("{tiles}, with a gutter of {gutter} and a margin of {margin}"),
        }
    }

    fn order(&self) -> String {
        let names =
            self.layout.map(Layout::name).into_iter().chain(self.charset.map(Charset::name));
        let order = names.collect::<Vec<_>>().join(", ");
        match self.lacks {
            0 => order,
            lacks => format!("{order}; {lacks} characters of code page 437 come from the font"),
        }
    }
}

impl From<&Sheet> for SheetFacts {
    fn from(sheet: &Sheet) -> Self {
        let format = sheet.format();
        let is_lacking = |&tile: &Tile| {
            tile.to_cp437().is_some_and(|it| !it.is_whitespace()) && !sheet.has(tile)
        };
        Self {
            image: sheet.image_size(),
            grid: sheet.grid(),
            tile: sheet.tile_size(),
            gutter: format.gutter.unwrap_or(0),
            margin: format.margin.unwrap_or(0),
            layout: format.layout,
            charset: format.charset,
            background: format.background,
            lacks: (0..256).map(Tile).filter(is_lacking).count(),
        }
    }
}

impl From<WindowSize> for Extent {
    fn from(size: WindowSize) -> Self {
        match size {
            WindowSize::Cells(size) => Self { size, unit: "cells" },
            WindowSize::Pixels(size) => Self { size, unit: "pixels" },
        }
    }
}

impl From<&Warning> for Remark {
    fn from(warning: &Warning) -> Self {
        let Warning { path, line, message } = warning;
        Self {
            file: path.display().to_string(),
            line: *line,
            message: message.clone(),
            text: warning.to_string(),
        }
    }
}
