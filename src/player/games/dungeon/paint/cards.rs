//! Framed cards over the map: tooltips, and the end of a game.

use runegrid::{Align, Color, Hue, Palette, Panel, Point, Rect, Screen, Size, wrap};

use super::captions::Caption;
use super::{Layout, paper};
use crate::games::dungeon::geometry::grown;
use crate::games::dungeon::rules::{Ending, Game, Monster};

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

pub fn ending(
    screen: &mut Screen,
    layout: &Layout,
    game: &Game,
    ending: &Ending,
    palette: &Palette,
) {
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
    let (lines, card) = (colored(&lines, palette), card(screen, hue, palette));
    let area = place_clear_of(
        &last_fight(game, ending, layout),
        card.size_for(&lines),
        layout.map,
        screen.bounds(),
    );
    card.show(screen, area.origin(), &lines, Align::Center);
}

/// The pixels of the hero and of any killer, each with the cells around it.
fn last_fight(game: &Game, ending: &Ending, layout: &Layout) -> Vec<Rect> {
    let is_killer = |foe: &&Monster| matches!(ending, Ending::KilledBy(name) if *name == foe.the());
    let places = game.foes_in_view().filter(is_killer).map(|foe| foe.at).chain([game.hero.at]);
    places.map(|at| layout.pixels_of(grown(Rect::new(at.x, at.y, 1, 1), 1))).collect()
}

/// The first of several positions that covers the least of `areas`. Those on the map come before
/// those over a panel.
fn place_clear_of(areas: &[Rect], size: Size, map: Rect, screen: Rect) -> Rect {
    let Point { x, y } = map.centered(size).origin();
    let (right, bottom) = (map.right() - size.width as i32, map.bottom() - size.height as i32);
    let corners = [
        (x, y / 5),
        (x, bottom - y / 5),
        (0, 0),
        (right, 0),
        (0, bottom),
        (right, bottom),
        (screen.right(), screen.bottom()),
        (0, screen.bottom()),
        (screen.right(), 0),
    ];
    let places = corners.map(|corner| Rect::at(corner.into(), size).kept_inside(screen));
    let covered = |place: &Rect| -> usize {
        areas.iter().map(|area| area.intersection(*place).size().area()).sum()
    };
    places.into_iter().min_by_key(covered).unwrap_or(places[0])
}

pub fn close_question(screen: &mut Screen, map: Rect, palette: &Palette) {
    let lines = [
        ("A game from a seed is not saved.", Hue::White),
        ("", Hue::White),
        ("Enter quits and loses it. Esc stays.", Hue::Yellow),
    ];
    let (lines, card) = (colored(&lines, palette), card(screen, Hue::Yellow, palette));
    let area = map.centered(card.size_for(&lines));
    // The card goes near the top, to keep clear of the hero in the middle.
    card.show(screen, Point::new(area.x.max(0), area.y.max(0) / 5), &lines, Align::Center);
}

fn colored<'a>(lines: &[(&'a str, Hue)], palette: &Palette) -> Vec<(&'a str, Color)> {
    lines.iter().map(|&(line, hue)| (line, palette[hue])).collect()
}

fn card(screen: &Screen, border: Hue, palette: &Palette) -> Panel {
    Panel { cell: screen.cells().text, background: paper(palette), border: Some(palette[border]) }
}
