//! `runegrid maze` and `runegrid check` of a maze, from the command line.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::fixtures::*;

const LANE: &str = "1 7x3 GHOSTS=0 CHERO=1.5 RHERO=1.5\n╔═════╗\n║ ··■·║\n╚═════╝\n";

fn check(folder: &Path, maze: &str) -> Value {
    serde_json::from_str(&output_of(&mut runegrid(folder, &["check", maze, "--json"]))).unwrap()
}

#[test]
fn a_maze_in_a_folder_is_played_by_name_or_from_the_prompt() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("mazes")).unwrap();
    fs::write(home.path().join("mazes/lane.txt"), LANE).unwrap();
    for (name, keys) in [("lane", "l<wait:900>"), ("cellar", "<F6>maze lane<Enter>l<wait:900>")] {
        let text = output_of(&mut runegrid(home.path(), &["maze", name, "--text", "--keys", keys]));
        assert!(text.contains("Score 180") && text.contains("║    @║"), "{text}");
    }
    let complaint = error_of(&mut runegrid(home.path(), &["maze", "nowhere", "--text"]));
    assert!(complaint.contains("cellar, garden, lane, ramparts"), "{complaint}");
}

#[test]
fn check_lists_oddities_and_names_the_line_of_a_fault() {
    let home = tempfile::tempdir().unwrap();
    for name in ["garden", "cellar", "ramparts"] {
        assert_eq!(check(home.path(), name)["warnings"], Value::Array(Vec::new()), "{name}");
    }
    fs::write(home.path().join("lane.txt"), LANE).unwrap();
    let report = check(home.path(), "lane.txt");
    assert_eq!(
        ["width", "height", "dots", "pellets"].map(|it| &report["levels"][0][it]),
        [7, 3, 3, 1]
    );
    assert_eq!(report["warnings"][0], "level 1: there is no door");
    fs::write(home.path().join("lane.txt"), LANE.replace("║ ··■·║\n", "")).unwrap();
    let complaint = error_of(&mut runegrid(home.path(), &["check", "lane.txt"]));
    assert!(complaint.contains("lane.txt: line 3"), "{complaint}");
}

#[test]
fn trailing_spaces_do_not_change_a_maze() {
    let home = tempfile::tempdir().unwrap();
    let mut play = runegrid(home.path(), &["maze", "open.txt", "--text"]);
    let write = |rows: &str| {
        let text = format!("1 5x4 GHOSTS=0 CHERO=0.5 RHERO=2.5\n{rows}");
        fs::write(home.path().join("open.txt"), text).unwrap();
    };
    write("╞═╡  \n     \n ··  \n╞═══╡\n");
    let exact = output_of(&mut play);
    for rows in [
        "╞═╡   \n     \n ··  \n╞═══╡\n",
        "╞═╡\n\n ··\n╞═══╡",
        "╞═╡    \r\n       \r\n \r\n ··       \r\n╞═══╡ \r\n",
    ] {
        write(rows);
        assert_eq!(output_of(&mut play), exact, "{rows:?}");
    }
    write("╞═╡\n\n\n ··\n╞═══╡\n");
    assert!(error_of(&mut play).contains("line 3: it is unclear which empty lines"));
    write("╞═╡···\n     \n ··  \n╞═══╡\n");
    let said = String::from_utf8(play.output().unwrap().stderr).unwrap();
    assert!(said.contains("line 2: a row is not as wide"), "{said}");
}

#[test]
fn a_bad_table_of_colours_is_refused_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    for (text, cause) in [("\nroof = \"#000000\"".into(), "line 2"), (" ".repeat(2 << 20), "1 MiB")]
    {
        fs::write(home.path().join("inks.toml"), text).unwrap();
        let complaint =
            error_of(&mut runegrid(home.path(), &["maze", "--colors", "inks.toml", "--text"]));
        assert!(complaint.contains("inks.toml") && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_editor_saves_a_new_maze_where_its_name_finds_it() {
    let home = tempfile::tempdir().unwrap();
    let keys = "3<S-Left><S-Left>4 <Esc>y";
    output_of(&mut runegrid(home.path(), &["maze", "mine", "--edit", "--text", "--keys", keys]));
    let level = &check(home.path(), "mine")["levels"][0];
    assert_eq!([&level["dots"], &level["pellets"]], [2, 1]);
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn every_maze_of_the_corpus_has_its_figures_and_plays() {
    let folder = PathBuf::from(std::env::var_os("RUNEGRID_CORPUS").unwrap()).join("mazes");
    let (home, table) =
        (tempfile::tempdir().unwrap(), fs::read_to_string(folder.join("EXPECTED.tsv")));
    let (table, mut reports) = (table.unwrap(), HashMap::new());
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let report = reports.entry(fields[0]).or_insert_with(|| {
            let path = folder.join(fields[0]).display().to_string();
            let keys = "h<wait:500>k<wait:500>l<wait:500>";
            output_of(&mut runegrid(home.path(), &["maze", &path, "--text", "--keys", keys]));
            check(home.path(), &path)
        });
        let levels = report["levels"].as_array().unwrap();
        let (count, level) = (levels.len().into(), &levels[fields[1].parse::<usize>().unwrap()]);
        let figures = |keys: &str| -> Vec<_> {
            keys.split(' ').map(|key| level.pointer(&format!("/{key}")).unwrap()).collect()
        };
        let rest = figures("dots pellets doors hero/0 hero/1 den/0 den/1 chasers unreachable");
        let seen = [vec![&count], figures("width height"), vec![&report["flags"]], rest].concat();
        let seen: Vec<_> = seen.into_iter().map(Value::as_f64).collect();
        let expected: Vec<_> = fields[2..].iter().map(|field| field.parse().ok()).collect();
        assert_eq!(seen, expected, "{row}");
    }
    assert_eq!(reports.len(), 200);
}
