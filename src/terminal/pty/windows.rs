//! The pseudo-console of Windows.

use std::io::{self, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use alacritty_terminal::event::OnResize;
use alacritty_terminal::tty::{self, ChildEvent, EventedPty, EventedReadWrite};

use super::Closed;
use crate::grid::Size;
use crate::terminal::Closing;
use crate::terminal::emulator::window_size;

/// alacritty's pipes signal only through an unsafe call, so they are looked at this often.
const INTERVAL: Duration = Duration::from_millis(8);
/// The console passes on a program's last output after its exit.
const FINAL_READ_BYTES: Duration = Duration::from_millis(100);
/// One read in a hundred finds nothing in a pipe that is not empty, so as to let others run.
const TRIES: usize = 5;
/// What alacritty's pipe holds.
const PIPE_BYTES: usize = 1 << 20;

/// Interrupts [`Pty::wait`] from another thread.
pub struct PtyWaker(SyncSender<()>);

impl PtyWaker {
    pub fn wake(&self) {
        let _ = self.0.try_send(());
    }
}

pub struct Pty {
    inner: tty::Pty,
    pty_waker: Receiver<()>,
    is_busy: bool,
}

impl Pty {
    pub fn spawn(
        program: &str,
        arguments: &[String],
        environment: &[(String, String)],
        size: Size,
        _closing: Closing,
    ) -> io::Result<(Self, PtyWaker)> {
        let (sender, pty_waker) = mpsc::sync_channel(1);
        let inner = super::open(&format!("\"{program}\""), arguments, environment, size)?;
        Ok((Self { inner, pty_waker, is_busy: false }, PtyWaker(sender)))
    }

    /// Sleeps until there may be something to do. Returns the program's status once it has ended.
    pub fn wait(&mut self, _has_input: bool, _deadline: Option<Instant>) -> Option<ExitStatus> {
        if !self.is_busy {
            let _ = self.pty_waker.recv_timeout(INTERVAL);
        }
        let ChildEvent::Exited(status) = self.inner.next_child_event()?;
        std::thread::sleep(FINAL_READ_BYTES);
        Some(status.unwrap_or_default())
    }

    pub fn resize(&mut self, size: Size) {
        self.inner.on_resize(window_size(size));
    }

    /// Reads what there is, without waiting.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        let mut reads = (0..TRIES).map(|_| self.inner.reader().read(buffer).unwrap_or(0));
        let length = reads.find(|&length| length > 0).unwrap_or(0);
        self.is_busy = length > 0;
        length
    }

    /// Writes what fits, without waiting.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.inner.writer().write(bytes).unwrap_or(0)
    }

    /// Closes the console. Windows then gives its programs a few seconds, and ends them.
    pub fn close(self) -> Closed {
        drop(self);
        Closed::Exited
    }
}

impl Drop for Pty {
    /// Closing waits until the console has written all its output, so that output must still be read.
    fn drop(&mut self) {
        self.read(&mut vec![0; PIPE_BYTES]);
    }
}
