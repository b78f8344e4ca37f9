//! A running program and its terminal, joined by a thread of their own.

use std::fs::File;
use std::io;
use std::ops::DerefMut;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use alacritty_terminal::sync::FairMutex;

use super::io_thread::{IoThread, OutputFilter, SessionEvent};
use super::pty::{Pty, PtyWaker};
use super::{Closing, Terminal};
use crate::app::Waker;
use crate::grid::Size;

/// A terminal, and the program that runs on it. Dropping it [closes](Self::close) it.
///
/// Output is read no faster than it is emulated, so a flood holds up the program, and fills no
/// memory. Only the calls that close it wait for the program.
pub struct Session {
    /// How the next program to start will be closed.
    pub closing: Closing,
    /// Variables that the next program gets, besides those that it inherits.
    pub environment: Vec<(String, String)>,
    /// What rewrites the next program's output, before the terminal and the recording get it.
    pub filter: Option<OutputFilter>,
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

impl Session {
    /// A terminal with no program yet.
    pub fn new(terminal: Terminal) -> Self {
        Self {
            closing: Closing::default(),
            environment: Vec::new(),
            filter: None,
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
        let size = self.terminal().size();
        let (pty, pty_waker) =
            Pty::spawn(program, arguments, &self.environment, size, self.closing)?;
        let io_thread = IoThread {
            pty,
            size,
            terminal: Arc::clone(&self.terminal),
            input: Default::default(),
            filter: self.filter.take(),
            update: Default::default(),
            recording,
            events: self.events.0.clone(),
            waker,
        };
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

    /// Resizes the terminal, and tells the program and the recording.
    pub fn resize(&self, size: Size) {
        self.terminal().resize(size);
        self.running.iter().for_each(|running| running.pty_waker.wake());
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
