//! From an input to files in the scratch folder, which is all that a target may write to.

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;

pub type Target = fn(&[u8]);

/// The line between the parts of an input that stands for several files.
const DIVIDER: &[u8] = b"\n%%\n";

/// Refuses to run where a target would overwrite real settings or saved games.
pub fn ensure_inside() {
    let here = env::current_dir().ok();
    for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        assert_eq!(env::var_os(name).map(Into::into), here, "{name} is not the scratch folder");
    }
}

/// Those that the input lacks are empty.
pub fn parts<const N: usize>(mut input: &[u8]) -> [&[u8]; N] {
    std::array::from_fn(|_| {
        let end = input.windows(DIVIDER.len()).position(|bytes| bytes == DIVIDER);
        let (part, rest) = input.split_at(end.unwrap_or(input.len()));
        input = rest.strip_prefix(DIVIDER).unwrap_or_default();
        part
    })
}

/// The input as text, unless it could name a file outside the scratch folder.
pub fn confined(input: &[u8]) -> Option<&str> {
    let text = str::from_utf8(input).ok()?;
    (!text.contains(['/', '\\']) && !text.contains("..")).then_some(text)
}

pub fn write<'a>(name: &'a str, bytes: &[u8]) -> &'a str {
    let folder = Path::new(".").join(name).with_file_name("");
    fs::create_dir_all(folder).and_then(|()| fs::write(name, bytes)).expect("a writable folder");
    name
}

/// A fuzzer would seldom get past gzip's checksum, so it works on what is inside.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(bytes).and_then(|()| packer.finish()).expect("room in memory")
}
