//! The pseudo-terminal of Unix.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::process::ExitStatus;
use std::thread::sleep;
use std::time::{Duration, Instant};

use alacritty_terminal::event::OnResize;
use alacritty_terminal::tty::{self, ChildEvent, EventedPty, EventedReadWrite};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process_group, test_kill_process_group, waitid,
};
use signal_hook::consts::SIGCHLD;
use signal_hook::{SigId, low_level};

use super::Closed;
use crate::grid::Size;
use crate::terminal::emulator::window_size;
use crate::terminal::{CloseMethod, Closing};

/// These describe the terminal that runegrid was started in, and would mislead the program.
const OUTER_TERMINAL: [&str; 5] = ["TMUX", "TMUX_PANE", "STY", "TERMCAP", "TERM_PROGRAM"];

/// Interrupts [`Pty::wait`] from another thread.
pub struct PtyWaker(UnixStream);

impl PtyWaker {
    pub fn wake(&self) {
        // If the socket is full, a wake-up is already pending.
        let _ = (&self.0).write(&[0]);
    }
}

pub struct Pty {
    inner: tty::Pty,
    pty_waker: UnixStream,
    on_child: SigId,
    closing: Closing,
    /// Whether the program still has its end open. If not, polling ours would never sleep.
    is_open: bool,
    status: Option<ExitStatus>,
}

impl Pty {
    pub fn spawn(
        program: &str,
        arguments: &[String],
        environment: &[(String, String)],
        size: Size,
        closing: Closing,
    ) -> io::Result<(Self, PtyWaker)> {
        let (sender, pty_waker) = UnixStream::pair()?;
        sender.set_nonblocking(true)?;
        pty_waker.set_nonblocking(true)?;
        // alacritty can neither remove a variable nor leave SIGHUP ignored, so a shell does those.
        // The command is passed as arguments, which the shell does not interpret.
        let outer = OUTER_TERMINAL.into_iter().filter(|name| std::env::var_os(name).is_some());
        let mut script: String = outer.map(|name| format!("unset {name}; ")).collect();
        if closing.method == CloseMethod::EndInput {
            script += "trap '' HUP; ";
        }
        let inner = if script.is_empty() {
            super::open(program, arguments, environment, size)?
        } else {
            let shell = ["-c".into(), script + r#"exec "$0" "$@""#, program.into()];
            super::open("/bin/sh", &[&shell, arguments].concat(), environment, size)?
        };
        // Handlers run in order, so alacritty's has heard of an exit by the time that ours wakes the thread.
        let on_child = low_level::pipe::register(SIGCHLD, sender.try_clone()?)?;
        let sender = PtyWaker(sender);
        // The program may have ended before there was a handler.
        sender.wake();
        Ok((Self { inner, pty_waker, on_child, closing, is_open: true, status: None }, sender))
    }

    /// Sleeps until there may be something to do. Returns the program's status once it has ended.
    pub fn wait(&mut self, has_input: bool, deadline: Option<Instant>) -> Option<ExitStatus> {
        let wanted = if has_input { PollFlags::IN | PollFlags::OUT } else { PollFlags::IN };
        let mut sources =
            [PollFd::new(&self.pty_waker, PollFlags::IN), PollFd::new(self.inner.file(), wanted)];
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = left.and_then(|left| Timespec::try_from(left).ok());
        let _ = poll(&mut sources[..1 + usize::from(self.is_open)], timeout.as_ref());
        if !sources[0].revents().is_empty() {
            let _ = self.pty_waker.read(&mut [0; 256]);
            self.resume_if_stopped();
            self.reap();
        }
        self.status
    }

    /// A program that suspends itself, as some do on Ctrl+Z, has no shell here to resume it.
    fn resume_if_stopped(&self) {
        let program = Pid::from_child(self.inner.child());
        let stop = waitid(WaitId::Pid(program), WaitIdOptions::STOPPED | WaitIdOptions::NOHANG);
        if let Ok(Some(_)) = stop {
            let _ = kill_process_group(program, Signal::CONT);
        }
    }

    fn reap(&mut self) {
        if let Some(ChildEvent::Exited(status)) = self.inner.next_child_event() {
            self.status = status;
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.inner.on_resize(window_size(size));
    }

    /// Reads what there is, without waiting.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        let read = self.inner.reader().read(buffer);
        self.is_open = match &read {
            Ok(length) => *length > 0,
            Err(error) => matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        };
        read.unwrap_or(0)
    }

    /// Writes what fits, without waiting.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.inner.writer().write(bytes).unwrap_or(0)
    }

    /// Asks the program to end, and ends by force whatever is left of it after the timeouts.
    pub fn close(mut self) -> Closed {
        let group = Pid::from_child(self.inner.child());
        if self.closing.method == CloseMethod::Terminate {
            let _ = kill_process_group(group, Signal::TERM);
        }
        // Closing our end is the hang-up. alacritty would close it only after the program's exit.
        if let Ok(nothing) = File::open("/dev/null") {
            *self.inner.reader() = nothing;
        }
        for signal in [Signal::TERM, Signal::KILL] {
            if self.ends_in_time(group) {
                return Closed::Exited;
            }
            let _ = kill_process_group(group, signal);
        }
        // If the program itself has exited, only its helpers were killed.
        if self.status.is_some() { Closed::Exited } else { Closed::Killed }
    }

    fn ends_in_time(&mut self, group: Pid) -> bool {
        let start = Instant::now();
        while start.elapsed() < self.closing.timeout {
            self.reap();
            if test_kill_process_group(group).is_err() {
                return true;
            }
            sleep(Duration::from_millis(5));
        }
        false
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        low_level::unregister(self.on_child);
    }
}
