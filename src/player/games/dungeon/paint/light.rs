//! Coloured light. It is only visual: no rule depends on it.

use std::ops::{Add, Mul};

use runegrid::{Color, Hue, Point, Rect};

use super::Scene;
use super::effects::Flame;
use crate::games::dungeon::animation::Position;
use crate::games::dungeon::geometry::{BOUNDS, LevelArray, grown};
use crate::games::dungeon::rules::{Game, Hero};

/// The largest reach of any terrain's glow, in cells.
const FARTHEST_GLOW: i32 = 8;
const FLAME_REACH: i32 = 4;
/// How much the torch flickers, in percent.
const TORCH_FLICKER: u8 = 24;

/// How much red, green and blue falls on a cell. At 1, a colour shows as it is.
#[derive(Clone, Copy)]
pub struct Light(pub [f32; 3]);

impl Light {
    pub const FULL: Self = Self([1.0; 3]);

    /// Light with a colour's hue, at full strength.
    pub fn of(color: Color) -> Self {
        let channels = [color.r, color.g, color.b];
        let most = channels.into_iter().fold(1, u8::max);
        Self(channels.map(|channel| f32::from(channel) / f32::from(most)))
    }

    /// How a colour looks in this light, where darkness looks like `dark`.
    pub fn on(self, color: Color, dark: Color) -> Color {
        let lit = |channel: fn(Color) -> u8, amount: f32| {
            let (from, to) = (f32::from(channel(dark)), f32::from(channel(color)));
            (from + (to - from) * amount) as u8
        };
        let [r, g, b] = self.0;
        Color::rgb(lit(|it| it.r, r), lit(|it| it.g, g), lit(|it| it.b, b))
    }

    /// Tone mapping: brightness approaches a limit smoothly, so that overlapping lights keep their
    /// hue instead of turning white.
    fn exposed(self) -> Self {
        const LIMIT: f32 = 1.8;
        let most = self.0.into_iter().fold(f32::EPSILON, f32::max);
        self * (LIMIT * (most / LIMIT).tanh() / most)
    }
}

impl Add for Light {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + other.0[channel]))
    }
}

impl Mul for Light {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] * other.0[channel]))
    }
}

impl Mul<f32> for Light {
    type Output = Self;

    fn mul(self, amount: f32) -> Self {
        Self(self.0.map(|channel| channel * amount))
    }
}

/// The light on every cell of a level that matters to an area.
pub struct Lighting(LevelArray<Light>);

impl Lighting {
    pub fn new(scene: &Scene, area: Rect, flames: &[Flame]) -> Self {
        let Scene { game, view, ambience, .. } = *scene;
        let palette = &view.palette;
        let gloom = Light::of(palette[Hue::LightBlue].mix(palette[Hue::White], 0.55)) * 0.46;
        let mut lighting = Self(LevelArray::filled(gloom));

        let flame = palette[Hue::Yellow].mix(palette[Hue::LightRed], 0.3);
        let torch = Light::of(flame.mix(palette[Hue::White], 0.1)) * 1.7;
        let torch = torch * ambience.flicker(Point::default(), TORCH_FLICKER);
        let bearer = scene.animation.hero(game.hero.at, view.time);
        lighting.shine(game, game.hero.at, bearer, Hero::TORCH + 2, torch);

        for at in grown(area, FARTHEST_GLOW).intersection(BOUNDS).points() {
            let terrain = game.level.terrain[at];
            if let Some((hue, reach)) = terrain.glow {
                let strength = 0.125 * reach as f32 * ambience.flicker(at, terrain.flicker);
                lighting.shine(game, at, at.into(), reach, Light::of(palette[hue]) * strength);
            }
        }
        for &Flame { at, color, heat, .. } in flames {
            lighting.shine(game, at, at.into(), FLAME_REACH, Light::of(color) * heat);
        }
        lighting
    }

    /// Lights what can be seen from `source`. The light is brightest at `middle`.
    fn shine(&mut self, game: &Game, source: Point, middle: Position, reach: i32, light: Light) {
        for at in game.level.view_from(source, reach) {
            // This raises to the power 1.75. Unlike `powf`, roots come out the same on every machine.
            let left = (1.0 - middle.distance(at) / (reach as f32 + 1.0)).max(0.0);
            self.0[at] = self.0[at] + light * (left * left.sqrt() * left.sqrt().sqrt());
        }
    }

    pub fn at(&self, at: Point) -> Light {
        self.0[at].exposed()
    }
}
