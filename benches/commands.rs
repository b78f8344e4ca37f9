//! Whole commands, each on an input and on one ten times as large: `cargo bench --bench commands`.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use runegrid::image::{self, RgbImage, imageops};
use runegrid::{Bundled, Cell, Color, Grid, RexPaint, Size, Tile};

const RUNS: usize = 3;

/// Writes its input, of this many times the small size, and returns the command's words.
type Case = fn(usize) -> Result<Vec<String>>;

const CASES: [(&str, Case); 16] = [
    ("`check` a PNG sheet of 1296 / 4096 pixels a side", |times| sheet(times, "sheet.png")),
    ("The same as a BMP", |times| sheet(times, "sheet.bmp")),
    ("`check` a pack of 200 / 2,000 pages", pack),
    ("`run`: a flood of 10 / 100 MB, in colour", |times| flood(times, colored_line)),
    ("The same, with stacked accents", |times| flood(times, accented_line)),
    ("`view` 1 / 10 MB of coloured text", |times| text(times, "--text")),
    ("The same, to a PNG at zoom 0.25", |times| text(times, "--png=out.png --zoom=0.25")),
    ("`view` an `.xp` of 1 / 10 million cells", art),
    ("`view` the end of a ttyrec of 10 / 100 MB", |times| ttyrec(times, 0)),
    ("The same, and then 100 seeks back", |times| ttyrec(times, 100)),
    ("`dungeon`: 1,000 / 10,000 keys, recorded", dungeon),
    ("Open its replay", |_| Ok(words("replay game.replay --text"))),
    ("Verify it", |_| Ok(words("replay game.replay --verify"))),
    ("`maze`: 2 / 20 minutes, recorded", maze),
    ("Verify it", |_| Ok(words("replay game.replay --verify"))),
    ("`board`: chess of 10,000 / 100,000 turns, and 1,000 steps back", chess),
];

fn main() -> Result<()> {
    let folders = [(1, tempfile::tempdir()?), (10, tempfile::tempdir()?)];
    println!("| Command | Small, ms | Large, ms | Ratio |\n|---|---|---|---|");
    for (name, case) in CASES {
        let mut medians = Vec::new();
        for (times, folder) in &folders {
            std::env::set_current_dir(folder)?;
            medians.push(median_ms(&case(*times)?)?);
        }
        let (small, large) = (medians[0], medians[1]);
        println!("| {name} | {small:.0} | {large:.0} | {:.1} |", large / small);
    }
    Ok(())
}

fn median_ms(arguments: &[String]) -> Result<f64> {
    let (mut command, here) =
        (Command::new(env!("CARGO_BIN_EXE_runegrid")), std::env::current_dir()?);
    command.args(arguments).env("XDG_CONFIG_HOME", &here).env("XDG_DATA_HOME", &here);
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        if arguments.iter().any(|word| word == "--record") {
            let _ = fs::remove_file("game.replay");
        }
        let ended = command.stdout(Stdio::null()).output()?;
        times.push(start.elapsed());
        ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    }
    times.sort();
    Ok(times[RUNS / 2].as_secs_f64() * 1000.0)
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}

/// A megabyte of random lines, repeated.
fn lines(megabytes: usize, line: fn(&mut Pcg64) -> String) -> String {
    let (mut random, mut text) = (Pcg64::seed_from_u64(1), String::new());
    while text.len() < 1_000_000 {
        text += &line(&mut random);
    }
    text.repeat(megabytes)
}

fn colored_line(random: &mut Pcg64) -> String {
    let words = ["the", "kobold", "misses", "you", "a", "door", "opens", "scroll"];
    let word = |_| {
        let (color, word) = (random.random::<u8>(), words[random.random_range(0..words.len())]);
        format!("\x1b[38;5;{color}m{word} ")
    };
    (0..7).map(word).chain(["\n".to_owned()]).collect()
}

fn accented_line(random: &mut Pcg64) -> String {
    let ranges = ['a'..='z', '\u{300}'..='\u{36F}', '\u{300}'..='\u{36F}'];
    let letters = ranges.into_iter().cycle().take(120).map(|range| random.random_range(range));
    letters.chain(['\n']).collect()
}

fn square_sheet(side: u32) -> Result<RgbImage> {
    let sheet = image::load_from_memory(Bundled::Square.bytes())?.into_rgb8();
    Ok(imageops::resize(&sheet, side, side, imageops::Nearest))
}

fn sheet(times: usize, name: &str) -> Result<Vec<String>> {
    square_sheet(if times == 1 { 1296 } else { 4096 })?.save(name)?;
    Ok(words(&format!("check {name}")))
}

fn pack(times: usize) -> Result<Vec<String>> {
    for folder in ["pack/data/init", "pack/data/art", "pack/raw/graphics"] {
        fs::create_dir_all(folder)?;
    }
    fs::write("pack/data/init/init.txt", "[FONT:font.png][GRAPHICS:YES]")?;
    square_sheet(256)?.save("pack/data/art/font.png")?;
    let mut set = String::new();
    for page in 0..200 * times {
        fs::copy("pack/data/art/font.png", format!("pack/raw/graphics/{page}.png"))?;
        set += &format!("[TILE_PAGE:P{page}][FILE:{page}.PNG][TILE_DIM:32:32][PAGE_DIM:8:8]\n");
        for row in 0..8 {
            set += &format!("[CREATURE_GRAPHICS:C{page}_{row}][DEFAULT:P{page}:0:{row}:AS_IS]\n");
        }
    }
    fs::write("pack/raw/graphics/set.txt", set)?;
    Ok(words("check pack"))
}

fn flood(times: usize, line: fn(&mut Pcg64) -> String) -> Result<Vec<String>> {
    fs::write("flood.txt", lines(10 * times, line) + "FINISHED")?;
    Ok(words("run --text --keys <until:FINISHED> -- cat flood.txt"))
}

fn text(times: usize, output: &str) -> Result<Vec<String>> {
    fs::write("page.txt", lines(times, colored_line))?;
    Ok(words(&format!("view page.txt {output}")))
}

fn art(times: usize) -> Result<Vec<String>> {
    let (mut random, mut grid) =
        (Pcg64::seed_from_u64(1), Grid::new(Size::new(1000, 1000 * times as u32)));
    let cell = || Cell::from_tile(Tile(random.random_range(1..256)), Color::WHITE, Color::BLACK);
    grid.cells_mut().fill_with(cell);
    RexPaint { layers: vec![grid] }.write(fs::File::create("art.xp")?)?;
    Ok(words("view art.xp --text"))
}

/// Five frames a second, of 1,000 bytes each.
fn ttyrec(times: usize, seeks: usize) -> Result<Vec<String>> {
    let (text, mut file) = (lines(10 * times, colored_line), Vec::new());
    for (frame, bytes) in (0..).zip(text.as_bytes().chunks(1000)) {
        file.extend(
            [frame / 5, frame % 5 * 200_000, bytes.len() as u32]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        file.extend(bytes);
    }
    fs::write("game.ttyrec", file)?;
    Ok(words(&format!("view game.ttyrec --text --keys=<End>{}", "<Left>".repeat(seeks))))
}

fn dungeon(times: usize) -> Result<Vec<String>> {
    let (mut random, keys) =
        (Pcg64::seed_from_u64(1), words("o o <Tab> <Tab> > <Enter> q h j k l"));
    let keys: String = (0..1000 * times).flat_map(|_| keys.choose(&mut random).cloned()).collect();
    Ok(words(&format!("dungeon --seed 42 --text --record game.replay --keys {keys}")))
}

fn maze(times: usize) -> Result<Vec<String>> {
    let round = "<Left><wait:900><Up><wait:700><Right><wait:1100><Down><wait:633><Enter>";
    Ok(words(&format!(
        "maze garden --text --record game.replay --keys {}",
        round.repeat(36 * times)
    )))
}

fn chess(times: usize) -> Result<Vec<String>> {
    let turns = (1..=10_000 * times).map(|turn| format!("{turn}. b1-c3 g8-f6 c3-b1 f6-g8\n"));
    fs::write("game.ppn", format!("GameType: Chess\n\n{}", turns.collect::<String>()))?;
    Ok(words(&format!("board game.ppn --text --keys {}", "<Left>".repeat(1000))))
}
