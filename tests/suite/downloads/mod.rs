//! Files as people download them: packed, misnamed, in old encodings and in other formats.

mod art;
mod recordings;
mod tilesets;

use std::fs;
use std::io::Write;

use tempfile::tempdir;

use crate::fixtures::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// What `view --text` prints for a file, or its message.
fn viewed(name: &str, bytes: &[u8], flags: &[&str]) -> Result<String, String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    let output = runegrid(folder.path(), &["view", name, "--text"]).args(flags).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(matches!(output.status.code(), Some(0 | 1)), "{error}");
    if output.status.success() { Ok(out.trim_end().to_owned() + &error) } else { Err(error) }
}

#[test]
fn each_command_opens_what_was_meant_or_names_the_one_that_does() {
    let folder = tempdir().unwrap();
    let command = |words: &[&str]| runegrid(folder.path(), words);
    fs::write(folder.path().join("game"), crate::recordings::ttyrec(&["recorded"])).unwrap();
    fs::write(folder.path().join("notes.txt"), "some notes").unwrap();
    fs::write(folder.path().join("paper"), "%PDF-1.4\n").unwrap();
    for words in [["replay", "game"], ["check", "game"]] {
        assert!(error_of(&mut command(&words)).contains("ttyrec: open it with `runegrid view`"));
    }
    for (file, shown) in [("notes.txt", "some notes"), ("game", "recorded")] {
        let keys = format!("<F6>open {file}<Enter><wait:2000>");
        assert!(output_of(&mut command(&["--text", "--keys", &keys])).contains(shown));
    }
    assert!(error_of(&mut command(&["view", "paper"])).contains("application/pdf"));
    assert!(error_of(&mut command(&["--png", "x.gif"])).contains("ends in .png"));
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
    let folder = tempdir().unwrap();
    let link = folder.path().join("config.toml");
    std::os::unix::fs::symlink("real.toml", &link).unwrap();
    runegrid::replace_file(&link, |file| file.write_all(b"zoom = 2")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("real.toml")).unwrap(), b"zoom = 2");
}
