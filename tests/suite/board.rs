//! `runegrid board`, run headless.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::fixtures::*;

fn text_of(folder: &Path, arguments: &[&str]) -> String {
    output_of(&mut runegrid(folder, &[&["board", "--text"], arguments].concat()))
}

#[test]
fn a_games_states_are_counted_from_its_set_up() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.ppn"), "1. t@(1,1) 2. cS@(1,1) 3. a1-(0.5,0.5)").unwrap();
    let state = |more: &[&str]| text_of(folder.path(), &[&["game.ppn"], more].concat());
    assert_eq!(state(&["--move", "0"]), "");
    assert_eq!(state(&["--move", "2"]), "┌─┰─┐\n│ ┃ │\n┝━☀\u{20DD}━┥\n│ ┃ │\n└─┸─┘\n");
    assert_eq!(state(&["--keys", "<Left>"]), state(&["--move", "2"]));
    let late =
        error_of(&mut runegrid(folder.path(), &["board", "game.ppn", "--text", "--move", "4"]));
    assert!(late.contains("game.ppn") && late.contains("0 to 3"), "{late}");
}

#[test]
fn every_name_on_offer_is_a_set_up() {
    let folder = tempdir().unwrap();
    let names = text_of(folder.path(), &[]);
    assert!(names.contains("xiangqi\n"));
    assert!(names.lines().all(|name| text_of(folder.path(), &[name]).contains('┌')));
}

#[test]
fn saving_replaces_no_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("chess-1.ppn"), "mine").unwrap();
    let shown = text_of(folder.path(), &["chess", "--keys", "s"]);
    assert_eq!(fs::read_to_string(folder.path().join("chess-1.ppn")).unwrap(), "mine");
    assert_eq!(text_of(folder.path(), &["chess-2.ppn"]), shown);
}

#[test]
fn lines_run_up_to_a_coin_and_its_mark_turns_with_it() {
    let folder = tempdir().unwrap();
    let table = "piece_side,x,y,angle\ntile_back,1,1,0\ncoin_face,1,1,90\n";
    fs::write(folder.path().join("coin.csv"), table).unwrap();
    let picture = png_of(folder.path(), &["board", "coin.csv"]);
    assert_eq!(picture.dimensions(), (320, 320));
    let is_inked = |x, y| picture[(x, y)][0] < 200;
    assert!(is_inked(160, 110) && !is_inked(160, 124), "the line stops at the rim");
    assert!(is_inked(121, 160) && !is_inked(198, 160), "the mark is on the left");
}

#[test]
#[ignore = "needs RUNEGRID_CORPUS"]
fn corpus_tables_print_as_r_prints_them() {
    let corpus = Path::new(&std::env::var_os("RUNEGRID_CORPUS").unwrap()).join("piecepack");
    let read = |name: &str| fs::read_to_string(corpus.join(name)).unwrap();
    let folder = tempdir().unwrap();
    let flags =
        ["--reorient", "--annotate", "--annotation-scale", "--style", "--xbreaks", "--ybreaks"];
    for row in read("diagrams/index.tsv").lines().skip(1) {
        let mut fields = row.split('\t').map(|field| field.trim_start_matches("Game Bit "));
        let name = fields.next().unwrap();
        let table = corpus.join(format!("diagrams/{name}.csv"));
        let given = flags.into_iter().zip(fields).filter(|(_, value)| !value.is_empty());
        let mut arguments: Vec<_> = given.flat_map(<[_; 2]>::from).collect();
        arguments.push(table.to_str().unwrap());
        assert_eq!(
            text_of(folder.path(), &arguments),
            read(&format!("diagrams/{name}.txt")),
            "{name}"
        );
    }
    for name in ["backgammon", "fide_chess", "four_seasons_chess", "xiangqi"] {
        for (ending, flag) in [
            ("txt", "--style=unicode"),
            ("ansi", "--color=always"),
            ("duo.txt", "--style=duo"),
            ("mono.txt", "--style=mono"),
        ] {
            assert_eq!(
                text_of(folder.path(), &[name, flag]),
                read(&format!("setups/{name}.{ending}"))
            );
        }
    }
}
