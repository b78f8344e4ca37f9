//! The life of a hosted program: its start, its recording and its end.

use std::fs::File;
use std::io;
use std::time::Duration;

use anyhow::{Result, bail};
use runegrid::Context;
use runegrid::terminal::{Closing, Session, SessionEvent, Terminal};

use super::nethack::hints::Hints;
use super::nethack::local::LocalNetHack;
use super::program::{self, Failure};
use crate::shared::naming::file_name;
use crate::shared::output::report;
use crate::shared::output::report_recording_stopped;

/// The player is told of a program that takes longer than this to close.
const QUICK_CLOSE: Duration = Duration::from_secs(1);

pub struct Process {
    pub name: String,
    pub session: Session,
    /// The file for the ttyrec. It is handed to the session when the program starts.
    pub recording: Option<File>,
    /// Whether recording has succeeded so far. This is `None` until the program starts.
    pub recorded: Option<io::Result<()>>,
    /// Whether this is a game, whose last screen may hold its scores.
    pub is_game: bool,
    program: String,
    arguments: Vec<String>,
    ending: Option<Ending>,
    /// The temporary rc file, which must outlive the session.
    hints: Option<Hints>,
}

enum Ending {
    Success,
    /// It was asked to end, and did.
    Closed,
    Failure(Failure),
    NeverStarted(io::Error),
    Killed,
}

impl Process {
    pub fn find(
        command: &str,
        arguments: &[String],
        terminal: Terminal,
        closing: Closing,
    ) -> Result<Self> {
        let mut session = Session::new(terminal);
        session.closing = closing;
        Ok(Self {
            name: file_name(command.as_ref()),
            session,
            recording: None,
            recorded: None,
            is_game: false,
            program: program::find(command)?,
            arguments: arguments.to_vec(),
            ending: None,
            hints: None,
        })
    }

    /// Sets up hints for the program, which is this NetHack, if it supports them.
    pub fn ask_for_hints(&mut self, nethack: &LocalNetHack) {
        self.hints = Hints::prepare(nethack, &self.arguments, &mut self.session);
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// How the run went. A program that failed by itself gives a [`Failure`].
    pub fn outcome(&self) -> Result<()> {
        match &self.ending {
            None | Some(Ending::Success | Ending::Closed) => Ok(()),
            Some(Ending::Failure(failure)) => Err(failure.clone().into()),
            Some(Ending::NeverStarted(cause)) => bail!("{}: {cause}", self.name),
            Some(Ending::Killed) => {
                bail!("{} did not exit and was killed, so it may not have saved", self.name)
            }
        }
    }

    pub fn start(&mut self, context: &mut Context) {
        self.session.terminal().palette = context.view().palette;
        let (recording, waker) = (self.recording.take(), context.waker());
        match self.session.start(&self.program, &self.arguments, recording, waker) {
            Ok(()) => self.recorded = Some(Ok(())),
            Err(cause) => self.end(Ending::NeverStarted(cause), context),
        }
    }

    pub fn poll_event(&mut self, context: &mut Context) {
        while let Some(event) = self.session.poll_event() {
            match event {
                SessionEvent::Exited(status) if status.success() => {
                    self.end(Ending::Success, context)
                }
                SessionEvent::Exited(status) => {
                    self.end(Ending::Failure(Failure { name: self.name.clone(), status }), context);
                }
                SessionEvent::Closed => self.end(Ending::Closed, context),
                SessionEvent::Killed => self.end(Ending::Killed, context),
                SessionEvent::RecordingFailed(cause) => {
                    report_recording_stopped(&cause, context);
                    self.recorded = Some(Err(cause));
                }
            }
        }
    }

    /// Asks the program to save and exit, and says whether it has done so at once.
    pub fn close_quickly(&mut self) -> bool {
        self.session.close_within(QUICK_CLOSE)
    }

    pub fn waiting_message(&self) -> String {
        let seconds = 2 * self.session.closing.timeout.as_secs();
        format!("Waiting up to {seconds} s for {} to save and exit.", self.name)
    }

    pub fn close(&mut self, context: &mut Context) {
        if !self.close_quickly() {
            report(&self.waiting_message());
        }
        self.session.close();
        self.poll_event(context);
    }

    fn end(&mut self, ending: Ending, context: &mut Context) {
        // A headless run waits for more output until the session has dropped its waker.
        self.session.close();
        let stays = self.is_game && matches!(ending, Ending::Success) && self.shows_several_lines();
        self.ending = Some(ending);
        match self.outcome() {
            Err(failure) => {
                context.notice_for(format!("{failure}. Enter closes it."), Duration::MAX)
            }
            Ok(()) if !context.view().is_interactive => {}
            Ok(()) if stays => {
                context.notice_for("The game has ended. Enter closes it.", Duration::MAX)
            }
            Ok(()) => context.quit(),
        }
    }

    /// Whether the last screen has more than one line. A game that has only saved leaves one at
    /// most.
    fn shows_several_lines(&self) -> bool {
        let text = self.session.terminal().snapshot().grid.to_text();
        text.lines().filter(|line| !line.is_empty()).count() > 1
    }
}
