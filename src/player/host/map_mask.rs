//! Which cells of a screen are map, and which are prose. Games draw their menus over the map.

use runegrid::terminal::{CellAttributes, Snapshot};
use runegrid::{Hue, Point, Rect, Size};

use super::frames::frames;
use super::profile::{Map, MapArea};

/// Bounds the work on a screen that is full of footers.
const MAX_MENUS: usize = 64;

pub struct MapMask {
    size: Size,
    is_map: Vec<bool>,
    /// Whether the game itself marked its map cells with tile escapes.
    pub is_exact: bool,
    /// Whether monsters and sinks have hints (see `nethack::hints`). Any letter without one is then
    /// prose.
    pub has_hints: bool,
}

impl MapMask {
    pub fn of(screen: &Snapshot, map: &Map) -> Self {
        let size = screen.grid.size();
        let points = || screen.grid.bounds().points();
        let marked: Vec<_> =
            points().map(|at| screen.attributes(at).mark.is_some_and(|it| !it.is_hint)).collect();
        if marked.contains(&true) {
            return Self { size, is_map: marked, is_exact: true, has_hints: false };
        }
        Self::inferred(screen, map)
    }

    /// Infers the mask from the profile instead of from tile escapes, so it includes the blank
    /// cells that those leave out.
    pub fn inferred(screen: &Snapshot, map: &Map) -> Self {
        let (size, area) = (screen.grid.size(), map_area(screen, map).cells);
        let points = || screen.grid.bounds().points();
        let is_map = points().map(|at| area.contains(at)).collect();
        let has_hint = |at| screen.attributes(at).mark.is_some_and(|mark| mark.is_hint);
        let has_hints = area.points().any(has_hint);
        let mut map_mask = Self { size, is_map, is_exact: false, has_hints };
        let scanner = TextScanner(screen);
        for menu in menus(screen, map) {
            map_mask.cover(menu);
        }
        // A frame around the whole map is not a menu.
        let mut frames = frames(&screen.grid);
        frames.retain(|frame| frame.intersection(area) != area);
        // A box that reaches beyond the map cannot be a room, so it is one of the game's windows.
        for &frame in frames.iter().filter(|&&frame| frame.intersection(area) != frame) {
            map_mask.cover(frame);
        }
        let is_prose = |&at: &Point| match has_hints {
            true => character(screen, at).is_ascii_alphabetic() && !has_hint(at),
            false => scanner.starts_word(at),
        };
        let words: Vec<_> = area.points().filter(is_prose).collect();
        for word in words {
            if map_mask.is_map(word) {
                let frame = frames.iter().copied().find(|frame| frame.contains(word));
                map_mask.cover(frame.unwrap_or_else(|| scanner.line_through(word)));
            }
        }
        map_mask
    }

    pub fn is_map(&self, at: Point) -> bool {
        self.size.index_of(at).is_some_and(|index| self.is_map[index])
    }

    pub fn cover(&mut self, prose: Rect) {
        for index in prose.points().filter_map(|at| self.size.index_of(at)) {
            self.is_map[index] = false;
        }
    }
}

/// The character in a cell: a space outside the screen, and U+FFFD for a cluster.
pub fn character(screen: &Snapshot, at: Point) -> char {
    screen.grid.get(at).map_or(' ', |cell| cell.glyph.as_char().unwrap_or('\u{FFFD}'))
}

/// Finds the map's area. In a small terminal, NetHack's curses interface draws its inventory over
/// the right of the map, with a heading in reverse video and no footer. That part is left out.
pub fn map_area(screen: &Snapshot, map: &Map) -> MapArea {
    let mut area = map.area(&screen.grid);
    let mut right_half = area.cells.center().x..area.cells.right();
    if let Some(x) = right_half.find(|&x| screen.attributes(Point::new(x, 0)).is_reversed)
        && map.monsters.is_some()
        && !area.is_framed
        && menus(screen, map).is_empty()
    {
        (area.cells.width, area.has_tall_sides) = ((x - area.cells.x) as u32, true);
    }
    area
}

/// The cells of the menus that end in one of a map's footers.
pub fn menus(screen: &Snapshot, map: &Map) -> Vec<Rect> {
    map.footers.iter().flat_map(|footer| TextScanner(screen).above(footer)).collect()
}

/// Whether a pattern appears to the left of the cursor on its row. In the pattern, `#` stands for a
/// number.
pub fn follows(screen: &Snapshot, pattern: &str) -> bool {
    let Point { x, y } = screen.cursor;
    (0..x).any(|x| TextScanner(screen).reads(Point::new(x, y), pattern))
}

/// The hue that a cell was printed in, if it was one of the sixteen.
pub fn hue(attributes: CellAttributes) -> Option<Hue> {
    use Hue::*;
    let dark = [Black, Red, Green, Brown, Blue, Magenta, Cyan, LightGray];
    let light = [DarkGray, LightRed, LightGreen, Yellow, LightBlue, LightMagenta, LightCyan, White];
    [dark, light].as_flattened().get(usize::from(attributes.ink?)).copied()
}

struct TextScanner<'a>(&'a Snapshot);

impl TextScanner<'_> {
    fn at(&self, x: i32, y: i32) -> char {
        character(self.0, Point::new(x, y))
    }

    fn right(&self) -> i32 {
        self.0.grid.bounds().right()
    }

    /// The areas of the menus that end in this footer. Each extends from the footer's column to the
    /// right edge, and from its row to the top.
    fn above(&self, footer: &str) -> Vec<Rect> {
        let places = self.0.grid.bounds().points().filter(|&at| self.reads(at, footer));
        let menu = |Point { x, y }| {
            let has_text = |row| self.at(0, row) != ' ' || self.at(1, row) != ' ';
            match self.at(x - 1, y) == ' ' && self.at(0, 0) == ' ' {
                true => Rect::spanning(x..self.right(), 0..y + 1),
                // A footer that follows other text may end a message or a full page, and those
                // cover whole rows.
                false if x <= 1 || (0..=y).all(has_text) => {
                    Rect::spanning(0..self.right(), 0..y + 1)
                }
                false => self.line_through(Point::new(x, y)),
            }
        };
        places.take(MAX_MENUS).map(menu).collect()
    }

    /// Whether a pattern starts at a cell. In it, `#` stands for a number.
    #[inline]
    fn reads(&self, Point { mut x, y }: Point, pattern: &str) -> bool {
        pattern.chars().all(|wanted| {
            let length = match wanted {
                '#' => (x..).take_while(|&x| self.at(x, y).is_ascii_digit()).count() as i32,
                _ => i32::from(self.at(x, y) == wanted),
            };
            x += length;
            length > 0
        })
    }

    /// Whether a word starts here. A word is three or more letters of one colour, with a space or
    /// punctuation on each side. It has a vowel, has no capital after a small letter, and is not
    /// one letter repeated. Monsters seldom line up like that, and when they do they have floor or
    /// wall beside them.
    fn starts_word(&self, Point { x, y }: Point) -> bool {
        let ink = |x| self.0.attributes(Point::new(x, y)).ink;
        if !matches!(self.at(x - 1, y), ' ' | '(' | '[' | '│') {
            return false;
        }
        let letters = (x..).take_while(|&it| self.at(it, y).is_alphabetic() && ink(it) == ink(x));
        let mut word: Vec<_> = letters.map(|x| self.at(x, y)).collect();
        if word.windows(2).any(|pair| pair[0].is_lowercase() && pair[1].is_uppercase()) {
            return false;
        }
        word.iter_mut().for_each(char::make_ascii_lowercase);
        let end = x + word.len() as i32;
        let is_free = match self.at(end, y) {
            '.' | ',' | ':' | ';' | '!' | '?' | ')' | ']' => self.at(end + 1, y) == ' ',
            after => after == ' ' || after == '│',
        };
        is_free
            && word.len() >= 3
            && word.iter().any(|&letter| letter != word[0])
            && word.iter().any(|&letter| "aeiouy".contains(letter))
    }

    /// The line of prose that holds a word. Games clear the row to its right.
    fn line_through(&self, Point { x, y }: Point) -> Rect {
        let follows_gap = |&x: &i32| self.at(x - 1, y) == ' ' && self.at(x - 2, y) == ' ';
        let left = (0..=x).rev().find(follows_gap).unwrap_or(0);
        Rect::spanning(left..self.right(), y..y + 1)
    }
}
