//! Box-drawing characters, understood as arms that reach from a cell's middle to its sides.

use std::sync::LazyLock;

/// How one arm is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stroke {
    /// `─`
    Light,
    /// `━`
    Heavy,
    /// `═`
    Double,
}

/// The arms of a box-drawing character: up, right, down, left.
///
/// ```
/// use runegrid::{Arms, Stroke};
///
/// let double = Some(Stroke::Double);
/// assert_eq!(Arms([None, double, double, None]).to_char(), Some('╔'));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arms(pub [Option<Stroke>; 4]);

/// Each character of the file is followed by its four arms: light, heavy, double or a dot for none.
/// Plain characters come before their dashed and rounded twins.
static TABLE: LazyLock<Vec<(char, Arms)>> = LazyLock::new(|| {
    let stroke = |letter| match letter {
        'l' => Some(Stroke::Light),
        'h' => Some(Stroke::Heavy),
        'd' => Some(Stroke::Double),
        _ => None,
    };
    let table = include_str!("../../data/box-drawing.txt");
    let letters: Vec<char> = table.chars().filter(|letter| !letter.is_whitespace()).collect();
    let entries = letters.as_chunks::<5>().0.iter();
    entries
        .map(|&[character, arms @ ..]| (character, Arms(arms.map(stroke))))
        .filter(|(_, arms)| *arms != Arms::default())
        .collect()
});

impl Arms {
    /// The arms of a character, if it has any.
    pub fn of(character: char) -> Option<Self> {
        TABLE.iter().find(|entry| entry.0 == character).map(|entry| entry.1)
    }

    /// The character with these arms, if Unicode has one.
    pub fn to_char(self) -> Option<char> {
        TABLE.iter().find(|entry| entry.1 == self).map(|entry| entry.0)
    }
}
