//! The game, in whole numbers and ticks of a sixtieth of a second.

mod board;
mod chaser;
mod hero;
mod steps;
mod walker;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use runegrid::Point;
use serde::{Deserialize, Serialize};

pub use self::board::Board;
pub use self::chaser::Form;
use self::chaser::{Chaser, Hunt};
use self::hero::Hero;
pub use self::steps::Steps;
pub use self::walker::{CELL, Walker};
use super::format::{Kind, MazeFile};
use super::heading::Heading;
use super::tables::TABLES;
use crate::shared::dice::Dice;

pub const TICKS_PER_SECOND: u32 = 60;

/// How many ticks the game pauses after the hero is caught or a level is won.
pub const PAUSE_TICKS: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Waiting for a key.
    Ready,
    Playing,
    Caught,
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fruit {
    pub walker: Walker,
    pub ticks_left: u32,
}

/// Points that are shown for a moment where they were won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub walker: Walker,
    pub points: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub phase: Phase,
    /// The ticks since the phase began.
    pub clock: u32,
    /// The level, counted from 1.
    pub level: u32,
    pub layout: usize,
    pub score: u32,
    pub lives: u8,
    pub food: BTreeSet<Point>,
    pub hero: Hero,
    pub chasers: Vec<Chaser>,
    pub fruit: Option<Fruit>,
    pub bonus: Option<Bonus>,
    /// The ticks until grubs are hunters again.
    pub feast: u32,
    grubs_eaten: u8,
    dice: Dice,
}

impl Game {
    pub fn new(file: &MazeFile, board: &Board) -> Self {
        let chaser = |(index, &cell)| Chaser {
            walker: Walker::new(cell, Heading::Up),
            form: Form::Hunter,
            wait: index as u32 * TABLES.pace.setting_out,
        };
        Self {
            phase: Phase::Ready,
            clock: 0,
            level: 1,
            layout: board.layout,
            score: 0,
            lives: TABLES.score.lives,
            food: board.food.clone(),
            hero: Hero { walker: Walker::new(board.hero, file.header.heading), turn: None },
            chasers: board.chasers.iter().enumerate().map(chaser).collect(),
            fruit: None,
            bonus: None,
            feast: 0,
            grubs_eaten: 0,
            dice: Dice::new(0, 0),
        }
    }

    /// Checks that a saved game is consistent with its maze, and returns its board.
    pub fn board_in(&self, file: &MazeFile) -> Result<Board> {
        ensure!(self.layout < file.header.levels && self.level > 0, "its maze has no such level");
        let board = Board::new(file, self.layout);
        let mut walkers = (self.chasers.iter().map(|chaser| chaser.walker))
            .chain([self.hero.walker])
            .chain(self.fruit.iter().map(|fruit| fruit.walker))
            .chain(self.bonus.iter().map(|bonus| bonus.walker));
        ensure!(walkers.all(|walker| walker.is_on(&board)), "someone is outside the maze");
        ensure!(self.chasers.len() == board.chasers.len(), "its maze has other chasers");
        ensure!(self.food.is_subset(&board.food), "its maze has other dots");
        Ok(board)
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.phase, Phase::Ready | Phase::Over)
    }

    pub fn has_begun(&self) -> bool {
        self.phase != Phase::Ready
            || self.score > 0
            || self.level > 1
            || self.lives != TABLES.score.lives
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_begun() && self.phase != Phase::Over
    }

    /// Starts the game if it was waiting, and buffers a turn for the hero.
    pub fn steer(&mut self, turn: Option<Heading>) {
        self.hero.turn = turn.or(self.hero.turn);
        if self.phase == Phase::Ready {
            self.enter(Phase::Playing);
        }
    }

    /// Advances the game by one tick. When a new level starts, `board` is replaced.
    pub fn tick(&mut self, file: &MazeFile, board: &mut Board) {
        self.clock = self.clock.wrapping_add(1);
        match self.phase {
            Phase::Playing => self.play(board),
            Phase::Caught if self.clock >= PAUSE_TICKS => {
                self.lives = self.lives.saturating_sub(1);
                if self.lives == 0 {
                    return self.enter(Phase::Over);
                }
                *self =
                    Self { food: std::mem::take(&mut self.food), ..self.next_round(file, board) };
            }
            Phase::Won if self.clock >= PAUSE_TICKS => {
                *board = Board::new(file, file.layout_after(self.level, self.layout));
                *self =
                    Self { level: self.level.saturating_add(1), ..self.next_round(file, board) };
            }
            _ => {}
        }
    }

    fn next_round(&self, file: &MazeFile, board: &Board) -> Self {
        let Self { level, score, lives, .. } = *self;
        Self { level, score, lives, dice: self.dice.clone(), ..Self::new(file, board) }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.clock) = (phase, 0);
    }

    fn play(&mut self, board: &Board) {
        self.bonus.take_if(|bonus| runs_out(&mut bonus.ticks_left));
        if runs_out(&mut self.feast) {
            let grubs = self.chasers.iter_mut().filter(|chaser| chaser.form == Form::Grub);
            grubs.for_each(|grub| grub.form = Form::Hunter);
        }
        self.hero.tick(board);
        let cell = self.hero.walker.nearest_cell(board);
        if self.food.remove(&cell) {
            self.eat(board.kind(cell), board);
            if self.food.is_empty() {
                return self.enter(Phase::Won);
            }
        }
        self.move_fruit(board);
        self.move_chasers(board);
    }

    fn eat(&mut self, kind: Kind, board: &Board) {
        let (pace, score) = (&TABLES.pace, &TABLES.score);
        self.earn(if kind == Kind::Pellet { score.pellet } else { score.dot });
        if kind == Kind::Pellet {
            self.feast = pace.feasts[(self.level as usize).min(pace.feasts.len()) - 1];
            self.grubs_eaten = 0;
            for chaser in self.chasers.iter_mut().filter(|chaser| chaser.form == Form::Hunter) {
                chaser.form = Form::Grub;
                chaser.walker.reverse(board);
            }
        }
        let (all, eaten) = (board.food.len(), board.food.len() - self.food.len());
        if score.fruit_after_percent.iter().any(|percent| eaten == all * percent / 100) {
            let walker = Walker::new(board.fruit, Heading::Left);
            self.fruit = Some(Fruit { walker, ticks_left: pace.fruit_stays });
        }
    }

    fn move_fruit(&mut self, board: &Board) {
        self.fruit.take_if(|fruit| runs_out(&mut fruit.ticks_left));
        if let Some(fruit) = &mut self.fruit {
            fruit.walker.walk(TABLES.pace.fruit, board, |walker| {
                let way = chaser::wander(*walker, board, &mut self.dice);
                way.inspect(|&way| walker.heading = way).is_some()
            });
        }
        if self.fruit.take_if(|fruit| fruit.walker.touches(self.hero.walker, board)).is_some() {
            self.earn_bonus(TABLES.fruit(self.level).points);
        }
    }

    fn move_chasers(&mut self, board: &Board) {
        let (hero, pace) = (self.hero.walker, &TABLES.pace);
        let pellet = board.pellets.iter().find(|at| self.food.contains(at));
        let prize = pellet.or(self.food.last()).copied();
        let is_lull = self.clock % (pace.lull + pace.hunt) < pace.lull;
        let hunt = Hunt { board, hero, prize, is_lull, level: self.level };
        for index in 0..self.chasers.len() {
            let chaser = &mut self.chasers[index];
            chaser.tick(index, &hunt, &mut self.dice);
            match chaser.form {
                _ if !chaser.walker.touches(hero, board) => {}
                Form::Hunter if chaser.wait == 0 => return self.enter(Phase::Caught),
                Form::Grub => {
                    (chaser.form, chaser.wait) = (Form::Egg, 0);
                    self.earn_bonus(TABLES.score.grub << self.grubs_eaten.min(3));
                    self.grubs_eaten = self.grubs_eaten.saturating_add(1);
                }
                _ => {}
            }
        }
    }

    fn earn_bonus(&mut self, points: u32) {
        self.bonus = Some(Bonus { walker: self.hero.walker, points, ticks_left: TICKS_PER_SECOND });
        self.earn(points);
    }

    fn earn(&mut self, points: u32) {
        let before = self.score;
        self.score = before.saturating_add(points);
        let passed = TABLES.score.extra_lives.iter().filter(|&&at| before < at && at <= self.score);
        self.lives = self.lives.saturating_add(passed.count() as u8);
    }
}

fn runs_out(ticks: &mut u32) -> bool {
    *ticks = ticks.saturating_sub(1);
    *ticks == 0
}
