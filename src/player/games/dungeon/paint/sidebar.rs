//! The sidebar: depth, health, gear, pack and the monsters in view.

use runegrid::{Cell, Grid, Hue, Pen, Point, Source, View, text_width};

use super::layout::SIDEBAR_COLUMNS;
use super::{captions, contrast, paper};
use crate::games::dungeon::rules::{Game, Monster};
use crate::games::dungeon::tables::{DepthTheme, GearSlot, ItemType, Kind, Role, Row};

const MARGIN: i32 = 1;

/// Writes rows from the top down.
struct Sidebar<'a> {
    grid: &'a mut Grid,
    view: &'a View,
    gap: i32,
    y: i32,
    item_types: Vec<(i32, Kind<ItemType>)>,
}

/// Paints the sidebar, and returns the rows that show an item.
pub fn paint(grid: &mut Grid, game: &Game, view: &View) -> Vec<(i32, Kind<ItemType>)> {
    let (hero, depth) = (&game.hero, game.level.depth);
    // A short window has no rows to spare between the sections.
    let gap = i32::from(grid.size().height > 30);
    let mut bar = Sidebar { grid, view, gap, y: gap, item_types: Vec::new() };
    bar.row(&[(&DepthTheme::at(depth).name, Hue::Yellow)], &format!("Depth {depth}"));

    let (health, full) = (hero.health, hero.full_health());
    bar.gauge(health, full, if hero.is_badly_hurt() { Hue::Red } else { Hue::Green }, 0.7);
    bar.row(&[(" Health", Hue::White)], &format!("{health}/{full} "));
    bar.gauge(hero.experience, hero.experience_needed(), Hue::Blue, 0.6);
    let fury = hero.furious_until.checked_sub(game.turn).filter(|&turns| turns > 0);
    let fury = fury.map(|turns| format!("Fury {turns} ")).unwrap_or_default();
    bar.row(&[(&format!(" Rank {}", hero.rank), Hue::White)], &fury);

    bar.heading("Gear");
    for (slot, item) in &hero.gear {
        let note = match slot {
            GearSlot::Weapon => format!("{}-{}", (hero.damage() + 1) / 2, hero.damage()),
            GearSlot::Armour => format!("0-{}", item.power()),
            GearSlot::Ring => String::new(),
        };
        bar.item_type(' ', item.item_type, &item.to_string(), &note);
    }
    bar.item_type(' ', ItemType::named("gold"), "gold", &hero.gold.to_string());

    bar.heading("Pack");
    for item_type in ItemType::all() {
        if let (Role::Supply { key, .. }, count @ 1..) = (item_type.role, hero.count(item_type)) {
            bar.item_type(key, item_type, &item_type.name, &count.to_string());
        }
    }

    bar.heading("In view");
    game.monsters_in_view().into_iter().for_each(|monster| bar.monster(monster));
    bar.item_types
}

impl Sidebar<'_> {
    fn right(&self) -> i32 {
        self.grid.size().width.min(SIDEBAR_COLUMNS) as i32 - MARGIN
    }

    /// Text from the left, and a note against the right edge.
    fn row(&mut self, parts: &[(&str, Hue)], note: &str) {
        let palette = &self.view.palette;
        let mut at = Point::new(MARGIN, self.y);
        for &(text, hue) in parts {
            at = self.grid.print(at, text, Pen::text(palette[hue]));
        }
        let x = self.right() - text_width(note) as i32;
        let is_on_gauge = self.grid.get((x, self.y)).is_some_and(|it| it.bg != paper(palette));
        let hue = if is_on_gauge { Hue::White } else { Hue::LightGray };
        self.grid.print((x, self.y), note, Pen::text(palette[hue]));
        self.y += 1;
    }

    fn heading(&mut self, title: &str) {
        self.y += self.gap;
        let rule = "─".repeat((self.right() - MARGIN - 1 - title.len() as i32).max(0) as usize);
        self.row(&[(title, Hue::Brown), (" ", Hue::Brown), (&rule, Hue::DarkGray)], "");
    }

    /// Fills the background of the next row in proportion.
    fn gauge(&mut self, part: i32, whole: i32, hue: Hue, strength: f32) {
        let (palette, width) = (&self.view.palette, self.right() - MARGIN);
        let full = paper(palette).mix(palette[hue], strength);
        let full = contrast::background(full, palette[Hue::White], contrast::PROSE);
        for x in 0..width {
            let filled = ((part * width) as f32 / whole as f32 - x as f32).clamp(0.0, 1.0);
            if let Some(cell) = self.grid.get_mut((MARGIN + x, self.y)) {
                cell.bg = paper(palette).mix(full, 0.25 + 0.75 * filled);
            }
        }
    }

    fn item_type(&mut self, key: char, item_type: Kind<ItemType>, name: &str, note: &str) {
        self.item_types.push((self.y, item_type));
        let (key, glyph) =
            (format!("{key} "), format!("{} ", item_type.symbol.glyph(0, self.view.accents)));
        self.row(&[(&key, Hue::Yellow), (&glyph, item_type.symbol.hue), (name, Hue::White)], note);
    }

    fn monster(&mut self, monster: &Monster) {
        let (species, y) = (monster.breed.species, self.y);
        let hue = if monster.is_tame() { Hue::Green } else { Hue::Red };
        self.gauge(monster.health, monster.breed.health, hue, 0.28);
        let mood = captions::mood(monster);
        let fits = (species.name.len() + mood.len()) as i32 + 3 <= self.right() - MARGIN;
        self.row(&[("  ", hue), (species.name, Hue::White)], if fits { mood } else { "" });
        let cell = species.cell(self.view, paper(&self.view.palette)).with_source(Source::TEXT);
        let cell = contrast::readable(cell, contrast::CREATURE);
        self.grid.set((MARGIN + 1, y), Cell::blank(cell.bg));
        self.grid.set((MARGIN, y), cell);
    }
}
