//! Looking through a recording for the next frame in which a text appears.

use super::Recorded;

/// A search that is under way. It goes on from the start after the end, and ignores letter case.
pub struct Search {
    text: String,
    /// The frame that it began at, and goes back to if it finds nothing.
    start: usize,
    frames_seen: usize,
    /// A text that stays on the screen is found only once.
    was_shown: bool,
}

pub enum Outcome {
    Found,
    Missing,
    /// With the percentage that has been searched.
    Unfinished(usize),
}

impl Search {
    pub fn new(text: &str, recording: &mut dyn Recorded) -> Self {
        let (text, start) = (text.to_lowercase(), recording.transport().frames_shown());
        Self { was_shown: shows(recording, &text), text, start, frames_seen: 0 }
    }

    /// Looks at no more than so many frames.
    pub fn advance(&mut self, recording: &mut dyn Recorded, frames: usize) -> Outcome {
        let count = recording.transport().frame_count();
        for _ in 0..frames {
            if self.frames_seen == count {
                self.cancel(recording);
                return Outcome::Missing;
            }
            let frame = (self.start + self.frames_seen) % count + 1;
            self.frames_seen += 1;
            recording.transport().pause_at(frame);
            let is_shown = shows(recording, &self.text);
            let was_shown = std::mem::replace(&mut self.was_shown, is_shown) && frame > 1;
            if is_shown && !was_shown {
                return Outcome::Found;
            }
        }
        Outcome::Unfinished(100 * self.frames_seen / count.max(1))
    }

    pub fn cancel(&self, recording: &mut dyn Recorded) {
        recording.transport().pause_at(self.start);
    }
}

fn shows(recording: &mut dyn Recorded, text: &str) -> bool {
    recording.text().to_lowercase().contains(text)
}
