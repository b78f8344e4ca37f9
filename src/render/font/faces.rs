//! Which face draws a grapheme: the player's font, then the embedded ones, then the system's.

use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::fontdb::{self, Database, FaceInfo, ID, Query};
use glyphon::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache, SwashContent, Weight,
};
use image::GrayImage;
use unicode_width::UnicodeWidthChar;

use crate::grid::Rect;
use crate::tileset::{Font, INSTALLED_FONTS};

// They are renamed, so that loading the system's fonts never changes a glyph that ours can draw.
const CHOSEN: &str = "runegrid chosen";
const MONO: &str = "runegrid mono";
const SANS: &str = "runegrid sans";
const EMOJI: [&str; 4] = ["Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji"];

pub(super) struct Faces {
    pub system: FontSystem,
    pub images: SwashCache,
    pub proportions: Proportions,
    has_system_fonts: bool,
}

/// Text in one face at one size, measured from the start of its baseline.
pub(super) struct Shaped {
    pub buffer: Buffer,
    /// How far below the buffer's top the baseline is.
    pub baseline: i32,
    pub advance: f32,
    pub ink: Rect,
    pub colored: bool,
    pub is_bold: bool,
}

/// Which of a family's faces is wanted.
#[derive(Clone, Copy, Default)]
pub(super) struct Variant {
    pub is_bold: bool,
    pub is_italic: bool,
}

/// The proportions of the main face, in ems.
#[derive(Clone, Copy, Default)]
pub(super) struct Proportions {
    pub x_height: f32,
    pub advance: f32,
}

impl Faces {
    pub fn new(font: &Font) -> Self {
        let mut database = Database::new();
        let mut add = |family: &str, face: &FaceInfo| {
            let families = vec![(family.to_owned(), fontdb::Language::English_UnitedStates)];
            database.push_face_info(FaceInfo { families, ..face.clone() });
        };
        font.faces().iter().for_each(|face| add(CHOSEN, face));
        default_faces().iter().for_each(|(family, face)| add(family, face));
        let system = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        let (images, proportions) = (SwashCache::new(), Proportions::default());
        let mut faces = Self { system, images, proportions, has_system_fonts: false };
        faces.proportions = faces.measure();
        faces
    }

    fn measure(&mut self) -> Proportions {
        let face = [CHOSEN, MONO]
            .into_iter()
            .find_map(|family| self.face(family, "x", Variant::default()));
        let font = face.and_then(|id| self.system.get_font(id, Weight::NORMAL));
        let measured = font.map(|font| {
            let font = font.as_swash();
            let advance = font.glyph_metrics(&[]).scale(1.0).advance_width(font.charmap().map('x'));
            (font.metrics(&[]).scale(1.0).x_height, advance)
        });
        // Older fonts, DejaVu among them, do not state their x-height.
        let (x_height, advance) = measured.unwrap_or_default();
        let or = |value: f32, usual: f32| if value > 0.2 { value } else { usual };
        Proportions { x_height: or(x_height, 0.547), advance: or(advance, 0.602) }
    }

    /// Shapes text in the first face that has all of it.
    pub fn shape(&mut self, text: &str, em: f32, variant: Variant) -> Option<Shaped> {
        if wants_color(text) {
            self.load_system_fonts();
            // A colour font in a format that cannot be drawn gives no ink.
            let colored =
                |family| self.shape_in(family, text, em, Variant::default()).filter(|s| s.colored);
            if let Some(shaped) = EMOJI.into_iter().find_map(colored) {
                return Some(shaped);
            }
        }
        let light = Variant { is_bold: false, ..variant };
        let ours = [(CHOSEN, variant), (MONO, variant), (MONO, light), (SANS, light)];
        ours.into_iter()
            .find_map(|(family, variant)| self.shape_in(family, text, em, variant))
            .or_else(|| {
                self.load_system_fonts();
                self.shape_with(Attrs::new().family(Family::Name(SANS)), text, em, variant)
            })
    }

    /// Whether the player's own font has all of some text.
    pub fn has_chosen(&mut self, text: &str) -> bool {
        self.face(CHOSEN, text, Variant::default()).is_some()
    }

    /// A character's coverage, cropped to its ink.
    pub fn coverage(&mut self, character: char, em: f32, variant: Variant) -> Option<GrayImage> {
        let shaped = self.shape(&character.to_string(), em, variant)?;
        let glyph = shaped.buffer.layout_runs().next()?.glyphs.first()?.physical((0.0, 0.0), 1.0);
        let image = self.images.get_image_uncached(&mut self.system, glyph.cache_key)?;
        let (width, height) = (image.placement.width, image.placement.height);
        let is_mask = image.content == SwashContent::Mask && width > 0 && height > 0;
        GrayImage::from_raw(width, height, image.data).filter(|_| is_mask)
    }

    fn load_system_fonts(&mut self) {
        if !self.has_system_fonts {
            self.has_system_fonts = true;
            for face in INSTALLED_FONTS.faces() {
                self.system.db_mut().push_face_info(face.clone());
            }
        }
    }

    /// The family's face nearest to a variant, if it has every character that shows.
    fn face(&mut self, family: &str, text: &str, variant: Variant) -> Option<ID> {
        let weight = if variant.is_bold { Weight::BOLD } else { Weight::NORMAL };
        let style = if variant.is_italic { fontdb::Style::Italic } else { fontdb::Style::Normal };
        let query =
            Query { families: &[Family::Name(family)], weight, style, ..Default::default() };
        let id = self.system.db().query(&query)?;
        let font = self.system.get_font(id, self.system.db().face(id)?.weight)?;
        let charmap = font.as_swash().charmap();
        let is_joiner = |c| matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
        text.chars().all(|c| is_joiner(c) || charmap.map(c) != 0).then_some(id)
    }

    fn shape_in(&mut self, family: &str, text: &str, em: f32, variant: Variant) -> Option<Shaped> {
        let id = self.face(family, text, variant)?;
        let &FaceInfo { weight, style, stretch, .. } = self.system.db().face(id)?;
        let attrs = Attrs::new().family(Family::Name(family));
        self.shape_with(attrs.weight(weight).style(style).stretch(stretch), text, em, variant)
    }

    fn shape_with(
        &mut self,
        mut attrs: Attrs,
        text: &str,
        em: f32,
        variant: Variant,
    ) -> Option<Shaped> {
        if variant.is_italic && attrs.style == fontdb::Style::Normal {
            attrs = attrs.cache_key_flags(CacheKeyFlags::FAKE_ITALIC);
        }
        // glyphon skips a line that misses its bounds, and a mark may be moved far from its own.
        let mut buffer = Buffer::new_empty(Metrics::new(em, 8.0 * em));
        buffer.set_text(text, &attrs, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.system, false);
        let line = buffer.layout_runs().next()?;
        let (mut ink, mut colored) = (Rect::default(), false);
        for glyph in line.glyphs {
            if glyph.glyph_id == 0 {
                return None;
            }
            let glyph = glyph.physical((0.0, 0.0), 1.0);
            let image = self.images.get_image_uncached(&mut self.system, glyph.cache_key)?;
            let at = image.placement;
            ink = ink.union(Rect::new(glyph.x + at.left, glyph.y - at.top, at.width, at.height));
            colored |= image.content == SwashContent::Color;
        }
        let (baseline, advance) = (line.line_y.round() as i32, line.line_w);
        let is_bold = attrs.weight >= Weight::SEMIBOLD;
        Some(Shaped { buffer, baseline, advance, ink, colored, is_bold })
    }
}

/// The faces behind the player's own font, each with its family here.
#[cfg(feature = "bundled-fonts")]
fn default_faces() -> Vec<(&'static str, FaceInfo)> {
    let (mono, bold) = (dejavu::sans_mono::regular(), dejavu::sans_mono::bold());
    let mut faces = Vec::new();
    for (family, bytes) in [(MONO, mono), (MONO, bold), (SANS, dejavu::sans::regular())] {
        let mut file = Database::new();
        file.load_font_source(fontdb::Source::Binary(std::sync::Arc::new(bytes)));
        faces.extend(file.faces().map(|face| (family, face.clone())));
    }
    faces
}

/// The faces of the system's monospaced family.
#[cfg(not(feature = "bundled-fonts"))]
fn default_faces() -> Vec<(&'static str, FaceInfo)> {
    let usual = ["DejaVu Sans Mono", "Consolas", "Menlo"].map(Family::Name);
    let families = &[usual[0], usual[1], usual[2], Family::Monospace];
    let face = |weight| {
        INSTALLED_FONTS.face(INSTALLED_FONTS.query(&Query {
            families,
            weight,
            ..Default::default()
        })?)
    };
    [Weight::NORMAL, Weight::BOLD]
        .into_iter()
        .filter_map(face)
        .map(|face| (MONO, face.clone()))
        .collect()
}

/// Whether text is an emoji: wide by nature in the symbol blocks, or marked as one.
fn wants_color(text: &str) -> bool {
    let is_emoji = |c: char| match c {
        '\u{FE0F}' | '\u{1F1E6}'..='\u{1F1FF}' => true,
        '\u{2300}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}' => c.width() == Some(2),
        _ => false,
    };
    text.chars().any(is_emoji) && !text.contains('\u{FE0E}')
}
