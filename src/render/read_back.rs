//! Fetching a texture's pixels.

use std::sync::mpsc;

use image::RgbaImage;
use wgpu::TextureFormat;

use super::gpu::{extent, size_of_texture};
use super::{Gpu, RenderError};

impl Gpu {
    /// Waits for the GPU and fetches the pixels of an 8-bit RGBA or BGRA texture, with straight alpha.
    /// In a browser, which cannot wait, this is an error.
    pub fn read(&self, texture: &wgpu::Texture) -> Result<RgbaImage, RenderError> {
        if cfg!(target_family = "wasm") {
            return Err(RenderError::InvalidCall("a browser cannot wait for pixels".to_owned()));
        }
        let swapped = match texture.format().remove_srgb_suffix() {
            TextureFormat::Rgba8Unorm => false,
            TextureFormat::Bgra8Unorm => true,
            other => return Err(RenderError::Device(format!("{other:?} cannot be read back"))),
        };
        let size = size_of_texture(texture);
        let stride = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("read-back"),
            size: u64::from(stride) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let (from, to) =
            (texture.as_image_copy(), wgpu::TexelCopyBufferInfo { buffer: &buffer, layout });
        self.submit(|encoder| encoder.copy_texture_to_buffer(from, to, extent(size)));

        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        self.wait()?;
        mapped.recv().map_err(RenderError::device)?.map_err(RenderError::device)?;
        let bytes = buffer.get_mapped_range(..).map_err(RenderError::device)?;

        let mut image = RgbaImage::new(size.width, size.height);
        let rows = image.chunks_mut(size.width as usize * 4);
        for (row, from) in rows.zip(bytes.chunks(stride as usize)) {
            row.copy_from_slice(&from[..row.len()]);
            let pixels = row.as_chunks_mut::<4>().0;
            if swapped {
                pixels.iter_mut().for_each(|pixel| pixel.swap(0, 2));
            }
            pixels.iter_mut().filter(|[.., a]| !matches!(a, 0 | 255)).for_each(straighten);
        }
        Ok(image)
    }
}

fn straighten([colors @ .., alpha]: &mut [u8; 4]) {
    *colors = colors.map(|channel| (f32::from(channel) * 255.0 / f32::from(*alpha)).round() as u8);
}
