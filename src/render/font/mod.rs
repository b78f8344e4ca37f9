//! Graphemes from a font: choosing a face, fitting the glyph to its cell, and drawing with glyphon.

mod cluster;
mod faces;
mod fit;
mod rotated;

use glyphon::{ColorMode, CustomGlyph, Resolution, TextArea, TextAtlas, TextBounds, TextRenderer};
use image::GrayImage;

use self::cluster::Cluster;
pub(super) use self::cluster::{MAX_MARKS, Side};
use self::faces::{Faces, Variant};
use self::rotated::{RotatedForm, Turned};
use super::upload::STAGING_FORMAT;
use super::{Gpu, drawn};
use crate::grid::{Point, Rect, Size, Style};
use crate::tileset::{Font, LetterShape};

/// One grapheme, ready for glyphon.
pub(super) struct ShapedGlyph {
    pub size: Size,
    /// Whether it brings its own colours, as emoji do.
    pub colored: bool,
    /// Shaped text, and the top left corner of each piece.
    pieces: Vec<(glyphon::Buffer, Point)>,
    /// What is drawn by code instead, or around it.
    outline: Option<(char, CustomGlyph)>,
    /// The rotated glyph that stands in for the text, if there is one.
    turned: Option<Turned>,
}

pub(super) struct Rasterizer {
    gpu: Gpu,
    font: Font,
    faces: Faces,
    atlas: TextAtlas,
    viewport: glyphon::Viewport,
    renderer: TextRenderer,
}

impl Rasterizer {
    pub fn new(gpu: &Gpu, font: &Font) -> Self {
        let Gpu { device, queue } = gpu;
        let cache = glyphon::Cache::new(device);
        // In this mode, white text on a clear target comes out premultiplied, with no gamma step.
        let mut atlas =
            TextAtlas::with_color_mode(device, queue, &cache, STAGING_FORMAT, ColorMode::Web);
        Self {
            gpu: gpu.clone(),
            font: font.clone(),
            faces: Faces::new(font),
            renderer: TextRenderer::new(&mut atlas, device, Default::default(), None),
            viewport: glyphon::Viewport::new(device, &cache),
            atlas,
        }
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// A character's coverage at a size of `em` pixels, cropped to its ink.
    pub fn coverage(&mut self, character: char, em: f32, is_bold: bool) -> Option<GrayImage> {
        self.faces.coverage(character, em, Variant { is_bold, is_italic: false })
    }

    /// Shapes a grapheme to fit `room` pixels, and to match cells of `cell` pixels and a sheet's letters.
    pub fn set(
        &mut self,
        text: &str,
        room: Size,
        cell: Size,
        among: Option<LetterShape>,
        style: Style,
    ) -> ShapedGlyph {
        let shaped_glyph = |outline: Option<char>, fitted: Option<(Cluster, Point)>| {
            let colored = fitted.as_ref().is_some_and(|(cluster, _)| cluster.colored);
            let outline = outline.map(|character| {
                (
                    character,
                    CustomGlyph {
                        // No two characters that are drawn by code have the same low 16 bits.
                        id: character as u16,
                        width: room.width as f32,
                        height: room.height as f32,
                        snap_to_physical_pixel: true,
                        ..Default::default()
                    },
                )
            });
            let pieces = fitted.map(|(cluster, pen)| cluster.placed_at(pen)).unwrap_or_default();
            ShapedGlyph { size: room, colored, pieces, outline, turned: None }
        };
        if let Some(character) = text.parse().ok().filter(|&only| drawn::is_drawn(only)) {
            return shaped_glyph(Some(character), None);
        }
        let enclosure = text.chars().find_map(|mark| Some((mark, drawn::room_inside(mark, room)?)));
        let (mark, inside) = enclosure.unzip();
        let base = mark.map_or(text.to_owned(), |mark| text.replace(mark, ""));
        let fit = |faces: &mut Faces, text: &str| match inside {
            Some(inside) => fit::centered(faces, text, inside),
            None => fit::on_baseline(faces, text, room, cell, among, style),
        };
        let turned =
            RotatedForm::of(&base).filter(|_| !self.faces.has_chosen(&base)).and_then(|twin| {
                let (upright, pen) = fit(&mut self.faces, &twin.upright.to_string())?;
                let ink = Rect::at(pen + upright.ink.origin(), upright.ink.size());
                twin.turned(&mut self.faces, ink, inside.unwrap_or(room.into()))
            });
        if turned.is_some() {
            return ShapedGlyph { turned, ..shaped_glyph(mark, None) };
        }
        // Where no font has all of an emoji sequence, its first character is better than a box.
        let fitted = fit(&mut self.faces, &base).or_else(|| {
            let first = &base[..base.ceil_char_boundary(1)];
            let is_sequence = first != base && crate::grid::text_width(&base) > 1;
            is_sequence.then(|| fit(&mut self.faces, first))?
        });
        let stand_in = fitted.is_none().then_some(drawn::STAND_IN);
        shaped_glyph(mark.or(stand_in), fitted)
    }

    /// Draws each shaped glyph in white, inside its area of a target of `size` pixels.
    pub fn draw(
        &mut self,
        shaped_glyphs: &[(&ShapedGlyph, Rect)],
        size: Size,
        pass: &mut wgpu::RenderPass,
    ) {
        let Gpu { device, queue } = &self.gpu;
        let no_text = &glyphon::Buffer::new_empty(glyphon::Metrics::new(1.0, 1.0));
        let areas = shaped_glyphs.iter().flat_map(|&(shaped_glyph, area)| {
            let pieces =
                shaped_glyph.pieces.iter().map(move |(text, at)| text_area(text, *at, area));
            let turned = shaped_glyph.turned.iter().map(|turned| &turned.glyph);
            let outline = shaped_glyph.outline.iter().map(|(_, glyph)| glyph);
            let drawn = outline.chain(turned).map(move |glyph| TextArea {
                custom_glyphs: std::slice::from_ref(glyph),
                ..text_area(no_text, Point::default(), area)
            });
            pieces.chain(drawn)
        });
        let paint = |request: glyphon::RasterizeCustomGlyphRequest| {
            let size = Size::new(request.width.into(), request.height.into());
            let mut turned =
                shaped_glyphs.iter().filter_map(|(shaped_glyph, _)| shaped_glyph.turned.as_ref());
            let mut outlines =
                shaped_glyphs.iter().filter_map(|(shaped_glyph, _)| shaped_glyph.outline);
            let data = match turned
                .find(|turned| (turned.glyph.id, turned.size) == (request.id, size))
            {
                Some(turned) => turned.coverage.clone(),
                None => {
                    drawn::coverage(outlines.find(|(_, glyph)| glyph.id == request.id)?.0, size)?
                }
            };
            Some(glyphon::RasterizedCustomGlyph { data, content_type: glyphon::ContentType::Mask })
        };
        self.viewport.update(queue, Resolution { width: size.width, height: size.height });
        let Faces { system, images, .. } = &mut self.faces;
        let (atlas, viewport) = (&mut self.atlas, &self.viewport);
        let prepared = self
            .renderer
            .prepare_with_custom(device, queue, system, atlas, viewport, areas, images, paint);
        match prepared.map(|()| self.renderer.render(atlas, viewport, pass)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => log::warn!("some glyphs are left blank: {error}"),
            Err(error) => log::warn!("some glyphs are left blank: {error}"),
        }
        atlas.trim();
    }
}

fn text_area(buffer: &glyphon::Buffer, at: Point, area: Rect) -> TextArea<'_> {
    TextArea {
        buffer,
        left: (area.x + at.x) as f32,
        top: (area.y + at.y) as f32,
        scale: 1.0,
        bounds: TextBounds {
            left: area.x,
            top: area.y,
            right: area.right(),
            bottom: area.bottom(),
        },
        default_color: glyphon::Color::rgb(255, 255, 255),
        custom_glyphs: &[],
    }
}
