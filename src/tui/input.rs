//! Converting runegrid's events to crossterm's.

use std::cell::RefCell;
use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crossterm::event::{
    Event as TuiEvent, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::backend::closed;
use crate::app::{Button, Event, Key, KeyPress, Modifiers, Mouse, MouseAction};
use crate::grid::{Point, Rect, Size};

/// The source of key, mouse and resize events. Once the window has closed, every call fails.
pub struct Input {
    events: Receiver<TuiEvent>,
    polled: RefCell<Option<TuiEvent>>,
}

impl Input {
    pub(super) fn new(events: Receiver<TuiEvent>) -> Self {
        Self { events, polled: RefCell::default() }
    }

    /// Waits for the next event, like `crossterm::event::read`.
    pub fn read(&self) -> io::Result<TuiEvent> {
        self.polled.take().or_else(|| self.events.recv().ok()).ok_or_else(closed)
    }

    /// Whether an event comes within `timeout`, like `crossterm::event::poll`.
    pub fn poll(&self, timeout: Duration) -> io::Result<bool> {
        match self.polled.take().map_or_else(|| self.events.recv_timeout(timeout), Ok) {
            Err(RecvTimeoutError::Disconnected) => Err(closed()),
            event => {
                let has_come = event.is_ok();
                self.polled.replace(event.ok());
                Ok(has_come)
            }
        }
    }
}

pub(super) struct Translator {
    events: Sender<TuiEvent>,
    held: Option<MouseButton>,
    pointed: Option<Point>,
}

impl Translator {
    pub fn new(events: Sender<TuiEvent>) -> Self {
        Self { events, held: None, pointed: None }
    }

    pub fn resized(&self, size: Size) {
        let _ = self.events.send(TuiEvent::Resize(size.width as u16, size.height as u16));
    }

    pub fn pass_on(&mut self, event: &Event, window: Size) {
        let typed = |character| TuiEvent::Key(key(Key::Char(character).into()));
        let events = match event {
            Event::Key(press) => vec![TuiEvent::Key(key(*press))],
            Event::Mouse(mouse) => {
                self.mouse(*mouse, window).map(TuiEvent::Mouse).into_iter().collect()
            }
            Event::Paste(text) => vec![TuiEvent::Paste(text.clone())],
            Event::Text(text) => text.chars().map(typed).collect(),
            Event::Focus(true) => vec![TuiEvent::FocusGained],
            Event::Focus(false) => vec![TuiEvent::FocusLost],
            _ => Vec::new(),
        };
        // The app may have stopped listening.
        let _ = events.into_iter().try_for_each(|event| self.events.send(event));
    }

    fn mouse(
        &mut self,
        Mouse { action, cell, modifiers, .. }: Mouse,
        window: Size,
    ) -> Option<MouseEvent> {
        let button = |button| match button {
            Button::Left => Some(MouseButton::Left),
            Button::Middle => Some(MouseButton::Middle),
            Button::Right => Some(MouseButton::Right),
            _ => None,
        };
        let edge = Rect::from(window);
        let cell =
            Point::new(cell.x.min(edge.right() - 1).max(0), cell.y.min(edge.bottom() - 1).max(0));
        let has_moved = self.pointed.replace(cell) != Some(cell);
        let kind = match action {
            MouseAction::Move if has_moved => {
                self.held.map_or(MouseEventKind::Moved, MouseEventKind::Drag)
            }
            MouseAction::Move | MouseAction::Leave => return None,
            MouseAction::Press(down) => MouseEventKind::Down(*self.held.insert(button(down)?)),
            MouseAction::Release(up) => {
                self.held = None;
                MouseEventKind::Up(button(up)?)
            }
            MouseAction::Wheel(1..) => MouseEventKind::ScrollUp,
            MouseAction::Wheel(_) => MouseEventKind::ScrollDown,
        };
        Some(MouseEvent {
            kind,
            column: cell.x as u16,
            row: cell.y as u16,
            modifiers: held(modifiers),
        })
    }
}

fn held(modifiers: Modifiers) -> KeyModifiers {
    let mut held = KeyModifiers::empty();
    held.set(KeyModifiers::SHIFT, modifiers.contains(Modifiers::SHIFT));
    held.set(KeyModifiers::ALT, modifiers.contains(Modifiers::ALT));
    held.set(KeyModifiers::CONTROL, modifiers.contains(Modifiers::CTRL));
    held
}

fn key(KeyPress { key, mut modifiers, .. }: KeyPress) -> KeyEvent {
    let code = match key {
        Key::Char(character) => {
            // crossterm reports a capital letter with Shift held.
            modifiers.set(Modifiers::SHIFT, character.is_uppercase());
            KeyCode::Char(character)
        }
        Key::F(number) => KeyCode::F(number),
        Key::Tab if modifiers.contains(Modifiers::SHIFT) => KeyCode::BackTab,
        Key::Tab => KeyCode::Tab,
        Key::Enter => KeyCode::Enter,
        Key::Escape => KeyCode::Esc,
        Key::Backspace => KeyCode::Backspace,
        Key::Insert => KeyCode::Insert,
        Key::Delete => KeyCode::Delete,
        Key::Up => KeyCode::Up,
        Key::Down => KeyCode::Down,
        Key::Left => KeyCode::Left,
        Key::Right => KeyCode::Right,
        Key::Home => KeyCode::Home,
        Key::End => KeyCode::End,
        Key::PageUp => KeyCode::PageUp,
        Key::PageDown => KeyCode::PageDown,
    };
    KeyEvent::new(code, held(modifiers))
}
