//! From starting a process to its first frame, beside one that only opens a device and clears.

use anyhow::{Result, ensure};
use runegrid::{Canvas, Color, Gpu, Options, Pen, Screen, wgpu};

use super::Contender;

pub struct Start(pub &'static str);

impl Contender for Start {
    fn submit(&mut self, _: usize) -> Result<()> {
        let ended = crate::child(&["start", self.0])?.output()?;
        ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    /// Each process has checked its own frame.
    fn check(&mut self, _: usize) -> Result<()> {
        Ok(())
    }
}

pub fn first_frame(renderer: &str) -> Result<()> {
    let gpu = Gpu::open()?;
    let texture = if renderer == "runegrid" { greet(&gpu)? } else { clear(&gpu) };
    ensure!(gpu.read(&texture)?.pixels().any(|pixel| pixel.0 == [255; 4]), "nothing is white");
    Ok(())
}

/// A game with all the defaults, and a letter that needs the font.
fn greet(gpu: &Gpu) -> Result<wgpu::Texture> {
    let mut game = |screen: &mut Screen| {
        screen.grid().print((1, 1), "Hello, ḑungeon!", Pen::map(Color::WHITE));
    };
    let (screen, look) = runegrid::run_headless(&mut game, Options::default())?;
    let mut canvas = Canvas::new(gpu, wgpu::TextureFormat::Rgba8Unorm);
    gpu.queue.submit(canvas.update(&screen, &look).map(wgpu::CommandEncoder::finish));
    Ok(canvas.texture().clone())
}

fn clear(gpu: &Gpu) -> wgpu::Texture {
    let texture = super::ours::surface(gpu, runegrid::Size::new(1280, 400));
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &texture.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::WHITE),
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    });
    gpu.queue.submit([encoder.finish()]);
    texture
}
