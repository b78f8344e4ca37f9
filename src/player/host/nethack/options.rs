//! The options of the player's own NetHack. They are only read.

use std::path::{Path, PathBuf};
use std::{env, fs};

use runegrid::read_file;

use super::evidence::KnownOptions;
use super::features::SymbolSet;

/// In the home folder. The second is for Windows.
const FILES: [&str; 2] = [".nethackrc", "NetHack/.nethackrc"];
/// Debian's script that starts the game names this file, and looks for others first.
const DEBIAN_DEFAULTS: &str = "/etc/nethack/nethackrc.";
const MAX_SCRIPT_MIB: u64 = 1;

/// The rc file, followed by what `NETHACKOPTIONS` says. It need not be UTF-8.
pub struct NetHackOptions(pub Vec<u8>);

impl NetHackOptions {
    /// The options that this program would read.
    pub fn read(program: &Path) -> Self {
        let variable = env::var("NETHACKOPTIONS").or(env::var("HACKOPTIONS")).unwrap_or_default();
        if variable.starts_with(['/', '\\', '@']) {
            return Self(fs::read(variable.trim_start_matches('@')).unwrap_or_default());
        }
        let home = env::home_dir().unwrap_or_default();
        let own = FILES.map(|name| home.join(name));
        let debian = debian_files(program, &home).filter(|_| variable.is_empty());
        let mut files = own.into_iter().chain(debian.into_iter().flatten());
        let mut text = files.find_map(|path| fs::read(path).ok()).unwrap_or_default();
        if !variable.is_empty() {
            text.extend(format!("\nOPTIONS={variable}").bytes());
        }
        Self(text)
    }

    /// The name of the profile for the `number_pad` mode.
    pub fn profile(&self) -> &'static str {
        match self.number("number_pad").unwrap_or(0) {
            1 | 2 => "nethack-numpad",
            3 | 4 => "nethack-phone",
            -1 => "nethack-qwertz",
            _ => "nethack",
        }
    }

    pub fn known(&self) -> KnownOptions {
        KnownOptions {
            has_dark_gray: self.number("use_darkgray") != Some(0),
            has_plain_piles: self.number("hilite_pile").unwrap_or(0) == 0,
        }
    }

    /// The name of the interface, in small letters, if the options choose one.
    pub fn interface(&self) -> Option<String> {
        self.value("windowtype")
    }

    /// The name of the symbol set, in small letters, if the options choose one.
    pub fn symbol_set_name(&self) -> Option<String> {
        let switches = ["decgraphics", "ibmgraphics"].into_iter();
        let mut older = switches.filter(|name| self.number(name).is_some_and(|it| it != 0));
        self.value("symset").or(older.next().map(String::from))
    }

    /// The symbol set and the boulder's symbol, if the options change no other symbols and have no
    /// sections, which the game chooses among.
    pub fn symbols(&self) -> Option<(SymbolSet, Option<char>)> {
        let mut boulder = self.value("boulder");
        for (keyword, rest) in self.lines() {
            match rest.strip_prefix("s_boulder:").filter(|_| keyword.starts_with("symb")) {
                Some(symbol) => boulder = Some(symbol.to_owned()),
                None if keyword.starts_with("boul") => boulder = Some(rest),
                None if ["symb", "choose", "warn"].iter().any(|it| keyword.starts_with(it)) => {
                    return None;
                }
                None => {}
            }
        }
        let is_symbol =
            |name: &str| name.starts_with("s_") || ["glyph", "warnings"].contains(&name);
        if self.options().iter().any(|(name, _)| is_symbol(name)) {
            return None;
        }
        let set = match self.symbol_set_name().as_deref() {
            None | Some("default") => SymbolSet::Default,
            Some("decgraphics") => SymbolSet::Dec,
            Some("ibmgraphics") => SymbolSet::Ibm,
            Some("enhanced1") => SymbolSet::Enhanced,
            Some(_) => return None,
        };
        let Some(boulder) = boulder else { return Some((set, None)) };
        let symbol = boulder.parse::<char>().ok().filter(|it| !it.is_alphabetic())?;
        Some((set, Some(symbol)))
    }

    /// A switch is 1 or 0.
    fn number(&self, wanted: &str) -> Option<i32> {
        self.value(wanted).map(|value| value.parse().unwrap_or(0))
    }

    /// The last value of an option. NetHack takes the first four letters of a name for the whole.
    fn value(&self, wanted: &str) -> Option<String> {
        let mut options = self.options().into_iter();
        Some(options.rfind(|(name, _)| name.len() >= 4 && wanted.starts_with(name.as_str()))?.1)
    }

    fn options(&self) -> Vec<(String, String)> {
        let option = |option: &str| {
            let (name, value) = option.split_once([':', '=']).unwrap_or((option, "1"));
            let plain = name.trim_start_matches('!').trim_start_matches("no");
            (plain.to_owned(), if plain == name { value } else { "0" }.to_owned())
        };
        let lists = self.lines().into_iter().filter(|(keyword, _)| keyword.starts_with("opti"));
        lists.flat_map(|(_, list)| list.split(',').map(option).collect::<Vec<_>>()).collect()
    }

    /// The keyword and the rest of each line, in small letters and without spaces.
    fn lines(&self) -> Vec<(String, String)> {
        let text = String::from_utf8_lossy(&self.0).to_lowercase().replace([' ', '\t', '\r'], "");
        let text = text.replace("\\\n", "");
        let lines = text.lines().filter_map(|line| line.split_once(['=', ':']));
        lines.map(|(keyword, rest)| (keyword.to_owned(), rest.to_owned())).collect()
    }
}

/// The further files that a program looks for, if it is Debian's script.
fn debian_files(program: &Path, home: &Path) -> Option<[PathBuf; 3]> {
    let script = String::from_utf8(read_file(program, MAX_SCRIPT_MIB).ok()?).ok()?;
    let style = script.lines().find_map(|line| line.strip_prefix("HACKSTYLE="))?;
    script.contains(DEBIAN_DEFAULTS).then(|| {
        let defaults = format!("{DEBIAN_DEFAULTS}{style}").into();
        [home.join(format!(".nethackrc.{style}")), home.join(".nethackrc.tty"), defaults]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(text: &str) -> NetHackOptions {
        NetHackOptions(text.into())
    }

    #[test]
    fn the_last_option_decides() {
        for on in ["OPTIONS=color, number_pad", "OPTIONS=!number_pad\r\nOPTIONS=numb:2\r\n"] {
            assert_eq!(options(on).profile(), "nethack-numpad", "{on}");
        }
        for off in [
            "",
            "#OPTIONS=number_pad:1",
            "OPTIONS=number_pad:1,number_pad:0",
            "OPTIONS=nonumber_pad",
        ] {
            assert_eq!(options(off).profile(), "nethack", "{off}");
        }
        let has_dark_gray = |text| options(text).known().has_dark_gray;
        assert!(has_dark_gray("") && !has_dark_gray("OPTIONS=!use_darkgray"));
    }

    #[test]
    fn symbols_are_known_unless_the_player_has_changed_more_than_the_boulder() {
        let symbols = |text| options(text).symbols();
        assert_eq!(symbols("OPTIONS=DECgraphics,boulder:0"), Some((SymbolSet::Dec, Some('0'))));
        assert_eq!(symbols("SYMBOLS=S_boulder:0"), Some((SymbolSet::Default, Some('0'))));
        for own in [
            "SYMBOLS=S_boulder:0,S_ghost:X",
            "OPTIONS=S_golem:7",
            "OPTIONS=symset:NHAccess",
            "OPTIONS=boulder:O",
            "CHOOSE=a,b",
        ] {
            assert_eq!(symbols(own), None, "{own}");
        }
    }
}
