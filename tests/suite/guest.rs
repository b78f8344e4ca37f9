//! Drawing into a pass that is not ours.

use runegrid::*;
use wgpu::TextureFormat::*;

use crate::fixtures::*;

const INK: Color = Color::hex(0x5FAFFF);

fn texture(format: wgpu::TextureFormat, sample_count: u32) -> wgpu::TextureView {
    let copies = if sample_count == 1 {
        wgpu::TextureUsages::COPY_SRC
    } else {
        wgpu::TextureUsages::empty()
    };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: 16, height: 8, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | copies,
        view_formats: &[],
    };
    GPU.device.create_texture(&descriptor).create_view(&Default::default())
}

/// The pixels after the host has cleared to green and the guest has drawn.
fn frame(
    renderer: &Renderer,
    PassFormat { color, depth, samples }: PassFormat,
) -> image::RgbaImage {
    let (view, resolved) = (&texture(color, samples), (samples > 1).then(|| texture(color, 1)));
    let depth = depth.map(|format| texture(format, samples));
    let ops =
        wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::GREEN), ..Default::default() };
    let target = wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: resolved.as_ref(),
        ops,
    };
    let mut encoder = GPU.device.create_command_encoder(&Default::default());
    renderer.draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target)],
        depth_stencil_attachment: depth.as_ref().map(|view| {
            wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(Default::default()),
                stencil_ops: None,
            }
        }),
        ..Default::default()
    }));
    GPU.queue.submit([encoder.finish()]);
    GPU.read(resolved.as_ref().unwrap_or(view).texture()).unwrap()
}

#[test]
fn a_guest_draws_every_cell_in_every_frame_and_leaves_the_hosts_pixels_between_them() {
    let mut screen = screen_of(&[Cell::blank(INK), Cell::EMPTY], 2, Size::new(8, 8));
    screen.backdrop = Backdrop::Transparent;
    let engine = PassFormat { color: Bgra8UnormSrgb, depth: Some(Depth32Float), samples: 4 };
    for format in [Rgba8Unorm.into(), engine] {
        let mut renderer = Renderer::new(&GPU, format);
        for is_new in [true, false] {
            assert_eq!(renderer.prepare(&screen, &Look::default(), Target::Fresh), is_new);
            let picture = frame(&renderer, format);
            assert_eq!([7, 8].map(|x| picture[(x, 0)].0), [bytes(INK), [0, 255, 0, 255]]);
        }
    }
}

#[test]
fn a_guest_draws_at_an_offset_from_any_thread() {
    let screen = screen_of(&[Cell::blank(INK)], 1, Size::new(4, 4));
    let mut renderer = Renderer::new(&GPU, Rgba8Unorm);
    for (corner, shown) in [((9, 2), Rect::new(9, 2, 4, 4)), ((-1, 6), Rect::new(0, 6, 3, 2))] {
        renderer.prepare_at(&screen, &Look::default(), corner.into(), Size::new(16, 8));
        let draw = || frame(&renderer, Rgba8Unorm.into());
        let picture = std::thread::scope(|scope| scope.spawn(draw).join().unwrap());
        assert_eq!(bounds_of(&picture, |pixel| pixel != [0, 255, 0, 255]), shown);
        assert_eq!(bounds_of(&picture, |pixel| pixel == bytes(INK)), shown);
    }
}
