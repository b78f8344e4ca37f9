//! Whether a way of cutting an image puts letters where letters belong.
//!
//! Each tile is reduced to a thumbnail, and the average of the sheet's ASCII thumbnails is
//! subtracted. What remains is how a character differs from the others, which is much the same in
//! any typeface.

use std::array::from_fn;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use image::RgbaImage;

use super::background::ink;
use super::cut::{Cut, Layout, Padding};
use super::{Bundled, Charset, charset};
use crate::grid::Rect;

const ASCII: RangeInclusive<char> = '!'..='~';
/// A thumbnail's width and height.
const SIDE: usize = 4;
/// How many texels are read along each side of a tile.
const SAMPLES: usize = 12;

type Thumbnail = [f32; SIDE * SIDE];

/// The thumbnails of a sheet's ASCII characters.
pub(super) struct Alphabet {
    letters: Vec<Thumbnail>,
    average: Thumbnail,
}

static MODEL: LazyLock<Alphabet> = LazyLock::new(|| {
    let (sheet, layout) = (Bundled::Text.sheet(), Layout::Rows);
    let cut = Cut::by_grid(sheet.image_size(), layout, sheet.grid(), Padding::default());
    cut.and_then(|cut| Alphabet::of(sheet.image(), cut)).expect("the bundled sheets are valid")
});

impl Alphabet {
    /// The alphabet that a cut finds, unless it has too few tiles.
    pub fn of(image: &RgbaImage, cut: Cut) -> Option<Self> {
        let tcod = (cut.layout == Layout::Tcod).then(charset::tcod);
        let place = |letter: char| match &tcod {
            Some(order) => order.iter().position(|&known| known == letter),
            None => Some(letter as usize),
        };
        let letters = ASCII.map(|letter| Some(thumbnail(image, cut.area(place(letter)?)?)));
        letters.collect::<Option<_>>().map(Self::new)
    }

    fn new(letters: Vec<Thumbnail>) -> Self {
        let average =
            from_fn(|i| letters.iter().map(|it| it[i]).sum::<f32>() / letters.len() as f32);
        Self { letters, average }
    }

    /// The legibility of A to Z alone. Graphical sheets have pictures in place of punctuation.
    pub fn legibility_of_letters(&self) -> f32 {
        let letters_of = |all: &Self| {
            let letters = ASCII.zip(&all.letters).filter(|(it, _)| it.is_ascii_alphabetic());
            Self::new(letters.map(|(_, thumbnail)| *thumbnail).collect())
        };
        letters_of(self).likeness(&letters_of(&MODEL))
    }

    /// Near 0 for a wrong cut or a sheet of pictures, and up to 1 for legible letters.
    pub fn legibility(&self) -> f32 {
        self.likeness(&MODEL)
    }

    fn likeness(&self, model: &Self) -> f32 {
        let pairs = self.letters.iter().zip(&model.letters);
        mean(pairs.map(|(ours, theirs)| cosine(self.features(ours), model.features(theirs))))
    }

    /// A score of up to 1 for how closely the tiles beyond ASCII resemble the letters that
    /// `charset` has there.
    pub fn agreement(&self, image: &RgbaImage, cut: Cut, charset: Charset) -> f32 {
        let characters = charset.characters(256);
        mean(charset.twins().map(|(character, twin)| {
            let place = characters.iter().position(|&known| known == character);
            let twin = self.features(&self.letters[twin as usize - *ASCII.start() as usize]);
            let area = place.and_then(|place| cut.area(place));
            area.map_or(0.0, |area| cosine(self.features(&thumbnail(image, area)), twin))
        }))
    }

    fn features(&self, thumbnail: &Thumbnail) -> Thumbnail {
        from_fn(|i| thumbnail[i] - self.average[i])
    }
}

fn thumbnail(image: &RgbaImage, area: Rect) -> Thumbnail {
    let (texels, width) = (image.as_chunks().0, image.width() as usize);
    let spread = |start: i32, length: u32| -> [usize; SAMPLES] {
        from_fn(|i| start as usize + (2 * i + 1) * length as usize / (2 * SAMPLES))
    };
    let (columns, rows) = (spread(area.x, area.width), spread(area.y, area.height));
    let mut thumbnail = Thumbnail::default();
    for (row, y) in rows.iter().enumerate() {
        for (column, x) in columns.iter().enumerate() {
            let cell = row * SIDE / SAMPLES * SIDE + column * SIDE / SAMPLES;
            thumbnail[cell] += f32::from(ink(texels[y * width + x]));
        }
    }
    thumbnail
}

fn cosine(a: Thumbnail, b: Thumbnail) -> f32 {
    let dot = |a: &Thumbnail, b: &Thumbnail| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt().max(1.0)
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}
