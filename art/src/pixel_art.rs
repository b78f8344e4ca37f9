//! The drawings in `square/`, kept as text with one character per pixel.
//!
//! A file is a comment, then strips, with blank lines between. A strip is a line of names above
//! drawings that stand side by side. `.` is clear, `#` is black, and `1` to `9` rise to white.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use image::{LumaA, Pixel};

use crate::sheet::{BLACK, CLEAR, Tile};

/// The width and height of every drawing.
pub const SIZE: u32 = 16;

/// Drawings by name.
pub type Drawings = HashMap<&'static str, Tile>;

pub fn parse(source: &'static str) -> Result<Drawings> {
    let mut drawings = Drawings::new();
    for strip in source.split("\n\n").skip(1) {
        let (names, rows) = strip.split_once('\n').context("a strip has no drawings")?;
        for (column, name) in names.split_whitespace().enumerate() {
            let drawing = drawing(rows, column).with_context(|| format!("bad drawing {name}"))?;
            ensure!(drawings.insert(name, drawing).is_none(), "{name} is drawn twice");
        }
    }
    Ok(drawings)
}

fn drawing(strip: &str, column: usize) -> Result<Tile> {
    let mut channels = Vec::new();
    for line in strip.lines() {
        let row = line.split_whitespace().nth(column).unwrap_or_default();
        ensure!(row.len() == SIZE as usize, "the row `{row}` is not {SIZE} pixels long");
        for symbol in row.chars() {
            let pixel = pixel(symbol).with_context(|| format!("`{symbol}` is no shade"))?;
            channels.extend(pixel.channels());
        }
    }
    ensure!(strip.lines().count() == SIZE as usize, "it is not {SIZE} rows high");
    Tile::from_raw(SIZE, SIZE, channels).context("pixels are missing")
}

fn pixel(symbol: char) -> Option<LumaA<u8>> {
    match symbol {
        '.' => Some(CLEAR),
        '#' => Some(BLACK),
        _ => symbol.to_digit(10).map(|level| LumaA([(level * 255 / 9) as u8, 255])),
    }
}
