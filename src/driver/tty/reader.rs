//! The thread that reads the terminal.
//!
//! crossterm's wait cannot be interrupted, and never returns after a hang-up. So the thread that
//! has to save the game never calls it.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use crossterm::event;

use super::input::Translator;
use crate::app::Input;

/// The thread looks this often whether it should end.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
const STOP_TIMEOUT: Duration = Duration::from_millis(500);

/// What the driver's loop waits for.
pub(super) enum Message {
    Input(Input),
    Resized,
    /// A waker was used, or a signal has come.
    Wake,
    Failed(io::Error),
}

/// Sends the terminal's input until it is dropped.
pub(super) struct Reader {
    /// Dropping this asks the thread to end.
    stop: Option<Sender<()>>,
    /// This is disconnected when the thread has ended.
    stopped: Receiver<()>,
}

impl Reader {
    pub fn spawn(messages: Sender<Message>) -> io::Result<Self> {
        let ((stop, stop_requests), (running, stopped)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().name("tty input".into()).spawn(move || {
            if let Err(error) = read(&messages, &stop_requests) {
                let _ = messages.send(Message::Failed(error));
            }
            drop(running);
        })?;
        Ok(Self { stop: Some(stop), stopped })
    }
}

impl Drop for Reader {
    /// Waits for the thread, which would otherwise take input that is meant for what runs next.
    fn drop(&mut self) {
        self.stop = None;
        let _ = self.stopped.recv_timeout(STOP_TIMEOUT);
    }
}

fn read(messages: &Sender<Message>, stop_requests: &Receiver<()>) -> io::Result<()> {
    let reports_releases =
        cfg!(windows) || crossterm::terminal::supports_keyboard_enhancement().unwrap_or(false);
    let translator = Translator { reports_releases };
    while stop_requests.try_recv() == Err(TryRecvError::Empty) {
        if event::poll(POLL_INTERVAL)? {
            let event = event::read()?;
            if matches!(event, event::Event::Resize(..)) {
                let _ = messages.send(Message::Resized);
            }
            for input in translator.inputs(event) {
                let _ = messages.send(Message::Input(input));
            }
        }
    }
    Ok(())
}
