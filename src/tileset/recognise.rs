//! Detecting what a side file does not state, from a sheet's file name and from its letters.

use image::RgbaImage;

use super::cut::{Cut, Layout, Padding, size_of};
use super::format::parse_size;
use super::similarity::Alphabet;
use super::{Charset, LoadErrorKind, SheetFormat};
use crate::grid::Size;

/// If the usual cut is this legible, it is accepted and no other is tried.
const CERTAIN_LEGIBILITY: f32 = 0.55;
/// The least legibility that another cut needs to replace the usual one.
const MIN_LEGIBILITY: f32 = 0.3;
/// The least legibility for a sheet to count as having letters. Ornate and shaded alphabets score
/// above this, and sheets of pictures well below it.
const MIN_LETTER_LEGIBILITY: f32 = 0.2;
/// How much more legible than the usual cut another must be to replace it.
const LEGIBILITY_MARGIN: f32 = 0.12;
/// How well the tiles beyond ASCII must agree with a charset other than code page 437.
const MIN_CHARSET_AGREEMENT: f32 = 0.4;
/// If a size in a file's name would give fewer tiles than this, it is the size of a screen, as in
/// `curses_640x300`.
const MIN_TILES: usize = 128;

/// What a file's name says by convention.
#[derive(Default)]
pub(super) struct Hints {
    layout: Option<Layout>,
    sizes: Vec<Size>,
    /// Whether the name has libtcod's tag `aa`, which marks an antialiased mask.
    pub is_mask: bool,
}

impl Hints {
    pub fn of(stem: &str) -> Self {
        let stem = stem.to_ascii_lowercase();
        let numbers = stem.split(|it: char| !it.is_ascii_digit() && it != 'x');
        let sizes = numbers.filter_map(|size| parse_size(size.trim_matches('x'))).collect();
        let mut hints = Self { sizes, ..Self::default() };
        // These count as tags only at the end of the name.
        for tag in stem.split_once('_').unwrap_or_default().1.rsplit('_') {
            match tag {
                "tc" => hints.layout = Some(Layout::Tcod),
                "as" => hints.layout = Some(Layout::Columns),
                "ro" => hints.layout = Some(Layout::Rows),
                "aa" => hints.is_mask = true,
                "gs" => {}
                _ => break,
            }
        }
        hints
    }
}

/// How to cut an image whose background has been cleared.
pub(super) fn cut(
    image: &RgbaImage,
    format: &SheetFormat,
    hints: &Hints,
) -> Result<Cut, LoadErrorKind> {
    let size = size_of(image);
    let layout = format.layout.or(hints.layout);
    let usual = usual_cut(size, layout.unwrap_or(Layout::Rows), format, hints);
    let legibility = |cut| Alphabet::of(image, cut).map_or(0.0, |it| it.legibility());
    let bar = match usual {
        // With a character map, letters may be anywhere, so legibility says nothing.
        Some(usual) if format.characters.is_some() => return Ok(usual),
        Some(usual) if format.specifies_the_cut() => return Ok(usual),
        Some(usual) if usual.extent() == size => legibility(usual) + LEGIBILITY_MARGIN,
        // A cut that leaves pixels over is probably wrong, so it is easier to replace.
        Some(usual) => (legibility(usual) - LEGIBILITY_MARGIN).min(CERTAIN_LEGIBILITY),
        None => 0.0,
    };
    let alternative_cuts = (bar < CERTAIN_LEGIBILITY + LEGIBILITY_MARGIN)
        .then(|| alternative_cuts(size, format))
        .into_iter()
        .flatten();
    let best = alternative_cuts
        .filter(|cut| layout.is_none_or(|layout| cut.layout == layout))
        .filter(|cut| cut.has_plain_padding(image))
        .map(|cut| (legibility(cut), cut))
        .filter(|&(legibility, _)| legibility > bar.max(MIN_LEGIBILITY))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let is_described = format.tile.is_some() || format.padding() != Padding::default();
    let kind =
        if is_described { LoadErrorKind::BadFit(size) } else { LoadErrorKind::ImageTooSmall(size) };
    best.map(|(_, cut)| cut).or(usual).ok_or(kind)
}

/// The expected cut: by the side file's tile size, or else a size in the file's name, or else the
/// conventional grid.
fn usual_cut(size: Size, layout: Layout, format: &SheetFormat, hints: &Hints) -> Option<Cut> {
    let by_tile = |tile| Cut::by_tile(size, layout, tile, format.padding());
    if let Some(tile) = format.tile {
        return by_tile(tile);
    }
    let mut named = hints.sizes.iter().filter_map(|&tile| by_tile(tile));
    let named = named.find(|cut| cut.extent() == size && cut.grid.area() >= MIN_TILES);
    let grid = format.character_grid().unwrap_or(layout.usual_grid());
    named.or_else(|| Cut::by_grid(size, layout, grid, format.padding()))
}

/// Every likely cut that fills the image exactly and agrees with the side file.
fn alternative_cuts(size: Size, format: &SheetFormat) -> Vec<Cut> {
    let choices = |given: Option<u8>, most| given.map_or(0..=most, |given| given..=given);
    let paddings = choices(format.gutter, 2)
        .flat_map(|gutter| choices(format.margin, 8).map(move |margin| Padding { gutter, margin }));
    let rows = [8, 16, 32, 64, 128, 256].into_iter().flat_map(|columns| {
        // A font may be stacked once for each of 16 colours.
        let stacked = (80..=256).step_by(16).filter(move |_| columns == 16);
        let rows = ((MIN_TILES as u32).div_ceil(columns)..=64).chain(stacked);
        rows.map(move |rows| (Layout::Rows, Size::new(columns, rows)))
    });
    let others = [Layout::Columns, Layout::Tcod].map(|layout| (layout, layout.usual_grid()));
    let grids: Vec<_> = rows.chain(others).collect();
    let cuts = paddings.flat_map(|padding| {
        grids.iter().filter_map(move |&(layout, grid)| Cut::by_grid(size, layout, grid, padding))
    });
    let is_likely =
        |Size { width, height }| width >= 4 && width <= 2 * height && height <= 3 * width;
    cuts.filter(|cut| cut.extent() == size && is_likely(cut.tile))
        .filter(|cut| format.tile.is_none_or(|tile| cut.tile == tile))
        .collect()
}

/// The charset whose letters the sheet has beyond ASCII.
pub(super) fn charset(image: &RgbaImage, cut: Cut) -> Charset {
    let alphabet = Alphabet::of(image, cut).filter(|it| it.legibility() > MIN_LEGIBILITY);
    let scores = alphabet.map(|it| Charset::ALL.map(|set| (it.agreement(image, cut, set), set)));
    let agreed =
        scores.into_iter().flatten().filter(|&(agreement, _)| agreement > MIN_CHARSET_AGREEMENT);
    agreed.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Charset::Cp437, |(_, charset)| charset)
}

/// Whether a cut finds letters where ASCII has them.
pub(super) fn has_letters(image: &RgbaImage, cut: Cut) -> bool {
    Alphabet::of(image, cut)
        .is_some_and(|alphabet| alphabet.legibility_of_letters() > MIN_LETTER_LEGIBILITY)
}
