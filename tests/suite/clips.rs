//! Recordings as GIFs, and searching them.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use runegrid::image::codecs::gif::GifDecoder;
use runegrid::image::{AnimationDecoder, RgbaImage};
use tempfile::{TempDir, tempdir};

use crate::fixtures::*;

/// A folder with `a.cast`, which shows one more word each second.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    let cast = r#"{"version": 2, "width": 80, "height": 24}
[0, "o", "one "]
[1, "o", "two "]
[2, "o", "three "]
[3, "o", "\u001b[2Jfour"]
"#;
    fs::write(folder.path().join("a.cast"), cast).unwrap();
    folder
}

/// Each whole picture, and for how many milliseconds it shows.
fn frames_of(path: &Path) -> Vec<(RgbaImage, u32)> {
    let frames = GifDecoder::new(BufReader::new(File::open(path).unwrap())).unwrap().into_frames();
    let timed =
        |frame: runegrid::image::Frame| (frame.buffer().clone(), frame.delay().numer_denom_ms().0);
    frames.map(Result::unwrap).map(timed).collect()
}

#[test]
fn a_gif_shows_the_pictures_of_its_part_at_their_times() {
    let folder = folder();
    let (folder, gif) = (folder.path(), folder.path().join("a.gif"));
    output_of(&mut runegrid(folder, &["view", "a.cast", "--gif", "a.gif"]));
    let whole = frames_of(&gif);
    assert_eq!(whole.iter().map(|it| it.1).collect::<Vec<_>>(), [1000; 4]);
    assert!(whole[3].0 == png_of(folder, &["view", "a.cast"]));
    assert!(whole[2].0 == png_of(folder, &["view", "a.cast", "--keys", ","]));

    let part = ["view", "a.cast", "--gif", "a.gif", "--from", "1.5", "--to", "0:02"];
    output_of(&mut runegrid(folder, &part));
    assert!(frames_of(&gif) == [(whole[1].0.clone(), 500), whole[2].clone()]);
}

#[test]
fn large_tiles_are_reduced_unless_a_zoom_is_chosen() {
    let folder = folder();
    let gif = ["view", "a.cast", "--gif", "a.gif", "--to", "0", "--tileset", "smooth"];
    output_of(&mut runegrid(folder.path(), &gif));
    assert_eq!(frames_of(&folder.path().join("a.gif"))[0].0.width(), 1280);
    assert!(error_of(runegrid(folder.path(), &gif).args(["--zoom", "1"])).contains("limit"));
}

#[test]
fn a_gif_that_cannot_be_made_replaces_nothing() {
    let folder = folder();
    let error = |words: &[&str]| error_of(&mut runegrid(folder.path(), words));
    assert!(error(&["view", "a.cast", "--gif", "a.cast"]).contains("left alone"));
    assert!(
        error(&["view", "a.cast", "--gif", "a.gif", "--from", "9"]).contains("only 3.0 s long")
    );
    assert!(error(&["dungeon", "--gif", "a.gif"]).contains("--gif needs"));
    assert!(!folder.path().join("a.gif").exists());
}

#[test]
fn keys_mark_a_clip_and_save_it_beside_the_recording() {
    let folder = folder();
    output_of(&mut runegrid(folder.path(), &["view", "a.cast", "--keys", ",],[g", "--text"]));
    let frames = frames_of(&folder.path().join("a-1.gif"));
    assert_eq!(frames.len(), 2);
    assert!(frames[1].0 == png_of(folder.path(), &["view", "a.cast", "--keys", ","]));
}

#[test]
fn a_search_stops_where_the_text_appears_and_otherwise_stays() {
    let folder = folder();
    let after = |keys| {
        output_of(&mut runegrid(folder.path(), &["view", "a.cast", "--text", "--keys", keys]))
    };
    assert_eq!(after("/TWO<Enter>").trim(), "one two");
    assert_eq!(after("/t<Enter>n").trim(), "one two");
    assert_eq!(after(",/five<Enter>").trim(), "one two three");
}
