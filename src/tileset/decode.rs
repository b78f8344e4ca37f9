//! Files to bytes, and bytes to pixels, within limits.

use std::io::{Cursor, ErrorKind};
use std::path::Path;

use image::{
    ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult,
    RgbaImage,
};

use super::background::Texel;
use super::text::decode_text;
use super::{LoadErrorKind, xpm};
use crate::grid::Size;

const MAX_IMAGE: Size = Size::new(8192, 8192);
/// Enough for the largest image as a 32-bit BMP.
pub(super) const MAX_FILE_MIB: u64 = 260;
const MAX_TEXT_MIB: u64 = 16;

pub(super) fn read_image(path: &Path) -> Result<RgbaImage, LoadErrorKind> {
    decode_image(&read_within(path, MAX_FILE_MIB)?)
}

pub(super) fn read_text(path: &Path) -> Result<String, LoadErrorKind> {
    Ok(decode_text(&read_within(path, MAX_TEXT_MIB)?))
}

pub(super) fn read_within(path: &Path, mib: u64) -> Result<Vec<u8>, LoadErrorKind> {
    // Opening a pipe could wait for ever.
    if !crate::file::is_file(path)? {
        return Err(LoadErrorKind::NotAFile);
    }
    crate::read_file(path, mib).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => LoadErrorKind::FileTooLarge(mib),
        _ => error.into(),
    })
}

/// Straight RGBA, by the file's content and whatever its name says.
pub(super) fn decode_image(bytes: &[u8]) -> Result<RgbaImage, LoadErrorKind> {
    if bytes.starts_with(xpm::SIGNATURE) {
        let cause = "it is cut short, too large, or has colours that are not written as #RRGGBB";
        return xpm::decode(bytes, MAX_IMAGE).ok_or_else(|| LoadErrorKind::Damaged(cause.into()));
    }
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Bmp | ImageFormat::Png | ImageFormat::Gif)) => format,
        _ => return Err(what_else(bytes)),
    };
    let damaged = |error| match error {
        ImageError::Limits(_) => LoadErrorKind::Damaged("its header claims a huge size".to_owned()),
        error => LoadErrorKind::Damaged(error.to_string()),
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder();
    let decoder = decoder.map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    if !size.fits_in(MAX_IMAGE) {
        return Err(LoadErrorKind::ImageTooLarge { size, limit: MAX_IMAGE });
    }
    let image = match decoder.color_type() {
        ColorType::L8 => widened(decoder, |[grey]| [grey, grey, grey, 255]),
        ColorType::La8 => widened(decoder, |[grey, alpha]| [grey, grey, grey, alpha]),
        ColorType::Rgb8 => widened(decoder, |[r, g, b]| [r, g, b, 255]),
        _ => DynamicImage::from_decoder(decoder).map(DynamicImage::into_rgba8),
    };
    let mut image = image.map_err(damaged)?;
    if format == ImageFormat::Bmp {
        restore_alpha(&mut image, bytes);
    }
    Ok(image)
}

/// Decodes pixels of `N` bytes, and spreads them to four in place. The image crate would make a
/// second copy, and take grey through floating point.
fn widened<const N: usize>(
    decoder: impl ImageDecoder,
    widen: impl Fn([u8; N]) -> Texel,
) -> ImageResult<RgbaImage> {
    let (width, height) = decoder.dimensions();
    let (mut image, count) = (RgbaImage::new(width, height), Size::new(width, height).area());
    let bytes: &mut [u8] = &mut image;
    decoder.read_image(&mut bytes[..N * count])?;
    for at in (0..count).rev() {
        bytes.as_chunks_mut().0[at] = widen(bytes.as_chunks().0[at]);
    }
    Ok(image)
}

/// The error of bytes that are no image that can be read.
fn what_else(bytes: &[u8]) -> LoadErrorKind {
    const CONVERT: &str = "save it as PNG, BMP or GIF";
    const UNPACK: &str = "unpack it first";
    match (bytes, image::guess_format(bytes)) {
        ([], _) => LoadErrorKind::Empty,
        (_, Ok(ImageFormat::Jpeg)) => LoadErrorKind::OtherFormat("JPEG", CONVERT),
        (_, Ok(ImageFormat::WebP)) => LoadErrorKind::OtherFormat("WebP", CONVERT),
        ([b'P', b'K', 3, 4, ..], _) => LoadErrorKind::OtherFormat("ZIP", UNPACK),
        ([b'R', b'a', b'r', b'!', ..], _) => LoadErrorKind::OtherFormat("RAR", UNPACK),
        ([b'7', b'z', 0xBC, ..], _) => LoadErrorKind::OtherFormat("7z", UNPACK),
        _ => {
            let start = decode_text(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
            let is_html = ["<html", "<!doctype html"].iter().any(|tag| start.contains(tag));
            if is_html { LoadErrorKind::WebPage } else { LoadErrorKind::NotAnImage }
        }
    }
}

/// The decoder drops the fourth byte of a plain 32-bit BMP, where real creature pages keep alpha.
/// Alpha that is zero everywhere is only padding, whatever the header says.
fn restore_alpha(image: &mut RgbaImage, bmp: &[u8]) {
    let width = image.width() as usize;
    let texels = image.as_chunks_mut::<4>().0;
    let word = |at: usize| Some(u32::from_le_bytes(*bmp.get(at..)?.first_chunk()?));
    if let [Some(start), Some(40..), Some(height), Some(planes_and_bits), Some(0)] =
        [10, 14, 22, 26, 30].map(word)
        && planes_and_bits >> 16 == 32
    {
        let stored = bmp.get(start as usize..).unwrap_or_default().as_chunks::<4>().0;
        let mut rows: Vec<_> = texels.chunks_mut(width.max(1)).collect();
        if height.cast_signed() > 0 {
            rows.reverse();
        }
        for (row, stored) in rows.into_iter().zip(stored.chunks(width.max(1))) {
            row.iter_mut().zip(stored).for_each(|(texel, stored)| texel[3] = stored[3]);
        }
    }
    if texels.iter().all(|texel| texel[3] == 0) {
        texels.iter_mut().for_each(|texel| texel[3] = 255);
    }
}
