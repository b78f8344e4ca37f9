//! Code page 437, the order of the tiles in a Dwarf Fortress sheet.

use std::sync::LazyLock;

use super::Tile;

/// The table is written out here because ordinary codecs give control codes for 1 to 31 and 127,
/// where sheets have pictures.
static CP437: LazyLock<Vec<char>> = LazyLock::new(|| {
    let rows = [
        " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼",
        " !\"#$%&'()*+,-./0123456789:;<=>?",
        "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_",
        "`abcdefghijklmnopqrstuvwxyz{|}~⌂",
        "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ",
        "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐",
        "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
        "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}",
    ];
    rows.concat().chars().collect()
});

impl Tile {
    /// The character at this place in code page 437. Tile 0 reads as a space.
    ///
    /// ```
    /// assert_eq!(runegrid::Tile(127).to_cp437(), Some('⌂'));
    /// ```
    pub fn to_cp437(self) -> Option<char> {
        CP437.get(usize::from(self.0)).copied()
    }

    /// The place of a character in code page 437.
    pub fn from_cp437(character: char) -> Option<Self> {
        if matches!(character, ' '..='~') {
            return Some(Self(character as u16));
        }
        CP437.iter().rposition(|&known| known == character).map(|index| Self(index as u16))
    }
}
