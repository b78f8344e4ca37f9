//! Completing a line at the prompt.

use std::path::{Path, PathBuf, is_separator};

use super::options::PromptCommands;
use super::settings::{Setting, short_name};

pub(super) const OPEN: &str = "open";
pub(super) const QUIT: &str = "quit";
const MAX_FILES: usize = 10_000;

/// The possible completions of a line.
#[derive(Default)]
pub(super) struct Completions {
    /// The part of the line that stays.
    start: String,
    pub words: Vec<String>,
}

impl Completions {
    pub fn line(&self, index: usize) -> String {
        format!("{}{}", self.start, self.words[index])
    }

    /// The line, completed with the longest prefix that all the words share.
    pub fn common_line(&self) -> String {
        let Some((first, others)) = self.words.split_first() else {
            return self.start.clone();
        };
        let ends = first.char_indices().map(|(start, letter)| start + letter.len_utf8());
        let shared =
            ends.take_while(|&end| others.iter().all(|word| word.starts_with(&first[..end])));
        format!("{}{}", self.start, &first[..shared.last().unwrap_or(0)])
    }
}

/// The settings, values and commands that the prompt accepts.
pub(super) struct Vocabulary<'a> {
    pub settings: &'a [Setting],
    pub values: &'a dyn Fn(Setting) -> Vec<PathBuf>,
    pub commands: Option<PromptCommands>,
}

impl Vocabulary<'_> {
    pub fn complete(&self, line: &str) -> Completions {
        let (typed, mut words) = match line.split_once(' ') {
            None => (line, self.command_names()),
            Some((command, argument)) => match Setting::named(command) {
                Some(setting) if !argument.contains(is_separator) => {
                    (argument, self.values_of(setting, argument))
                }
                _ => {
                    let (folder, name) =
                        argument.split_at(argument.rfind(is_separator).map_or(0, |end| end + 1));
                    let commands = self.commands.filter(|_| folder.is_empty());
                    let mut words = commands.map(|it| (it.arguments)(command)).unwrap_or_default();
                    words.extend(files_in(&Path::new(".").join(expand_home(folder))));
                    (name, words)
                }
            },
        };
        let lower = typed.to_lowercase();
        words.retain(|word| {
            word.to_lowercase().starts_with(&lower) && !(word.starts_with('.') && typed.is_empty())
        });
        Completions { start: line[..line.len() - typed.len()].to_owned(), words }
    }

    fn command_names(&self) -> Vec<String> {
        let own = self.commands.map_or(&[][..], |commands| commands.names).iter().copied();
        let names = self.settings.iter().map(|it| it.name()).chain([OPEN]).chain(own).chain([QUIT]);
        names.map(|name| format!("{name} ")).collect()
    }

    fn values_of(&self, setting: Setting, typed: &str) -> Vec<String> {
        let mut words: Vec<_> =
            (self.values)(setting).iter().map(|value| short_name(value)).collect();
        if setting.names_a_file() && !typed.is_empty() {
            let mut files = files_in(Path::new("."));
            files.retain(|file| !words.contains(file));
            words.append(&mut files);
        }
        words
    }
}

/// Expands a leading `~` to the home folder, for a path that has not been through a command shell.
pub fn expand_home(value: &str) -> PathBuf {
    match (Path::new(value).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => value.into(),
    }
}

/// The sorted names of a folder's entries. Those of subfolders end with a slash.
fn files_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::fs::DirEntry| {
        format!("{}{}", entry.file_name().display(), if entry.path().is_dir() { "/" } else { "" })
    };
    let mut names: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().take(MAX_FILES).map(name).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}
