//! A running program and its terminal, joined by a thread of their own.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::ops::DerefMut;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use alacritty_terminal::sync::FairMutex;

use super::emulator::SLICE;
use super::pty::{Closed, Pty, PtyWaker};
use super::ttyrec::write_frame;
use super::{Closing, Terminal};
use crate::app::Waker;

/// A program that sends queries and never reads the replies gets no more replies once this much input is waiting.
const MAX_UNREAD: usize = 1 << 16;
/// How many slices of output are taken before input has its turn, and after the program's exit.
const READ_BYTES: usize = 16;
const FINAL_READS: usize = 1024;

/// A terminal, and the program that runs on it. Dropping it [closes](Self::close) it.
///
/// Output is read no faster than it is emulated, so a flood holds up the program, and fills no
/// memory. Only the calls that close it wait for the program.
pub struct Session {
    /// How the next program to start will be closed.
    pub closing: Closing,
    terminal: Arc<FairMutex<Terminal>>,
    events: (Sender<SessionEvent>, Receiver<SessionEvent>),
    running: Option<Running>,
}

struct Running {
    /// Dropping this asks the program to end.
    typed: Option<Sender<Vec<u8>>>,
    pty_waker: PtyWaker,
    thread: JoinHandle<()>,
}

/// What has happened to a [`Session`], besides output.
#[derive(Debug)]
pub enum SessionEvent {
    /// The program has ended by itself, and all its output is on the terminal.
    Exited(ExitStatus),
    /// The program was asked to end, and has.
    Closed,
    /// The program was asked to end, did not do so in time, and was killed.
    Killed,
    /// The recording has stopped short. The program goes on.
    RecordingFailed(io::Error),
}

impl Session {
    /// A terminal with no program yet.
    pub fn new(terminal: Terminal) -> Self {
        Self {
            closing: Closing::default(),
            terminal: Arc::new(FairMutex::new(terminal)),
            events: mpsc::channel(),
            running: None,
        }
    }

    /// Starts a program in place of any other, with no shell in between, and keeps a ttyrec of it
    /// in `recording`. The waker is used after output and events, and dropped at the end.
    pub fn start(
        &mut self,
        program: &str,
        arguments: &[String],
        recording: Option<File>,
        waker: Waker,
    ) -> io::Result<()> {
        self.close();
        let (pty, pty_waker) =
            Pty::spawn(program, arguments, self.terminal().size(), self.closing)?;
        let (terminal, events) = (Arc::clone(&self.terminal), self.events.0.clone());
        let io_thread =
            IoThread { pty, terminal, input: VecDeque::new(), recording, events, waker };
        let (typed, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("terminal".into());
        self.running = Some(Running {
            typed: Some(typed),
            pty_waker,
            thread: thread.spawn(move || io_thread.run(&inbox))?,
        });
        Ok(())
    }

    /// The terminal. Output waits while it is held.
    pub fn terminal(&self) -> impl DerefMut<Target = Terminal> {
        self.terminal.lock()
    }

    /// Types bytes, such as [`InputModes`](super::InputModes) makes.
    pub fn send(&self, bytes: Vec<u8>) {
        if let Some(running) = &self.running
            && running.typed.as_ref().is_some_and(|typed| typed.send(bytes).is_ok())
        {
            running.pty_waker.wake();
        }
    }

    /// The oldest event that has not been taken yet.
    pub fn poll_event(&self) -> Option<SessionEvent> {
        self.events.1.try_recv().ok()
    }

    /// Asks the program to end, and says whether it has within `wait`. If not, closing goes on in
    /// the background, and its end comes as [`SessionEvent`].
    pub fn close_within(&mut self, wait: Duration) -> bool {
        let Some(running) = &mut self.running else { return true };
        running.typed = None;
        running.pty_waker.wake();
        let start = Instant::now();
        while !running.thread.is_finished() && start.elapsed() < wait {
            thread::sleep(Duration::from_millis(2));
        }
        running.thread.is_finished()
    }

    /// Asks the program to end, and waits until it has, or has been [killed](Closing::timeout).
    pub fn close(&mut self) {
        self.close_within(Duration::ZERO);
        if let Some(running) = self.running.take() {
            let _ = running.thread.join();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}

struct IoThread {
    pty: Pty,
    terminal: Arc<FairMutex<Terminal>>,
    input: VecDeque<u8>,
    recording: Option<File>,
    events: Sender<SessionEvent>,
    waker: Waker,
}

impl IoThread {
    fn run(mut self, typed: &Receiver<Vec<u8>>) {
        let event = match self.until_exit(typed) {
            Some(status) => {
                self.take_output(FINAL_READS);
                SessionEvent::Exited(status)
            }
            None => match self.pty.close() {
                Closed::Exited => SessionEvent::Closed,
                Closed::Killed => SessionEvent::Killed,
            },
        };
        let _ = self.events.send(event);
        self.waker.wake();
    }

    /// `None` if it is time to close.
    fn until_exit(&mut self, typed: &Receiver<Vec<u8>>) -> Option<ExitStatus> {
        loop {
            if let Some(status) = self.pty.wait(!self.input.is_empty()) {
                return Some(status);
            }
            loop {
                match typed.try_recv() {
                    Ok(bytes) => self.input.extend(bytes),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return None,
                }
            }
            if !self.input.is_empty() {
                let written = self.pty.write(self.input.make_contiguous());
                self.input.drain(..written);
            }
            self.take_output(READ_BYTES);
        }
    }

    fn take_output(&mut self, slices: usize) {
        let (mut buffer, mut is_changed) = ([0; SLICE], false);
        for _ in 0..slices {
            let length = self.pty.read(&mut buffer);
            if length == 0 {
                break;
            }
            if let Some(file) = &mut self.recording
                && let Err(error) = write_frame(file, &buffer[..length])
            {
                self.recording = None;
                let _ = self.events.send(SessionEvent::RecordingFailed(error));
            }
            let replies = self.terminal.lock().feed(&buffer[..length]);
            if self.input.len() < MAX_UNREAD {
                self.input.extend(replies);
            }
            is_changed = true;
        }
        if is_changed {
            self.waker.wake();
        }
    }
}
