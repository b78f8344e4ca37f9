//! How a program writes characters as bytes.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::grid::Tile;

/// How a program writes characters as bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    /// UTF-8.
    #[default]
    #[serde(rename = "utf-8")]
    Utf8,
    /// A byte each, in code page 437. Those below 128 keep their meaning in ASCII.
    #[serde(rename = "cp437")]
    Cp437,
}

impl Encoding {
    /// Appends a character, unless the encoding lacks it.
    pub(super) fn encode(self, character: char, bytes: &mut Vec<u8>) {
        if self == Self::Utf8 || character.is_ascii() {
            bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
        } else if let Some(Tile(code @ 128..)) = Tile::from_cp437(character) {
            bytes.push(code as u8);
        }
    }

    pub(super) fn to_utf8(self, bytes: &[u8]) -> Cow<'_, [u8]> {
        let decode = |&byte: &u8| match byte {
            ..128 => Some(char::from(byte)),
            _ => Tile(byte.into()).to_cp437(),
        };
        match self {
            Self::Utf8 => bytes.into(),
            Self::Cp437 => bytes.iter().filter_map(decode).collect::<String>().into_bytes().into(),
        }
    }
}
