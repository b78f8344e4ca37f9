//! Each case writes its input into the current folder, and returns the words of its command.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use runegrid::image::{self, Rgb, RgbImage, imageops};
use runegrid::{Bundled, Cell, Color, Grid, RexPaint, Size, Tile};

pub fn words(line: &str) -> Vec<String> {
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

pub fn colored_line(random: &mut Pcg64) -> String {
    let words = ["the", "kobold", "misses", "you", "a", "door", "opens", "scroll"];
    let word = |_| {
        let (color, word) = (random.random::<u8>(), words[random.random_range(0..words.len())]);
        format!("\x1b[38;5;{color}m{word} ")
    };
    (0..7).map(word).chain(["\n".to_owned()]).collect()
}

pub fn accented_line(random: &mut Pcg64) -> String {
    let ranges = ['a'..='z', '\u{300}'..='\u{36F}', '\u{300}'..='\u{36F}'];
    let letters = ranges.into_iter().cycle().take(120).map(|range| random.random_range(range));
    letters.chain(['\n']).collect()
}

fn square_sheet(side: u32) -> Result<RgbImage> {
    let sheet = image::load_from_memory(Bundled::Square.bytes())?.into_rgb8();
    Ok(imageops::resize(&sheet, side, side, imageops::Nearest))
}

pub fn sheet(times: usize, name: &str) -> Result<Vec<String>> {
    square_sheet(if times == 1 { 1296 } else { 4096 })?.save(name)?;
    Ok(words(&format!("check {name}")))
}

/// A sheet of NetHack 3.6 is known by its 28 rows of 40 tiles, and by the tile that is black.
pub fn nethack_sheet(times: usize) -> Result<Vec<String>> {
    let side = if times == 1 { 32 } else { 101 };
    let pixel = |x: u32, y: u32| match y / side * 40 + x / side {
        850 | 1082.. => Rgb([0; 3]),
        tile => Rgb([tile as u8, (x ^ y) as u8, 200]),
    };
    RgbImage::from_fn(40 * side, 28 * side, pixel).save("nethack.png")?;
    Ok(words("check nethack.png"))
}

fn run_tool(line: &str) -> Result<()> {
    let words = words(line);
    ensure!(Command::new(&words[0]).args(&words[1..]).status()?.success(), "{line} failed");
    Ok(())
}

pub fn zipped_pack(times: usize) -> Result<Vec<String>> {
    pack(times)?;
    run_tool("zip -qr pack.zip pack")?;
    Ok(words("check pack.zip"))
}

pub fn pack(times: usize) -> Result<Vec<String>> {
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

pub fn flood(times: usize, line: fn(&mut Pcg64) -> String) -> Result<Vec<String>> {
    fs::write("flood.txt", lines(10 * times, line) + "FINISHED")?;
    Ok(words("run --text --keys <until:FINISHED> -- cat flood.txt"))
}

pub fn text(times: usize, output: &str) -> Result<Vec<String>> {
    fs::write("page.txt", lines(times, colored_line))?;
    Ok(words(&format!("view page.txt {output}")))
}

pub fn art(times: usize) -> Result<Vec<String>> {
    let (mut random, mut grid) =
        (Pcg64::seed_from_u64(1), Grid::new(Size::new(1000, 1000 * times as u32)));
    let cell = || Cell::from_tile(Tile(random.random_range(1..256)), Color::WHITE, Color::BLACK);
    grid.cells_mut().fill_with(cell);
    RexPaint { layers: vec![grid] }.write(File::create("art.xp")?)?;
    Ok(words("view art.xp --text"))
}

/// Writes a ttyrec of five frames a second.
fn write_ttyrec(name: &str, frames: impl Iterator<Item = impl AsRef<[u8]>>) -> Result<()> {
    let mut file = Vec::new();
    for (frame, bytes) in (0..).zip(frames) {
        let header = [frame / 5, frame % 5 * 200_000, bytes.as_ref().len() as u32];
        file.extend(header.map(u32::to_le_bytes).as_flattened());
        file.extend(bytes.as_ref());
    }
    Ok(fs::write(name, file)?)
}

pub fn ttyrec(times: usize, keys: &str) -> Result<Vec<String>> {
    write_ttyrec("game.ttyrec", lines(10 * times, colored_line).as_bytes().chunks(1000))?;
    Ok(words(&format!("view game.ttyrec --text --keys={keys}")))
}

pub fn packed_ttyrec(times: usize, tool: &str) -> Result<Vec<String>> {
    write_ttyrec("packed", lines(2 * times, colored_line).as_bytes().chunks(1000))?;
    run_tool(&format!("{tool} -f packed"))?;
    let extension = if tool == "bzip2" {
        "bz2"
    } else if tool == "gzip" {
        "gz"
    } else {
        tool
    };
    Ok(words(&format!("view packed.{extension} --text --keys=<End>")))
}

/// A hero who takes five steps a second through one large room, and gets a message with each.
pub fn nethack(minutes: usize, output: &str) -> Result<Vec<String>> {
    let (mut random, things) = (Pcg64::seed_from_u64(1), Vec::from_iter(".........$!?%d".chars()));
    let mut level = String::from("NetHack, Copyright\x1b[2J");
    for y in 3..=21 {
        let row = String::from_iter((0..75).flat_map(|_| things.choose(&mut random)));
        level += &format!("\x1b[{y};2H|{row}|");
    }
    level += "\x1b[23HAnn the Stripling St:16 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful";
    let (mut x, mut y, mut heading) = (40, 12, [0, 0]);
    let steps = (0..minutes * 300).map(|turn| {
        let left = format!("\x1b[{y};{x}H.");
        if turn % 8 == 0 {
            heading = [0; 2].map(|_| random.random_range(-1..=1));
        }
        (x, y) = (i32::clamp(x + heading[0], 3, 77), i32::clamp(y + heading[1], 3, 21));
        let message = ["You hear some noises.", "The jackal bites!", "", "", ""][turn % 5];
        let status = format!("Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:{turn}");
        format!("{left}\x1b[H{message}\x1b[K\x1b[24H{status}\x1b[{y};{x}H@\x08")
    });
    write_ttyrec("nethack.ttyrec", [level].into_iter().chain(steps))?;
    Ok(words(&format!("view nethack.ttyrec {output}")))
}

/// runegrid is its own terminal here. The wait after each key lets a frame be drawn.
pub fn dungeon_in_a_terminal(times: usize) -> Result<Vec<String>> {
    let keys = "h<wait:1>l<wait:1>".repeat(50 * times) + "<F1>";
    let mut command = words("run --size 200x60 --text --keys <until:F6> --");
    command.push(env!("CARGO_BIN_EXE_runegrid").into());
    command.extend(words(&format!("dungeon --tty --seed 3 --motion off --keys {keys}")));
    Ok(command)
}

pub fn dungeon(times: usize) -> Result<Vec<String>> {
    let (mut random, keys) =
        (Pcg64::seed_from_u64(1), words("o o <Tab> <Tab> > <Enter> q h j k l"));
    let keys: String = (0..1000 * times).flat_map(|_| keys.choose(&mut random).cloned()).collect();
    Ok(words(&format!("dungeon --seed 42 --text --record game.replay --keys {keys}")))
}

pub fn maze(times: usize) -> Result<Vec<String>> {
    let round = "<Left><wait:900><Up><wait:700><Right><wait:1100><Down><wait:633><Enter>";
    Ok(words(&format!(
        "maze garden --text --record game.replay --keys {}",
        round.repeat(36 * times)
    )))
}

pub fn chess(times: usize) -> Result<Vec<String>> {
    let turns = (1..=10_000 * times).map(|turn| format!("{turn}. b1-c3 g8-f6 c3-b1 f6-g8\n"));
    fs::write("game.ppn", format!("GameType: Chess\n\n{}", turns.collect::<String>()))?;
    Ok(words(&format!("board game.ppn --text --keys {}", "<Left>".repeat(1000))))
}
