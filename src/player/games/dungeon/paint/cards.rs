//! Framed cards over the map: tooltips, and the end of a game.

use runegrid::{Align, Color, Hue, Palette, Panel, Point, Rect, Screen, wrap};

use super::captions::Caption;
use super::paper;
use crate::games::dungeon::rules::{Ending, Game};

const WIDEST_TOOLTIP: u32 = 38;

/// Puts a caption beside some pixels, on whichever side has room.
pub fn tooltip(screen: &mut Screen, subject: Rect, caption: &Caption, palette: &Palette) {
    let cell = screen.cells().text;
    let room = screen.size().holds(cell).width.saturating_sub(4).min(WIDEST_TOOLTIP);
    let about = wrap(&caption.about, room).into_iter().map(|line| (line, Hue::LightGray));
    let lines: Vec<_> = [(caption.name.as_str(), Hue::White)].into_iter().chain(about).collect();
    let (lines, card) = (colored(&lines, palette), card(screen, caption.hue, palette));
    let size = card.size_for(&lines);

    let (width, gap) = (size.width as i32, cell.width as i32);
    let fits_right = subject.right() + gap + width <= screen.bounds().right();
    let x = if fits_right { subject.right() + gap } else { subject.x - gap - width };
    let area = Rect::at(Point::new(x, subject.bottom()), size).kept_inside(screen.bounds());
    card.show(screen, area.origin(), &lines, Align::Left);
}

pub fn ending(screen: &mut Screen, map: Rect, game: &Game, ending: &Ending, palette: &Palette) {
    let (title, hue, fate) = match ending {
        Ending::Won => ("You have won!", Hue::Yellow, "The Amulet of Runes is yours.".into()),
        Ending::KilledBy(cause) => (
            "You have died",
            Hue::LightRed,
            format!("Killed by {cause} at depth {}.", game.level.depth),
        ),
    };
    let Game { hero, kills, turn, seed, .. } = game;
    let tally = format!("Rank {}, {kills} slain, {} gold, {turn} turns", hero.rank, hero.gold);
    let seed = format!("Seed {seed}");
    let lines = [
        (title, hue),
        ("", hue),
        (&fate, Hue::White),
        (&tally, Hue::LightGray),
        (&seed, Hue::DarkGray),
        ("", hue),
        ("Press Enter for a new game", Hue::Yellow),
    ];
    announcement(screen, map, &lines, hue, palette);
}

pub fn close_question(screen: &mut Screen, map: Rect, palette: &Palette) {
    let lines = [
        ("A game from a seed is not saved.", Hue::White),
        ("", Hue::White),
        ("Enter quits and loses it. Esc stays.", Hue::Yellow),
    ];
    announcement(screen, map, &lines, Hue::Yellow, palette);
}

fn announcement(
    screen: &mut Screen,
    map: Rect,
    lines: &[(&str, Hue)],
    hue: Hue,
    palette: &Palette,
) {
    let (lines, card) = (colored(lines, palette), card(screen, hue, palette));
    let area = map.centered(card.size_for(&lines));
    // It stays above the middle, where the hero is.
    card.show(screen, Point::new(area.x.max(0), area.y.max(0) / 5), &lines, Align::Center);
}

fn colored<'a>(lines: &[(&'a str, Hue)], palette: &Palette) -> Vec<(&'a str, Color)> {
    lines.iter().map(|&(line, hue)| (line, palette[hue])).collect()
}

fn card(screen: &Screen, border: Hue, palette: &Palette) -> Panel {
    Panel { cell: screen.cells().text, background: paper(palette), border: Some(palette[border]) }
}
