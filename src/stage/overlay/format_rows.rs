//! The dialog's rows that say how to read the sheet in use. They write its side file.

use super::dialog::Row;
use crate::grid::Size;
use crate::stage::Stage;
use crate::stage::settings::AUTO;
use crate::tileset::{Background, Charset, Layout, SheetFormat};

impl Stage<'_> {
    /// There are none for a bundled sheet.
    pub(super) fn format_rows(&self) -> Vec<Row> {
        let tileset = self.tileset();
        let Some(file) = &tileset.pack.sheet_file else { return Vec::new() };
        let (said, found) =
            (SheetFormat::read_beside(file).unwrap_or_default(), tileset.sheet.format());
        let names = |format: &SheetFormat| {
            let (layout, charset) =
                (format.layout.map(Layout::name), format.charset.map(Charset::name));
            let [layout, charset, background] =
                [layout, charset, format.background.map(Background::name)]
                    .map(|name| name.map(String::from));
            [layout, format.tile.map(|tile| tile.to_string()), charset, background]
        };
        let labels = ["Sheet order", "Tile size", "Code page", "Clear pixels"].into_iter();
        let row = |(label, (said, found)): (&str, (Option<String>, Option<String>))| Row {
            label: label.to_owned(),
            value: said
                .or(found.map(|found| format!("{AUTO}: {found}")))
                .unwrap_or(AUTO.to_owned()),
            hint: "How this sheet is read. Saved in a small file beside it.",
        };
        labels.zip(names(&said).into_iter().zip(names(&found))).map(row).collect()
    }

    /// Steps through a row's values; no steps put it back to `auto`.
    pub(super) fn change_format(&mut self, row: usize, steps: isize) {
        let tileset = self.tileset();
        let Some(file) =
            tileset.pack.sheet_file.as_ref().filter(|_| !self.context.view.is_headless)
        else {
            return;
        };
        let written = SheetFormat::read_beside(file).and_then(|mut format| {
            match row {
                0 => step(&mut format.layout, &Layout::ALL, steps),
                1 => step(&mut format.tile, &likely_tiles(tileset.sheet.image_size()), steps),
                2 => step(&mut format.charset, &Charset::ALL, steps),
                _ => step(&mut format.background, &Background::ALL, steps),
            }
            format.write_beside(file)
        });
        match written {
            Ok(()) => self.reload(),
            Err(error) => self.report_error(error.to_string()),
        }
    }
}

fn step<T: Copy + PartialEq>(value: &mut Option<T>, all: &[T], steps: isize) {
    let values: Vec<_> = [None].into_iter().chain(all.iter().copied().map(Some)).collect();
    let index = values.iter().position(|known| known == value).unwrap_or(0) as isize + steps;
    *value = values[index.rem_euclid(values.len() as isize) as usize].filter(|_| steps != 0);
}

/// The tiles, from square to rather tall, that divide an image into 8 to 64 columns.
fn likely_tiles(image: Size) -> Vec<Size> {
    let widths = (8..=64)
        .rev()
        .filter(|&columns| image.width.is_multiple_of(columns))
        .map(|columns| image.width / columns);
    let tiles = widths
        .flat_map(|width| (width..=width * 5 / 2).map(move |height| Size::new(width, height)));
    tiles.filter(|tile| image.height.is_multiple_of(tile.height)).collect()
}
