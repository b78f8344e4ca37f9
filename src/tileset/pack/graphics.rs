//! The text of a graphics set: its tile pages, and each creature's place on them.

use std::path::{Path, PathBuf};

use super::Pack;
use crate::grid::{Point, Rect, Size};
use crate::tileset::decode::read_text;

/// The limit on a token's length, in bytes. A creature's name is copied for each sprite that
/// follows it, so a long one could use a lot of memory.
const LONGEST_TOKEN: usize = 256;

/// A line of a text file.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub file: &'a Path,
    pub number: usize,
}

impl Line<'_> {
    pub fn warn(self, pack: &mut Pack, message: impl ToString) {
        pack.warn(self.file, Some(self.number), message);
    }
}

/// A `TILE_PAGE`.
pub(super) struct TilePage<'a> {
    pub line: Line<'a>,
    pub id: String,
    pub image: String,
    pub tile: Option<Size>,
    pub grid: Option<Size>,
}

/// One sprite of a `CREATURE_GRAPHICS`.
pub(super) struct Entry<'a> {
    pub line: Line<'a>,
    /// Such as `DWARF`, `DWARF:ZOMBIE` or `DWARF:MINER:GUARD`.
    pub id: String,
    pub page: String,
    pub tiles: Rect,
    pub is_tinted: bool,
}

#[derive(Default)]
pub(super) struct Set<'a> {
    pub pages: Vec<TilePage<'a>>,
    pub entries: Vec<Entry<'a>>,
}

/// What the tokens that follow belong to.
enum Open {
    TilePage,
    Creature(String),
    Other,
}

impl<'a> Set<'a> {
    pub fn read(files: &'a [PathBuf], pack: &mut Pack) -> Self {
        let mut set = Self::default();
        for file in files {
            pack.files.push(file.clone());
            let text = read_text(file).map_err(|kind| pack.warn(file, None, kind));
            let mut open = Open::Other;
            for (number, text) in (1..).zip(text.unwrap_or_default().lines()) {
                for (token, _) in text.split('[').skip(1).filter_map(|it| it.split_once(']')) {
                    set.take(token, &mut open, Line { file, number }, pack);
                }
            }
        }
        set
    }

    fn take(&mut self, token: &str, open: &mut Open, line: Line<'a>, pack: &mut Pack) {
        if token.len() > LONGEST_TOKEN {
            *open = Open::Other;
            return line.warn(pack, format!("a token is over the limit of {LONGEST_TOKEN} bytes"));
        }
        let capitals = token.to_ascii_uppercase();
        let fields: Vec<_> = capitals.split(':').map(str::trim).collect();
        let page = self.pages.last_mut().filter(|_| matches!(open, Open::TilePage));
        match (fields.as_slice(), page) {
            (["TILE_PAGE", id, ..], _) => {
                let (id, image) = ((*id).to_owned(), String::new());
                self.pages.push(TilePage { line, id, image, tile: None, grid: None });
                *open = Open::TilePage;
            }
            (["FILE", ..], Some(page)) => {
                token.split_once(':').unwrap_or_default().1.trim().clone_into(&mut page.image);
            }
            (["TILE_DIM", width, height, ..], Some(page)) => page.tile = size(width, height),
            (["PAGE_DIM", width, height, ..], Some(page)) => page.grid = size(width, height),
            (["CREATURE_GRAPHICS" | "CREATURE_CASTE_GRAPHICS", id, ..], _) => {
                *open = Open::Creature(id.replace(' ', "_"));
            }
            (["LAYER_SET", ..], _) => {
                if let Open::Creature(id) = std::mem::replace(open, Open::Other) {
                    line.warn(pack, format!("{id} is built from layers, which are not drawn"));
                }
            }
            ([name, ..], _) if name.ends_with("_GRAPHICS") => *open = Open::Other,
            ([role, page, place @ ..], _) if place.len() >= 2 => {
                if let Open::Creature(creature) = open {
                    match Entry::parse(creature, role, page, place, line, pack) {
                        Some(entry) => self.entries.push(entry),
                        None => line.warn(pack, format!("[{token}] has no column and row")),
                    }
                }
            }
            _ => {}
        }
    }
}

impl<'a> Entry<'a> {
    fn parse(
        creature: &str,
        role: &str,
        page: &str,
        place: &[&str],
        line: Line<'a>,
        pack: &mut Pack,
    ) -> Option<Self> {
        let point = |x: &str, y: &str| {
            Some(Point::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()))
        };
        let (first, last, rest) = match place {
            ["LARGE_IMAGE", x, y, right, bottom, rest @ ..] => {
                (point(x, y)?, point(right, bottom)?, rest)
            }
            [x, y, rest @ ..] => (point(x, y)?, point(x, y)?, rest),
            _ => return None,
        };
        // Since v50 the mode may be left out.
        let mode = rest.first().copied().unwrap_or("AS_IS");
        let is_tinted = mode.starts_with("ADD");
        let understood = if is_tinted { "ADD_COLOR" } else { "AS_IS" };
        if mode != understood {
            line.warn(pack, format!("the colour mode {mode:?} is taken for {understood}"));
        }
        let texture = rest.get(1).copied().filter(|texture| *texture != role);
        let variants = [role].into_iter().chain(texture).filter(|it| !["DEFAULT", ""].contains(it));
        let id = [creature].into_iter().chain(variants).collect::<Vec<_>>().join(":");
        let tiles = Rect::spanning(first.x..last.x + 1, first.y..last.y + 1);
        (!tiles.is_empty()).then(|| Self { line, id, page: page.to_owned(), tiles, is_tinted })
    }
}

fn size(width: &str, height: &str) -> Option<Size> {
    Some(Size::new(width.parse().ok()?, height.parse().ok()?)).filter(|size| size.area() > 0)
}
