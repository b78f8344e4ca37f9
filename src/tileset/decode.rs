//! Files to bytes, and bytes to pixels, within limits.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::Fault;
use crate::grid::Size;

const MAX_IMAGE: Size = Size::new(8192, 8192);
/// Enough for the largest image as a 32-bit BMP.
const MAX_FILE_MIB: u64 = 260;

pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    match metadata.len() {
        _ if !metadata.is_file() => Err(Fault::NotAFile),
        length if length > MAX_FILE_MIB << 20 => Err(Fault::FileTooLarge(MAX_FILE_MIB)),
        _ => Ok(fs::read(path)?),
    }
}

/// Straight RGBA, by the file's content and whatever its name says.
pub(super) fn decode_image(bytes: &[u8]) -> Result<RgbaImage, Fault> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Bmp | ImageFormat::Png | ImageFormat::Gif)) => format,
        _ if bytes.is_empty() => return Err(Fault::Empty),
        _ => return Err(Fault::NotAnImage),
    };
    let damaged = |error: ImageError| Fault::Damaged(error.to_string());
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder();
    let decoder = decoder.map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    if !size.fits_in(MAX_IMAGE) {
        return Err(Fault::ImageTooLarge { size, limit: MAX_IMAGE });
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}
