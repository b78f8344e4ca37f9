//! A terminal's screen as the player sees it: tiles on the map, accents on monsters, and prose.

use std::cell::OnceCell;

use runegrid::terminal::{Snapshot, Terminal};
use runegrid::{Cell, Grid, Hue, Point, Rect, Source, Style, View};

use super::keys::ArrowUse;
use super::map_mask::{MapMask, character, follows};
use super::nethack::evidence::Evidence;
use super::nethack::identify::Identifier;
use super::pictures;
use super::profile::{MonsterTable, Profile};
use super::profiles::Profiles;
use super::terrain::{Terrain, is_plain_letter};
use crate::shared::nethack_tiles::with_picture;

/// NetHack's longest message takes this many rows.
const MAX_MESSAGE_ROWS: i32 = 4;

/// A snapshot of a terminal, interpreted by a game's profile.
pub struct GameScreen<'a> {
    pub screen: Snapshot,
    pub profile: &'a Profile,
    evidence: Evidence,
    /// This is `None` if the profile has no map. Then only plain letters are drawn from the
    /// tileset.
    map_mask: Option<MapMask>,
    is_cursor_on_map: OnceCell<bool>,
}

/// A creature on the map, other than the hero.
pub struct Monster {
    pub at: Point,
    /// Its name, or a list of its possible names.
    pub name: Option<String>,
    pub is_pet: bool,
    /// Whether the game shows it in reverse video, as it may a pet or a detected monster.
    pub is_highlighted: bool,
}

impl<'a> GameScreen<'a> {
    pub fn take(terminal: &Terminal, profiles: &'a Profiles) -> Self {
        let (screen, profile) = (terminal.snapshot(), profiles.current(terminal));
        let map_mask = profile.map.as_ref().map(|map| MapMask::of(&screen, map));
        let evidence = Evidence::of(terminal, profiles.known);
        let mut game =
            Self { screen, profile, evidence, map_mask, is_cursor_on_map: OnceCell::new() };
        let wrapped = game.wrapped_message();
        game.map_mask.iter_mut().for_each(|map_mask| map_mask.cover(wrapped));
        game
    }

    /// The rows of a NetHack message or question that has wrapped onto the map, if one has.
    pub fn wrapped_message(&self) -> Rect {
        let rows = self.screen.cursor.y + 1;
        let has_wrapped =
            self.knows_monsters() && (2..=MAX_MESSAGE_ROWS).contains(&rows) && self.is_in_message();
        Rect::spanning(self.screen.grid.bounds().columns(), 0..if has_wrapped { rows } else { 0 })
    }

    /// The screen as one line of text, if it has NetHack's welcome.
    pub fn greeting(&self) -> Option<String> {
        let has_greeting = self.knows_monsters() && self.screen.grid.shows("NetHack!");
        has_greeting
            .then(|| self.screen.grid.to_text().split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn identifier(&self) -> Option<Identifier<'_>> {
        let MonsterTable::NetHack = self.profile.map.as_ref()?.monsters?;
        Some(Identifier::new(&self.screen, self.map_mask.as_ref()?, self.evidence))
    }

    pub fn is_map(&self, at: Point) -> bool {
        self.map_mask.as_ref().is_some_and(|map_mask| map_mask.is_map(at))
    }

    pub fn symbol(&self, at: Point) -> char {
        character(&self.screen, at)
    }

    /// Whether a cell shows nothing. A reversed space is a block of colour.
    pub fn is_blank(&self, at: Point) -> bool {
        self.symbol(at) == ' ' && !self.screen.attributes(at).is_reversed
    }

    /// The cursor, if it shows and rests on the map.
    pub fn map_cursor(&self) -> Option<Point> {
        // Crawl hides the cursor, and highlights its cell instead.
        let highlights = self.profile.map.as_ref().is_some_and(|map| map.highlight.is_some());
        let background = |at| self.screen.grid.get(at).map(|cell| cell.bg);
        let is_highlighted =
            highlights && background(self.screen.cursor) != background(Point::default());
        ((self.screen.shows_cursor || is_highlighted) && self.is_cursor_on_map())
            .then_some(self.screen.cursor)
    }

    /// Uses the mask that is inferred from the profile, because tile escapes leave the map's blank
    /// cells unmarked.
    fn is_cursor_on_map(&self) -> bool {
        let is_on = |map| MapMask::inferred(&self.screen, map).is_map(self.screen.cursor);
        *self
            .is_cursor_on_map
            .get_or_init(|| self.profile.map.as_ref().is_some_and(is_on) && !self.is_in_message())
    }

    /// Whether the profile has a table of monsters. In such a game, `@` may be any human.
    pub fn knows_monsters(&self) -> bool {
        self.profile.map.as_ref().is_some_and(|map| map.monsters.is_some())
    }

    /// The monsters on the map, from the nearest to the hero.
    pub fn monsters(&self, hero: Option<Point>) -> Vec<Monster> {
        let identifier = self.identifier();
        let cells =
            self.screen.grid.bounds().points().filter(|&at| self.is_map(at) && Some(at) != hero);
        let monster = |at| {
            let name = identifier.as_ref().and_then(|it| Some(it.monster(at)?.names()));
            let symbol = self.symbol(at);
            let is_statue = identifier
                .as_ref()
                .and_then(|it| it.marked_feature(at))
                .is_some_and(|it| it.name == "statue");
            let is_monster = name.is_some()
                || !is_statue && (symbol.is_ascii_alphabetic() || "@&;".contains(symbol));
            is_monster.then(|| Monster {
                at,
                name,
                is_pet: identifier.as_ref().is_some_and(|it| it.is_pet(at)),
                is_highlighted: identifier.is_some() && self.screen.attributes(at).is_reversed,
            })
        };
        let mut monsters: Vec<_> = cells.filter_map(monster).collect();
        let from = hero.unwrap_or(self.screen.cursor);
        monsters.sort_by_key(|it| it.at.x.abs_diff(from.x).max(it.at.y.abs_diff(from.y)));
        monsters
    }

    /// How strong the colour behind a floor is, from 0 to 1.
    pub fn floor_strength(&self) -> f32 {
        let mut rules = self.profile.map.iter().flat_map(|map| &map.tiles);
        rules.find(|rule| rule.on.contains('.')).map_or(0.0, |rule| f32::from(rule.paper) / 100.0)
    }

    /// A caption for the title that says how monsters are identified, if they are.
    pub fn route(&self) -> Option<&'static str> {
        let is_exact = self.identifier()?.is_exact();
        Some(if is_exact { "monsters known exactly" } else { "monsters by letter and colour" })
    }

    /// The name of what a map cell shows, or a list of the possibilities.
    pub fn name_at(&self, at: Point) -> Option<String> {
        let (map, symbol) =
            (self.profile.map.as_ref().filter(|_| self.is_map(at))?, self.symbol(at));
        if let Some(identifier) = self.identifier() {
            return identifier.name(at);
        }
        let listed = map.names.iter().find(|(symbols, _)| symbols.contains(symbol));
        let name = listed.map(|(_, name)| name.as_str()).filter(|_| !self.is_blank(at));
        name.or(symbol.is_ascii_alphabetic().then_some("a monster")).map(String::from)
    }

    /// The text to the left of the cursor. It is empty if the cursor is on the map.
    fn prompt(&self) -> String {
        let Point { x, y } = self.screen.cursor;
        let length = if self.is_map(self.screen.cursor) { 0 } else { x };
        let before = (0..length).map(|x| Point::new(x, y)).filter(|&at| !self.is_map(at));
        before.map(|at| character(&self.screen, at)).collect()
    }

    /// How the game would interpret an arrow key now.
    pub fn arrow_use(&self, reads_arrows: bool) -> ArrowUse {
        let menus = self.profile.keys.as_ref().and_then(|keys| keys.scrolling_menus.as_ref());
        let shows_menu = |menus: &Vec<String>| menus.iter().any(|it| self.screen.grid.shows(it));
        ArrowUse {
            is_native: reads_arrows && menus.is_none_or(shows_menu),
            is_direction: self.wants_direction(),
            is_paging: self
                .profile
                .keys
                .iter()
                .flat_map(|keys| &keys.paged_menus)
                .any(|it| follows(&self.screen, it)),
        }
    }

    /// Whether the game is waiting for a direction: the cursor is on the map, or follows a prompt
    /// for a direction. For a profile with no map, only its lists of prompts decide.
    fn wants_direction(&self) -> bool {
        let Some(keys) = &self.profile.keys else { return false };
        let (prompt, cursor) = (self.prompt(), self.screen.cursor);
        let has = |phrases: &[String]| phrases.iter().any(|phrase| prompt.contains(phrase));
        let is_on_map =
            self.profile.map.is_none() || self.symbol(cursor) == '@' || self.is_cursor_on_map();
        has(&keys.direction_prompts) || is_on_map && !has(&keys.prompts)
    }

    /// Whether the cursor follows a message that has wrapped from the top row onto the map.
    fn is_in_message(&self) -> bool {
        let Point { x, y } = self.screen.cursor;
        let is_blank = |x, y| character(&self.screen, Point::new(x, y)) == ' ';
        let has_text = |row| !is_blank(0, row) || !is_blank(1, row);
        (0..y).all(has_text)
            && (x <= 1 || has_text(y))
            && (x..self.screen.grid.bounds().right()).all(|x| is_blank(x, y))
    }

    pub fn paint(&self, grid: &mut Grid, view: &View) {
        for (row, own) in grid.rows_mut().zip(self.screen.grid.rows()) {
            row.iter_mut().zip(own).for_each(|(cell, own)| *cell = *own);
        }
        if let (Some(map), Some(map_mask)) = (&self.profile.map, &self.map_mask) {
            let identifier = self.identifier();
            let terrain = Terrain {
                screen: &self.screen,
                map_mask,
                map,
                black: view.palette[Hue::Black],
                identifier: identifier.as_ref(),
                props: view.props,
            };
            let accents = identifier.as_ref().filter(|_| view.accents.get() > 0);
            for at in self.screen.grid.bounds().points() {
                let Some(cell) = grid.get_mut(at) else { continue };
                if !map_mask.is_map(at) {
                    *cell = cell.with_source(Source::TEXT);
                    continue;
                }
                // On a map, bold means only a brighter colour.
                cell.style.remove(Style::BOLD);
                let monster = accents.and_then(|identifier| accented(*cell, at, identifier, view));
                *cell = monster.unwrap_or_else(|| terrain.apply(at, *cell));
                if let Some(tile) =
                    view.nethack_tiles.and_then(|it| pictures::tile(at, &terrain, it))
                {
                    *cell = with_picture(*cell, tile);
                }
            }
        } else {
            for cell in grid.cells_mut() {
                if !cell.glyph.as_char().is_some_and(is_plain_letter) {
                    *cell = cell.with_source(Source::TEXT);
                }
            }
        }
    }

    /// Paints every cell as text, in its own symbol and colours.
    pub fn paint_as_prose(&self, grid: &mut Grid) {
        for (cell, own) in grid.cells_mut().iter_mut().zip(self.screen.grid.cells()) {
            *cell = own.with_source(Source::TEXT);
        }
    }

    pub fn paint_cursor(&self, grid: &mut Grid, is_on_map: bool) {
        let at = self.screen.cursor;
        let is_wide = grid.get(at).is_some_and(|cell| cell.style.contains(Style::LEFT_HALF));
        for x in (0..=i32::from(is_wide)).filter(|_| self.screen.shows_cursor) {
            let Some(cell) = grid.get_mut(at + Point::new(x, 0)) else { continue };
            if is_on_map {
                // A reversed cell would look like a pet.
                cell.bg = cell.bg.mix(cell.fg, 0.25);
                cell.style |= Style::UNDERLINE;
            } else {
                (cell.fg, cell.bg) = (cell.bg, cell.fg);
            }
        }
    }
}

/// The cell with its monster's accent, if that is certain and makes a difference.
fn accented(mut cell: Cell, at: Point, identifier: &Identifier, view: &View) -> Option<Cell> {
    let species = identifier.monster(at)?.agreed(view.accents)?;
    let monster = species.cell(view, cell.bg);
    let is_new = monster.glyph != cell.glyph || monster.style.contains(Style::LETTER);
    (cell.glyph, cell.style) = (monster.glyph, cell.style | monster.style);
    (is_new && !identifier.is_hero(at)).then_some(cell)
}
