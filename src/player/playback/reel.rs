//! A recording's frames on a time line.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use runegrid::Ttyrec;

const MAX_FILE_MIB: u64 = 512;
/// Nobody wants to watch a player think for longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

pub struct Reel {
    ttyrec: Ttyrec,
    /// When each frame shows, from the start.
    times: Vec<Duration>,
}

impl Reel {
    pub fn open(path: &Path) -> Result<Self> {
        let (file, most, mut bytes) = (File::open(path)?, MAX_FILE_MIB << 20, Vec::new());
        let fits = file.metadata()?.len() <= most
            && file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most;
        ensure!(fits, "larger than the limit of {MAX_FILE_MIB} MiB");
        let ttyrec = Ttyrec::new(bytes)?;
        let (mut now, mut last) = (Duration::ZERO, Duration::MAX);
        let times = (0..).map_while(|index| {
            let (stamp, _) = ttyrec.frame(index)?;
            // A recorder's clock can be set back.
            now += stamp.saturating_sub(last).min(LONGEST_PAUSE);
            last = stamp;
            Some(now)
        });
        Ok(Self { times: times.collect(), ttyrec })
    }

    pub fn frames(&self) -> usize {
        self.ttyrec.frames()
    }

    pub fn output(&self, frame: usize) -> &[u8] {
        self.ttyrec.frame(frame).map_or(&[], |(_, output)| output)
    }

    /// The time at which this many frames have been shown.
    pub fn time_after(&self, frames: usize) -> Duration {
        self.times[..frames].last().copied().unwrap_or_default()
    }

    /// How many frames have been shown by a time.
    pub fn frames_by(&self, time: Duration) -> usize {
        self.times.partition_point(|&shown| shown <= time)
    }

    pub fn length(&self) -> Duration {
        self.time_after(self.frames())
    }
}
