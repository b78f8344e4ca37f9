//! Graphemes from a font: choosing a face, fitting the glyph to its cell, and drawing with glyphon.

mod cluster;
mod faces;
mod fit;

use glyphon::{ColorMode, CustomGlyph, Resolution, TextArea, TextAtlas, TextBounds, TextRenderer};

use self::cluster::Cluster;
use self::faces::Faces;
use super::stamp::TRAY_FORMAT;
use super::{Gpu, drawn};
use crate::grid::{Point, Rect, Size};
use crate::tileset::{Font, LetterShape};

/// One grapheme, ready for glyphon.
pub(super) struct Lettering {
    pub size: Size,
    /// Whether it brings its own colours, as emoji do.
    pub colored: bool,
    /// Shaped text, and the top left corner of each piece.
    pieces: Vec<(glyphon::Buffer, Point)>,
    /// What is drawn by code instead, or around it.
    outline: Option<CustomGlyph>,
}

pub(super) struct Typesetter {
    gpu: Gpu,
    font: Font,
    faces: Faces,
    atlas: TextAtlas,
    viewport: glyphon::Viewport,
    renderer: TextRenderer,
}

impl Typesetter {
    pub fn new(gpu: &Gpu, font: &Font) -> Self {
        let Gpu { device, queue } = gpu;
        let cache = glyphon::Cache::new(device);
        // In this mode, white text on a clear target comes out premultiplied, with no gamma step.
        let mut atlas =
            TextAtlas::with_color_mode(device, queue, &cache, TRAY_FORMAT, ColorMode::Web);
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

    /// Sets a grapheme in `room` pixels, to go with cells of `cell` pixels and a sheet's letters.
    pub fn set(
        &mut self,
        text: &str,
        room: Size,
        cell: Size,
        among: Option<LetterShape>,
    ) -> Lettering {
        let lettering = |outline: Option<char>, fitted: Option<(Cluster, Point)>| {
            let colored = fitted.as_ref().is_some_and(|(cluster, _)| cluster.colored);
            let outline = outline.map(|character| CustomGlyph {
                id: character as u16,
                width: room.width as f32,
                height: room.height as f32,
                snap_to_physical_pixel: true,
                ..Default::default()
            });
            let pieces = fitted.map(|(cluster, pen)| cluster.placed_at(pen)).unwrap_or_default();
            Lettering { size: room, colored, pieces, outline }
        };
        if let Some(character) = text.parse().ok().filter(|&only| drawn::is_drawn(only)) {
            return lettering(Some(character), None);
        }
        let enclosure = text.chars().find_map(|mark| Some((mark, drawn::room_inside(mark, room)?)));
        let fitted = match enclosure {
            Some((mark, inside)) => fit::centered(&mut self.faces, &text.replace(mark, ""), inside),
            None => fit::on_baseline(&mut self.faces, text, room, cell, among),
        };
        let stand_in = fitted.is_none().then_some(drawn::STAND_IN);
        lettering(enclosure.map(|(mark, _)| mark).or(stand_in), fitted)
    }

    /// Draws each lettering in white, inside its area of a target of `size` pixels.
    pub fn draw(
        &mut self,
        letterings: &[(&Lettering, Rect)],
        size: Size,
        pass: &mut wgpu::RenderPass,
    ) {
        let Gpu { device, queue } = &self.gpu;
        let no_text = glyphon::Buffer::new_empty(glyphon::Metrics::new(1.0, 1.0));
        let areas = letterings.iter().flat_map(|&(lettering, area)| {
            let pieces = lettering.pieces.iter().map(move |(text, at)| text_area(text, *at, area));
            let custom_glyphs = lettering.outline.as_slice();
            pieces
                .chain([TextArea { custom_glyphs, ..text_area(&no_text, Point::default(), area) }])
        });
        let paint = |request: glyphon::RasterizeCustomGlyphRequest| {
            let size = Size::new(request.width.into(), request.height.into());
            let data = drawn::coverage(char::from_u32(request.id.into())?, size)?;
            Some(glyphon::RasterizedCustomGlyph { data, content_type: glyphon::ContentType::Mask })
        };
        self.viewport.update(queue, Resolution { width: size.width, height: size.height });
        let Faces { system, images, .. } = &mut self.faces;
        let (atlas, viewport) = (&mut self.atlas, &self.viewport);
        // This fails only if glyphon's atlas cannot hold one tray, which leaves those glyphs blank.
        if self
            .renderer
            .prepare_with_custom(device, queue, system, atlas, viewport, areas, images, paint)
            .is_ok()
        {
            let _ = self.renderer.render(atlas, viewport, pass);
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
