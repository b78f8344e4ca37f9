//! The options of the player's own NetHack. They are only read.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::features::SymbolSet;

/// The rc files, relative to the home folder. The second is for Windows.
const FILES: [&str; 2] = [".nethackrc", "NetHack/.nethackrc"];
/// The prefix of the default rc file that Debian's launcher script uses if the player has none.
const DEBIAN_DEFAULTS: &str = "/etc/nethack/nethackrc.";

pub struct NetHackOptions {
    /// The text of the rc file. Its encoding is unknown, so each byte is kept as one character.
    file: String,
    /// The options in `NETHACKOPTIONS`, in the same form, if that does not name the file.
    variable: String,
}

impl NetHackOptions {
    /// Reads the options that the game would use. `script` is the text of its launcher script, if
    /// it has one.
    pub fn read(script: Option<&str>) -> Self {
        let variable = env::var("NETHACKOPTIONS").or(env::var("HACKOPTIONS")).unwrap_or_default();
        if variable.starts_with(['/', '\\', '@']) {
            return Self::new(&fs::read(variable.trim_start_matches('@')).unwrap_or_default(), "");
        }
        let home = env::home_dir().unwrap_or_default();
        let own = FILES.map(|name| home.join(name));
        let debian = script.filter(|_| variable.is_empty()).and_then(|it| debian_files(it, &home));
        let mut files = own.into_iter().chain(debian.into_iter().flatten());
        Self::new(&files.find_map(|path| fs::read(path).ok()).unwrap_or_default(), &variable)
    }

    pub fn new(file: &[u8], variable: &str) -> Self {
        let text = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
        let file = text(file).replace("\r\n", "\n").replace("\\\n", " ");
        Self { file, variable: text(variable.as_bytes()) }
    }

    /// All the options as one rc file, without those in `unwanted`. Returns `None` if the
    /// environment variable repeats an option, because NetHack refuses a file that gives one twice.
    pub fn as_file_without(&self, unwanted: &[&str]) -> Option<Vec<u8>> {
        let all = self.options();
        let is_repeated = |name: &str| {
            all.iter().filter(|(it, _)| abbreviates(it, name) || abbreviates(name, it)).count() > 1
        };
        if self.variable.split(',').any(|it| is_repeated(&parse_option(it).0)) {
            return None;
        }
        let is_wanted = |option: &&str| {
            let name = parse_option(option).0;
            !name.is_empty() && !unwanted.iter().any(|it| abbreviates(&name, it))
        };
        let line = |line: &str| match line.split_once(['=', ':']) {
            Some((keyword, list)) if normalised(keyword).starts_with("opti") => {
                let kept: Vec<_> = list.split(',').filter(is_wanted).collect();
                if kept.is_empty() {
                    "\n".into()
                } else {
                    format!("{keyword}={}\n", kept.join(","))
                }
            }
            _ => format!("{line}\n"),
        };
        Some(self.text().lines().map(line).collect::<String>().chars().map(|it| it as u8).collect())
    }

    /// The name of the profile for the `number_pad` mode.
    pub fn profile(&self) -> &'static str {
        match self.value("number_pad").as_deref() {
            Some("1" | "2") => "nethack-numpad",
            Some("3" | "4") => "nethack-phone",
            Some("-1") => "nethack-qwertz",
            _ => "nethack",
        }
    }

    /// Whether an option is on, if it is given.
    pub fn switch(&self, name: &str) -> Option<bool> {
        self.value(name).map(|value| ["1", "true", "on", "yes"].contains(&&*value))
    }

    /// The name of the interface, in small letters, if the options choose one.
    pub fn interface(&self) -> Option<String> {
        self.value("windowtype")
    }

    /// The name of the symbol set, in small letters, if the options choose one.
    pub fn symbol_set_name(&self) -> Option<String> {
        let switches = ["decgraphics", "ibmgraphics"].into_iter();
        let mut older = switches.filter(|name| self.switch(name) == Some(true));
        self.value("symset").or(older.next().map(String::from))
    }

    /// The symbol set and the boulder's symbol. Returns `None` if the options change any other
    /// symbol, or use `CHOOSE` to pick among sections.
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

    /// The last value of an option.
    fn value(&self, wanted: &str) -> Option<String> {
        Some(self.options().into_iter().rfind(|(name, _)| abbreviates(name, wanted))?.1)
    }

    fn options(&self) -> Vec<(String, String)> {
        let lists = self.lines().into_iter().filter(|(keyword, _)| keyword.starts_with("opti"));
        lists.flat_map(|(_, list)| list.split(',').map(parse_option).collect::<Vec<_>>()).collect()
    }

    /// The keyword and the rest of each line.
    fn lines(&self) -> Vec<(String, String)> {
        let text = self.text();
        let lines = text.lines().filter_map(|line| line.split_once(['=', ':']));
        lines.map(|(keyword, rest)| (normalised(keyword), normalised(rest))).collect()
    }

    fn text(&self) -> String {
        format!("{}\nOPTIONS={}", self.file, self.variable)
    }
}

/// In small letters, and without spaces.
fn normalised(text: &str) -> String {
    text.to_ascii_lowercase().replace([' ', '\t'], "")
}

/// The name and the value. A switch is 1 or 0.
fn parse_option(option: &str) -> (String, String) {
    let option = normalised(option);
    let (name, value) = option.split_once([':', '=']).unwrap_or((&option, "1"));
    let plain = name.trim_start_matches('!').trim_start_matches("no");
    (plain.to_owned(), if plain == name { value } else { "0" }.to_owned())
}

/// Whether `name` is an abbreviation that NetHack accepts for `whole`: a prefix of at least four
/// letters.
fn abbreviates(name: &str, whole: &str) -> bool {
    name.len() >= 4 && whole.starts_with(name)
}

/// The further files that a script looks for, if it is Debian's.
fn debian_files(script: &str, home: &Path) -> Option<[PathBuf; 3]> {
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
        NetHackOptions::new(text.as_bytes(), "")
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
        assert_eq!(options("OPTIONS=!use_darkgray").switch("use_darkgray"), Some(false));
    }

    #[test]
    fn a_copy_keeps_every_byte_but_those_of_the_unwanted_options() {
        let file =
            b"# caf\xE9\r\nOPTIONS=fruit:cr\xC3\xA8me,\\\n Symset:DECgraphics\nOPTIONS=symset:x\n";
        let copy = |variable| NetHackOptions::new(file, variable).as_file_without(&["symset"]);
        let expected = b"# caf\xE9\nOPTIONS=fruit:cr\xC3\xA8me\n\n\nOPTIONS=time\n";
        assert_eq!(copy("time").unwrap(), expected);
        assert_eq!(copy("time,fruit:pear"), None);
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
