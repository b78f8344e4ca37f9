//! Which keys the player's NetHack moves by. Their options are only ever read.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// In the home folder, in the order in which NetHack and Debian's wrapper look. The last is for Windows.
const FILES: [&str; 4] =
    [".nethackrc", ".nethackrc.console", ".nethackrc.tty", "NetHack/.nethackrc"];
const DEBIAN_DEFAULTS: &str = "/etc/nethack/nethackrc.console";

/// The name of the profile for their `number_pad` mode.
pub fn profile() -> &'static str {
    let variable = env::var("NETHACKOPTIONS").unwrap_or_default();
    let named = Path::new(variable.trim_start_matches('@')).to_owned();
    let own = FILES.into_iter().filter_map(|name| Some(env::home_dir()?.join(name)));
    let mut files = [named].into_iter().chain(own).chain([PathBuf::from(DEBIAN_DEFAULTS)]);
    let text = files.find(|path| path.is_file()).and_then(|path| fs::read(path).ok());
    let text = String::from_utf8_lossy(&text.unwrap_or_default()).into_owned();
    match setting(&format!("{text}\nOPTIONS={variable}")) {
        1 | 2 => "nethack-numpad",
        3 | 4 => "nethack-phone",
        -1 => "nethack-qwertz",
        _ => "nethack",
    }
}

/// What the last `number_pad` option in an rc file says.
fn setting(text: &str) -> i32 {
    let text = text.to_lowercase().replace("\\\n", "").replace([' ', '\t'], "");
    let lines = text.lines().filter(|line| line.starts_with("opti"));
    let lists = lines.filter_map(|line| Some(line.split_once(['=', ':'])?.1));
    let mut settings = lists.flat_map(|list| list.split(',')).filter_map(|option| {
        let (name, value) = option.split_once([':', '=']).unwrap_or((option, "1"));
        let plain = name.trim_start_matches('!').trim_start_matches("no");
        // NetHack takes the first four letters of a name for the whole.
        let is_it = plain.len() >= 4 && "number_pad".starts_with(plain);
        is_it.then(|| value.parse().ok().filter(|_| plain == name).unwrap_or(0))
    });
    settings.next_back().unwrap_or(0)
}

#[test]
fn the_last_option_decides() {
    for on in ["OPTIONS=color, number_pad", "OPTIONS=!number_pad\nOPTIONS=numb:2"] {
        assert!(setting(on) > 0, "{on}");
    }
    for off in
        ["", "#OPTIONS=number_pad:1", "OPTIONS=number_pad:1,number_pad:0", "OPTIONS=nonumber_pad"]
    {
        assert_eq!(setting(off), 0, "{off}");
    }
}
