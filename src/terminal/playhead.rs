//! Moving a terminal to any place in a recording, forwards or back.

use super::emulator::Saved;
use super::{Terminal, Ttyrec};

/// The bytes of output from one saved state to the next, for each cell of the terminal. The states
/// then take about a fifth of the memory that the output does.
const SPACING_PER_CELL: usize = 256;
const MIN_SPACING: usize = 1 << 16;

/// A terminal that shows a [`Ttyrec`]. It saves its state as it first passes through the
/// recording, so that any later seek takes the same short time, however long the recording is.
///
/// Going back restores the screen, but not the title or the input modes.
///
/// ```
/// use runegrid::terminal::{Encoding, Playhead, Terminal, Ttyrec};
/// use runegrid::Size;
///
/// let frame = |letter| [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, letter];
/// let ttyrec = Ttyrec::new([frame(b'a'), frame(b'b')].concat())?;
/// let mut playhead = Playhead::new(ttyrec, Terminal::new(Size::new(8, 1), Encoding::Utf8));
/// for (frames, text) in [(2, "ab\n"), (1, "a\n")] {
///     playhead.seek(frames, usize::MAX);
///     assert_eq!(playhead.terminal.snapshot().grid.to_text(), text);
/// }
/// # Ok::<(), runegrid::terminal::NotTtyrec>(())
/// ```
pub struct Playhead {
    /// The terminal, as the output so far has left it.
    pub terminal: Terminal,
    ttyrec: Ttyrec,
    /// How many bytes of output the terminal has had.
    at: usize,
    /// The states so far, each with the bytes of output that led to it.
    saved: Vec<(usize, Saved)>,
}

impl Playhead {
    /// Creates a playhead that is positioned before the first frame.
    pub fn new(ttyrec: Ttyrec, mut terminal: Terminal) -> Self {
        Self { saved: vec![(0, terminal.save())], terminal, ttyrec, at: 0 }
    }

    /// Moves towards the screen after so many frames, and returns whether it arrived. It takes in no
    /// more than `most_bytes` of output, so that a window stays responsive during a long seek.
    pub fn seek(&mut self, frames: usize, most_bytes: usize) -> bool {
        let output = self.ttyrec.output(frames);
        let nearest = self.saved.partition_point(|&(at, _)| at <= output.len()) - 1;
        let (saved_at, saved) = &self.saved[nearest];
        if !(*saved_at..=output.len()).contains(&self.at) {
            self.at = *saved_at;
            self.terminal.restore(saved, &output[..self.at]);
        }
        let end = output.len().min(self.at.saturating_add(most_bytes));
        while self.at < end {
            let stop = end.min(self.at + MIN_SPACING);
            self.terminal.feed(&output[self.at..stop]);
            self.at = stop;
            let spacing = (self.terminal.size().area() * SPACING_PER_CELL).max(MIN_SPACING);
            if self.saved.last().is_some_and(|&(last, _)| stop >= last + spacing) {
                self.saved.push((stop, self.terminal.save()));
            }
        }
        end == output.len()
    }
}
