//! How fast output is taken in, beside alacritty_terminal alone: `cargo bench --bench terminal`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term};
use alacritty_terminal::vte::ansi::Processor;
use runegrid::Size;
use runegrid::terminal::{Encoding, Terminal};

const FLOOD: usize = 100_000_000;
/// What one read of a pseudo-terminal gives.
const READ: usize = 4096;
/// What the bundled profiles have a terminal watch for.
const BANNERS: [&str; 11] = [
    "NetHack, Copyright",
    "\x1b[1;1z",
    "\x1b[1z",
    "Version 3.4.",
    "Version 3.6.",
    "Version 3.7.",
    "Version 5.",
    "rephial.org",
    "welcome to Dungeon Crawl",
    "Koeneke's classic roguelike",
    "\x1b[?1049l",
];

fn main() {
    println!("| Output | alacritty_terminal | runegrid | Ratio |\n|---|---|---|---|");
    compare("Lines of text", |n| format!("{n}: The kobold hits you. You hit the kobold.\r\n"));
    compare("Coloured words", |n| format!("\x1b[38;5;{}mkobold\x1b[0m ·· ", n % 256));
    compare("A map, cell by cell", |n| {
        format!("\x1b[{};{}H\x1b[1;3{}m@\x1b[0m", n % 23 + 1, n % 79 + 1, n % 8)
    });
    compare("A map with tile escapes", |n| format!("\x1b[1;0;{};0z\x1b[33md\x1b[1;1z", n % 400));
}

/// The two take turns, a megabyte at a time, so that a busy machine slows both alike.
fn compare(name: &str, piece: impl Fn(usize) -> String) {
    let output: Vec<u8> = (0..).flat_map(|n| piece(n).into_bytes()).take(FLOOD).collect();
    let config = Config { scrolling_history: 0, ..Config::default() };
    let mut bare = Term::new(config, &TermSize::new(80, 24), VoidListener);
    let mut parser = <Processor>::new();
    let mut ours = Terminal::new(Size::new(80, 24), Encoding::Utf8);
    BANNERS.iter().for_each(|banner| ours.watch(banner));

    let mut times = [Vec::new(), Vec::new()];
    for turn in output.chunks(1_000_000) {
        times[0].push(time(|| turn.chunks(READ).for_each(|read| parser.advance(&mut bare, read))));
        times[1].push(time(|| {
            turn.chunks(READ).for_each(|read| drop(ours.feed(read)));
            black_box(ours.snapshot());
        }));
    }
    black_box(bare.grid());
    let [bare, ours] = times.map(|mut times| {
        times.sort();
        1.0 / times[times.len() / 2].as_secs_f64()
    });
    println!("| {name} | {bare:.0} MB/s | {ours:.0} MB/s | {:.2} |", ours / bare);
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
