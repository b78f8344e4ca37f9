//! Synchronized updates (mode 2026): a program's frame reaches the terminal whole.

use std::time::{Duration, Instant};

use memchr::memmem::rfind;

const BEGIN: &[u8] = b"\x1b[?2026h";
const END: &[u8] = b"\x1b[?2026l";
/// An update that takes longer than this, or more bytes, is shown as far as it has come.
const TIMEOUT: Duration = Duration::from_millis(150);
const MAX_BYTES: usize = 1 << 21;

/// Holds output back from the beginning of an update until its end.
#[derive(Default)]
pub(super) struct UpdateBuffer {
    held: Vec<u8>,
    deadline: Option<Instant>,
}

impl UpdateBuffer {
    /// Takes output, and returns all that is ready to be shown.
    pub fn push(&mut self, output: &[u8], now: Instant) -> Vec<u8> {
        // The last read may have ended inside an escape.
        let unsearched = self.held.len().saturating_sub(END.len() - 1);
        self.held.extend(output);
        let last = |escape| rfind(&self.held[unsearched..], escape).map(|at| unsearched + at);
        let is_in_time = self.deadline.is_some_and(|deadline| now < deadline);
        match (last(BEGIN), last(END)) {
            (_, None) if is_in_time && self.held.len() < MAX_BYTES => Vec::new(),
            (Some(begin), end) if Some(begin) > end => {
                self.deadline = Some(now + TIMEOUT);
                self.held.drain(..begin).collect()
            }
            _ => self.flush(),
        }
    }

    /// When output that is held must be [flushed](Self::flush).
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn flush(&mut self) -> Vec<u8> {
        self.deadline = None;
        std::mem::take(&mut self.held)
    }
}

#[test]
fn an_update_is_held_until_its_end_or_its_deadline() {
    let (mut buffer, start) = (UpdateBuffer::default(), Instant::now());
    assert_eq!(buffer.push(b"a\x1b[?2026hb", start), b"a");
    assert_eq!(buffer.push(b"c\x1b[?20", start), b"");
    assert_eq!(buffer.push(b"26ld\x1b[?2026he", start), b"\x1b[?2026hbc\x1b[?2026ld");
    assert_eq!(buffer.push(b"f", start + TIMEOUT), b"\x1b[?2026hef");
    assert_eq!(buffer.deadline(), None);
}
