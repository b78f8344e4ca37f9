//! Files to bytes, and bytes to pixels, within limits.

use std::borrow::Cow;
use std::io::{Cursor, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use image::{
    ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult,
    RgbaImage,
};

use super::background::Texel;
use super::files::read_within;
use super::text::decode_text;
use super::{LoadErrorKind, xpm};
use crate::grid::Size;

pub(super) const MAX_IMAGE: Size = Size::new(8192, 8192);
/// Enough for the largest image as a 32-bit BMP.
pub(super) const MAX_FILE_MIB: u64 = 260;
const MAX_TEXT_MIB: u64 = 16;

pub(super) fn read_image(path: &Path) -> Result<RgbaImage, LoadErrorKind> {
    decode_image(&read_within(path, MAX_FILE_MIB)?)
}

pub(super) fn read_text(path: &Path) -> Result<String, LoadErrorKind> {
    Ok(decode_text(&read_within(path, MAX_TEXT_MIB)?))
}

/// Decompresses gzip data, which most console fonts are. Other bytes are returned unchanged.
pub(super) fn gunzipped(bytes: &[u8]) -> Result<Cow<'_, [u8]>, LoadErrorKind> {
    if !bytes.starts_with(b"\x1F\x8B") {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    let read = MultiGzDecoder::new(bytes).take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut unpacked);
    match read.map_err(|error| LoadErrorKind::BadArchive(error.to_string()))? as u64 {
        length if length > MAX_FILE_MIB << 20 => Err(LoadErrorKind::FileTooLarge(MAX_FILE_MIB)),
        _ => Ok(unpacked.into()),
    }
}

/// Decodes an image to straight RGBA. The format is detected from the content, not the file's name.
pub(super) fn decode_image(bytes: &[u8]) -> Result<RgbaImage, LoadErrorKind> {
    if bytes.starts_with(xpm::SIGNATURE) {
        let cause = "it is cut short, too large, or has colours that are not written as #RRGGBB";
        return xpm::decode(bytes, MAX_IMAGE).ok_or_else(|| LoadErrorKind::Damaged(cause.into()));
    }
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Bmp | ImageFormat::Png | ImageFormat::Gif)) => format,
        _ => return Err(unsupported_format_error(bytes)),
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

/// Decodes pixels of `N` bytes, and expands them to four in place. The image crate would make a
/// second copy, and would convert grey through floating point.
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

/// Identifies bytes that are not a supported image, to give the most helpful error.
fn unsupported_format_error(bytes: &[u8]) -> LoadErrorKind {
    const CONVERT: &str = "save it as PNG, BMP or GIF";
    const UNPACK: &str = "unpack it first";
    match (bytes, image::guess_format(bytes)) {
        ([], _) => LoadErrorKind::Empty,
        (_, Ok(ImageFormat::Jpeg)) => LoadErrorKind::OtherFormat("JPEG", CONVERT),
        (_, Ok(ImageFormat::WebP)) => LoadErrorKind::OtherFormat("WebP", CONVERT),
        ([b'P', b'K', 3, 4, ..], _) => LoadErrorKind::OtherFormat("ZIP", UNPACK),
        ([b'B', b'Z', b'h', ..], _) => LoadErrorKind::OtherFormat("bzip2", UNPACK),
        ([0xFD, b'7', b'z', ..], _) => LoadErrorKind::OtherFormat("xz", UNPACK),
        ([0, 1, 0, 0, ..] | [b'O', b'T', b'T', b'O', ..] | [b't', b't', b'c', b'f', ..], _) => {
            LoadErrorKind::OtherFormat("TrueType or OpenType", "use it as the font")
        }
        ([1, b'f', b'c', b'p', ..], _) => LoadErrorKind::OtherFormat("PCF", "convert it to BDF"),
        ([b'R', b'a', b'r', b'!', ..], _) => LoadErrorKind::OtherFormat("RAR", UNPACK),
        ([b'7', b'z', 0xBC, ..], _) => LoadErrorKind::OtherFormat("7z", UNPACK),
        _ => {
            let start = decode_text(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
            let is_html = ["<html", "<!doctype html"].iter().any(|tag| start.contains(tag));
            if is_html { LoadErrorKind::WebPage } else { LoadErrorKind::NotAnImage }
        }
    }
}

/// Restores the fourth byte of each pixel of an uncompressed 32-bit BMP. The decoder drops it, but
/// real creature pages keep their alpha there. If it is zero everywhere it is only padding,
/// whatever the header says, and the image is opaque.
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
