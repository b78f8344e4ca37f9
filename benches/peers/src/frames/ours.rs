//! runegrid, through the runner and the presenting code of its window, into a stand-in surface.

use std::time::Instant;

use anyhow::{Result, ensure};
use runegrid::app::{Appearance, Runner, Setup};
use runegrid::image::RgbaImage;
use runegrid::render::{PresentPath, SurfaceWriter};
use runegrid::{Gpu, Offscreen, Size, Zoom, wgpu};

use super::Contender;
use crate::game::{Game, Paint, playing, tileset};
use crate::workload::{CELL, Workload};

/// Changes the appearance before the frame with this number, as a player would.
pub type Restyle = Box<dyn Fn(&mut Appearance, usize)>;

pub struct Ours {
    gpu: Gpu,
    runner: Runner<Game>,
    started: Instant,
    writer: SurfaceWriter,
    surface: wgpu::Texture,
    restyle: Option<Restyle>,
    /// The workload, where plain arithmetic gives its picture.
    expected: Option<Workload>,
}

impl Ours {
    pub fn new(gpu: &Gpu, grid: Size, paint: Paint) -> Result<Self> {
        let (tileset, window) = (tileset(CELL)?, grid.times(CELL));
        let appearance = Appearance { tileset, zoom: Zoom::new(1.0), ..Appearance::default() };
        let setup =
            Setup { appearance, is_interactive: true, window: Some(window), ..Setup::default() };
        let surface = surface(gpu, window);
        Ok(Self {
            gpu: gpu.clone(),
            runner: Runner::new(Game::new(grid, paint), setup),
            started: Instant::now(),
            writer: SurfaceWriter::new(gpu, surface.format(), PresentPath::best_for(gpu)),
            surface,
            restyle: None,
            expected: None,
        })
    }

    pub fn playing(gpu: &Gpu, workload: &Workload) -> Result<Self> {
        let ours = Self::new(gpu, workload.grid, playing(workload.clone()))?;
        Ok(Self { expected: Some(workload.clone()), ..ours })
    }

    pub fn styled(mut self, style: impl FnOnce(&mut Appearance)) -> Self {
        self.runner.change_appearance(style);
        self
    }

    pub fn restyled(self, restyle: impl Fn(&mut Appearance, usize) + 'static) -> Self {
        Self { restyle: Some(Box::new(restyle)), ..self }
    }

    /// No arithmetic gives the pixels of a font or an effect, so they must equal a fresh start.
    fn check_against_fresh_start(&mut self, picture: &RgbaImage) -> Result<()> {
        let (screen, look) = self.runner.frame();
        let fresh = Offscreen::new(&self.gpu).picture(screen, look)?;
        ensure!(fresh.pixels().any(|pixel| *pixel != fresh[(0, 0)]), "it shows only one colour");
        // Drawn in pieces, a turned sprite may round differently.
        let levels = picture.iter().zip(fresh.iter()).map(|(a, b)| a.abs_diff(*b));
        let (most, off) =
            (levels.clone().max().unwrap_or(0), levels.filter(|&off| off > 1).count());
        ensure!(
            most <= 6 && off < fresh.len() / 1000,
            "{off} values differ from a fresh start, by up to {most}"
        );
        Ok(())
    }
}

impl Contender for Ours {
    fn submit(&mut self, frame: usize) -> Result<()> {
        self.runner.advance(self.started.elapsed())?;
        if let Some(restyle) = &self.restyle {
            self.runner.change_appearance(|appearance| restyle(appearance, frame));
        }
        self.runner.take_commands();
        ensure!(self.runner.needs_frame(), "the game is not being repainted");
        let size = Size::new(self.surface.width(), self.surface.height());
        let (screen, look) = self.runner.frame();
        if self.writer.prepare(screen, look, size) {
            self.writer.submit(Some(&self.surface));
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.gpu.wait()?)
    }

    fn check(&mut self, frames: usize) -> Result<()> {
        let picture = self.gpu.read(&self.surface)?;
        match &self.expected {
            Some(workload) => workload.check(frames, |x, y| picture[(x, y)].0),
            None => self.check_against_fresh_start(&picture),
        }
    }
}

pub fn surface(gpu: &Gpu, Size { width, height }: Size) -> wgpu::Texture {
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
