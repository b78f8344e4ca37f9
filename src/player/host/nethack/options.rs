//! The options of the player's own NetHack that change its keys and colours. They are only read.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// In the home folder, in the order in which NetHack and Debian's wrapper look. The last is for Windows.
const FILES: [&str; 4] =
    [".nethackrc", ".nethackrc.console", ".nethackrc.tty", "NetHack/.nethackrc"];
const DEBIAN_DEFAULTS: &str = "/etc/nethack/nethackrc.console";

/// The text of the rc file, followed by what `NETHACKOPTIONS` says.
pub struct NetHackOptions(String);

impl NetHackOptions {
    pub fn read() -> Self {
        let variable = env::var("NETHACKOPTIONS").unwrap_or_default();
        let named = Path::new(variable.trim_start_matches('@')).to_owned();
        let own = FILES.into_iter().filter_map(|name| Some(env::home_dir()?.join(name)));
        let mut files = [named].into_iter().chain(own).chain([PathBuf::from(DEBIAN_DEFAULTS)]);
        let bytes = files.find(|path| path.is_file()).and_then(|path| fs::read(path).ok());
        Self(format!("{}\nOPTIONS={variable}", String::from_utf8_lossy(&bytes.unwrap_or_default())))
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

    /// Whether black monsters are drawn in dark grey. If not, they are blue.
    pub fn uses_dark_gray(&self) -> bool {
        self.number("use_darkgray") != Some(0)
    }

    /// The last value of an option. A switch is 1 or 0.
    fn number(&self, wanted: &str) -> Option<i32> {
        let text = self.0.to_lowercase().replace("\\\n", "").replace([' ', '\t'], "");
        let lines = text.lines().filter(|line| line.starts_with("opti"));
        let lists = lines.filter_map(|line| Some(line.split_once(['=', ':'])?.1));
        let mut values = lists.flat_map(|list| list.split(',')).filter_map(|option| {
            let (name, value) = option.split_once([':', '=']).unwrap_or((option, "1"));
            let plain = name.trim_start_matches('!').trim_start_matches("no");
            // NetHack takes the first four letters of a name for the whole.
            let is_wanted = plain.len() >= 4 && wanted.starts_with(plain);
            is_wanted.then(|| value.parse().ok().filter(|_| plain == name).unwrap_or(0))
        });
        values.next_back()
    }
}

#[test]
fn the_last_option_decides() {
    let options = |text: &str| NetHackOptions(text.to_owned());
    for on in ["OPTIONS=color, number_pad", "OPTIONS=!number_pad\nOPTIONS=numb:2"] {
        assert_eq!(options(on).profile(), "nethack-numpad", "{on}");
    }
    for off in
        ["", "#OPTIONS=number_pad:1", "OPTIONS=number_pad:1,number_pad:0", "OPTIONS=nonumber_pad"]
    {
        assert_eq!(options(off).profile(), "nethack", "{off}");
    }
    assert!(options("").uses_dark_gray() && !options("OPTIONS=!use_darkgray").uses_dark_gray());
}
