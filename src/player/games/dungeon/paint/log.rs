//! The latest messages, under a line that says what the keys would do now.

use runegrid::{Cell, Grid, Hue, Palette, Pen, Point, Rect, text_width, wrap};

use super::captions::Caption;
use super::layout::LOG_ROWS;
use super::paper;
use crate::games::dungeon::rules::{MessageLog, Tone};
use crate::games::dungeon::tables::Shape;
use crate::games::dungeon::{Dungeon, Focus};

pub fn paint(grid: &mut Grid, dungeon: &Dungeon, palette: &Palette) {
    let game = &dungeon.game;
    let strip = paper(palette).mix(palette[Hue::DarkGray], 0.2);
    grid.fill(Rect { height: 1, ..grid.bounds() }, Cell::blank(strip));
    let mut at = Point::new(1, 0);
    for (key, meaning) in hints(dungeon) {
        at = grid.print(at, key, Pen::text(palette[Hue::Yellow]));
        at = grid.print(at, &format!(" {meaning}  "), Pen::text(palette[Hue::LightGray]));
    }

    let lines = flow(&game.message_log, grid.size().width.saturating_sub(2));
    let rows = grid.size().height.min(LOG_ROWS).saturating_sub(1) as usize;
    for (y, line) in (1..).zip(&lines[lines.len().saturating_sub(rows)..]) {
        let age = if line.page == game.message_log.page { 0.0 } else { 0.45 };
        let mut at = Point::new(0, y);
        for &(text, tone) in &line.parts {
            let color = palette[hue(tone)].mix(paper(palette), age);
            at = grid.print(at + Point::new(1, 0), text, Pen::text(color));
        }
    }
}

fn hue(tone: Tone) -> Hue {
    match tone {
        Tone::Plain => Hue::White,
        Tone::Good => Hue::LightGreen,
        Tone::Bad => Hue::LightRed,
        Tone::Notable => Hue::Yellow,
    }
}

struct Line<'a> {
    page: u32,
    width: u32,
    parts: Vec<(&'a str, Tone)>,
}

/// Breaks the log into lines. The messages of one command share a line where they fit.
fn flow(message_log: &MessageLog, room: u32) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for message in &message_log.messages {
        for text in wrap(&message.text, room) {
            let (page, width, part) = (message.page, text_width(text), (text, message.tone));
            match lines.last_mut() {
                Some(line) if line.page == page && line.width + 1 + width <= room => {
                    line.width += 1 + width;
                    line.parts.push(part);
                }
                _ => lines.push(Line { page, width, parts: vec![part] }),
            }
        }
    }
    lines
}

/// Keys, and what they would do.
fn hints(dungeon: &Dungeon) -> Vec<(&'static str, String)> {
    let (game, here) = (&dungeon.game, dungeon.game.hero.at);
    let fixed = |hints: &[(&'static str, &str)]| {
        hints.iter().map(|&(key, meaning)| (key, meaning.to_owned())).collect()
    };
    match (dungeon.focus, game.level.item_at(here)) {
        (Focus::ConfirmQuit, _) if dungeon.is_saved => fixed(&[
            ("Enter", if game.ending.is_some() { "quit" } else { "save and quit" }),
            ("Esc", "stay"),
        ]),
        (Focus::ConfirmQuit | Focus::ConfirmClose, _) => {
            fixed(&[("Enter", "quit, and lose this game"), ("Esc", "stay")])
        }
        (Focus::ConfirmRestart, _) => {
            fixed(&[("Enter", "give up, and start anew"), ("Esc", "stay")])
        }
        _ if game.ending.is_some() => fixed(&[("Enter", "new game"), ("Q", "quit")]),
        (Focus::Look(_), _) => {
            fixed(&[("Arrows", "look"), ("Tab", "next foe"), ("Enter", "go"), ("Esc", "back")])
        }
        (Focus::Aim(..), _) => {
            fixed(&[("Arrows", "aim"), ("Tab", "next foe"), ("Enter", "fire"), ("Esc", "back")])
        }
        _ if game.is_threatened(here) => fixed(&[("Danger!", "Step off the purple ground.")]),
        (_, Some(item)) => {
            let Caption { name, about, .. } = Caption::of_item(item);
            vec![("g", format!("take {name}. {about}"))]
        }
        _ if game.level.shape(here) == Shape::StairsDown => fixed(&[(">", "go down")]),
        _ => fixed(&[
            ("Arrows", "move"),
            ("o", "explore"),
            ("Tab", "fight"),
            ("x", "look"),
            (">", "stairs"),
            ("F1", "help"),
        ]),
    }
}
