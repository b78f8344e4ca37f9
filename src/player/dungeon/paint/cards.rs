//! Framed cards over the map: tooltips, and the end of a game.

use runegrid::{Grid, Hue, Palette, Pen, Point, Rect, Screen, Size, Stroke, text_width, wrap};

use super::captions::Caption;
use super::panel;
use crate::dungeon::rules::{Ending, Game};

const WIDEST_TOOLTIP: u32 = 38;

/// Puts a caption beside some pixels, on whichever side has room.
pub fn tooltip(screen: &mut Screen, subject: Rect, caption: &Caption, palette: &Palette) {
    let cell = screen.cells().text;
    let room = screen.size().holds(cell).width.saturating_sub(4).min(WIDEST_TOOLTIP);
    let about = wrap(&caption.about, room).into_iter().map(|line| (line, Hue::LightGray));
    let lines: Vec<_> = [(caption.name.as_str(), Hue::White)].into_iter().chain(about).collect();
    let size = measure(&lines).times(cell);

    let (width, height, gap) = (size.width as i32, size.height as i32, cell.width as i32);
    let fits_right = subject.right() + gap + width <= screen.bounds().right();
    let x = if fits_right { subject.right() + gap } else { subject.x - gap - width };
    let y = subject.bottom().min(screen.bounds().bottom() - height);
    let grid = card(screen, Rect::at(Point::new(x.max(0), y.max(0)), size), caption.hue, palette);
    for (y, (line, hue)) in (1..).zip(lines) {
        grid.print((2, y), line, Pen::text(palette[hue]));
    }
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
    let size = measure(lines);
    let area = map.centered(size.times(screen.cells().text));
    // Above the middle, where the hero lies.
    let grid = card(screen, Rect { x: area.x.max(0), y: area.y.max(0) / 5, ..area }, hue, palette);
    for (y, &(line, hue)) in (1..).zip(lines) {
        grid.print(((size.width - text_width(line)) as i32 / 2, y), line, Pen::text(palette[hue]));
    }
}

/// The cells that a card needs for some lines.
fn measure(lines: &[(&str, Hue)]) -> Size {
    let widest = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or_default();
    Size::new(widest + 4, lines.len() as u32 + 2)
}

fn card<'a>(screen: &'a mut Screen, area: Rect, edge: Hue, palette: &Palette) -> &'a mut Grid {
    let grid = panel(screen, area, palette);
    grid.frame(grid.bounds(), Stroke::Light, Pen::text(palette[edge]));
    grid
}
