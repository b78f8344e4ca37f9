//! Draws into a render pass of our own, over our own pixels, with no window. Saves `own_pass.png`.

use std::error::Error;

use runegrid::{
    Backdrop, CellSizes, Color, Gpu, Look, Pen, Renderer, Screen, Size, Target, image, wgpu,
};

const SIZE: Size = Size::new(448, 96);

fn main() -> Result<(), Box<dyn Error>> {
    // An engine would write `Gpu { device, queue }` with its own.
    let gpu = Gpu::open()?;
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIZE.width, height: SIZE.height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8UnormSrgb,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    });

    let mut screen =
        Screen::new(SIZE, CellSizes { map: Size::new(32, 32), text: Size::new(10, 20) });
    screen.backdrop = Backdrop::Transparent;
    screen.grid().print((1, 1), "@ḑ / guest ♦", Pen::map(Color::WHITE));
    let mut renderer = Renderer::new(&gpu, texture.format());
    renderer.prepare(&screen, &Look::default(), Target::Fresh);

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let sky = wgpu::Color { r: 0.02, g: 0.1, b: 0.3, a: 1.0 };
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &texture.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Clear(sky), store: wgpu::StoreOp::Store },
        })],
        ..Default::default()
    });
    renderer.draw(&mut pass);
    drop(pass);
    gpu.queue.submit([encoder.finish()]);

    let picture: image::RgbaImage = gpu.read(&texture)?;
    Ok(picture.save("own_pass.png")?)
}
