//! Pictures with no window, of any size: the GPU draws them piece by piece.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use image::{GenericImage, GenericImageView, RgbaImage};

use super::effect_pass::MARGIN;
use super::{Canvas, Gpu, RenderError};
use crate::grid::{Rect, Screen, Size};
use crate::tileset::Look;

/// With an effect's margin this fits every device, and it keeps a band of the widest picture within 256 MiB.
const PIECE: Size = Size::new(1920, 256);
const MAX_WIDTH: u32 = 1 << 18;
const MAX_PIXELS: u64 = 1 << 31;

/// Draws screens into images and PNG files.
///
/// ```
/// use runegrid::{Cell, CellSizes, Color, Gpu, Look, Offscreen, Screen, Size};
///
/// let cell = Size::new(16, 16);
/// let mut screen = Screen::new(cell, CellSizes { map: cell, text: cell });
/// let block = Cell::new('█', Color::hex(0x5FAFFF), Color::BLACK);
/// screen.map_layer(cell.into()).grid.set((0, 0), block);
///
/// let picture = Offscreen::new(&Gpu::open()?).picture(&screen, &Look::default())?;
/// assert_eq!(picture[(8, 8)].0, [0x5F, 0xAF, 0xFF, 255]);
/// # Ok::<(), runegrid::render::RenderError>(())
/// ```
pub struct Offscreen {
    gpu: Gpu,
    canvas: Canvas,
}

impl Offscreen {
    /// Draws with this device.
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), canvas: Canvas::for_pictures(gpu) }
    }

    /// The screen's pixels, with straight alpha.
    pub fn picture(&mut self, screen: &Screen, look: &Look) -> Result<RgbaImage, RenderError> {
        check_size(screen.size())?;
        self.area(screen, look, screen.bounds())
    }

    /// Writes the screen as a PNG, holding only a band of it in memory at a time.
    pub fn write_png(
        &mut self,
        screen: &Screen,
        look: &Look,
        writer: impl Write,
    ) -> Result<(), RenderError> {
        let mut writer = KindKeeper { writer, kind: None };
        let encoded = self.encode(screen, look, &mut writer);
        encoded.map_err(|error| match (error, writer.kind) {
            (RenderError::Write(cause), Some(kind)) => io::Error::new(kind, cause).into(),
            (error, _) => error,
        })
    }

    fn encode(
        &mut self,
        screen: &Screen,
        look: &Look,
        writer: impl Write,
    ) -> Result<(), RenderError> {
        let size = check_size(screen.size())?;
        let mut encoder = png::Encoder::new(writer, size.width, size.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.add_text_chunk("Software".into(), "runegrid".into()).map_err(io::Error::from)?;
        let mut file = encoder.write_header().map_err(io::Error::from)?;
        let mut rows = file.stream_writer().map_err(io::Error::from)?;
        for top in (0..size.height).step_by(PIECE.height as usize) {
            let band = Rect::new(0, top as i32, size.width, PIECE.height);
            rows.write_all(&self.area(screen, look, band.intersection(screen.bounds()))?)?;
        }
        rows.finish().map_err(io::Error::from)?;
        Ok(file.finish().map_err(io::Error::from)?)
    }

    /// Saves the screen as a PNG file. If that fails, a file that was there is left as it was.
    pub fn save_png(
        &mut self,
        screen: &Screen,
        look: &Look,
        path: &Path,
    ) -> Result<(), RenderError> {
        crate::replace_file(path, |file| {
            let mut writer = BufWriter::new(file);
            self.write_png(screen, look, &mut writer)?;
            Ok(writer.flush()?)
        })
    }

    fn area(&mut self, screen: &Screen, look: &Look, area: Rect) -> Result<RgbaImage, RenderError> {
        let mut image = RgbaImage::new(area.width, area.height);
        for y in area.rows().step_by(PIECE.height as usize) {
            for x in area.columns().step_by(PIECE.width as usize) {
                let piece = Rect::at((x, y).into(), PIECE).intersection(area);
                // An effect looks beyond the piece, so that is drawn with a margin.
                let margin = if look.effect.source().is_some() { 2 * MARGIN } else { 0 };
                let padded = piece.centered(Size::new(piece.width + margin, piece.height + margin));
                let padded = padded.intersection(screen.bounds());
                let drawing = self.canvas.update_part(screen, look, padded);
                self.gpu.queue.submit(drawing.map(wgpu::CommandEncoder::finish));
                let (drawn, inside) = (self.canvas.read()?, piece.origin() - padded.origin());
                let pixels =
                    drawn.view(inside.x as u32, inside.y as u32, piece.width, piece.height);
                let at = piece.origin() - area.origin();
                let copied = image.copy_from(&*pixels, at.x as u32, at.y as u32);
                copied.expect("a piece lies inside its area");
            }
        }
        Ok(image)
    }
}

/// Remembers the kind of a writer's error, which the PNG encoder does not pass on.
struct KindKeeper<W> {
    writer: W,
    kind: Option<io::ErrorKind>,
}

impl<W: Write> Write for KindKeeper<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).inspect_err(|error| self.kind = Some(error.kind()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().inspect_err(|error| self.kind = Some(error.kind()))
    }
}

fn check_size(size: Size) -> Result<Size, RenderError> {
    let pixels = u64::from(size.width) * u64::from(size.height);
    let fits = size.width <= MAX_WIDTH && (1..=MAX_PIXELS).contains(&pixels);
    if fits { Ok(size) } else { Err(RenderError::PictureSize(size)) }
}
