//! runegrid, through its public API.

use anyhow::{Result, ensure};
use runegrid::image::{Rgba, RgbaImage};
use runegrid::{
    Canvas, Cell, CellSizes, Color, Gpu, Lattice, Look, Mode, Offscreen, Point, Screen, Sheet,
    Size, wgpu,
};

use crate::Contender;
use crate::workload::{CELL, Letters, Workload, Write, is_ink};

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Tiles,
    Font,
    /// Each frame ends with a copy of the whole canvas, as in a window.
    CopiedToWindow,
    /// Each frame changes the mode, the size of cells, or the sheet.
    Toggling,
    Zooming,
    Swapping,
    ZoomingFont,
    /// Between sheets of 4096x4096 pixels.
    SwappingLarge,
}

pub struct Ours<'a> {
    gpu: &'a Gpu,
    workload: &'a Workload,
    variant: Variant,
    frames: Vec<(Vec<Point>, Vec<Cell>)>,
    sheets: [Sheet; 2],
    look: Look,
    screen: Screen,
    canvas: Canvas,
    window: Option<wgpu::Texture>,
}

impl<'a> Ours<'a> {
    pub fn new(gpu: &'a Gpu, workload: &'a Workload, variant: Variant) -> Result<Self> {
        let tile = if variant == Variant::SwappingLarge { Size::new(256, 256) } else { CELL };
        let sheets = [sheet(tile)?, sheet(tile)?];
        let is_font = matches!(variant, Variant::Font | Variant::ZoomingFont);
        let mode = if is_font { Mode::Font } else { Mode::Tiles };
        let look = Look { mode, map: sheets[0].clone(), ..Look::default() };
        let screen = screen_of(workload.grid, &workload.first);
        let mut canvas = Canvas::new(gpu, wgpu::TextureFormat::Rgba8Unorm);
        gpu.queue.submit(canvas.update(&screen, &look).map(wgpu::CommandEncoder::finish));
        let window = (variant == Variant::CopiedToWindow).then(|| target(gpu, screen.size()));
        let width = workload.grid.width as i32;
        let placed = |write: &Write| {
            (Point::new(write.index as i32 % width, write.index as i32 / width), cell_of(write))
        };
        let frames = workload.frames.iter().map(|frame| frame.iter().map(placed).unzip()).collect();
        Ok(Self { gpu, workload, variant, frames, sheets, look, screen, canvas, window })
    }
}

impl Contender for Ours<'_> {
    fn submit(&mut self, frame: usize) -> Result<()> {
        let (layer, turn) = (&mut self.screen.layers_mut()[0], (frame + 1) % 2);
        let (grid, (places, cells)) = (&mut layer.grid, &self.frames[frame % self.frames.len()]);
        if cells.len() == grid.size().area() {
            grid.cells_mut().copy_from_slice(cells);
        } else {
            places.iter().zip(cells).for_each(|(&at, &cell)| grid.set(at, cell));
        }
        match self.variant {
            Variant::Toggling => self.look.mode = [Mode::Tiles, Mode::Font][turn],
            Variant::Swapping | Variant::SwappingLarge => self.look.map = self.sheets[turn].clone(),
            Variant::Zooming | Variant::ZoomingFont => {
                layer.lattice =
                    Lattice::new(Point::default(), [Size::new(9, 18), Size::new(12, 24)][turn]);
            }
            _ => {}
        }
        if let Some(mut encoder) = self.canvas.update(&self.screen, &self.look) {
            if let Some(window) = &self.window {
                let canvas = self.canvas.texture().as_image_copy();
                encoder.copy_texture_to_texture(canvas, window.as_image_copy(), window.size());
            }
            self.gpu.queue.submit([encoder.finish()]);
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.gpu.wait()?)
    }

    fn check(&mut self, frames: usize) -> Result<()> {
        let picture = self.canvas.read()?;
        let is_plain = self.look.mode == Mode::Tiles && self.workload.letters == Letters::Ascii;
        if is_plain && self.variant != Variant::Zooming {
            return self.workload.check(frames, |x, y| picture[(x, y)].0);
        }
        // No arithmetic gives a font's pixels, so these must equal a fresh start, and have ink.
        let mut screen = screen_of(self.workload.grid, &self.workload.cells_after(frames)?);
        screen.layers_mut()[0].lattice = self.screen.layers()[0].lattice;
        let mut fresh = Offscreen::new(self.gpu);
        ensure!(picture == fresh.picture(&screen, &self.look)?, "it differs from a fresh start");
        for cell in screen.layers_mut()[0].grid.cells_mut() {
            *cell = Cell::blank(cell.bg);
        }
        ensure!(picture != fresh.picture(&screen, &self.look)?, "it shows only backgrounds");
        Ok(())
    }
}

pub fn cell_of(write: &Write) -> Cell {
    Cell::new(write.character, Color::hex(write.fg), Color::hex(write.bg))
}

pub fn screen_of(grid: Size, cells: &[Write]) -> Screen {
    let mut screen = Screen::new(grid.times(CELL), CellSizes { map: CELL, text: CELL });
    let layer = screen.map_layer(screen.bounds());
    cells.iter().for_each(|write| layer.grid.cells_mut()[write.index] = cell_of(write));
    screen
}

/// The benchmark's patterns, stretched over tiles of this size.
pub fn sheet(tile: Size) -> Result<Sheet> {
    let Size { width, height } = tile;
    Ok(Sheet::from_image(RgbaImage::from_fn(16 * width, 16 * height, |x, y| {
        let [across, down] = [x % width * CELL.width / width, y % height * CELL.height / height];
        let is_ink = is_ink(y / height * 16 + x / width, across, down);
        Rgba([255, if is_ink { 255 } else { 0 }, 255, 255])
    }))?)
}

pub fn target(gpu: &Gpu, Size { width, height }: Size) -> wgpu::Texture {
    use wgpu::TextureUsages as Usages;
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some("window"),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: Usages::RENDER_ATTACHMENT | Usages::COPY_SRC | Usages::COPY_DST,
        view_formats: &[],
    })
}
