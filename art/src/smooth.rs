//! The smooth sheet: 64x64 vector art from `smooth.svg`, with DejaVu Sans Mono Bold for the rest.

use anyhow::{Context, Result};
use image::imageops::{self, FilterType};
use image::{GrayAlphaImage, LumaA};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::sheet::{self, Tile};
use crate::{outline_font, square, walls};

const SIZE: u32 = 64;

/// Every drawing lies in `<defs>`, under the id of its character or its piece of wall.
const DRAWINGS: &str = include_str!("../smooth.svg");

pub fn draw() -> Result<GrayAlphaImage> {
    sheet::assemble((SIZE, SIZE), |character| {
        let id = id(character);
        if let Some(pieces) = walls::pieces(character) {
            render(&pieces.into_iter().map(place).collect::<String>())
        } else if DRAWINGS.contains(&format!(r#"id="{id}""#)) {
            render(&place(&id))
        } else if sheet::joins(character) {
            // These have only level and upright edges, so enlarging them loses nothing.
            Ok(imageops::resize(&square::symbol(character)?, SIZE, SIZE, FilterType::Nearest))
        } else {
            let outline = outline_font::path(character, SIZE as f32)?;
            render(&format!(r#"<path fill="url(#letter)" d="{outline}"/>"#))
        }
    })
}

/// Few symbols are allowed in an XML id, so a character goes by its code point.
fn id(character: char) -> String {
    format!("u{:04X}", u32::from(character))
}

pub fn place(id: &str) -> String {
    format!(r##"<use href="#{id}"/>"##)
}

/// Renders SVG elements that may refer to the drawings.
pub fn render(elements: &str) -> Result<Tile> {
    let document = DRAWINGS.replace("</svg>", &format!("{elements}</svg>"));
    let tree = Tree::from_str(&document, &Options::default(), &Resolvers::default())?;
    let mut pixmap = Pixmap::new(SIZE, SIZE).context("the tile has no area")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(Tile::from_fn(SIZE, SIZE, |x, y| {
        let color = pixmap.pixels()[(y * SIZE + x) as usize].demultiply();
        LumaA([color.green(), color.alpha()])
    }))
}
