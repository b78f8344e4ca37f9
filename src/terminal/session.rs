//! A running program and its terminal, joined by a thread of their own.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::ops::DerefMut;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use alacritty_terminal::sync::FairMutex;

use super::Terminal;
use super::emulator::SLICE;
use super::pty::{Alarm, Pty};
use super::ttyrec::write_frame;

/// A program that asks and never reads gets no more replies once this much input is waiting.
const MOST_UNREAD: usize = 1 << 16;
/// How many slices of output are taken before input has its turn, and after the program's exit.
const TURN: usize = 16;
const LAST_TURN: usize = 1024;

/// A program on a pseudo-terminal. Dropping it [closes](Self::close) it.
///
/// Output is read no faster than it is emulated, so a flood holds up the program, and fills no
/// memory. No call but `close` waits for the program.
pub struct Session {
    terminal: Arc<FairMutex<Terminal>>,
    orders: Sender<Order>,
    alarm: Alarm,
    ending: Receiver<Ending>,
    thread: Option<JoinHandle<()>>,
}

/// How a [`Session`] ended.
#[derive(Debug, Default)]
pub struct Ending {
    /// The program's status, unless it was still running when the session was closed.
    pub status: Option<ExitStatus>,
    /// Why the recording stopped short, if it did.
    pub recording_error: Option<io::Error>,
}

type Notify = Box<dyn Fn() + Send>;

enum Order {
    Listen(Notify),
    Send(Vec<u8>),
    HangUp,
}

impl Session {
    /// Starts a program, with no shell in between, and keeps a ttyrec of it in `recording`. Its
    /// output waits until someone [listens](Self::listen).
    pub fn spawn(
        program: &str,
        arguments: &[String],
        terminal: Terminal,
        recording: Option<File>,
    ) -> io::Result<Self> {
        let (pty, alarm) = Pty::spawn(program, arguments, terminal.size())?;
        let terminal = Arc::new(FairMutex::new(terminal));
        let ((orders, inbox), (report, ending)) = (mpsc::channel(), mpsc::channel());
        let pump = Pump {
            pty,
            terminal: Arc::clone(&terminal),
            input: VecDeque::new(),
            notify: None,
            recording,
            recording_error: None,
        };
        let thread = thread::Builder::new().name("terminal".into());
        let thread = Some(thread.spawn(move || pump.run(&inbox, &report))?);
        Ok(Self { terminal, orders, alarm, ending, thread })
    }

    /// Has `notify` called, on another thread, after output and at the end. It is dropped then.
    pub fn listen(&self, notify: impl Fn() + Send + 'static) {
        self.order(Order::Listen(Box::new(notify)));
    }

    /// The terminal. Output waits while it is held.
    pub fn terminal(&self) -> impl DerefMut<Target = Terminal> {
        self.terminal.lock()
    }

    /// Types bytes, such as [`InputModes`](super::InputModes) makes.
    pub fn send(&self, bytes: Vec<u8>) {
        self.order(Order::Send(bytes));
    }

    /// The ending, once: after the program has exited and all its output is on the terminal.
    pub fn take_ending(&self) -> Option<Ending> {
        self.ending.try_recv().ok()
    }

    /// Hangs up, and waits. A program that stays is told to terminate after 3 s, and killed after
    /// 3 s more. Returns the ending, unless that was taken.
    pub fn close(&mut self) -> Option<Ending> {
        self.order(Order::HangUp);
        let _ = self.thread.take().map(JoinHandle::join);
        self.take_ending()
    }

    fn order(&self, order: Order) {
        if self.orders.send(order).is_ok() {
            self.alarm.ring();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}

struct Pump {
    pty: Pty,
    terminal: Arc<FairMutex<Terminal>>,
    input: VecDeque<u8>,
    notify: Option<Notify>,
    recording: Option<File>,
    recording_error: Option<io::Error>,
}

impl Pump {
    fn run(mut self, orders: &Receiver<Order>, report: &Sender<Ending>) {
        let status = self.until_exit(orders);
        match status {
            Some(_) => self.take_output(LAST_TURN),
            None => {
                self.pty.hang_up();
            }
        }
        let _ = report.send(Ending { status, recording_error: self.recording_error });
        self.notify.inspect(|notify| notify());
    }

    fn until_exit(&mut self, orders: &Receiver<Order>) -> Option<ExitStatus> {
        while self.notify.is_none() {
            self.obey(orders.recv().ok()?)?;
        }
        loop {
            if let Some(status) = self.pty.wait(!self.input.is_empty()) {
                return Some(status);
            }
            orders.try_iter().try_for_each(|order| self.obey(order))?;
            if !self.input.is_empty() {
                let written = self.pty.write(self.input.make_contiguous());
                self.input.drain(..written);
            }
            self.take_output(TURN);
        }
    }

    /// `None` for the order to hang up.
    fn obey(&mut self, order: Order) -> Option<()> {
        match order {
            Order::Listen(notify) => self.notify = Some(notify),
            Order::Send(bytes) => self.input.extend(bytes),
            Order::HangUp => return None,
        }
        Some(())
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
                (self.recording, self.recording_error) = (None, Some(error));
            }
            let replies = self.terminal.lock().feed(&buffer[..length]);
            if self.input.len() < MOST_UNREAD {
                self.input.extend(replies);
            }
            is_changed = true;
        }
        if let Some(notify) = self.notify.as_ref().filter(|_| is_changed) {
            notify();
        }
    }
}
