//! The library's parsers, through its public API.

use std::path::Path;

use runegrid::artwork::BinaryArt;
use runegrid::image::RgbaImage;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::tileset::SheetFormat;
use runegrid::{
    Align, AnsiArt, Bundled, Color, Grid, Headless, Options, Palette, Pen, RexPaint, Screen, Sheet,
    Size, Text, Tileset,
};

use crate::scratch::{Target, confined, gzip, parts, write};

pub const ALL: &[(&str, Target)] = &[
    ("sheet", sheet),
    ("side-file", side_file),
    ("palette", palette),
    ("pack", pack),
    ("bdf", sheet),
    ("psf", sheet),
    ("zip", zip),
    ("xbin", xbin),
    ("xp", xp),
    ("ans", ans),
    ("markup", markup),
    ("settings", settings),
    ("prompt", prompt),
    ("terminal", terminal),
    ("document", document),
];

fn assert_is_sound(sheet: &Sheet) {
    assert!(sheet.grid().times(sheet.tile_size()).fits_in(sheet.image_size()));
    assert!(('\0'..'\u{300}').filter_map(|it| sheet.tile_for(it)).all(|tile| sheet.has(tile)));
}

fn sheet(input: &[u8]) {
    Sheet::from_bytes(input).iter().for_each(assert_is_sound);
}

/// A side file, and another to be written over it.
fn side_file(input: &[u8]) {
    let [old, new] = parts(input);
    write("sheet.png.toml", new);
    let wanted = SheetFormat::read_beside("sheet.png").unwrap_or_default();
    write("sheet.png.toml", old);
    let Ok(format) = SheetFormat::read_beside("sheet.png") else { return };
    Sheet::with_format(Bundled::Text.bytes(), &format).iter().for_each(assert_is_sound);
    wanted.write_beside("sheet.png").expect("a side file that parses can be changed");
    assert_eq!(SheetFormat::read_beside("sheet.png").ok(), Some(wanted));
}

fn palette(input: &[u8]) {
    let _ = Palette::find(write("colors.txt", input));
}

/// A pack's settings, and its graphics set.
fn pack(input: &[u8]) {
    if input.windows(2).any(|bytes| bytes == b"..") {
        return;
    }
    let [init, graphics] = parts(input);
    write("pack/data/init/init.txt", init);
    write("pack/raw/graphics/set.txt", graphics);
    for image in ["pack/data/art/font.png", "pack/raw/graphics/page.png"] {
        if !Path::new(image).exists() {
            RgbaImage::new(32, 16).save(write(image, b"")).expect("a writable folder");
        }
    }
    Tileset::open("pack").expect("it has a font").pack.pages.iter().for_each(assert_is_sound);
}

fn zip(input: &[u8]) {
    Tileset::open(write("pack.zip", input)).iter().for_each(|it| assert_is_sound(&it.sheet));
}

fn xbin(input: &[u8]) {
    let art = BinaryArt::read(&[BinaryArt::XBIN_SIGNATURE, input].concat(), &Palette::default());
    art.iter().flat_map(|art| &art.font).for_each(assert_is_sound);
}

fn xp(input: &[u8]) {
    let Ok(picture) = RexPaint::read(&gzip(input)[..]) else { return };
    let mut file = Vec::new();
    picture.write(&mut file).expect("what was read can be written");
    assert_eq!(RexPaint::read(&file[..]).ok().as_ref(), Some(&picture));
    picture.flatten();
}

fn ans(input: &[u8]) {
    let _ = AnsiArt::read(input, &Palette::default());
}

fn markup(input: &[u8]) {
    let Some((&width, markup)) = input.split_first() else { return };
    let text = Text::markup(&String::from_utf8_lossy(markup), &Palette::default());
    let mut grid = Grid::new(Size::new(u32::from(width % 32), 8));
    let height = text.height(grid.size().width);
    assert_eq!(grid.write(grid.bounds(), text, Align::Center, Pen::text(Color::WHITE)), height);
}

fn show_nothing(options: Options, keys: &str) {
    if let Ok(mut run) = Headless::start(&mut |_: &mut Screen| {}, options) {
        let _ = run.keys(keys);
        run.frame();
    }
}

fn settings(input: &[u8]) {
    let Some(text) = confined(input) else { return };
    let config = Some(write("config.toml", text.as_bytes()).into());
    show_nothing(Options { config, ..Options::default() }, "<F5>");
}

/// A key script, typed at a prompt that has no scenes to open.
fn prompt(input: &[u8]) {
    let Some(keys) = confined(input) else { return };
    show_nothing(Options::default(), &format!("<F6>{keys}"));
}

/// Output must show the same, wherever a read happens to cut it.
fn terminal(input: &[u8]) {
    let Some((&[encoding, stride], output)) = input.split_first_chunk() else { return };
    let encoding = if encoding % 4 == 0 { Encoding::Cp437 } else { Encoding::Utf8 };
    let shown = |stride| {
        let mut terminal = Terminal::new(Size::new(12, 5), encoding);
        terminal.watch("NetHack");
        output.chunks(stride).for_each(|chunk| drop(terminal.feed(chunk)));
        terminal.snapshot().grid.to_text()
    };
    assert_eq!(shown(usize::from(stride % 8) + 1), shown(usize::MAX));
}

fn document(input: &[u8]) {
    let _ = Grid::from_ansi(&String::from_utf8_lossy(input), &Palette::default());
}
