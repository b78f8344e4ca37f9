//! The dialog's rows that say how to read the sheet in use. They write its side file.

use std::path::Path;

use super::settings::AUTO;
use crate::app::{OptionChange, OptionRow};
use crate::grid::Size;
use crate::tileset::{
    Background, Charset, Layout, LoadError, NetHackRelease, SheetFormat, Tileset,
};

const LABELS: [&str; 5] =
    ["Sheet order", "Tile size", "Code page", "Clear pixels", "NetHack release"];
const HINT: &str = "How this sheet is read. Saved in a small file beside it.";

/// The rows for a tileset. There are none if it is not from a file, or in a browser, which has no
/// side files.
pub(super) fn rows(tileset: &Tileset) -> Vec<OptionRow> {
    let file = tileset.pack.sheet_file.as_ref().filter(|_| !cfg!(target_family = "wasm"));
    let Some(file) = file else { return Vec::new() };
    let stated = values(&SheetFormat::read_beside(file).unwrap_or_default());
    let nethack = tileset.pack.nethack.map(|sheet| sheet.release);
    let found = values(&SheetFormat { nethack, ..tileset.sheet.format() })
        .map(|found| found.map(|it| format!("{AUTO}: {it}")));
    let shown = stated
        .into_iter()
        .zip(found)
        .map(|(stated, found)| stated.or(found).unwrap_or(AUTO.into()));
    let rows =
        LABELS.into_iter().zip(shown).map(|(label, value)| OptionRow::new(label, value, HINT));
    // The last row, for the NetHack release, is left out for a sheet of characters.
    let may_be_nethack = nethack.is_some() || !tileset.sheet.reads_as_sheet();
    rows.take(LABELS.len() - usize::from(!may_be_nethack)).collect()
}

fn values(format: &SheetFormat) -> [Option<String>; 5] {
    [
        format.layout.map(|layout| layout.name().to_owned()),
        format.tile.map(|tile| tile.to_string()),
        format.charset.map(|charset| charset.name().to_owned()),
        format.background.map(|background| background.name().to_owned()),
        format.nethack.map(|release| release.name().to_owned()),
    ]
}

/// Changes one row in the side file of a sheet with an image of this size.
pub(super) fn change(
    file: &Path,
    image: Size,
    row: usize,
    change: OptionChange,
) -> Result<(), LoadError> {
    let mut format = SheetFormat::read_beside(file)?;
    match row {
        0 => step(&mut format.layout, &Layout::ALL, change),
        1 => step(&mut format.tile, &likely_tiles(image), change),
        2 => step(&mut format.charset, &Charset::ALL, change),
        3 => step(&mut format.background, &Background::ALL, change),
        _ => step(&mut format.nethack, &NetHackRelease::ALL, change),
    }
    #[cfg(feature = "persistence")]
    format.write_beside(file)?;
    Ok(())
}

fn step<T: Copy + PartialEq>(value: &mut Option<T>, all: &[T], change: OptionChange) {
    let values: Vec<_> = [None].into_iter().chain(all.iter().copied().map(Some)).collect();
    let index = values.iter().position(|known| known == value).unwrap_or(0);
    *value = values[change.apply(index, values.len())];
}

/// The tile sizes that divide an image evenly into 8 to 64 columns, from square to 2.5 times as
/// tall as wide.
fn likely_tiles(image: Size) -> Vec<Size> {
    let widths = (8..=64)
        .rev()
        .filter(|&columns| image.width.is_multiple_of(columns))
        .map(|columns| image.width / columns);
    let tiles = widths
        .flat_map(|width| (width..=width * 5 / 2).map(move |height| Size::new(width, height)));
    tiles.filter(|tile| image.height.is_multiple_of(tile.height)).collect()
}
