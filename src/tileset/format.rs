//! The side file: a TOML file beside a sheet, which states what cannot be detected from the sheet's
//! name and content.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use super::cut::Padding;
use super::decode::read_text;
use super::{Background, Charset, Layout, LoadError, LoadErrorKind, NetHackRelease, files};
use crate::grid::Size;

/// How to read a sheet. Whatever is `None` is worked out from the sheet itself.
///
/// ```
/// use runegrid::tileset::SheetFormat;
/// use runegrid::{Bundled, Sheet, Size};
///
/// let format = SheetFormat { tile: Some(Size::new(8, 8)), ..SheetFormat::default() };
/// let sheet = Sheet::with_format(Bundled::Text.bytes(), &format)?;
/// assert_eq!(sheet.grid(), Size::new(20, 40));
/// # Ok::<(), runegrid::tileset::LoadErrorKind>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetFormat {
    /// The order of the tiles.
    pub layout: Option<Layout>,
    /// The size of a tile in pixels, written as `"8x16"`.
    #[serde(with = "size_as_text", skip_serializing_if = "Option::is_none")]
    pub tile: Option<Size>,
    /// The pixels between tiles.
    pub gutter: Option<u8>,
    /// The pixels around all the tiles.
    pub margin: Option<u8>,
    /// The order of the characters.
    pub charset: Option<Charset>,
    /// The character of each tile, with a string for each row. This replaces the charset. If a
    /// character is repeated, its first tile is used.
    pub characters: Option<Vec<String>>,
    /// How the background is marked.
    pub background: Option<Background>,
    /// If the file is one of NetHack's own tilesets, the release that it is for.
    pub nethack: Option<NetHackRelease>,
}

impl SheetFormat {
    /// The complete format of a sheet in Dwarf Fortress's style, which leaves nothing to guess: rows
    /// of these tiles in the order of code page 437, on magenta or alpha.
    pub fn cp437(tile: Size) -> Self {
        Self {
            layout: Some(Layout::Rows),
            tile: Some(tile),
            gutter: Some(0),
            margin: Some(0),
            charset: Some(Charset::Cp437),
            characters: None,
            background: Some(Background::Both),
            nethack: None,
        }
    }

    pub(super) fn specifies_the_cut(&self) -> bool {
        self.layout.is_some()
            && self.tile.is_some()
            && self.gutter.is_some()
            && self.margin.is_some()
    }

    /// Reads a sheet's side file. If there is none, every field is `None`.
    pub fn read_beside(sheet: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = Self::path_beside(sheet.as_ref());
        if !files::exists(&path) {
            return Ok(Self::default());
        }
        read_text(&path).and_then(|text| Self::parse(&text)).map_err(|kind| kind.in_file(path))
    }

    /// Writes a sheet's side file, keeping its comments. One that does not parse is left alone.
    #[cfg(feature = "persistence")]
    pub fn write_beside(&self, sheet: impl AsRef<Path>) -> Result<(), LoadError> {
        use std::io::{self, Write};

        if Self::read_beside(&sheet)? == *self {
            return Ok(());
        }
        let path = Self::path_beside(sheet.as_ref());
        let old = if path.exists() {
            read_text(&path).map_err(|kind| kind.in_file(&path))?
        } else {
            String::new()
        };
        let written = self
            .edited_into(&old)
            .map_err(io::Error::other)
            .and_then(|text| crate::replace_file(&path, |file| file.write_all(text.as_bytes())));
        written.map_err(|error| LoadErrorKind::Unwritable(error).in_file(path))
    }

    /// Edits the text of a side file to match this format, changing only the lines that differ.
    #[cfg(feature = "persistence")]
    fn edited_into(&self, old: &str) -> Result<String, Box<dyn std::error::Error + Send + Sync>> {
        let (said, wanted) =
            (toml::Table::try_from(Self::parse(old)?)?, toml::Table::try_from(self)?);
        let mut document: toml_edit::DocumentMut = old.parse()?;
        // Removing a key also removes the comment above it, so such comments are collected here and
        // put back at the top.
        let mut kept = String::new();
        let written: Vec<String> = document.iter().map(|(key, _)| key.to_owned()).collect();
        let as_written = |key: &String| {
            written.iter().find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key).clone()
        };
        for key in said.keys().filter(|key| !wanted.contains_key(*key)) {
            let key = &as_written(key);
            let comment = document.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str());
            kept.push_str(comment.unwrap_or_default());
            document.remove(key);
        }
        for (key, value) in wanted.iter().filter(|&(key, value)| said.get(key) != Some(value)) {
            crate::file::set_toml(&mut document[&as_written(key)], value.to_string().parse()?);
        }
        Ok(kept + &document.to_string())
    }

    /// The paths that a sheet's side file may have. If both exist, the first is used.
    pub(super) fn paths_beside(sheet: &Path) -> [PathBuf; 2] {
        [sheet.with_added_extension("toml"), sheet.with_extension("toml")]
    }

    fn path_beside(sheet: &Path) -> PathBuf {
        let [long, short] = Self::paths_beside(sheet);
        if !files::exists(&long) && files::exists(&short) && short != sheet { short } else { long }
    }

    fn parse(text: &str) -> Result<Self, LoadErrorKind> {
        let bad_side_file = |error: toml::de::Error| {
            let line = crate::file::line_at(text, error.span().map_or(0, |span| span.start));
            LoadErrorKind::BadSideFile { line, message: error.message().to_owned() }
        };
        let mut table = DeTable::parse(text).map_err(bad_side_file)?;
        // Letter case matters only in the list of characters.
        for (mut key, mut value) in std::mem::take(table.get_mut()) {
            key.get_mut().to_mut().make_ascii_lowercase();
            if let DeValue::String(word) = value.get_mut() {
                word.to_mut().make_ascii_lowercase();
            }
            table.get_mut().insert(key, value);
        }
        Self::deserialize(toml::de::Deserializer::from(table)).map_err(bad_side_file)
    }

    pub(super) fn padding(&self) -> Padding {
        Padding { gutter: self.gutter.unwrap_or(0), margin: self.margin.unwrap_or(0) }
    }

    /// The columns and rows of a character map that has several rows.
    pub(super) fn character_grid(&self) -> Option<Size> {
        let rows = self.characters.as_ref().filter(|rows| rows.len() > 1)?;
        let columns = rows.iter().map(|row| row.chars().count()).max().filter(|&most| most > 0)?;
        Some(Size::new(columns as u32, rows.len() as u32))
    }

    /// The character map as one list, for a grid of this many columns. A short row leaves its last
    /// tiles unused.
    pub(super) fn character_order(&self, columns: usize) -> Option<Vec<char>> {
        let mut order = Vec::new();
        for row in self.characters.as_ref()? {
            order.resize(order.len().next_multiple_of(columns), '\0');
            order.extend(row.chars());
            if order.len() > usize::from(u16::MAX) {
                break;
            }
        }
        Some(order)
    }
}

pub(super) fn parse_size(text: &str) -> Option<Size> {
    text.parse().ok().filter(|size: &Size| size.area() > 0)
}

mod size_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::grid::Size;

    pub fn serialize<S: Serializer>(size: &Option<Size>, to: S) -> Result<S::Ok, S::Error> {
        size.map(|size| size.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Size>, D::Error> {
        let size = String::deserialize(from).ok().and_then(|text| super::parse_size(&text));
        size.map(Some).ok_or(D::Error::custom("expected a size in quotes, such as \"8x16\""))
    }
}
