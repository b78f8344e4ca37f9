//! Converts ANSI art to REXPaint, and prints it in as many colours as the terminal has.
//!
//! `cargo run --example art_files -- piece.ans piece.xp`

use std::error::Error;
use std::fs::{self, File};

use runegrid::{AnsiArt, ColorDepth, Palette, RexPaint};

fn main() -> Result<(), Box<dyn Error>> {
    let [from, to] =
        [1, 2].map(|index| std::env::args_os().nth(index).ok_or("name an .ans and an .xp file"));
    let palette = Palette::default();
    let AnsiArt { grid, sauce } = AnsiArt::read(&fs::read(from?)?, &palette)?;

    match ColorDepth::of_terminal() {
        Some(depth) => print!("{}", grid.to_ansi(depth, &palette)),
        None => print!("{}", grid.to_text()),
    }
    if let Some(sauce) = sauce {
        println!("{} by {}", sauce.title, sauce.author);
    }
    Ok(RexPaint { layers: vec![grid] }.write(File::create_new(to?)?)?)
}
