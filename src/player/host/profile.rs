//! What a profile's file says of a game. `docs/terminal-games.md` describes each field.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::ops::Range;
use std::time::Duration;

use runegrid::grid::Prop;
use runegrid::terminal::{CloseMethod, Closing, Encoding};
use runegrid::{Grid, Hue, Point, Rect, Size, Tile, text_width};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::args::parse_size;
use super::frames::frames;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// The name of its file, without `.toml`.
    #[serde(skip)]
    pub name: String,
    pub like: Option<Spanned<String>>,
    pub commands: Vec<String>,
    pub arguments: Vec<String>,
    pub banners: Vec<String>,
    #[serde(deserialize_with = "size")]
    pub size: Option<Size>,
    #[serde(deserialize_with = "size")]
    pub max_size: Option<Size>,
    pub encoding: Option<Encoding>,
    pub close: Option<CloseMethod>,
    /// In seconds.
    close_timeout: Option<NonZeroU16>,
    pub keys: Option<Keys>,
    pub map: Option<Map>,
}

impl Profile {
    /// Fills in the fields about play that this profile leaves unset from `base`. Its commands,
    /// arguments and banners are not inherited.
    pub fn inheriting(self, base: &Self) -> Self {
        Self {
            size: self.size.or(base.size),
            max_size: self.max_size.or(base.max_size),
            encoding: self.encoding.or(base.encoding),
            close: self.close.or(base.close),
            close_timeout: self.close_timeout.or(base.close_timeout),
            keys: self.keys.or_else(|| base.keys.clone()),
            map: self.map.or_else(|| base.map.clone()),
            ..self
        }
    }

    /// The profile's arguments followed by the player's. A profile's argument is dropped if the
    /// player gives the same option.
    pub fn with_arguments(&self, given: &[String]) -> Vec<String> {
        let is_given = |own: &String| given.iter().any(|it| it.get(..2) == own.get(..2));
        self.arguments.iter().filter(|own| !is_given(own)).chain(given).cloned().collect()
    }

    pub fn closing(&self) -> Closing {
        let default = Closing::default();
        let timeout = self.close_timeout.map(|seconds| Duration::from_secs(seconds.get().into()));
        Closing {
            method: self.close.unwrap_or(default.method),
            timeout: timeout.unwrap_or(default.timeout),
        }
    }
}

fn size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Size>, D::Error> {
    parse_size(&String::deserialize(deserializer)?).map(Some).map_err(serde::de::Error::custom)
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Keys {
    pub compass: Option<Compass>,
    pub alt: Alt,
    pub function_keys: Vec<u8>,
    pub prompts: Vec<String>,
    pub direction_prompts: Vec<String>,
    pub scrolling_menus: Option<Vec<String>>,
    pub paged_menus: Vec<String>,
}

/// The keys for the eight directions and for staying, laid out as on a keypad.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Compass([char; 9]);

impl Compass {
    /// The key for a keypad's digit, from 1 to 9.
    pub fn key(self, digit: char) -> Option<char> {
        "789456123".find(digit).map(|place| self.0[place])
    }
}

impl TryFrom<String> for Compass {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let keys = text.chars().collect::<Vec<_>>().try_into();
        keys.map(Self).map_err(|_| "a compass is nine keys, row by row, such as \"ykuh.lbjn\"")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alt {
    #[default]
    Escape,
    HighBit,
    Nothing,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Map {
    areas: Vec<Area>,
    status: Vec<String>,
    pub footers: Vec<String>,
    pub monsters: Option<MonsterTable>,
    pub highlight: Option<u8>,
    pub tiles: Vec<TileRule>,
    pub only_listed: bool,
    pub names: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Area {
    needs: String,
    /// If this is set, the map is the inside of the smallest box that is at least this large.
    #[serde(deserialize_with = "size")]
    frame: Option<Size>,
    /// Text on the row just below the map. Negative rows then count back from that row, instead of
    /// from the bottom of the screen.
    above: Option<String>,
    /// Text in the column just to the right of the map. Negative columns then count back from that
    /// column.
    left_of: Option<String>,
    columns: Span,
    rows: Span,
    max_rows: Option<u32>,
}

/// Where the map lies on a screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct MapArea {
    pub cells: Rect,
    pub is_framed: bool,
    /// Whether the regions beside the map span the screen's full height.
    pub has_tall_sides: bool,
}

impl Area {
    fn on(&self, screen: &Grid) -> Option<MapArea> {
        if !screen.shows(&self.needs) {
            return None;
        }
        if let Some(least) = self.frame {
            let mut insides = frames(screen).into_iter().map(|frame| frame.inset(Size::new(1, 1)));
            return insides.find(|inside| least.fits_in(inside.size())).map(|cells| MapArea {
                cells,
                is_framed: true,
                has_tall_sides: true,
            });
        }
        let mut size = screen.size();
        if let Some(text) = &self.left_of {
            size.width = last_place(screen, text)?.x as u32;
        }
        if let Some(text) = &self.above {
            size.height = last_place(screen, text)?.y as u32;
            // The map never includes the top row, so text that is this high up cannot be the status
            // line.
            if self.rows.of(size.height).start <= 0 {
                return None;
            }
        }
        Some(self.within(size))
    }

    fn within(&self, size: Size) -> MapArea {
        let mut cells = Rect::spanning(self.columns.of(size.width), self.rows.of(size.height));
        cells.height = cells.height.min(self.max_rows.unwrap_or(u32::MAX));
        MapArea { cells: cells.intersection(size.into()), ..MapArea::default() }
    }
}

/// Where a text starts, on the last row that has it.
fn last_place(screen: &Grid, text: &str) -> Option<Point> {
    let place =
        |(row, y): (&str, i32)| Some(Point::new(text_width(row.split_once(text)?.0) as i32, y));
    screen.to_text().lines().zip(0..).filter_map(place).last()
}

impl Map {
    /// Where the map lies on a screen. It is empty on a screen that has none.
    pub fn area(&self, screen: &Grid) -> MapArea {
        if self.areas.is_empty() {
            return self.usual_area(screen.size());
        }
        self.areas.iter().find_map(|area| area.on(screen)).unwrap_or_default()
    }

    /// Where the map is likely to lie, before the game has drawn anything.
    pub fn usual_area(&self, size: Size) -> MapArea {
        let fixed = self
            .areas
            .iter()
            .find(|area| area.frame.is_none() && area.above.is_none() && area.left_of.is_none());
        fixed.unwrap_or(&Area::default()).within(size)
    }

    /// Whether a screen has the text that goes with the map, if the profile names any.
    pub fn shows_status(&self, screen: &Grid) -> bool {
        self.status.is_empty() || self.status.iter().any(|text| screen.shows(text))
    }
}

/// An inclusive range of columns or rows, counted from 0. Negative numbers count from the end.
#[derive(Clone, Copy, Debug, Deserialize)]
struct Span(i16, i16);

impl Default for Span {
    fn default() -> Self {
        Self(0, -1)
    }
}

impl Span {
    fn of(self, length: u32) -> Range<i32> {
        let place = |at: i16| i32::from(at) + if at < 0 { length as i32 } else { 0 };
        place(self.0)..place(self.1) + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MonsterTable {
    NetHack,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileRule {
    pub on: String,
    #[serde(default)]
    pub hues: Vec<Hue>,
    pub reversed: Option<bool>,
    pub only: Option<Placement>,
    pub tile: Option<Art>,
    /// The prop to draw instead of `tile`, if the tileset has props.
    pub prop: Option<Prop>,
    /// The name of its tile in one of NetHack's own tilesets.
    pub picture: Option<String>,
    pub ink: Option<u8>,
    #[serde(default)]
    pub paper: u8,
}

/// A condition on a symbol's neighbours that must hold for a rule to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Placement {
    /// It has a wall on one side, and a wall or a blank on the opposite side, as a door does.
    InWall,
    /// With no neighbour of the same symbol, unlike a ray.
    Alone,
    /// Like `Alone`, but only in a game that gives no hints.
    AloneWithoutHints,
}

/// What a map symbol is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Art {
    Tile(Tile),
    /// Masonry that joins its neighbours.
    Wall,
    /// The symbol itself, whatever the tileset has in its place.
    Text,
}

impl TryFrom<toml::Value> for Art {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let tile = match value.as_str() {
            Some("wall") => return Ok(Self::Wall),
            Some("text") => return Ok(Self::Text),
            Some(character) => character.parse().ok().and_then(Tile::from_cp437),
            None => value.as_integer().and_then(|number| number.try_into().ok()).map(Tile),
        };
        let remedy = "a tile is a number, a character of code page 437, \"wall\" or \"text\"";
        tile.map(Self::Tile).ok_or(remedy)
    }
}
