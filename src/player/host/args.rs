//! The command line's options for a terminal, and for `run`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use runegrid::Size;
use runegrid::terminal::{Encoding, Terminal};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Options for a terminal")]
pub struct TerminalArgs {
    /// The terminal's size [default: the profile's, or 80x24]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    pub size: Option<Size>,

    /// nethack, nethack-numpad, nethack-phone, nethack-qwertz, angband, crawl, moria,
    /// moria-numpad, plain, or your own
    /// [default: by the command's name or the game's banner]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// How the program writes characters [default: the profile's, or utf-8]
    #[arg(long, ignore_case = true, value_parser = encodings())]
    pub encoding: Option<Encoding>,
}

#[derive(Args, Clone)]
pub struct RunArgs {
    /// The program and its arguments, such as: nethack
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    pub command: Vec<String>,

    #[command(flatten)]
    pub terminal: TerminalArgs,
}

fn encodings() -> impl TypedValueParser<Value = Encoding> {
    PossibleValuesParser::new(["utf-8", "cp437"]).map(|name| {
        if name.eq_ignore_ascii_case("cp437") { Encoding::Cp437 } else { Encoding::Utf8 }
    })
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let (least, most) = (Terminal::MIN_SIZE, Terminal::MAX_SIZE);
    let size = text.parse::<Size>().ok();
    size.filter(|&size| least.fits_in(size) && size.fits_in(most))
        .ok_or_else(|| format!("write COLSxROWS, from {least} to {most}"))
}
