//! `runegrid completions`: shell completion scripts, with the likely values of each argument.

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::Shell;
use runegrid::{AccentLevel, Bundled, Palette};

use super::Cli;
use crate::games::board;
use crate::games::maze;
use crate::host;

/// The script for a shell to read.
pub fn script(shell: Shell) -> String {
    let hint = |argument| hinted(argument, shell);
    let mut command = Cli::command().mut_args(hint).mut_subcommands(|it| it.mut_args(hint));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "runegrid", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn hinted(argument: Arg, shell: Shell) -> Arg {
    let form = argument.get_value_names().and_then(<[_]>::first).map_or("", |form| form);
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let values: Vec<String> = match argument.get_id().as_str() {
        "mode" | "scaling" | "scrolling" | "motion" | "layout" | "background" => {
            form.split('|').map(Into::into).collect()
        }
        "accents" => (0..).map_while(AccentLevel::new).map(|level| level.to_string()).collect(),
        "zoom" => owned(&["0.5", "1", "2", "3"]),
        "profile" => host::bundled_profiles().map(Into::into).collect(),
        // These also accept a file, and only bash falls back to file names when no listed name
        // matches.
        "tileset" | "text-sheet" if shell == Shell::Bash => owned(&Bundled::ALL.map(Bundled::name)),
        "palette" if shell == Shell::Bash => owned(&Palette::NAMES),
        "name" if shell == Shell::Bash => maze::names(&[]),
        "source" if shell == Shell::Bash => board::names(),
        "command" => return argument.value_hint(ValueHint::CommandWithArguments),
        _ => Vec::new(),
    };
    match argument.get_value_hint() {
        _ if !values.is_empty() => argument.value_parser(PossibleValuesParser::new(values)),
        // Names with spaces are quoted only if they are completed as file paths.
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    }
}
