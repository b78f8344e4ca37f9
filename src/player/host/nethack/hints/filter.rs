//! Replacing symbols in a program's output.

use std::collections::HashMap;

/// Maps a UTF-8 character, or a single byte that is invalid in UTF-8, to the text that replaces it.
pub type Replacements = HashMap<Vec<u8>, String>;

pub struct Filter {
    replacements: Replacements,
    /// The first bytes of a character that was split between two reads.
    unfinished: Vec<u8>,
}

impl Filter {
    pub fn new(replacements: Replacements) -> Self {
        Self { replacements, unfinished: Vec::new() }
    }

    pub fn apply(&mut self, output: &[u8]) -> Vec<u8> {
        let output = [&std::mem::take(&mut self.unfinished), output].concat();
        let (mut filtered, mut chunks) = (Vec::new(), output.utf8_chunks().peekable());
        while let Some(chunk) = chunks.next() {
            for character in chunk.valid().split_inclusive(|_| true) {
                filtered.extend(self.replaced(character.as_bytes()));
            }
            let is_cut = str::from_utf8(chunk.invalid()).is_err_and(|it| it.error_len().is_none());
            if is_cut && chunks.peek().is_none() {
                self.unfinished = chunk.invalid().to_vec();
            } else {
                filtered.extend(self.replaced(chunk.invalid()));
            }
        }
        filtered
    }

    fn replaced<'a>(&'a self, symbol: &'a [u8]) -> &'a [u8] {
        let replacement = (!symbol.is_ascii()).then(|| self.replacements.get(symbol)).flatten();
        replacement.map_or(symbol, String::as_bytes)
    }
}

#[test]
fn symbols_are_replaced_and_other_text_is_kept_wherever_a_read_ends() {
    // The second byte of Ä is the symbol 0x84.
    let output = [b"a\x84", "Ä\u{F0001}é".as_bytes(), b"\x84\xFA"].concat();
    for cut in 0..output.len() {
        let replacements = [(vec![0x84], "d".into()), ("\u{F0001}".into(), "h".into())];
        let mut filter = Filter::new(replacements.into());
        let filtered = [filter.apply(&output[..cut]), filter.apply(&output[cut..])].concat();
        assert_eq!(filtered, ["adÄhéd".as_bytes(), b"\xFA"].concat(), "{cut}");
    }
}
