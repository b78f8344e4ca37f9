//! Moving a terminal to any place in a recording, forwards or back.

use super::emulator::Saved;
use super::{Terminal, Ttyrec};

/// The bytes of output from one saved state to the next, for each cell of the terminal. The states
/// then take about a fifth of the memory that the output does.
const SPACING_PER_CELL: usize = 256;
const MIN_SPACING: usize = 1 << 16;

/// A terminal that shows a [`Ttyrec`]. It saves its state as it first passes through the
/// recording, so that going back, or forth again, takes the same short time in one of any length.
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
    spacing: usize,
    /// The state at each multiple of the spacing that has been reached.
    saved: Vec<Saved>,
}

impl Playhead {
    /// Creates a playhead that is positioned before the first frame.
    pub fn new(ttyrec: Ttyrec, mut terminal: Terminal) -> Self {
        let spacing = (terminal.size().area() * SPACING_PER_CELL).max(MIN_SPACING);
        Self { saved: vec![terminal.save()], terminal, ttyrec, at: 0, spacing }
    }

    /// Moves towards the screen after so many frames, and returns whether it arrived. It takes in no
    /// more than `most_bytes` of output, so that a window can go on answering during a long way.
    pub fn seek(&mut self, frames: usize, most_bytes: usize) -> bool {
        let output = self.ttyrec.output(frames);
        let nearest = (output.len() / self.spacing).min(self.saved.len() - 1);
        if !(nearest * self.spacing..=output.len()).contains(&self.at) {
            self.at = nearest * self.spacing;
            self.terminal.restore(&self.saved[nearest], &output[..self.at]);
        }
        let end = output.len().min(self.at.saturating_add(most_bytes));
        while self.at < end {
            let next_save = self.saved.len() * self.spacing;
            let stop = end.min(next_save);
            self.terminal.feed(&output[self.at..stop]);
            self.at = stop;
            if stop == next_save {
                self.saved.push(self.terminal.save());
            }
        }
        end == output.len()
    }
}
