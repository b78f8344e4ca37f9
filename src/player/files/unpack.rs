//! Unpacking gzip, bzip2 and xz.

use std::io::{self, Read};

pub struct Unpacked {
    pub bytes: Vec<u8>,
    /// Why the bytes end early, if they do.
    pub damage: Option<io::Error>,
}

/// Decompresses up to `most` bytes. Returns `None` if the file is not compressed.
pub fn unpack(file: &[u8], most: u64) -> Option<Unpacked> {
    let reader: Box<dyn Read> = match file {
        [0x1F, 0x8B, ..] => Box::new(flate2::read::MultiGzDecoder::new(file)),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Box::new(bzip2::read::MultiBzDecoder::new(file)),
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => Box::new(lzma_rust2::XzReader::new(file, true)),
        _ => return None,
    };
    let mut bytes = Vec::new();
    let damage = reader.take(most).read_to_end(&mut bytes).err();
    Some(Unpacked { bytes, damage })
}
