//! Reading a file that the player names, up to a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

/// A pipe is read too, so its length is known only at its end.
pub fn read_file(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let (file, most, mut bytes) = (File::open(path)?, most_mib << 20, Vec::new());
    let fits = file.metadata()?.len() <= most
        && file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most;
    ensure!(fits, "larger than the limit of {most_mib} MiB");
    Ok(bytes)
}
