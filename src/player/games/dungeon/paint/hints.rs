//! The line that says what the keys would do now.

use runegrid::{Cell, Grid, Hue, Pen, Point, Rect, View, text_width};

use super::captions::Caption;
use super::paper;
use crate::games::dungeon::tables::Shape;
use crate::games::dungeon::{Dungeon, Focus};

const GAP: u32 = 2;
const HELP: (&str, &str) = ("F1", "help");
const GAMES: (&str, &str) = ("F7", "games");

struct Hint {
    key: &'static str,
    meaning: String,
}

/// Paints the top row of a panel.
pub fn paint(grid: &mut Grid, dungeon: &Dungeon, view: &View) {
    let palette = &view.palette;
    let strip = paper(palette).mix(palette[Hue::DarkGray], 0.2);
    grid.fill(Rect { height: 1, ..grid.bounds() }, Cell::blank(strip));
    let mut hints = hints(dungeon);
    hints.retain(|hint| view.is_interactive || hint.key != GAMES.0);
    fit(&mut hints, grid.size().width.saturating_sub(2));
    let mut at = Point::new(1, 0);
    for Hint { key, meaning } in hints {
        at = grid.print(at, key, Pen::text(palette[Hue::Yellow]));
        at = grid.print(at + Point::new(1, 0), &meaning, Pen::text(palette[Hue::LightGray]));
        at.x += GAP as i32;
    }
}

/// Drops hints from the end until the rest fit. F1 and F7 are dropped last, because they lead to
/// everything else.
fn fit(hints: &mut Vec<Hint>, room: u32) {
    let width = |hint: &Hint| text_width(hint.key) + 1 + text_width(&hint.meaning);
    while hints.iter().map(|hint| width(hint) + GAP).sum::<u32>() > room + GAP {
        if let [only] = &mut hints[..] {
            // A long meaning loses its last sentence or clause, and failing that its last word.
            let end = only.meaning.rfind(". ").or(only.meaning.rfind(", "));
            if let Some(end) = end.or(only.meaning.rfind(' ')) {
                only.meaning.truncate(end);
                continue;
            }
        }
        let ordinary = hints.iter().rposition(|hint| ![HELP.0, GAMES.0].contains(&hint.key));
        hints.remove(ordinary.unwrap_or(hints.len() - 1));
    }
}

fn hints(dungeon: &Dungeon) -> Vec<Hint> {
    let (game, here) = (&dungeon.game, dungeon.game.hero.at);
    let fixed = |hints: &[(&'static str, &str)]| {
        hints.iter().map(|&(key, meaning)| Hint { key, meaning: meaning.to_owned() }).collect()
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
        (Focus::ConfirmExplore, _) => fixed(&[("Enter", "explore anyway"), ("Esc", "stay")]),
        (Focus::History(_), _) => {
            fixed(&[("Esc", "back"), ("Arrows", "scroll"), ("PgUp PgDn", "a page")])
        }
        _ if game.ending.is_some() => {
            fixed(&[("Enter", "new game"), ("p", "messages"), ("Q", "quit"), GAMES])
        }
        (Focus::Look(_), _) => {
            fixed(&[("Arrows", "look"), ("Enter", "go"), ("Esc", "back"), ("Tab", "next foe")])
        }
        (Focus::Aim(..), _) => {
            fixed(&[("Arrows", "aim"), ("Enter", "fire"), ("Esc", "back"), ("Tab", "next foe")])
        }
        _ if game.is_threatened(here) => fixed(&[("Danger!", "Step off the purple ground.")]),
        (_, Some(item)) => {
            let Caption { name, about, .. } = Caption::of_item(item);
            vec![Hint { key: "g", meaning: format!("take {name}. {about}") }]
        }
        _ if game.level.shape(here) == Shape::StairsDown => fixed(&[(">", "go down")]),
        _ => fixed(&[
            ("Arrows", "move"),
            ("o", "explore"),
            ("Tab", "fight"),
            ("x", "look"),
            (">", "stairs"),
            ("p", "messages"),
            HELP,
            GAMES,
        ]),
    }
}
