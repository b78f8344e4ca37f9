//! The ttyrec format: frames of output, each after its seconds, microseconds and length.

use std::io::{self, Write};
use std::time::{Duration, SystemTime};

const HEADER: usize = 12;
/// A frame that claims more bytes than this is treated as damaged.
const LONGEST_FRAME: u32 = 1 << 28;

/// After this many frames, invalid bytes mean a damaged ttyrec, and not another kind of file.
const CONVINCING_FRAMES: usize = 3;

/// Bytes that do not start as a ttyrec does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a ttyrec recording")]
pub struct NotTtyrec;

/// A recording of a program's output. If it is cut off or damaged, it plays up to that place.
#[derive(Clone, Debug, Default)]
pub struct Ttyrec {
    /// That of all frames, without their headers.
    output: Vec<u8>,
    frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    micros: u64,
    /// Where its part of the output ends.
    end: usize,
}

impl Ttyrec {
    /// Reads the contents of a file.
    pub fn new(mut bytes: Vec<u8>) -> Result<Self, NotTtyrec> {
        let (mut frames, mut at, mut end) = (Vec::new(), 0, 0);
        while let Some((micros, length)) = header(&bytes[at..]) {
            let output = at + HEADER..bytes.len().min(at + HEADER + length);
            bytes.copy_within(output.clone(), end);
            (at, end) = (output.end, end + output.len());
            frames.push(Frame { micros, end });
        }
        if frames.is_empty() && bytes.len() >= HEADER {
            return Err(NotTtyrec);
        }
        bytes.truncate(end);
        Ok(Self { output: bytes, frames })
    }

    /// Whether the start of a file is that of a ttyrec: a chain of frames, with some output.
    pub fn starts_like_one(start: &[u8]) -> bool {
        let has_whole_frame =
            header(start).is_some_and(|(_, length)| HEADER + length <= start.len());
        has_whole_frame
            && Self::new(start.to_vec()).is_ok_and(|it| {
                let unread = start.len() - it.output.len() - HEADER * it.frames();
                !it.output.is_empty() && (unread < HEADER || it.frames() >= CONVINCING_FRAMES)
            })
    }

    /// Adds a frame at the end.
    pub fn push(&mut self, time: Duration, output: &[u8]) {
        self.output.extend(output);
        let micros = time.as_micros().try_into().unwrap_or(u64::MAX);
        self.frames.push(Frame { micros, end: self.output.len() });
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// When a frame was recorded, by the recorder's clock, and its output.
    pub fn frame(&self, index: usize) -> Option<(Duration, &[u8])> {
        let Frame { micros, end } = *self.frames.get(index)?;
        Some((Duration::from_micros(micros), &self.output[self.output(index).len()..end]))
    }

    /// The output of the first so many frames, or of all if there are fewer.
    pub fn output(&self, frames: usize) -> &[u8] {
        let last = self.frames[..frames.min(self.frames())].last();
        &self.output[..last.map_or(0, |frame| frame.end)]
    }
}

/// A frame's time in microseconds, and its length.
fn header(bytes: &[u8]) -> Option<(u64, usize)> {
    let [seconds, micros, length] = bytes.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
    (micros <= 1_000_000 && length <= LONGEST_FRAME)
        .then(|| (u64::from(seconds) * 1_000_000 + u64::from(micros), length as usize))
}

/// Writes the frame at once, so that a crash cuts off nothing before it.
pub(super) fn write_frame(to: &mut impl Write, output: &[u8]) -> io::Result<()> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let header = [now.as_secs() as u32, now.subsec_micros(), output.len() as u32];
    to.write_all(&[header.map(u32::to_le_bytes).as_flattened(), output].concat())
}
