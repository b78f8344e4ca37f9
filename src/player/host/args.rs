//! The command line's options for a terminal, and for `run`.

use clap::Args;
use runegrid::Size;
use runegrid::terminal::Terminal;

use crate::files::TextEncoding;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Options for a terminal")]
pub struct TerminalArgs {
    /// The terminal's size [default: what the window, the profile or the recording calls for]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    pub size: Option<Size>,

    /// nethack, nethack-numpad, nethack-phone, nethack-qwertz, angband, crawl, moria,
    /// moria-numpad, plain, or your own
    /// [default: by the command's name or the game's banner]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// How the program or the file writes characters, such as utf-8, cp437, latin1 or koi8-r
    /// [default: utf-8, or cp437 if the bytes are clearly that]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<TextEncoding>,
}

#[derive(Args, Clone)]
pub struct RunArgs {
    /// The program and its arguments, such as: nethack
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    pub command: Vec<String>,

    #[command(flatten)]
    pub terminal: TerminalArgs,
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let (least, most) = (Terminal::MIN_SIZE, Terminal::MAX_SIZE);
    let size = text.parse::<Size>().ok();
    size.filter(|&size| least.fits_in(size) && size.fits_in(most))
        .ok_or_else(|| format!("write COLSxROWS, from {least} to {most}"))
}
