//! `.ans` files: a code page with the escapes of DOS's ANSI.SYS.
//!
//! A modern terminal would draw them wrongly. DOS wraps as soon as the last column is written, and
//! shows pictures for most control codes. Art also often uses the blink bit for a bright
//! background.

use super::{AnsiColor, ArtError, ArtFormat, MAX_CELLS, Sauce, Sgr};
use crate::grid::{Cell, Color, Grid, Palette, Point, Size, Tile};
use crate::tileset::Charset;

const USUAL_WIDTH: u16 = 80;
const END_OF_FILE: u8 = 0x1A;
/// A few bytes can erase the whole picture, again and again. This bounds the time that takes.
const MAX_ERASED: usize = 4 * MAX_CELLS;

/// A piece of ANSI art.
///
/// ```
/// use runegrid::{AnsiArt, Hue, Palette};
///
/// let palette = Palette::default();
/// let art = AnsiArt::read(b"\x1b[5;44m\xB0\x01", &palette)?;
/// assert_eq!(art.grid.to_text(), "░☺\n");
/// assert_eq!(art.grid.cells()[0].bg, palette[Hue::LightBlue]);
/// # Ok::<(), runegrid::artwork::ArtError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnsiArt {
    /// The picture: 80 columns wide, unless its SAUCE record says otherwise.
    pub grid: Grid,
    /// Its SAUCE record, if it has one.
    pub sauce: Option<Sauce>,
}

struct Console<'a> {
    palette: &'a Palette,
    width: i32,
    cells: Vec<Cell>,
    cursor: Point,
    saved: Point,
    attributes: Sgr,
    has_ice_colors: bool,
    erased: usize,
}

impl AnsiArt {
    /// Draws a file of up to 16 million cells. Its SAUCE record decides the code page, and whether
    /// blink means a bright background. Without a record, blink does mean that, and the file is
    /// read as code page 437 unless it is UTF-8.
    pub fn read(file: &[u8], palette: &Palette) -> Result<Self, ArtError> {
        let (art, sauce) = Sauce::split(file);
        let charset = sauce.as_ref().map(Sauce::charset).transpose()?.flatten();
        let art = art.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default();
        // A few bytes of code page 437 may be valid UTF-8 by chance, but not as characters that art uses.
        let is_likely = |it: char| !('\u{100}'..'\u{2000}').contains(&it);
        let unicode =
            str::from_utf8(art).ok().filter(|it| it.chars().all(is_likely) || it.contains('█'));
        match unicode.filter(|it| {
            !it.is_ascii() && (charset.is_none() || it.chars().any(|it| it > '\u{2000}'))
        }) {
            Some(text) => Self::draw(text.trim_start_matches('\u{FEFF}'), sauce, palette),
            None => {
                Self::read_in(file, &charset.unwrap_or(Charset::Cp437).characters(256), palette)
            }
        }
    }

    /// As [`Self::read`], for a file in which each byte stands for one of these 256 characters.
    pub fn read_in(file: &[u8], characters: &[char], palette: &Palette) -> Result<Self, ArtError> {
        let (art, sauce) = Sauce::split(file);
        let character = |&byte: &u8| match byte {
            ..128 => char::from(byte),
            _ => characters.get(usize::from(byte)).copied().unwrap_or(char::REPLACEMENT_CHARACTER),
        };
        let text: String =
            art.iter().take_while(|&&byte| byte != END_OF_FILE).map(character).collect();
        Self::draw(&text, sauce, palette)
    }

    fn draw(text: &str, sauce: Option<Sauce>, palette: &Palette) -> Result<Self, ArtError> {
        if let Some(ArtFormat::Other(name)) = sauce.as_ref().map(|sauce| sauce.format) {
            return Err(ArtError::OtherFormat(name));
        }
        let width = sauce.as_ref().and_then(|sauce| sauce.width).unwrap_or(USUAL_WIDTH);
        let mut console = Console {
            palette,
            width: width.into(),
            cells: Vec::new(),
            cursor: Point::default(),
            saved: Point::default(),
            attributes: Sgr::default(),
            has_ice_colors: sauce.as_ref().is_none_or(|sauce| sauce.has_ice_colors),
            erased: 0,
        };
        let mut numbers = Vec::new();
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            rest = &rest[character.len_utf8()..];
            match (character, rest.as_bytes()) {
                ('\x1B', [b'[', sequence @ ..]) => {
                    let Some(end) = sequence.iter().position(|byte| (b'@'..=b'~').contains(byte))
                    else {
                        break;
                    };
                    numbers.clear();
                    numbers.extend(sequence[..end].split(|&byte| byte == b';').map(number));
                    match sequence[end] {
                        b'm' => console.attributes.apply(&sequence[..end]),
                        command => console.execute(command, &numbers),
                    }
                    if console.erased > MAX_ERASED {
                        return Err(ArtError::TooManyErasures);
                    }
                    rest = &rest[end + 2..];
                }
                ('\r', _) => console.cursor.x = 0,
                ('\n', _) => console.next_line(),
                ('\t', _) => console.go(Point::new(console.cursor.x / 8 * 8 + 8, console.cursor.y)),
                _ => console.put(character)?,
            }
        }
        let mut grid =
            Grid::new(Size::new(width.into(), (console.cells.len() / usize::from(width)) as u32));
        grid.cells_mut().copy_from_slice(&console.cells);
        Ok(Self { grid, sauce })
    }
}

fn number(digits: &[u8]) -> u16 {
    str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

impl Console<'_> {
    fn cell(&self, character: char, attributes: Sgr) -> Cell {
        let fg = attributes.fg.unwrap_or(AnsiColor::Indexed(7));
        let bg = attributes.bg.unwrap_or(AnsiColor::Indexed(0));
        let (fg, bg) = if attributes.is_reversed { (bg, fg) } else { (fg, bg) };
        let fg = fg.resolve(attributes.is_bold, self.palette);
        let bg = bg.resolve(attributes.is_blinking && self.has_ice_colors, self.palette);
        // DOS has a picture for each control code.
        let control = character.is_ascii_control().then_some(Tile(character as u16));
        match control.or(Tile::from_cp437(character)) {
            Some(tile) => Cell::from_tile(tile, fg, bg),
            None => Cell::new(if character.is_control() { ' ' } else { character }, fg, bg),
        }
    }

    fn put(&mut self, character: char) -> Result<(), ArtError> {
        let (width, Point { x, y }) = (self.width as usize, self.cursor);
        let needed = (y as usize + 1).checked_mul(width).filter(|&cells| cells <= MAX_CELLS);
        let needed = needed.ok_or(ArtError::TooLarge)?;
        if needed > self.cells.len() {
            self.cells.resize(needed, self.cell(' ', Sgr::default()));
        }
        self.cells[y as usize * width + x as usize] = self.cell(character, self.attributes);
        self.cursor.x += 1;
        if self.cursor.x == self.width {
            self.next_line();
        }
        Ok(())
    }

    fn next_line(&mut self) {
        self.cursor = Point::new(0, self.cursor.y.saturating_add(1));
    }

    fn go(&mut self, to: Point) {
        self.cursor = Point::new(to.x.clamp(0, self.width - 1), to.y.max(0));
    }

    fn execute(&mut self, command: u8, numbers: &[u16]) {
        let count = |index: usize| i32::from(numbers.get(index).copied().unwrap_or(1).max(1));
        match (command, numbers) {
            (b'A', _) => self.go(self.cursor - Point::new(0, count(0))),
            (b'B', _) => self.go(self.cursor + Point::new(0, count(0))),
            // Editors skip the blanks at the end of a row by moving the cursor, and expect it to
            // wrap.
            (b'C', _) if self.cursor.x + count(0) == self.width => self.next_line(),
            (b'C', _) => self.go(self.cursor + Point::new(count(0), 0)),
            (b'D', _) => self.go(self.cursor - Point::new(count(0), 0)),
            (b'H' | b'f', _) => self.go(Point::new(count(1) - 1, count(0) - 1)),
            (b's', _) => self.saved = self.cursor,
            (b'u', _) => self.cursor = self.saved,
            (b'J', [2]) => {
                self.erased += self.cells.drain(..).len();
                self.cursor = Point::default();
            }
            (b'K', [0]) => {
                let (blank, width) = (self.cell(' ', self.attributes), self.width as usize);
                if let Some(row) = self.cells.chunks_mut(width).nth(self.cursor.y as usize) {
                    row[self.cursor.x as usize..].fill(blank);
                    self.erased += width - self.cursor.x as usize;
                }
            }
            // PabloDraw's 24-bit colours.
            (b't', &[0, r, g, b]) => self.attributes.bg = exact(r, g, b),
            (b't', &[1, r, g, b]) => self.attributes.fg = exact(r, g, b),
            _ => {}
        }
    }
}

fn exact(r: u16, g: u16, b: u16) -> Option<AnsiColor> {
    Some(AnsiColor::Exact(Color::rgb(r as u8, g as u8, b as u8)))
}
