//! A profile's tiles for the symbols of a map.

use runegrid::grid::Arms;
use runegrid::terminal::Snapshot;
use runegrid::{Cell, Color, Point, Rect, Source, Stroke, Tile};

use super::map_mask::{MapMask, character, hue};
use super::nethack::identify::Identifier;
use super::profile::{Art, Map, Placement, TileRule};

pub struct Terrain<'a> {
    pub screen: &'a Snapshot,
    pub map_mask: &'a MapMask,
    pub map: &'a Map,
    /// The terminal's background.
    pub black: Color,
    pub identifier: Option<&'a Identifier<'a>>,
    /// The sheet of the tileset's props, if it has them.
    pub props: Option<Source>,
}

/// Whether a character can be expected to look like itself in any sheet. Graphical sheets draw
/// pictures for punctuation, digits and `O`.
pub fn is_plain_letter(character: char) -> bool {
    character.is_ascii_alphabetic() && character != 'O'
}

impl Terrain<'_> {
    /// Styles a map cell by the first rule that matches. Its glyph stays the game's own symbol.
    pub fn apply(&self, at: Point, mut cell: Cell) -> Cell {
        if let Some(percent) = self.map.highlight.filter(|_| cell.bg != self.black) {
            // A picture that is tinted black would be unreadable.
            cell.fg = if cell.fg == self.black { cell.bg } else { cell.fg };
            cell.bg = self.black.mix(cell.bg, f32::from(percent) / 100.0);
        }
        let Some(rule) = self.rule(at) else {
            let is_text = self.map.only_listed && !is_plain_letter(character(self.screen, at));
            return if is_text { cell.with_source(Source::TEXT) } else { cell };
        };
        // A reversed space or shade is a block of colour, so that colour becomes the tile's
        // foreground.
        let is_block = rule.reversed == Some(true) && " ░".contains(character(self.screen, at));
        let (fg, bg) = if is_block { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        let strength = |percent: u8| bg.mix(fg, f32::from(percent) / 100.0);
        (cell.fg, cell.bg) = (rule.ink.map_or(fg, strength), strength(rule.paper));
        if let Some((prop, props)) = rule.prop.zip(self.props) {
            return prop.drawn_on(cell, props);
        }
        match rule.tile {
            Some(Art::Tile(tile)) => cell.with_tile(tile),
            Some(Art::Wall) => self.wall_tile(at).map_or(cell, |tile| cell.with_tile(tile)),
            Some(Art::Text) => cell.with_source(Source::TEXT),
            None => cell,
        }
    }

    /// What one of NetHack's own tilesets calls a cell's picture.
    pub fn picture_name(&self, at: Point) -> Option<String> {
        let name = self.rule(at)?.picture.as_deref()?;
        let is_in_upright_wall = || self.wall(at, 0, -1).or(self.wall(at, 0, 1)).is_some();
        Some(match name {
            "wall" => format!("wall, {}", self.wall_symbol(at, Stroke::Light)?),
            "open door" | "closed door" if is_in_upright_wall() => format!("{name}, vertical"),
            "open door" | "closed door" => format!("{name}, horizontal"),
            _ => name.to_owned(),
        })
    }

    fn rule(&self, at: Point) -> Option<&TileRule> {
        let is_placed = |rule: &&TileRule| rule.only.is_none_or(|it| self.is_placed(at, it));
        self.named_rule(at).or_else(|| self.rules(at).find(is_placed))
    }

    /// The rule for the feature that the game marked a cell with.
    fn named_rule(&self, at: Point) -> Option<&TileRule> {
        let feature = self.identifier?.marked_feature(at)?;
        let with_picture =
            |name| self.map.tiles.iter().find(|it| it.picture.as_deref() == Some(name));
        with_picture(feature.name).or_else(|| with_picture(feature.label()))
    }

    /// The rules that fit a cell's symbol and colours.
    fn rules(&self, at: Point) -> impl Iterator<Item = &TileRule> {
        let (symbol, attributes) = (character(self.screen, at), self.screen.attributes(at));
        let rules = if self.map_mask.is_map(at) { &self.map.tiles[..] } else { &[] };
        rules.iter().filter(move |rule| {
            rule.on.chars().any(|it| it == symbol)
                && (rule.hues.is_empty()
                    || hue(attributes).is_some_and(|it| rule.hues.contains(&it)))
                && rule.reversed.is_none_or(|reversed| reversed == attributes.is_reversed)
        })
    }

    fn is_placed(&self, at: Point, placement: Placement) -> bool {
        let symbol = |x, y| character(self.screen, at + Point::new(x, y));
        match placement {
            Placement::InWall => [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(x, y)| {
                let is_wall = |x, y| self.wall(at, x, y).is_some();
                is_wall(x, y) && (is_wall(-x, -y) || symbol(-x, -y) == ' ')
            }),
            Placement::AloneWithoutHints if self.map_mask.has_hints => false,
            Placement::Alone | Placement::AloneWithoutHints => {
                let around = Rect::new(-1, -1, 3, 3).points();
                around.filter(|step| symbol(step.x, step.y) == symbol(0, 0)).count() == 1
            }
        }
    }

    /// The symbol of the wall that is a step away, if one is.
    fn wall(&self, at: Point, x: i32, y: i32) -> Option<char> {
        let at = at + Point::new(x, y);
        let rule = self.named_rule(at).or_else(|| self.rules(at).next())?;
        (rule.tile == Some(Art::Wall)).then(|| character(self.screen, at))
    }

    fn wall_tile(&self, at: Point) -> Option<Tile> {
        Tile::from_cp437(self.wall_symbol(at, Stroke::Double)?)
    }

    /// The line that joins a wall to its neighbours.
    fn wall_symbol(&self, at: Point, stroke: Stroke) -> Option<char> {
        let arms = match Arms::of(character(self.screen, at)) {
            Some(Arms(arms)) => arms.map(|arm| arm.is_some()),
            None => self.joins(at),
        };
        let arms = match arms {
            [false, _, false, _] => [false, true, false, true],
            [_, false, _, false] => [true, false, true, false],
            _ => arms,
        };
        Arms(arms.map(|arm| arm.then_some(stroke))).to_char()
    }

    /// Whether an ASCII wall joins the walls above, to the right, below and to the left. `|` is
    /// vertical, and `-` is horizontal or any corner.
    fn joins(&self, at: Point) -> [bool; 4] {
        let is_upright = character(self.screen, at) == '|';
        let across = |x| self.wall(at, x, 0).is_some_and(|other| !(is_upright && other == '|'));
        let is_amid_dashes = |y| [-1, 0, 1].iter().all(|&x| self.wall(at, x, y) == Some('-'));
        let along = |y| {
            is_upright || self.wall(at, 0, y).is_some() && !(is_amid_dashes(0) && is_amid_dashes(y))
        };
        [along(-1), across(1), along(1), across(-1)]
    }
}
