//! A flag for each setting. Their values go to the library as written, like those of the settings file.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches, value_parser};
use runegrid::Setting;

/// The settings that flags give for this run, as [`runegrid::Options::overrides`] takes them.
pub struct Settings(pub Vec<(Setting, PathBuf)>);

impl Settings {
    pub fn get(&self, wanted: Setting) -> Option<String> {
        let (_, value) = self.0.iter().find(|(setting, _)| *setting == wanted)?;
        Some(value.display().to_string())
    }
}

impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::ALL.iter().map(|setting| {
            let flag = Arg::new(setting.name()).long(setting.name()).global(true);
            flag.value_name(setting.form())
                .help(setting.description())
                .value_parser(value_parser!(PathBuf))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |setting: Setting| Some((setting, matches.get_one(setting.name()).cloned()?));
        Ok(Self(Setting::ALL.iter().copied().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|settings| *self = settings)
    }
}
