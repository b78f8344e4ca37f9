//! The timing of everything that moves on screen. The game changes state at once and the picture
//! catches up, so input never waits. When nothing is moving, the picture is the same as without
//! animation.

mod glide;

use std::f32::consts::PI;
use std::ops::Range;
use std::time::Duration;

use runegrid::{Event, Point, View};

use self::glide::Glide;
pub use self::glide::Position;
use super::geometry::moves;
use super::rules::Cue;

/// All animation stops this long after the last input.
pub const REST_AFTER: Duration = Duration::from_secs(5);
/// Shimmer and flicker take this long to start, and to stop.
const FADE: Duration = Duration::from_millis(700);

const STEP: Duration = Duration::from_millis(110);
const FURTHER_STEP: Duration = Duration::from_millis(14);
const MAX_GLIDE: Duration = Duration::from_millis(380);
const BLOW: Duration = Duration::from_millis(170);
/// How far an attacker leans towards its target, in cells.
const LUNGE: f32 = 0.45;
/// The time that a blast takes to spread by one cell.
pub const SPREAD: Duration = Duration::from_millis(28);
/// The effects of a turn start one after another, but none later than this.
const MAX_DELAY: Duration = Duration::from_millis(350);
const MAX_EFFECT: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Animation {
    is_in_background: bool,
    /// The period during which animation runs, or `None` if it has stopped.
    awake: Option<Range<Duration>>,
    camera: Option<Glide>,
    hero: Option<Glide>,
    monsters: Vec<Glide>,
    /// Blows, blasts, wounds and deaths, with the time at which each starts.
    effects: Vec<(Duration, Cue)>,
}

impl Animation {
    pub fn is_running(&self) -> bool {
        self.awake.is_some()
    }

    /// Starts animating at any input. It stops when the time runs out, the window loses focus or
    /// motion is turned off.
    pub fn event(&mut self, event: &Event, view: &View) {
        let now = view.time;
        if let Event::Focus(has_focus) = *event {
            self.is_in_background = !has_focus;
        }
        if matches!(event, Event::Start | Event::Key(_) | Event::Mouse(_) | Event::Focus(true)) {
            self.awake = Some(self.awake.as_ref().map_or(now, |it| it.start)..now + REST_AFTER);
        }
        self.awake.take_if(|it| now >= it.end || self.is_in_background || !view.allows_motion());
        self.monsters.retain(|glide| !glide.is_over(now));
        self.effects.retain(|(start, _)| now < *start + MAX_EFFECT);
        if !self.is_running() || *event == Event::Resize {
            self.skip();
        }
    }

    /// Ends all glides and effects.
    pub fn skip(&mut self) {
        let Self { is_in_background, awake, .. } = std::mem::take(self);
        *self = Self { is_in_background, awake, ..Self::default() };
    }

    /// Starts to animate the results of one input, while the camera's corner moves from `from` to
    /// `to`.
    pub fn play(&mut self, cues: Vec<Cue>, (from, to): (Point, Point), now: Duration) {
        if !self.is_running() {
            return;
        }
        let steps = cues.iter().filter(|cue| matches!(cue, Cue::HeroStep { .. })).count() as u32;
        let further = steps.max(moves(from, to) as u32).saturating_sub(1);
        let time = now..now + (STEP + FURTHER_STEP * further).min(MAX_GLIDE);
        if from != to {
            self.camera = Some(Glide::extend(self.camera.take(), from, to, time.clone()));
        }
        let mut delay = Duration::ZERO;
        for cue in cues {
            let pause = match cue {
                Cue::HeroStep { from, to } => {
                    self.hero = Some(Glide::extend(self.hero.take(), from, to, time.clone()));
                    continue;
                }
                Cue::MonsterStep { from, to } => {
                    let earlier = self.monsters.extract_if(.., |it| it.ends_at(from)).last();
                    self.monsters.push(Glide::extend(earlier, from, to, time.clone()));
                    continue;
                }
                Cue::Blow { .. } => BLOW / 2,
                Cue::Blast { from, ref cells, .. } => {
                    SPREAD * cells.iter().map(|&at| moves(from, at) as u32).max().unwrap_or(0)
                }
                Cue::Wound { .. } | Cue::Death { .. } => Duration::ZERO,
            };
            self.effects.push((now + delay, cue));
            delay = (delay + pause).min(MAX_DELAY);
        }
    }

    /// The strength of shimmer and flicker, from 0 to 1.
    pub fn ambience(&self, now: Duration) -> f32 {
        self.awake.as_ref().map_or(0.0, |awake| {
            let nearer_end = now.saturating_sub(awake.start).min(awake.end.saturating_sub(now));
            nearer_end.div_duration_f32(FADE).min(1.0)
        })
    }

    /// The animated position of a camera whose corner is now `corner`.
    pub fn camera(&self, corner: Point, now: Duration) -> Position {
        position(&self.camera, corner, now)
    }

    /// The animated position of the hero, who is now in the cell `at`.
    pub fn hero(&self, at: Point, now: Duration) -> Position {
        self.lunging(position(&self.hero, at, now), at, now)
    }

    /// The animated position of the monster that is now in the cell `at`.
    pub fn monster(&self, at: Point, now: Duration) -> Position {
        self.lunging(position(&self.monsters, at, now), at, now)
    }

    /// The effects with their ages in seconds. An age is negative until the effect starts.
    pub fn effects(&self, now: Duration) -> impl Iterator<Item = (&Cue, f32)> {
        self.effects.iter().map(move |(start, cue)| {
            let age = now.saturating_sub(*start).as_secs_f32();
            (cue, age - start.saturating_sub(now).as_secs_f32())
        })
    }

    fn lunging(&self, position: Position, at: Point, now: Duration) -> Position {
        let lunge =
            self.effects(now).find_map(|(cue, age)| match (cue, age / BLOW.as_secs_f32()) {
                (&Cue::Blow { from, to }, part @ 0.0..1.0) if from == at => Some((to, part)),
                _ => None,
            });
        lunge.map_or(position, |(to, part)| position.towards(to, LUNGE * (PI * part).sin()))
    }
}

fn position<'a>(glides: impl IntoIterator<Item = &'a Glide>, at: Point, now: Duration) -> Position {
    let glide = glides.into_iter().filter(|glide| glide.ends_at(at)).last();
    glide.map_or(at.into(), |glide| glide.position(now))
}
