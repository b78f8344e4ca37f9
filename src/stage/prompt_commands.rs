//! The prompt's commands: obeying them, and completing them.

use std::path::{Path, is_separator};

use super::settings::{Keep, expand_home, short_name};
use super::{Setting, Stage};

const OPEN: &str = "open";
const QUIT: &str = "quit";
const MAX_FILES: usize = 10_000;

/// The ways in which a line can go on.
#[derive(Default)]
pub(super) struct Completions {
    /// The part of the line that stays.
    start: String,
    pub prompt_commands: Vec<String>,
}

impl Completions {
    pub fn line(&self, index: usize) -> String {
        format!("{}{}", self.start, self.prompt_commands[index])
    }

    /// The line, as far as every word agrees.
    pub fn common_line(&self) -> String {
        let Some((first, others)) = self.prompt_commands.split_first() else {
            return self.start.clone();
        };
        let ends = first.char_indices().map(|(start, letter)| start + letter.len_utf8());
        let shared =
            ends.take_while(|&end| others.iter().all(|word| word.starts_with(&first[..end])));
        format!("{}{}", self.start, &first[..shared.last().unwrap_or(0)])
    }
}

impl Stage<'_> {
    pub(super) fn enter(&mut self, line: &str) {
        if line.is_empty() {
            return;
        }
        self.history.add(line);
        let (command, rest) = line.split_once([' ', '=']).unwrap_or((line, ""));
        let argument = rest.trim_start_matches([' ', '=']).trim_matches(['"', '\'']);
        let command = command.trim_start_matches('-').to_lowercase();
        match (Setting::named(&command), command.as_str()) {
            (Some(setting), _) if argument.is_empty() => {
                self.notice(format!("{setting}: {}", self.value(setting).display()));
            }
            (Some(setting), _) => {
                let mut known = self.values(setting).into_iter();
                let value = known.find(|value| short_name(value) == argument);
                self.choose(setting, value.unwrap_or_else(|| expand_home(argument)), Keep::ForGood);
            }
            (_, OPEN) => self.open(expand_home(argument)),
            (_, QUIT) => self.context.has_quit = self.may_close(),
            _ if self.scene_commands().contains(&command.as_str()) => self.launch(&command, rest),
            _ if expand_home(line).exists() => self.open(expand_home(line)),
            _ => self.report_error(format!("There is no command {command:?}. Tab lists them.")),
        }
    }

    fn scene_commands(&self) -> &'static [&'static str] {
        self.defaults.launcher.map_or(&[], |launcher| launcher.commands)
    }

    /// The words are split as a shell would, but no shell ever sees them.
    pub(super) fn launch(&mut self, command: &str, rest: &str) {
        let Some(launcher) = self.defaults.launcher else { return };
        // A completed path may have spaces and backslashes in it.
        let is_path = expand_home(rest.trim()).exists();
        // Where backslashes separate folders, they escape nothing.
        let escaped = if is_separator('\\') { &rest.replace('\\', r"\\") } else { rest };
        let prompt_commands =
            if is_path { Ok(vec![rest.trim().to_owned()]) } else { shell_words::split(escaped) };
        let launched = prompt_commands.map_err(Into::into).and_then(|prompt_commands| {
            let prompt_commands =
                prompt_commands.iter().map(|word| expand_home(word).display().to_string());
            (launcher.launch)(
                &[command.to_owned()].into_iter().chain(prompt_commands).collect::<Vec<_>>(),
                &self.context.view,
            )
        });
        match launched {
            Ok(scene) => self.open_scene(scene),
            Err(error) => self.report_error(error.to_string()),
        }
    }

    pub(super) fn complete(&self, line: &str) -> Completions {
        let (typed, mut prompt_commands): (&str, Vec<String>) = match line.split_once(' ') {
            None => {
                let scenes = self.scene_commands().iter().copied();
                let commands =
                    Setting::all().map(Setting::name).chain([OPEN]).chain(scenes).chain([QUIT]);
                (line, commands.map(|command| format!("{command} ")).collect())
            }
            Some((command, argument)) => match Setting::named(command) {
                Some(setting) if !argument.contains(is_separator) => {
                    let mut prompt_commands: Vec<_> =
                        self.values(setting).iter().map(|value| short_name(value)).collect();
                    if setting.names_a_file() && !argument.is_empty() {
                        prompt_commands.extend(
                            files_in(Path::new("."))
                                .into_iter()
                                .filter(|file| !prompt_commands.contains(file))
                                .collect::<Vec<_>>(),
                        );
                    }
                    (argument, prompt_commands)
                }
                _ => {
                    let (folder, name) =
                        argument.split_at(argument.rfind(is_separator).map_or(0, |end| end + 1));
                    let launcher = self.defaults.launcher.filter(|_| folder.is_empty());
                    let mut prompt_commands =
                        launcher.map(|launcher| (launcher.arguments)(command)).unwrap_or_default();
                    prompt_commands.extend(files_in(&Path::new(".").join(expand_home(folder))));
                    (name, prompt_commands)
                }
            },
        };
        let lower = typed.to_lowercase();
        prompt_commands.retain(|word| {
            word.to_lowercase().starts_with(&lower) && !(word.starts_with('.') && typed.is_empty())
        });
        Completions { start: line[..line.len() - typed.len()].to_owned(), prompt_commands }
    }
}

/// The names in a folder, those of folders with a slash.
fn files_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::fs::DirEntry| {
        format!("{}{}", entry.file_name().display(), if entry.path().is_dir() { "/" } else { "" })
    };
    let mut names: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().take(MAX_FILES).map(name).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}
