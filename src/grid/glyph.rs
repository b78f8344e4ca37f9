//! A grapheme in three bytes, so that cells stay small and `Copy`.

use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, PoisonError, RwLock};

use bytemuck::NoUninit;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The text of a cell: a character, or a grapheme cluster such as a letter with its accents.
///
/// Control characters become `U+FFFD`, so that no cell can smuggle an escape sequence into a
/// terminal. Clusters are kept in a table shared by the whole program. To bound its memory, a
/// cluster is cut at 64 bytes, and once 131,072 distinct ones are known a new one keeps only its
/// first character.
///
/// ```
/// use runegrid::Glyph;
///
/// assert_eq!(Glyph::new("d\u{323}\u{302}").to_string(), "d\u{323}\u{302}");
/// assert_eq!(Glyph::new("@"), Glyph::from('@'));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, NoUninit)]
#[repr(transparent)]
pub struct Glyph([u8; 3]);

const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;
const MAX_CLUSTERS: usize = 1 << 17;
const MAX_CLUSTER_BYTES: usize = 64;

#[derive(Default)]
struct Clusters {
    texts: Vec<&'static str>,
    glyphs: HashMap<&'static str, Glyph>,
}

static CLUSTERS: LazyLock<RwLock<Clusters>> = LazyLock::new(RwLock::default);

impl Glyph {
    /// No glyph: only the background shows. A space, by contrast, is tile 32 of a sheet.
    pub const NONE: Self = Self([0; 3]);

    /// Characters are numbered by their code points, and clusters follow. All fit in 21 bits.
    #[inline]
    fn numbered(number: u32) -> Self {
        // A copy of the three bytes compiles to fewer stores than an array of them does.
        Self(number.to_le_bytes().first_chunk().copied().unwrap_or_default())
    }

    #[inline]
    fn number(self) -> u32 {
        let [low, middle, high] = self.0;
        u32::from_le_bytes([low, middle, high, 0])
    }

    /// The glyph for one grapheme.
    pub fn new(grapheme: &str) -> Self {
        let mut chars = grapheme.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::NONE,
            (Some(only), None) => only.into(),
            _ if grapheme.contains(char::is_control) => char::REPLACEMENT_CHARACTER.into(),
            (Some(first), Some(_)) => {
                let cut = grapheme.floor_char_boundary(MAX_CLUSTER_BYTES);
                Self::cluster(&grapheme[..cut]).unwrap_or(first.into())
            }
        }
    }

    fn cluster(text: &str) -> Option<Self> {
        let mut clusters = CLUSTERS.write().unwrap_or_else(PoisonError::into_inner);
        let known = clusters.glyphs.get(text).copied();
        known.or_else(|| {
            (clusters.texts.len() < MAX_CLUSTERS).then(|| {
                let glyph = Self::numbered(FIRST_CLUSTER + clusters.texts.len() as u32);
                let text = Box::leak(Box::<str>::from(text));
                clusters.texts.push(text);
                clusters.glyphs.insert(text, glyph);
                glyph
            })
        })
    }

    fn cluster_text(self) -> Option<&'static str> {
        let index = self.number().checked_sub(FIRST_CLUSTER)?;
        Some(CLUSTERS.read().unwrap_or_else(PoisonError::into_inner).texts[index as usize])
    }

    /// The character, if this is exactly one.
    #[inline]
    pub fn as_char(self) -> Option<char> {
        char::from_u32(self.number()).filter(|_| self != Self::NONE)
    }

    /// How many cells it takes when printed: 2 for wide characters and emoji, 0 for invisible ones.
    pub fn width(self) -> u32 {
        let width = match self.cluster_text() {
            Some(text) => text.width(),
            None => self.as_char().and_then(UnicodeWidthChar::width).unwrap_or(1),
        };
        width.min(2) as u32
    }
}

impl From<char> for Glyph {
    #[inline]
    fn from(character: char) -> Self {
        let shown = if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
        Self::numbered(shown.into())
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cluster_text() {
            Some(text) => f.write_str(text),
            None => fmt::Write::write_char(f, self.as_char().unwrap_or(' ')),
        }
    }
}

impl fmt::Debug for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("NONE"),
            _ => write!(f, "{:?}", self.to_string()),
        }
    }
}
