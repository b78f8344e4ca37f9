//! The bitmap fonts in `fonts/`. Each line is a code point, then the glyph's rows, all in hex.

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::sheet::{CLEAR, Tile, WHITE};

pub struct BitmapFont {
    width: u32,
    /// Rows from the top, with the rightmost pixel in the lowest bit.
    glyphs: HashMap<char, Vec<u32>>,
}

impl BitmapFont {
    pub fn parse(source: &str, width: u32) -> Result<Self> {
        let lines = source.lines().filter(|line| !line.starts_with('#'));
        let glyphs = lines.map(|line| glyph(line).with_context(|| format!("bad glyph: {line}")));
        Ok(Self { width, glyphs: glyphs.collect::<Result<_>>()? })
    }

    /// The glyph in white.
    pub fn tile(&self, character: char) -> Result<Tile> {
        let rows = self.glyphs.get(&character).context("the bitmap font lacks it")?;
        Ok(Tile::from_fn(self.width, rows.len().try_into()?, |x, y| {
            if rows[y as usize] >> (self.width - 1 - x) & 1 == 1 { WHITE } else { CLEAR }
        }))
    }
}

fn glyph(line: &str) -> Option<(char, Vec<u32>)> {
    let mut numbers = line.split(' ').map(|word| u32::from_str_radix(word, 16).ok());
    Some((char::from_u32(numbers.next()??)?, numbers.collect::<Option<_>>()?))
}
