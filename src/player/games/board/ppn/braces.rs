//! Brace expansion, as a shell does it.

use anyhow::{Result, ensure};

const MAX_WORDS: usize = 10_000;
const LONGEST_WORD: usize = 1000;
/// The limit on opening braces in a word. Each is tried as the start of a group in every expansion,
/// so the work grows quickly.
const MAX_BRACES: usize = 32;

pub fn expand(word: &str) -> Result<Vec<String>> {
    let braces = word.matches('{').count();
    ensure!(
        braces == 0 || word.len() <= LONGEST_WORD && braces <= MAX_BRACES,
        "a word with braces is past the limit of {LONGEST_WORD} bytes or {MAX_BRACES} groups"
    );
    let (mut done, mut waiting) = (Vec::new(), vec![word.to_owned()]);
    while let Some(word) = waiting.pop() {
        match word.match_indices('{').find_map(|(open, _)| Some((open, group(&word[open..])?))) {
            Some((open, (choices, length))) => {
                let (before, after) = (&word[..open], &word[open + length..]);
                waiting
                    .extend(choices.iter().rev().map(|choice| format!("{before}{choice}{after}")));
            }
            None => done.push(word.replace("\\,", ",")),
        }
        let count = done.len() + waiting.len();
        ensure!(count <= MAX_WORDS, "braces expand past the limit of {MAX_WORDS} words");
    }
    Ok(done)
}

/// The choices and the length of the group that `text` starts with, if it is one.
fn group(text: &str) -> Option<(Vec<String>, usize)> {
    let (mut depth, mut start, mut choices) = (0, 1, Vec::new());
    for (index, letter) in text.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' if depth > 1 => depth -= 1,
            ',' if depth == 1 && !text[..index].ends_with('\\') => {
                choices.push(text[start..index].to_owned());
                start = index + 1;
            }
            '}' if choices.is_empty() => return Some((range(&text[1..index])?, index + 1)),
            '}' => {
                choices.push(text[start..index].to_owned());
                return Some((choices, index + 1));
            }
            _ => {}
        }
    }
    None
}

/// Expands a range such as `1..5`. It stops just past the limit on words, so that the caller
/// reports the error.
fn range(text: &str) -> Option<Vec<String>> {
    let (first, last) = text.split_once("..")?;
    let (first, last): (i64, i64) = (first.parse().ok()?, last.parse().ok()?);
    let steps = 0..=first.abs_diff(last).min(MAX_WORDS as u64) as i64;
    Some(steps.map(|step| (first + if first < last { step } else { -step }).to_string()).collect())
}
