//! What the program tells of itself: to people, to shells and to desktops.

use std::path::Path;

use tempfile::tempdir;

use crate::fixtures::*;

fn said(arguments: &[&str]) -> String {
    output_of(runegrid(tempdir().unwrap().path(), arguments).env("COLUMNS", "80"))
}

#[test]
fn every_command_has_help_with_examples_that_fits_a_terminal() {
    let help = said(&["--help"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.len() > 10, "{names:?}");
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = said(&[name, "--help"]);
        let examples = help.split_once("Examples:").unwrap().1;
        assert!(examples.contains(&format!("runegrid {name}")), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
    assert!(
        said(&["maze", "--help"]).contains("--png") && !said(&["check", "-h"]).contains("--png")
    );
    assert_eq!(said(&["--version"]), concat!("runegrid ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_mistake_is_repeated_without_its_control_characters() {
    let mut command = runegrid(Path::new("."), &["view", "a", "b\x1b[2J\u{9B}"]);
    let complaint = error_of(command.env("CLICOLOR_FORCE", "1"));
    assert!(
        complaint.contains("unexpected argument 'b") && !complaint.contains(['\x1b', '\u{9B}'])
    );
}

#[test]
fn each_shell_has_a_script() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(said(&["completions", shell]).contains("annotation-scale"), "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_options_and_values() {
    let folder = tempdir().unwrap();
    for (words, offer) in [
        ("runegrid du", "dungeon"),
        ("runegrid maze ce", "cellar"),
        ("runegrid board xia", "xiangqi"),
        ("runegrid view --tileset sm", "smooth"),
        ("runegrid --mode f", "font"),
        ("runegrid run --profile an", "angband"),
        ("runegrid replay --veri", "--verify"),
    ] {
        let script = format!(
            "{}\nCOMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _runegrid runegrid ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}",
            said(&["completions", "bash"])
        );
        assert_eq!(output_of(isolated("bash", folder.path()).args(["-c", &script])).trim(), offer);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_desktop_entry_names_the_program_and_can_be_removed() {
    let folder = tempdir().unwrap();
    let [entry, icon] =
        ["applications/runegrid.desktop", "icons/hicolor/256x256/apps/runegrid.png"]
            .map(|path| folder.path().join("data").join(path));
    output_of(&mut runegrid(folder.path(), &["desktop-entry"]));
    let program = Path::new(env!("CARGO_BIN_EXE_runegrid")).canonicalize().unwrap();
    let text = std::fs::read_to_string(&entry).unwrap();
    assert!(text.contains(&format!("\nExec=\"{}\" menu\n", program.display())), "{text}");
    assert_eq!(runegrid::image::image_dimensions(&icon).unwrap(), (256, 256));
    for _ in 0..2 {
        output_of(&mut runegrid(folder.path(), &["desktop-entry", "--remove"]));
        assert!(!entry.exists() && !icon.exists());
    }
}
