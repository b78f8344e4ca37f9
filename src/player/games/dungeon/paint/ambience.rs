//! The shimmer of liquids, the flicker of flames and the pulse of threatened ground.

use std::time::Duration;

use runegrid::Point;

use super::light::Light;

/// The picture changes this many times a second. Frames in between have nothing to draw.
const RATE: f64 = 20.0;
/// The clock starts over after this many seconds, so that an `f32` holds it precisely.
const PERIOD: f64 = 3600.0;

#[derive(Clone, Copy)]
pub struct Ambience {
    seconds: f32,
    /// The strength of the effects, from 0 to 1. At 0 the picture is the same as without animation.
    strength: f32,
}

impl Ambience {
    pub fn new(now: Duration, strength: f32) -> Self {
        Self { seconds: ((now.as_secs_f64() % PERIOD * RATE).floor() / RATE) as f32, strength }
    }

    /// A factor for the light on a liquid: a wave runs across it, and each cell's hue drifts.
    pub fn shimmer(self, at: Point, percent: u8) -> Light {
        if percent == 0 {
            return Light::FULL;
        }
        let wave = (0.9 * at.x as f32 + 0.6 * at.y as f32 - 2.6 * self.seconds).sin();
        let glint = 0.4 * wave + 0.7 * noise(at, 0, 2.2 * self.seconds);
        let drift = 0.7 * noise(at, 1, 1.3 * self.seconds);
        Light([glint, glint + drift, glint].map(|it| self.factor(it, percent)))
    }

    /// A factor for the strength of a light. Each source has its own rhythm.
    pub fn flicker(self, source: Point, percent: u8) -> f32 {
        let slow = noise(source, 2, 2.5 * self.seconds);
        self.factor(0.6 * slow + 0.4 * noise(source, 3, 9.0 * self.seconds), percent)
    }

    /// A factor for the colour of a warning.
    pub fn pulse(self) -> f32 {
        self.factor((7.0 * self.seconds).sin(), 25)
    }

    fn factor(self, swing: f32, percent: u8) -> f32 {
        1.0 + self.strength * swing * f32::from(percent) / 100.0
    }
}

/// Bytes that look random, and are fixed for a cell and a number.
pub fn hash(at: Point, number: i32) -> [u8; 4] {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B1);
    stir(stir(stir((number << 20 | at.y << 10 | at.x) as u32))).to_be_bytes()
}

/// Smooth noise from -1 to 1, which takes a new value with each unit of time.
fn noise(at: Point, channel: usize, time: f32) -> f32 {
    let time = time + f32::from(hash(at, 0)[channel]) / 255.0;
    let value = |step: i32| f32::from(hash(at, time as i32 + step)[channel]) / 127.5 - 1.0;
    let part = time.fract();
    value(0) + (value(1) - value(0)) * part * part * (3.0 - 2.0 * part)
}
