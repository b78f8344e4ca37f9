//! One program for every target: `FUZZ_TARGET` names the one to run. Start it with `scripts/fuzz`.

#![no_main]

mod extremes;
mod library_targets;
mod player_targets;
mod scratch;

#[path = "../../src/player/main.rs"]
#[expect(dead_code, reason = "the fuzzer does not start the program")]
mod player;

// The player names its modules from the root of its crate.
use self::player::*;

static TARGET: std::sync::LazyLock<scratch::Target> = std::sync::LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let mut all = library_targets::ALL.iter().chain(player_targets::ALL);
    scratch::ensure_inside();
    all.find(|(name, _)| *name == wanted).expect("FUZZ_TARGET names a target").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let seed = seed as usize;
    let changed = seed.is_multiple_of(3).then(|| extremes::with_extreme(&buffer[..size], seed / 3));
    match changed.flatten().filter(|changed| changed.len() <= most) {
        Some(changed) => {
            buffer[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, most),
    }
});
