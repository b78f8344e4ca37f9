//! Paragraphs: text in several colours and styles, wrapped and aligned.

use std::ops::Range;

use super::print::{text_width, wrapped};
use super::{Color, Grid, Hue, Palette, Pen, Point, Rect, Style};

/// Where lines sit between the sides of their area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// Text whose parts may have colours and styles of their own. A `&str` converts to one as it is, with no markup.
///
/// ```
/// use runegrid::{Align, Color, Grid, Palette, Pen, Size, Text};
///
/// let name = "[red]Bobby"; // typed by a player, so never read as markup
/// let text = Text::markup("[yellow]Welcome[/], ", &Palette::default()).then(name);
/// let mut grid = Grid::new(Size::new(12, 2));
/// grid.write(grid.bounds(), text, Align::Right, Pen::text(Color::WHITE));
/// assert_eq!(grid.to_text(), "    Welcome,\n  [red]Bobby\n");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    letters: String,
    /// The byte offset and format of each part. A part ends where the next starts.
    parts: Vec<(usize, Format)>,
}

/// The colours and style of one part. A colour of `None` means the pen's colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Format {
    fg: Option<Color>,
    bg: Option<Color>,
    /// This is added to the pen's style.
    style: Style,
}

const STYLE_TAGS: [(&str, Style); 4] = [
    ("bold", Style::BOLD),
    ("italic", Style::ITALIC),
    ("underline", Style::UNDERLINE),
    ("strike", Style::STRIKETHROUGH),
];

impl Text {
    /// Reads tags for colours and styles.
    ///
    /// `[light-red]`, `[#FF8000]`, `[white on blue]` and `[on blue]` last until their `[/]`, and may
    /// nest. So do `[bold]`, `[italic]`, `[underline]` and `[strike]`, whose words may also start a tag,
    /// as in `[bold italic red]`. `[[` is a bracket. Brackets around anything else are printed as they are.
    pub fn markup(markup: &str, palette: &Palette) -> Self {
        let (mut text, mut open) = (Self::default(), Vec::new());
        let mut rest = markup;
        while let Some((letters, after)) = rest.split_once('[') {
            let format: Format = open.last().copied().unwrap_or_default();
            text.push(letters, format);
            let end = after.find(['[', ']']).filter(|&end| after[end..].starts_with(']'));
            rest = match end.map(|end| (&after[..end], &after[end + 1..])) {
                Some(("/", after)) if open.pop().is_some() => after,
                Some((tag, after)) if let Some(inner) = format.with_tag(tag, palette) => {
                    open.push(inner);
                    after
                }
                _ => {
                    text.push("[", format);
                    after.strip_prefix('[').unwrap_or(after)
                }
            };
        }
        text.push(rest, open.last().copied().unwrap_or_default());
        text
    }

    /// Plain text in a colour.
    pub fn colored(letters: &str, fg: Color) -> Self {
        let format = Format { fg: Some(fg), ..Format::default() };
        Self { letters: letters.to_owned(), parts: vec![(0, format)] }
    }

    /// Appends more text.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let (more, start) = (more.into(), self.letters.len());
        self.parts.extend(more.parts.iter().map(|&(offset, format)| (start + offset, format)));
        self.letters.push_str(&more.letters);
        self
    }

    /// The text without its colours and styles.
    pub fn as_str(&self) -> &str {
        &self.letters
    }

    /// How many rows it takes in an area this wide.
    pub fn height(&self, width: u32) -> u32 {
        wrapped(&self.letters, width).len() as u32
    }

    fn push(&mut self, letters: &str, format: Format) {
        self.parts.push((self.letters.len(), format));
        self.letters.push_str(letters);
    }

    fn parts_of(&self, line: Range<usize>) -> impl Iterator<Item = (&str, Format)> {
        let first = self.parts.partition_point(|&(start, _)| start <= line.start) - 1;
        let parts = self.parts[first..].iter().zip(first + 1..);
        parts.take_while(move |((start, _), _)| *start < line.end).map(
            move |(&(start, format), next)| {
                let end = self.parts.get(next).map_or(line.end, |&(end, _)| end.min(line.end));
                (&self.letters[start.max(line.start)..end], format)
            },
        )
    }
}

impl Format {
    fn with_tag(mut self, mut tag: &str, palette: &Palette) -> Option<Self> {
        loop {
            let (word, rest) = tag.split_once(' ').unwrap_or((tag, ""));
            let Some(&(_, style)) = STYLE_TAGS.iter().find(|(name, _)| *name == word) else {
                return self.with_colors(tag, palette);
            };
            self.style |= style;
            if rest.is_empty() {
                return Some(self);
            }
            tag = rest;
        }
    }

    fn with_colors(self, tag: &str, palette: &Palette) -> Option<Self> {
        let color = |name: &str| match name.starts_with('#') {
            true => name.parse().ok(),
            false => name.parse::<Hue>().ok().map(|hue| palette[hue]),
        };
        match tag.split_once("on ").map_or((tag, None), |(fg, bg)| (fg.trim_end(), Some(bg))) {
            ("", Some(bg)) => Some(Self { bg: Some(color(bg)?), ..self }),
            (fg, Some(bg)) => Some(Self { fg: Some(color(fg)?), bg: Some(color(bg)?), ..self }),
            (fg, None) => Some(Self { fg: Some(color(fg)?), ..self }),
        }
    }
}

impl From<&str> for Text {
    fn from(letters: &str) -> Self {
        letters.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(letters: String) -> Self {
        Self { letters, parts: vec![(0, Format::default())] }
    }
}

impl Grid {
    /// Writes text into an area, [wrapped](super::wrap) and cut off at its bottom. Returns how many
    /// rows all of it needs.
    pub fn write(&mut self, area: Rect, text: impl Into<Text>, align: Align, pen: Pen) -> u32 {
        let text = text.into();
        let lines = wrapped(&text.letters, area.width);
        for (y, line) in area.rows().zip(&lines) {
            let Some(spare) = area.width.checked_sub(text_width(&text.letters[line.clone()]))
            else {
                continue;
            };
            let indent = match align {
                Align::Left => 0,
                Align::Center => spare / 2,
                Align::Right => spare,
            };
            let start = Point::new(area.x.saturating_add_unsigned(indent), y);
            text.parts_of(line.clone()).fold(start, |at, (letters, format)| {
                let (fg, bg) = (format.fg.unwrap_or(pen.fg), format.bg.unwrap_or(pen.bg));
                self.print(at, letters, Pen { fg, bg, style: pen.style | format.style, ..pen })
            });
        }
        lines.len() as u32
    }
}
