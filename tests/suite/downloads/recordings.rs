//! Recordings that play with no options.

use std::io::Write;
use std::path::Path;

use tempfile::tempdir;

use super::{gzip, viewed};
use crate::fixtures::*;
use crate::recordings::ttyrec;

#[test]
fn a_ttyrec_plays_under_any_name_and_packed_or_cut_off() {
    let plain = ttyrec(&["one ", "two"]);
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), Default::default());
    bzip2.write_all(&plain).unwrap();
    let cut_off = gzip(&plain)[..gzip(&plain).len() - 4].to_vec();
    for (name, bytes) in [
        ("ttyrecord", plain.clone()),
        ("a.gz", gzip(&plain)),
        ("b.txt", bzip2.finish().unwrap()),
        ("c", cut_off),
    ] {
        assert_eq!(viewed(name, &bytes, &[]).unwrap(), "one two", "{name}");
    }
}

#[test]
fn the_size_is_the_one_that_is_stated_or_else_the_one_that_is_needed() {
    let size = |output: &str| {
        let text = viewed("x", &ttyrec(&[output]), &[]).unwrap();
        (text.lines().map(str::len).max().unwrap(), text.lines().count())
    };
    assert_eq!(size("\x1b[28;91Hcorner"), (96, 28));
    assert_eq!(size("\x1b[8;5;10t\x1b[28;91Hx"), (10, 5));
    assert_eq!(size(&"a shell wraps its lines ".repeat(5)).1, 2);
}

#[test]
fn ibm_graphics_need_no_flag_and_other_encodings_are_asked_for() {
    assert_eq!(viewed("x", &ttyrec(&[b"\xDA\xC4\xC4\xBF\xFA"]), &[]).unwrap(), "┌──┐·");
    let split = ttyrec(&[&b"caf\xE9 \x93"[..], b"\xFA"]);
    assert!(viewed("x", &split, &[]).unwrap().contains("--encoding"));
    assert_eq!(viewed("x", &split, &["--encoding", "Latin-1"]).unwrap(), "café “ú");
    assert_eq!(
        viewed("x", &ttyrec(&[b"\x93", b"\xFA"]), &["--encoding", "shift_jis"]).unwrap(),
        "日"
    );
}

#[test]
fn asciicasts_of_both_versions_play_at_their_own_size_and_pace() {
    let second = "{\"version\": 2, \"width\": 2, \"height\": 3}\n[1, \"o\", \"ab\"]\n[1.5, \"i\", \"x\"]\n[2, \"o\", \"c\"]\n[3, \"o";
    let third = "\u{FEFF}{\"version\":3,\"term\":{\"cols\":2,\"rows\":3}}\r\n# note\r\n\r\n[1,\"o\",\"ab\"]\r\n[1,\"o\",\"c\"]\r\n";
    for cast in [second, third] {
        assert_eq!(viewed("x", cast.as_bytes(), &[]).unwrap(), "ab\nc");
        assert_eq!(viewed("x", cast.as_bytes(), &["--keys", "<Home> <wait:1500> "]).unwrap(), "ab");
    }
    assert!(
        viewed("x.cast", b"{\n \"version\": 1\n}", &[]).unwrap_err().contains("asciinema convert")
    );
}

#[test]
#[ignore = "needs the files that RUNEGRID_CORPUS names"]
fn the_downloaded_recordings_of_the_corpus_play_whole() {
    let corpus = std::env::var_os("RUNEGRID_CORPUS").unwrap();
    let folders =
        ["wild/server-recordings", "wild/asciicast"].map(|it| Path::new(&corpus).join(it));
    let files = folders.iter().flat_map(|it| it.read_dir().unwrap()).map(|it| it.unwrap().path());
    for file in files.chain([Path::new(&corpus).join("faults/files/server.ttyrec.xz")]) {
        let arguments = ["view", file.to_str().unwrap(), "--text"];
        let output =
            runegrid(tempdir().unwrap().path(), &arguments).current_dir(&corpus).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty() && !text.contains('\u{FFFD}'),
            "{file:?}"
        );
    }
}
