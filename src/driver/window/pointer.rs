//! winit's mouse events as ours.

use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};

use crate::app::{Button, Input, MouseAction};
use crate::grid::Point;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;

#[derive(Default)]
pub(super) struct MouseTracker {
    pixel: Point,
    /// Scrolling that does not yet add up to a notch.
    notches: f64,
}

impl MouseTracker {
    /// What the mouse did, and at which pixel of the window, if this event is the mouse's.
    pub fn input(&mut self, event: &WindowEvent) -> Option<Input> {
        let action = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pixel = Point::new(position.x.floor() as i32, position.y.floor() as i32);
                MouseAction::Move
            }
            WindowEvent::CursorLeft { .. } => MouseAction::Leave,
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Right => Button::Right,
                    MouseButton::Back => Button::Back,
                    MouseButton::Forward => Button::Forward,
                    MouseButton::Other(number) => Button::Other(number),
                };
                if state.is_pressed() {
                    MouseAction::Press(button)
                } else {
                    MouseAction::Release(button)
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.notches += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH_PIXELS,
                };
                let whole = self.notches.trunc();
                self.notches -= whole;
                MouseAction::Wheel(Some(whole as i32).filter(|&whole| whole != 0)?)
            }
            _ => return None,
        };
        Some(Input::Mouse(action, self.pixel))
    }
}
