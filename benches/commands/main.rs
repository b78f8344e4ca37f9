//! Whole commands, each on an input and on one ten times as large: `cargo bench --bench commands`.
//! An argument after `--` runs only the cases whose names contain it.

mod inputs;

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

use self::inputs::*;

const RUNS: usize = 3;

/// Writes its input, of this many times the small size, and returns the command's words.
type Case = fn(usize) -> Result<Vec<String>>;

const CASES: &[(&str, Case)] = &[
    ("`check` a PNG sheet of 1296 / 4096 pixels a side", |times| sheet(times, "sheet.png")),
    ("`check` that sheet as a BMP", |times| sheet(times, "sheet.bmp")),
    ("`check` a NetHack sheet with tiles of 32 / 101 pixels", nethack_sheet),
    ("`check` a pack of 200 / 2,000 pages", pack),
    ("`check` that pack in a ZIP archive", zipped_pack),
    ("`run` a flood of 10 / 100 MB in colour", |times| flood(times, colored_line)),
    ("`run` such a flood of letters with two accents", |times| flood(times, accented_line)),
    ("`view` 1 / 10 MB of coloured text", |times| text(times, "--text")),
    ("`view` that text as a PNG at zoom 0.25", |times| text(times, "--png=out.png --zoom=0.25")),
    ("`view` that PNG with the `crt` effect", |times| {
        text(times, "--png=out.png --zoom=0.25 --effect=crt")
    }),
    ("`view` an `.xp` of 1 / 10 million cells", art),
    ("`view` the end of a ttyrec of 10 / 100 MB", |times| ttyrec(times, "<End>")),
    ("`view` that ttyrec, and seek back 100 times", |times| {
        ttyrec(times, &format!("<End>{}", "<Left>".repeat(100)))
    }),
    ("`view` the end of a gzipped ttyrec of 2 / 20 MB", |times| packed_ttyrec(times, "gzip")),
    ("`view` that ttyrec packed with bzip2", |times| packed_ttyrec(times, "bzip2")),
    ("`view` that ttyrec packed with xz", |times| packed_ttyrec(times, "xz")),
    ("`view` 1 / 10 hours of NetHack, and search in vain", |times| {
        nethack(60 * times, "--text --keys=<Home>/xyzzy<Enter>")
    }),
    ("`--gif` of 1 / 10 minutes of NetHack in the split layout", |times| {
        nethack(times, "--gif=out.gif")
    }),
    ("`--tty`: 100 / 1,000 frames of the dungeon", dungeon_in_a_terminal),
    ("`dungeon`: record 1,000 / 10,000 keys", dungeon),
    ("`replay` that dungeon", |_| Ok(words("replay game.replay --text"))),
    ("`replay --verify` that dungeon", |_| Ok(words("replay game.replay --verify"))),
    ("`maze`: record 2 / 20 minutes", maze),
    ("`replay --verify` that maze", |_| Ok(words("replay game.replay --verify"))),
    ("`board`: 10,000 / 100,000 turns of chess, and 1,000 steps back", chess),
];

fn main() -> Result<()> {
    let folders = [(1, tempfile::tempdir()?), (10, tempfile::tempdir()?)];
    println!("| Command | Small, ms | Large, ms | Ratio |\n|---|---|---|---|");
    let only =
        std::env::args().skip(1).find(|word| !word.starts_with("--bench")).unwrap_or_default();
    for (name, case) in CASES.iter().filter(|(name, _)| name.contains(&only)) {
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
