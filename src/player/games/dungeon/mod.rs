//! The dungeon: a compact roguelike.
//!
//! `tables` hold the data, `dig` makes levels from them and `rules` play on those. None of the
//! three knows of a window: `input` turns events into actions, and `paint` shows the outcome.
//! `animation` times the movement from one picture to the next.

mod animation;
mod dig;
mod geometry;
mod input;
mod paint;
mod rules;
mod sight;
mod tables;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Result, ensure};
use runegrid::{App, CellSizes, Context, Event, Fit, Point, Screen, Size, View};
use serde::{Deserialize, Serialize};

use self::animation::Animation;
use self::paint::Layout;
use self::rules::Game;
use self::tables::{ItemType, Kind};
use crate::shared::dice::fresh_seed;
use crate::shared::progress::Progress;

pub struct Dungeon {
    /// Whether quitting keeps the game. One that was started from a seed is not kept.
    pub is_saved: bool,
    game: Game,
    focus: Focus,
    /// The pixel under the mouse, until a key is pressed.
    pointer: Option<Point>,
    /// The layout of the last frame, which mouse events are resolved against.
    layout: Option<Layout>,
    /// The cell of the level at the top left of the map.
    corner: Point,
    edition: Edition,
    animation: Animation,
}

#[derive(Serialize, Deserialize)]
pub struct State {
    game: Game,
    corner: Point,
    #[serde(default)]
    is_saved: bool,
    #[serde(default)]
    edition: Edition,
}

/// The version of the controls and of the first level. An earlier edition is used only to verify
/// its replays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Edition {
    /// Files that name no edition have this one.
    #[default]
    First,
    /// The first level varies, `o` and Tab stop at low health, and messages have a history.
    Second,
}

impl Edition {
    const CURRENT: Self = Self::Second;
}

impl State {
    /// Whether an earlier edition wrote it. Those also painted other colours and panels.
    pub fn is_of_earlier_edition(&self) -> bool {
        self.edition != Edition::CURRENT
    }
}

/// While play goes on without a pause, the game is saved after this many turns.
const TURNS_PER_SAVE: u32 = 10;
/// The limit of the camera's corner, in cells. A level that is smaller than the window is centred in it.
const FARTHEST_CORNER: u32 = 1 << 20;

/// What the keys currently control.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Focus {
    Hero,
    Look(Point),
    Aim(Kind<ItemType>, Point),
    /// The earlier messages, scrolled back by this many lines.
    History(usize),
    /// The player wants to explore, but the hero is badly hurt.
    ConfirmExplore,
    ConfirmQuit,
    /// The player is closing the window on a game that is not saved.
    ConfirmClose,
    ConfirmRestart,
}

impl Focus {
    fn cursor(self) -> Option<Point> {
        match self {
            Self::Look(at) | Self::Aim(_, at) => Some(at),
            _ => None,
        }
    }
}

impl Dungeon {
    /// Starts a game. Without a seed, it picks one that is short enough to share.
    pub fn new(seed: Option<u64>) -> Self {
        let game = Game::new(seed.unwrap_or_else(|| fresh_seed() % 1_000_000));
        Self { is_saved: seed.is_none(), ..Self::playing(game) }
    }

    fn playing(game: Game) -> Self {
        Self {
            is_saved: false,
            game,
            focus: Focus::Hero,
            pointer: None,
            layout: None,
            corner: Point::default(),
            edition: Edition::CURRENT,
            animation: Animation::default(),
        }
    }

    pub fn resume(State { game, corner, is_saved, .. }: State) -> Result<Self> {
        let is_near = corner.x.unsigned_abs().max(corner.y.unsigned_abs()) <= FARTHEST_CORNER;
        ensure!(
            is_near && game.is_valid(),
            "it is damaged: it holds an impossible state of the game"
        );
        Ok(Self { is_saved, corner, ..Self::playing(game) })
    }

    /// Resumes a game under the edition that stored it.
    pub fn resume_as_recorded(state: State) -> Result<Self> {
        Ok(Self { edition: state.edition, ..Self::resume(state)? })
    }

    pub fn state(&self) -> State {
        State {
            game: self.game.clone(),
            corner: self.corner,
            is_saved: self.is_saved,
            edition: self.edition,
        }
    }

    /// Lays out a screen, scrolling the camera from its previous position.
    fn lay_out(&self, size: Size, cells: CellSizes, view: &View) -> Layout {
        Layout::new(
            size,
            cells,
            view.scrolling,
            self.corner,
            self.game.hero.at,
            self.focus.cursor(),
        )
    }
}

impl Progress for Dungeon {
    fn checkpoint(&self) -> u64 {
        let Game { seed, turn, level, ending, .. } = &self.game;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        hasher.hash_one((seed, turn / TURNS_PER_SAVE, level.depth, ending.is_some()))
    }

    fn has_progress(&self) -> bool {
        self.game.turn > 1
    }

    fn has_just_begun(&self) -> bool {
        self.game.turn < TURNS_PER_SAVE
    }

    fn is_over(&self) -> bool {
        self.game.ending.is_some()
    }
}

impl App for Dungeon {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.layout = Some(paint::frame(self, screen, view));
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.animation.event(event, context.view());
        let (level, corner) = ((self.game.seed, self.game.level.depth), self.corner);
        match *event {
            Event::Key(press) => self.press(press, context),
            Event::Mouse(mouse) => self.mouse(mouse, context),
            // Replays do not record `Frame` events, so they must change nothing but the animation.
            Event::Frame(_) => return,
            _ => {}
        }
        self.corner =
            self.lay_out(context.screen_size(), context.cells(), context.view()).camera.origin();
        let cues = std::mem::take(&mut self.game.cues);
        if level != (self.game.seed, self.game.level.depth) {
            self.animation.skip();
        } else if matches!(event, Event::Key(_) | Event::Mouse(_)) {
            self.animation.play(cues, (corner, self.corner), context.time());
        }
    }

    fn is_animating(&self) -> bool {
        self.animation.is_running()
    }

    fn size(&self, cells: CellSizes) -> Size {
        Layout::natural_size(cells)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }

    fn title(&self) -> String {
        format!("dungeon, depth {} (seed {})", self.game.level.depth, self.game.seed)
    }

    fn may_close(&mut self) -> bool {
        let loses_nothing = self.is_saved || !self.has_progress() || self.is_over();
        loses_nothing
            || std::mem::replace(&mut self.focus, Focus::ConfirmClose) == Focus::ConfirmClose
    }

    fn help(&self) -> Vec<(&str, &str)> {
        input::HELP.to_vec()
    }
}
