//! A game in play.

use runegrid::{Cell, Color, Layer, Pen, Point, Rect, Screen, Size, Sprite, View};

use super::art::Stride;
use super::{ALERT, ART, BRIGHT, DIM, Frame, PANEL, Scenery, bars, copy, middle, sprite};
use crate::games::maze::Maze;
use crate::games::maze::format::{Kind, MazeFile};
use crate::games::maze::heading::Heading;
use crate::games::maze::input::NewGamePrompt;
use crate::games::maze::rules::{CELL, Form, Game, PAUSE_TICKS, Phase, Walker};
use crate::games::maze::tables::TABLES;

/// For this many ticks before a pellet wears off, grubs flicker back to their usual form.
const WARNING: u32 = 120;

pub fn paint_chase(maze: &Maze, scenery: &Scenery, screen: &mut Screen, view: &View) -> Frame {
    let (game, frame) = (&maze.game, Frame::new(screen));
    let layer =
        frame.maze_layer(screen, maze.file.size(), game.hero.walker.place(), view.scrolling);
    copy(&scenery.bare, layer);
    for &at in &game.food {
        let mut cell = scenery.full.get(at).unwrap_or_default();
        if maze.board.kind(at) == Kind::Pellet {
            cell.fg = cell.fg.mix(cell.bg, swell(game.clock, 48) * 0.35);
        }
        layer.grid.set(at, cell);
    }
    match game.phase {
        Phase::Ready => message(layer, &maze.file, game.layout, "READY", "  READY!  "),
        Phase::Over => message(layer, &maze.file, game.layout, "GAMEOVER", "GAME  OVER"),
        Phase::Won => glow(layer, game.clock),
        Phase::Playing | Phase::Caught => {}
    }
    if !matches!(game.phase, Phase::Won | Phase::Over) {
        fruit(layer, game);
        chasers(layer, game);
    }
    hero(layer, game);
    let lattice = layer.lattice;

    if let Some(bonus) = game.bonus.as_ref().filter(|_| game.phase == Phase::Playing) {
        let (points, cell) = (bonus.points.to_string(), screen.cells().text);
        let place = bonus.walker.place() - Point::new(0, CELL);
        let spot = lattice.pixels(Rect::default()).origin() + middle(place, frame.icon);
        let size = Size::new(points.len() as u32, 1).times(cell);
        let area = Rect::new(spot.x, spot.y, 0, 0).centered(size);
        screen.text_layer(area).grid.print((0, 0), &points, Pen::text(BRIGHT).on(PANEL));
    }
    bars::line(screen, frame.top, &format!("Score {}", game.score), &maze.name, Pen::text(DIM));
    bars::lives_and_level(screen, &frame, game);
    if maze.new_game == NewGamePrompt::Shown {
        bars::line(screen, frame.foot, "End this game?", "Y yes  N no", Pen::text(ALERT));
        return frame;
    }
    let hint = match game.phase {
        _ if maze.is_paused => "Paused",
        Phase::Ready => "Arrows to start",
        Phase::Over => "Enter to play again",
        _ => "",
    };
    let keys = if maze.editor.is_some() { "Esc edit  F1 help" } else { "P pause  E edit  F1 help" };
    bars::line(screen, frame.foot, hint, keys, Pen::text(DIM));
    frame
}

/// Rises from 0 to 1 and falls back, as a thrown ball does, in each period.
fn swell(ticks: u32, period: u32) -> f32 {
    let time = (ticks % period) as f32 / period as f32;
    4.0 * time * (1.0 - time)
}

fn glow(layer: &mut Layer, clock: u32) {
    let width = layer.grid.size().width as usize;
    let reach = (layer.grid.size().width + layer.grid.size().height + 12) * clock.min(PAUSE_TICKS);
    for (index, cell) in layer.grid.cells_mut().iter_mut().enumerate() {
        let behind = (reach / PAUSE_TICKS).saturating_sub((index % width + index / width) as u32);
        if behind < 12 && cell.is_visible() {
            cell.fg = cell.fg.mix(Color::WHITE, swell(behind, 12));
        }
    }
}

/// Prints one of the maze's messages at the position that its header gives, or as near as fits.
fn message(layer: &mut Layer, file: &MazeFile, layout: usize, key: &str, default: &str) {
    let text = file.text(key).unwrap_or_else(|| default.into());
    let (bounds, words) = (file.bounds(), text.trim());
    let [x, y] = ["CMSG", "RMSG"].map(|key| file.number(key, layout) as i32);
    let indent = text.chars().take_while(|letter| letter.is_whitespace()).count() as i32;
    let x =
        (x.rem_euclid(bounds.right()) + indent).min(bounds.right() - words.chars().count() as i32);
    layer.grid.print((x.max(0), y.rem_euclid(bounds.bottom())), words, Pen::text(BRIGHT).on(PANEL));
}

/// Adds a sprite, on both sides where it is passing through a tunnel.
fn show(layer: &mut Layer, cell: Cell, place: Point, scale: f32) {
    let bounds = layer.grid.bounds();
    let (around, tall) = ((bounds.right() + 1) * CELL, bounds.bottom() * CELL);
    let (x, y) = ((place.x + CELL).rem_euclid(around) - CELL, place.y.rem_euclid(tall));
    for y in [y, y - tall].into_iter().filter(|&y| y > -CELL) {
        let sprite = Sprite { scale: [scale; 2], ..sprite(cell, Point::new(x, y), layer) };
        layer.sprites.push(sprite);
    }
}

fn walking(name: &str, walker: Walker) -> Cell {
    let stride = match walker.progress {
        0 => Stride::Rest,
        progress if progress <= CELL / 2 => Stride::Left,
        _ => Stride::Right,
    };
    ART.posed(name, walker.heading, stride)
}

fn fruit(layer: &mut Layer, game: &Game) {
    if let Some(fruit) = &game.fruit {
        let hop = (swell(fruit.ticks_left, 24) * CELL as f32 / 3.0) as i32;
        let mut cell = ART.still(&TABLES.fruit(game.level).name);
        cell.fg.a = fruit.ticks_left.saturating_mul(4).min(255) as u8;
        show(layer, cell, fruit.walker.place() - Point::new(0, hop), 1.0);
    }
}

fn chasers(layer: &mut Layer, game: &Game) {
    let flickers = game.feast < WARNING && game.feast % 30 < 10;
    for (index, chaser) in game.chasers.iter().enumerate().rev() {
        let name = match chaser.form {
            Form::Egg => "egg",
            Form::Grub if !flickers => "grub",
            _ => &TABLES.breed(index).name,
        };
        show(layer, walking(name, chaser.walker), chaser.walker.place(), 1.0);
    }
}

fn hero(layer: &mut Layer, game: &Game) {
    let mut walker = game.hero.walker;
    let (place, mut scale) = (walker.place(), 1.0);
    match game.phase {
        Phase::Over => return,
        Phase::Caught => {
            let clock = game.clock.min(PAUSE_TICKS);
            walker.heading = Heading::ALL[(clock / 6 % 4) as usize];
            scale = (2.0 - 2.0 * clock as f32 / PAUSE_TICKS as f32).min(1.0);
        }
        _ => {}
    }
    show(layer, walking("hedgehog", walker), place, scale);
}
