//! The thread that carries a program's output to its terminal, and input to the program.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::time::Instant;

use alacritty_terminal::sync::FairMutex;

use super::Terminal;
use super::emulator::SLICE;
use super::pty::{Closed, Pty};
use super::synchronized::UpdateBuffer;
use super::ttyrec::write_frame;
use crate::app::Waker;
use crate::grid::Size;

/// A program that sends queries and never reads the replies gets no more replies once this much input is waiting.
const MAX_UNREAD: usize = 1 << 16;
/// How many slices of output are taken before input has its turn, and after the program's exit.
const READ_BYTES: usize = 16;
const FINAL_READS: usize = 1024;

/// Takes a program's output, cut anywhere, and returns what is to take its place.
pub type OutputFilter = Box<dyn FnMut(&[u8]) -> Vec<u8> + Send>;

/// What has happened to a [`Session`](super::Session), besides output.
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

pub(super) struct IoThread {
    pub pty: Pty,
    /// The size that the program has been told of.
    pub size: Size,
    pub terminal: Arc<FairMutex<Terminal>>,
    pub input: VecDeque<u8>,
    pub filter: Option<OutputFilter>,
    pub update: UpdateBuffer,
    pub recording: Option<File>,
    pub events: Sender<SessionEvent>,
    pub waker: Waker,
}

impl IoThread {
    pub fn run(mut self, typed: &Receiver<Vec<u8>>) {
        self.record_size();
        let event = match self.until_exit(typed) {
            Some(status) => {
                self.take_output(FINAL_READS);
                let unfinished = self.update.flush();
                self.show(&unfinished);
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
            if let Some(status) = self.pty.wait(!self.input.is_empty(), self.update.deadline()) {
                return Some(status);
            }
            loop {
                match typed.try_recv() {
                    Ok(bytes) => self.input.extend(bytes),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return None,
                }
            }
            self.follow_size();
            if !self.input.is_empty() {
                let written = self.pty.write(self.input.make_contiguous());
                self.input.drain(..written);
            }
            self.take_output(READ_BYTES);
        }
    }

    fn follow_size(&mut self) {
        let size = self.terminal.lock().size();
        if size != self.size {
            self.size = size;
            self.pty.resize(size);
            self.record_size();
        }
    }

    fn take_output(&mut self, slices: usize) {
        let (mut buffer, mut is_changed) = ([0; SLICE], false);
        for _ in 0..slices {
            let length = self.pty.read(&mut buffer);
            let output: Cow<[u8]> = match &mut self.filter {
                Some(filter) => filter(&buffer[..length]).into(),
                None => buffer[..length].into(),
            };
            self.record(&output);
            // Even no output ends an update whose time is up.
            let ready = self.update.push(&output, Instant::now());
            is_changed |= !ready.is_empty();
            self.show(&ready);
            if length == 0 {
                break;
            }
        }
        if is_changed {
            self.waker.wake();
        }
    }

    fn show(&mut self, output: &[u8]) {
        let replies = self.terminal.lock().feed(output);
        if self.input.len() < MAX_UNREAD {
            self.input.extend(replies);
        }
    }

    /// A ttyrec has no field for the size. This is xterm's escape for it, which other players accept.
    fn record_size(&mut self) {
        self.record(format!("\x1b[8;{};{}t", self.size.height, self.size.width).as_bytes());
    }

    fn record(&mut self, output: &[u8]) {
        if let Some(file) = self.recording.as_mut().filter(|_| !output.is_empty())
            && let Err(error) = write_frame(file, output)
        {
            self.recording = None;
            let _ = self.events.send(SessionEvent::RecordingFailed(error));
        }
    }
}
