//! The programs that the terminals host.

use std::fs;
use std::io::{BufRead, Read, Write, stdin, stdout};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const FLOOD_BYTES: usize = 30_000_000;

/// Has the terminal pass on each key at once, and show no cursor.
fn enter_raw_mode() -> Result<()> {
    ensure!(Command::new("stty").args(["-icanon", "-echo"]).status()?.success(), "stty failed");
    show("\x1b[?25l")
}

fn show(text: &str) -> Result<()> {
    stdout().write_all(text.as_bytes())?;
    Ok(stdout().flush()?)
}

/// Prints `answer` at first and after each key, in turn with `true` and `false`.
fn answer_each_key(answer: impl Fn(bool) -> String) -> Result<()> {
    for turn in [true, false].into_iter().cycle() {
        show(&answer(turn))?;
        stdin().read_exact(&mut [0])?;
    }
    Ok(())
}

/// Recolours a few cells of the last row for each key.
pub fn answer_keys() -> Result<()> {
    enter_raw_mode()?;
    answer_each_key(|turn| format!("\x1b[24H\x1b[{}m        \x1b[m", if turn { 41 } else { 44 }))
}

/// Shows a level as NetHack would, with one large room, and takes a step for each key.
pub fn walk() -> Result<()> {
    enter_raw_mode()?;
    let (mut random, wall) = (Pcg64::seed_from_u64(1), "-".repeat(77));
    let things = Vec::from_iter("..............$!?%)[{d".chars());
    let mut level = format!("\x1b[2J\x1b[3H {wall}");
    for _ in 0..17 {
        let row = String::from_iter((0..75).flat_map(|_| things.choose(&mut random)));
        level += &format!("\n |{row}|");
    }
    level += &format!("\n {wall}\x1b[23HAnn the Stripling St:16 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful");
    show(&(level + "\nDlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1"))?;
    answer_each_key(|turn| {
        let (cells, column) = if turn { ("@.", 40) } else { (".@", 41) };
        format!("\x1b[12;40H{cells}\x1b[12;{column}H\x1b[?25h")
    })
}

/// Prints coloured words, and stores how many nanoseconds the terminal took to get through them.
pub fn flood(result: &Path) -> Result<()> {
    enter_raw_mode()?;
    let words = ["the", "kobold", "misses", "you", "a", "door", "opens", "scroll\n"];
    let (mut random, mut text) = (Pcg64::seed_from_u64(1), String::new());
    while text.len() < FLOOD_BYTES {
        let (color, word) = (random.random::<u8>(), words[random.random_range(0..words.len())]);
        text += &format!("\x1b[38;5;{color}m{word} ");
    }
    let start = Instant::now();
    show(&text)?;
    // The terminal reports the cursor's place once it has read all that came before the question.
    show("\x1b[6n")?;
    stdin().lock().skip_until(b'R')?;
    Ok(fs::write(result, start.elapsed().as_nanos().to_string())?)
}
