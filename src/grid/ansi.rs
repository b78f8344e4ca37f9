//! Grids as coloured text, for terminals of any colour depth.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::RangeInclusive;

use super::export::{is_space, readable};
use super::{Cell, Color, Grid, Palette, Style};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    /// Eight, and bold for a bright foreground.
    Eight,
    /// Eight, and a bright version of each.
    Sixteen,
    /// The sixteen, a colour cube and a ramp of greys.
    Indexed,
    /// Any 24-bit colour.
    TrueColor,
}

impl ColorDepth {
    /// Detects the colour depth from `COLORTERM` and `TERM`. Returns `None` if they name no
    /// terminal, or one without colour.
    pub fn of_terminal() -> Option<Self> {
        let [term, colorterm] =
            ["TERM", "COLORTERM"].map(|name| std::env::var(name).unwrap_or_default());
        let has = |part| term.contains(part);
        Some(match colorterm.as_str() {
            "truecolor" | "24bit" => Self::TrueColor,
            // Windows sets no TERM, and has had all colours since Windows 10.
            _ if has("direct") || has("truecolor") || cfg!(windows) && term.is_empty() => {
                Self::TrueColor
            }
            _ if has("256") || has("kitty") || has("alacritty") => Self::Indexed,
            _ if has("16color") => Self::Sixteen,
            _ if term.is_empty() || term == "dumb" || term.starts_with("vt") => return None,
            _ => Self::Eight,
        })
    }

    /// The indices to choose among. A terminal's theme may change the first sixteen, so they are
    /// used only where there are no others.
    fn indices(self, is_foreground: bool) -> RangeInclusive<u8> {
        match self {
            Self::Eight if !is_foreground => 0..=7,
            Self::Eight | Self::Sixteen => 0..=15,
            Self::Indexed | Self::TrueColor => 16..=255,
        }
    }
}

/// The limit on cached matches. Without it, a long session with changing light could cache millions
/// of colours.
const MAX_CACHED_MATCHES: usize = 1 << 16;

/// Finds the terminal's nearest colours, and remembers them.
#[derive(Debug)]
pub(super) struct Matcher {
    depth: ColorDepth,
    colors: [Color; 256],
    nearest: HashMap<(Color, bool, Option<u8>), u8>,
}

impl Matcher {
    pub fn new(depth: ColorDepth, palette: &Palette) -> Self {
        let colors = std::array::from_fn(|index| palette.ansi(index as u8));
        Self { depth, colors, nearest: HashMap::default() }
    }

    /// Returns the index of the nearest colour, leaving out any that looks like the colour `avoid`.
    fn index(&mut self, color: Color, is_foreground: bool, avoid: Option<u8>) -> u8 {
        let Self { depth, colors, nearest } = self;
        if nearest.len() >= MAX_CACHED_MATCHES {
            nearest.clear();
        }
        // A terminal of eight colours may show bold in the same colour.
        let shown = |index: u8| if *depth == ColorDepth::Eight { index % 8 } else { index };
        *nearest.entry((color, is_foreground, avoid)).or_insert_with(|| {
            let distance = |index: &u8| {
                let other = colors[usize::from(*index)];
                let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
                2 * square(color.r, other.r)
                    + 4 * square(color.g, other.g)
                    + 3 * square(color.b, other.b)
            };
            let indices = depth.indices(is_foreground).filter(|&index| Some(shown(index)) != avoid);
            indices.min_by_key(distance).unwrap_or_default()
        })
    }

    /// Appends the SGR parameters that set a cell's colours.
    pub fn write_colors(&mut self, cell: &Cell, codes: &mut String) -> std::fmt::Result {
        let (fg, bg) = (cell.fg, Some(cell.bg).filter(|bg| bg.a > 0));
        if self.depth == ColorDepth::TrueColor {
            write!(codes, "38;2;{};{};{}", fg.r, fg.g, fg.b)?;
            return bg.map_or(Ok(()), |bg| write!(codes, ";48;2;{};{};{}", bg.r, bg.g, bg.b));
        }
        let behind = self.index(bg.unwrap_or(Color::BLACK), false, None);
        let must_show = !is_space(cell) && Some(fg) != bg;
        // An eight-colour terminal has no dark grey, so a dim colour on black would be matched to a
        // different hue. Brightening it first keeps its hue.
        let is_on_black = self.depth == ColorDepth::Eight && behind == 0 && must_show;
        let fg = if is_on_black { brightened(fg) } else { fg };
        let ink = self.index(fg, true, must_show.then_some(behind));
        match (self.depth, ink) {
            (_, 0..8) => write!(codes, "3{ink}")?,
            (ColorDepth::Eight, _) if cell.style.contains(Style::BOLD) => {
                write!(codes, "3{}", ink - 8)?
            }
            (ColorDepth::Eight, _) => write!(codes, "1;3{}", ink - 8)?,
            (_, 8..16) => write!(codes, "9{}", ink - 8)?,
            _ => write!(codes, "38;5;{ink}")?,
        }
        match bg.map(|_| behind) {
            None => Ok(()),
            Some(index @ 0..8) => write!(codes, ";4{index}"),
            Some(index @ 8..16) => write!(codes, ";10{}", index - 8),
            Some(index) => write!(codes, ";48;5;{index}"),
        }
    }
}

/// A colour of the same hue that is at least as bright as a terminal's ordinary ones.
fn brightened(color: Color) -> Color {
    const ORDINARY: u8 = 170;
    let brightest = color.r.max(color.g).max(color.b);
    let scaled = |channel: u8| match brightest {
        0 => ORDINARY,
        _ => (u32::from(channel) * u32::from(brightest.max(ORDINARY)) / u32::from(brightest)) as u8,
    };
    Color::rgb(scaled(color.r), scaled(color.g), scaled(color.b))
}

/// The SGR parameters that reset all attributes and set a cell's style. Each ends with a semicolon,
/// because the caller appends the colours.
pub(super) fn style_codes(cell: &Cell) -> impl Iterator<Item = &'static str> {
    const CODES: [(Style, &str); 5] = [
        (Style::empty(), "0;"),
        (Style::BOLD, "1;"),
        (Style::ITALIC, "3;"),
        (Style::UNDERLINE, "4;"),
        (Style::STRIKETHROUGH, "9;"),
    ];
    CODES.into_iter().filter(|&(style, _)| cell.style.contains(style)).map(|(_, code)| code)
}

impl Grid {
    /// The rows as text with colour escapes.
    ///
    /// Below true colour, each colour becomes the terminal's nearest one that keeps the glyph
    /// visible on its background. With eight or sixteen colours, those of `palette` map to the
    /// terminal's colours of the same names. A clear background shows the terminal's default
    /// background.
    ///
    /// ```
    /// use runegrid::{ColorDepth, Grid, Hue, Palette, Pen, Size};
    ///
    /// let (mut grid, palette) = (Grid::new(Size::new(2, 1)), Palette::default());
    /// grid.print((0, 0), "Hi", Pen::text(palette[Hue::LightRed]));
    /// assert_eq!(grid.to_ansi(ColorDepth::Sixteen, &palette), "\x1b[0;91mHi\x1b[0m\n");
    /// ```
    pub fn to_ansi(&self, depth: ColorDepth, palette: &Palette) -> String {
        let mut matcher = Matcher::new(depth, palette);
        let is_colored = |bg: Color| bg.a > 0 && bg.with_alpha(255) != Color::BLACK;
        let (mut text, mut last, mut codes) = (String::new(), String::new(), String::new());
        for row in self.rows() {
            for cell in readable(row, |cell| !is_space(cell) || is_colored(cell.bg)) {
                codes.clear();
                codes.extend(style_codes(cell));
                let _ = matcher.write_colors(cell, &mut codes);
                if codes != last {
                    text.extend(["\x1b[", &codes, "m"]);
                    std::mem::swap(&mut codes, &mut last);
                }
                let _ = write!(text, "{}", cell.glyph);
            }
            text.push_str(if std::mem::take(&mut last).is_empty() { "\n" } else { "\x1b[0m\n" });
        }
        text
    }
}
