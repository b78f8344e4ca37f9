//! From movetext to moves: their names, their steps and their comments.

use anyhow::{Context, Result, bail, ensure};

use super::{braces, unsupported};

const MAX_BYTES: usize = 4 << 20;
const FIRST_UPRIGHT_DOMINO: u32 = 0x1F063;

#[derive(Clone, Debug, Default)]
pub struct Move {
    /// The move's number as written. A bare `.` continues the previous move's number.
    pub number: String,
    /// Its words, each with its line in the file.
    pub words: Vec<(usize, String)>,
    pub comments: Vec<String>,
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.number)?;
        self.words.iter().try_for_each(|(_, word)| write!(f, " {word}"))?;
        self.comments.iter().try_for_each(|comment| write!(f, " {comment}"))
    }
}

/// The moves in some numbered lines.
pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Move>> {
    let mut words = lines.flat_map(|(line, text)| text.split_whitespace().map(move |w| (line, w)));
    let (mut moves, mut bytes) = (Vec::new(), 0);
    while let Some((line, word)) = words.next() {
        let is_comment = word.starts_with('{') && word.ends_with('}');
        let expanded = if is_comment { Ok(vec![word.to_owned()]) } else { braces::expand(word) };
        for mut word in expanded.with_context(|| format!("line {line}"))? {
            bytes += word.len() + 1;
            ensure!(bytes <= MAX_BYTES, "line {line}: the moves expand past the limit of 4 MiB");
            if word.starts_with('{') {
                while !word.ends_with('}') {
                    let Some((_, more)) = words.next() else {
                        bail!("line {line}: a comment has no closing brace before a space")
                    };
                    word.extend([" ", more]);
                }
                current(&mut moves).comments.push(word);
                continue;
            }
            for word in word.replace(';', " . ").split_whitespace() {
                if is_move_number(word) {
                    moves.push(Move { number: word.to_owned(), ..Move::default() });
                } else {
                    current(&mut moves).words.push((line, word.to_owned()));
                }
            }
        }
    }
    Ok(moves)
}

/// The last move. Any text before the first move number starts a move of its own.
fn current(moves: &mut Vec<Move>) -> &mut Move {
    if moves.is_empty() {
        moves.push(Move { number: ".".into(), ..Move::default() });
    }
    let last = moves.len() - 1;
    &mut moves[last]
}

fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'))
}

/// The steps in one word, with its macros and short forms spelled out.
pub fn steps(word: &str) -> Result<Vec<String>> {
    let (mut spelled, mut letters) = (String::new(), word.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '`' => {
                let (name, rest) =
                    letters.as_str().split_once('\'').context("a macro has no end")?;
                spelled
                    .push(domino(name).ok_or_else(|| unsupported(&format!("the macro {name}")))?);
                letters = rest.chars();
            }
            '*' | '+' | '!' => spelled.extend([' ', letter]),
            '?' if spelled.ends_with(|c: char| c.is_ascii_digit()) => spelled += "&?",
            '\u{35C}' | '\u{203F}' => spelled.push('_'),
            _ => spelled.push(letter),
        }
    }
    Ok(spelled.split_whitespace().map(str::to_owned).collect())
}

fn domino(name: &str) -> Option<char> {
    let &[top @ b'0'..=b'6', b'-', bottom @ b'0'..=b'6'] = name.as_bytes() else { return None };
    char::from_u32(FIRST_UPRIGHT_DOMINO + u32::from(7 * (top - b'0') + (bottom - b'0')))
}

/// The pips at the top and the bottom of an upright domino character.
pub fn pips_of(domino: char) -> Option<(u8, u8)> {
    let index = u32::from(domino).checked_sub(FIRST_UPRIGHT_DOMINO).filter(|&index| index < 49)?;
    Some((index as u8 / 7, index as u8 % 7))
}
