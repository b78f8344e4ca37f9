//! The game's own sheet, drawn from `data/maze/art.txt`.

use std::sync::LazyLock;

use runegrid::image::{Rgba, RgbaImage, imageops};
use runegrid::{Cell, Color, Sheet, Size, Source, Style, Tile};

use crate::games::maze::heading::Heading;

const SIDE: u32 = 16;

/// The poses in a row of the sheet: each of four headings, at rest and in two strides. They are
/// rotated in the sheet, because a cell's style would rotate the letter in font mode too.
const POSES: u32 = 12;

pub static ART: LazyLock<Art> = LazyLock::new(|| {
    Art::read(include_str!("../../../../../data/maze/art.txt")).expect("it is tested")
});

pub struct Art {
    pub sheets: [Sheet; 1],
    cells: Vec<(&'static str, Cell)>,
}

#[derive(Clone, Copy)]
pub enum Stride {
    Rest,
    Left,
    Right,
}

impl Art {
    fn read(text: &'static str) -> Option<Self> {
        let blocks: Vec<_> = text.split("\n\n").filter(|block| !block.starts_with('#')).collect();
        let grid = Size::new(POSES, blocks.len() as u32);
        let mut image = RgbaImage::new(grid.width * SIDE, grid.height * SIDE);
        let mut cells = Vec::new();
        for (row, block) in (0..).zip(blocks) {
            let (name, cell, picture) = read_picture(block)?;
            let mut strides = [0, 1, -1].map(|swing| swung(&picture, swing));
            for pose in 0..POSES {
                let stride = &mut strides[pose as usize % 3];
                imageops::replace(&mut image, stride, (pose * SIDE).into(), (row * SIDE).into());
                *stride = imageops::rotate90(stride);
            }
            cells.push((name, cell.with_tile(Tile((row * POSES) as u16))));
        }
        Some(Self { sheets: [Sheet::from_grid(image, grid).ok()?], cells })
    }

    pub fn still(&self, name: &str) -> Cell {
        self.posed(name, Heading::Up, Stride::Rest)
    }

    pub fn posed(&self, name: &str, heading: Heading, stride: Stride) -> Cell {
        let cell = self.cells.iter().find(|known| known.0 == name).map_or(Cell::EMPTY, |it| it.1);
        let pose = 3 * heading as u16 + stride as u16;
        cell.tile().map_or(cell, |Tile(first)| cell.with_tile(Tile(first + pose)))
    }
}

fn read_picture(block: &'static str) -> Option<(&'static str, Cell, RgbaImage)> {
    let (head, rows) = block.split_once('\n')?;
    let mut words = head.split(' ');
    let (name, glyph, color) = (words.next()?, words.next()?, words.next()?);
    let mut picture = RgbaImage::new(SIDE, SIDE);
    for (y, row) in (SIDE.checked_sub(rows.lines().count() as u32)? / 2..).zip(rows.lines()) {
        for (x, mark) in (0..SIDE).zip(row.chars().chain(row.chars().rev())) {
            if mark != '.' {
                let ink =
                    words.clone().find_map(|ink| ink.strip_prefix(mark)?.strip_prefix('='))?;
                let Color { r, g, b, a } =
                    if ink == "tint" { Color::WHITE } else { ink.parse().ok()? };
                picture.put_pixel(x, y, Rgba([r, g, b, a]));
            }
        }
    }
    let style = if head.ends_with("=tint") { Style::empty() } else { Style::UNTINTED };
    let cell = Cell::new(glyph.parse::<char>().ok()?, color.parse().ok()?, Color::CLEAR);
    Some((name, cell.with_source(Source::sheet(0)).with_style(style), picture))
}

/// The picture with the legs of one side a pixel forwards, and those of the other a pixel back.
fn swung(picture: &RgbaImage, swing: i32) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let side = i32::from(x < 3) - i32::from(x >= SIDE - 3);
        let pixel = picture.get_pixel_checked(x, y.wrapping_add_signed(side * swing));
        pixel.copied().unwrap_or(Rgba([0; 4]))
    })
}
