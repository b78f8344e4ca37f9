//! winit's mouse and touch events as ours. A finger is the left button.

use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};

use crate::app::{Button, Input, MouseAction};
use crate::grid::Point;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;

#[derive(Default)]
pub(super) struct MouseTracker {
    pixel: Point,
    /// Scrolling that does not yet add up to a notch.
    notches: f64,
    /// The finger that touched first. Others are ignored until it is lifted.
    finger: Option<u64>,
}

impl MouseTracker {
    /// What the mouse did, and at which pixel of the window, if this event is a pointer's.
    pub fn inputs(&mut self, event: &WindowEvent) -> Vec<Input> {
        let actions = match event {
            WindowEvent::Touch(touch) => self.touch(touch),
            event => self.mouse(event).into_iter().collect(),
        };
        actions.into_iter().map(|action| Input::Mouse(action, self.pixel)).collect()
    }

    fn touch(&mut self, touch: &Touch) -> Vec<MouseAction> {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return Vec::new();
        }
        match touch.phase {
            TouchPhase::Started => {
                self.move_to(touch.location);
                vec![MouseAction::Move, MouseAction::Press(Button::Left)]
            }
            TouchPhase::Moved => {
                self.move_to(touch.location);
                vec![MouseAction::Move]
            }
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                vec![MouseAction::Release(Button::Left)]
            }
        }
    }

    fn move_to(&mut self, position: PhysicalPosition<f64>) {
        self.pixel = Point::new(position.x.floor() as i32, position.y.floor() as i32);
    }

    fn mouse(&mut self, event: &WindowEvent) -> Option<MouseAction> {
        let action = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.move_to(position);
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
        Some(action)
    }
}
