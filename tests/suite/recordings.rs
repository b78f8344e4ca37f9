//! Reading and playing ttyrec files.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use runegrid::Size;
use runegrid::terminal::{Encoding, Playhead, Terminal, Ttyrec};
use tempfile::tempdir;

use crate::fixtures::*;

/// A frame every second.
pub fn ttyrec(frames: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let frame = |(second, output): (u32, &[u8])| {
        [[second, 0, output.len() as u32].map(u32::to_le_bytes).as_flattened(), output].concat()
    };
    (1000..).zip(frames.iter().map(AsRef::as_ref)).flat_map(frame).collect()
}

fn played(recording: &[u8], keys: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("x.ttyrec"), recording).unwrap();
    let arguments = ["view", "x.ttyrec", "--size", "20x1", "--text", "--keys", keys];
    output_of(&mut runegrid(folder.path(), &arguments)).trim_end().to_owned()
}

#[test]
fn a_recording_pauses_steps_seeks_and_changes_speed() {
    let recording = ttyrec(&["a", "b", "c", "d", "e", "f", "g", "h"]);
    let cases = [
        ("", "abcdefgh"),
        (",,", "abcdef"),
        ("<Home>.", "ab"),
        ("<Home><Right>", "abcdef"),
        ("<Home> <wait:2500> <wait:9000>", "abc"),
        ("<Home>+ <wait:2200>", "abcde"),
    ];
    for (keys, screen) in cases {
        assert_eq!(played(&recording, keys), screen, "{keys}");
    }
}

#[test]
fn a_cut_off_recording_plays_up_to_the_cut() {
    let recording = ttyrec(&["one ", "two"]);
    assert_eq!(played(&recording[..recording.len() - 1], ""), "one tw");
    assert_eq!(played(&recording[..20], ""), "one");
    assert_eq!(played(&[], " .,<End>"), "");
}

#[test]
fn another_kind_of_file_is_refused() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("x.ttyrec"), "This is only some text.").unwrap();
    let complaint = error_of(&mut runegrid(folder.path(), &["view", "x.ttyrec", "--text"]));
    assert!(complaint.contains("x.ttyrec: not a ttyrec"), "{complaint}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_start_of_a_recording_gives_a_start_of_its_output(
        frames in prop::collection::vec(any::<Vec<u8>>(), 0..5),
        cut: prop::sample::Index,
    ) {
        let mut bytes = ttyrec(&frames);
        bytes.truncate(cut.index(bytes.len() + 1));
        let (length, read) = (bytes.len(), Ttyrec::new(bytes).unwrap());
        let output: Vec<u8> = (0..read.frames()).flat_map(|n| read.frame(n).unwrap().1).copied().collect();
        prop_assert!(frames.concat().starts_with(&output));
        prop_assert!(length - output.len() - 12 * read.frames() < 12);
    }
}

/// Output that leaves some state behind, for later output to depend on.
const STATEFUL: &str = "(\x1b\\[\\?(6|7|25|1049)[hl]|\x1b\\[(4|20)[hl]|\x1b\\[[1-4];[2-5]r|\x1b\\[[03]g|\
    \x1b[78HM]|\x1b[()][0B]|\x1b\\[[1-9];[1-9]H|\x1b\\[[34][1-7]m|\x1b\\[[1-3][bZ]|\x1b\\[1;0;[0-9];0z|\
    \x1b\\]4;[1-7];rgb:12/34/56\x07|banner|[\x0e\x0f\t\r\nqxé한]){40}";

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn seeking_back_gives_the_screen_that_playing_from_the_start_does(
        output in STATEFUL,
        cut: prop::sample::Index,
    ) {
        // A state is saved after 64 KiB, and that falls anywhere in this output.
        let cut = cut.index(output.len());
        let padding = vec![0; (1 << 16) - cut];
        let frames: Vec<_> = [&padding[..]].into_iter().chain(output.as_bytes().chunks(7)).collect();
        let blank = || {
            let mut terminal = Terminal::new(Size::new(12, 5), Encoding::Utf8);
            terminal.watch("banner");
            terminal
        };
        let seen = |terminal: &Terminal| (terminal.snapshot(), terminal.last_seen("banner"));
        let mut playhead = Playhead::new(Ttyrec::new(ttyrec(&frames)).unwrap(), blank());
        let mut straight = blank();
        let screens = frames.iter().map(|frame| {
            straight.feed(frame);
            seen(&straight)
        });
        let screens: Vec<_> = screens.collect();
        for (index, screen) in screens.iter().enumerate().skip(cut / 7 + 1).rev() {
            // No more than the bytes since that state.
            let budget = if index + 1 == frames.len() { usize::MAX } else { output.len() };
            prop_assert!(playhead.seek(index + 1, budget));
            prop_assert_eq!(&seen(&playhead.terminal), screen);
        }
        prop_assert!(!playhead.seek(1, 10) || cut == 0);
        prop_assert!(playhead.seek(0, 0));
        prop_assert_eq!(seen(&playhead.terminal), seen(&blank()));
    }
}

fn recordings() -> PathBuf {
    PathBuf::from(std::env::var_os("RUNEGRID_CORPUS").unwrap()).join("recordings")
}

fn last_screen(name: &str, options: &[&str]) -> String {
    let (folder, path) = (tempdir().unwrap(), recordings().join(format!("{name}.ttyrec")));
    output_of(runegrid(folder.path(), &["view", "--text"]).arg(path).args(options))
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn every_recording_in_the_corpus_ends_on_its_screen() {
    let paths = fs::read_dir(recordings()).unwrap().map(|entry| entry.unwrap().path());
    let screens: Vec<_> = paths.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(screens.len() >= 11);
    for path in screens {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let option = match name {
            "nethack-ibm" => "--encoding=cp437",
            "pacman4console" => "--size=80x32",
            _ => "--size=80x24",
        };
        assert_eq!(last_screen(name, &["--accents=0", option]), fs::read_to_string(&path).unwrap());
    }
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn monsters_in_the_corpus_are_known_exactly() {
    let cases = [
        ("nethack-vt366", ["|.ḧdá.|", "..ĥ@ḑ.+", "|...d.|"]),
        ("nethack-vt500", ["..áḑ.", "|.@d|", "|ḧĥd+"]),
        ("nethack-glyph500", ["··ḧdá·", "··ḑ@d·", "···ĥ·"]),
    ];
    for (name, rows) in cases {
        let screen = last_screen(name, &[]);
        assert!(rows.iter().all(|row| screen.contains(row)), "{screen}");
    }
    assert!(last_screen("nethack-vt366", &["--keys=<point:44,9>"]).contains(" mind flayer"));
}

#[test]
fn a_picture_has_the_windows_size_and_its_text_is_still_the_whole_terminal() {
    let folder = tempdir().unwrap();
    let screen = "NetHack, Copyright\x1b[2J\x1b[HYou are carrying these:\x1b[2;15Ha - a sword\x1b[3;15H(end)\x1b[9;70H@\x1b[24HHP:9";
    fs::write(folder.path().join("x.ttyrec"), ttyrec(&[screen])).unwrap();
    let view = ["view", "x.ttyrec", "--text", "--keys", "<until:carrying these>"];
    let plain = output_of(&mut runegrid(folder.path(), &view));
    let both =
        output_of(runegrid(folder.path(), &view).args(["--window", "1000x700", "--png", "x.png"]));
    assert_eq!((both.lines().count(), &both), (24, &plain));
    assert_eq!(
        runegrid::image::image_dimensions(folder.path().join("x.png")).unwrap(),
        (1000, 700)
    );
}
