//! A graphics driver that fails under a running game.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::window::{VIEW, folder};
use super::x11::{Desktop, eventually};
use crate::fixtures::*;

const FUNCTIONS: [&str; 4] =
    ["vkQueueSubmit", "vkQueuePresentKHR", "vkCreateSwapchainKHR", "vkAcquireNextImageKHR"];

/// The program, with `faulty_vulkan.c` between it and the driver.
fn on_faulty_vulkan(folder: &Path, arguments: &[&str]) -> Command {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/desktop/faulty_vulkan.c");
    let gcc =
        |arguments: &[&str]| output_of(Command::new("gcc").args(arguments).current_dir(folder));
    // Once unloaded, its name would find the real one.
    gcc(&["-shared", "-fPIC", "-Wl,-z,nodelete", "-o", "libvulkan.so.1", source]);
    let mut command = runegrid(folder, arguments);
    command.env("REAL_VULKAN", gcc(&["-print-file-name=libvulkan.so.1"]).trim());
    command.env("LD_LIBRARY_PATH", folder).env("WGPU_BACKEND", "vulkan");
    command.stderr(fs::File::create(folder.join("said")).unwrap());
    command
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_window_recovers_from_a_lost_device_or_surface() {
    let desktop = Desktop::start();
    for function in FUNCTIONS {
        let folder = folder();
        let (page, fault) = (png_of(folder.path(), &VIEW), folder.path().join(function));
        let fault = fault.with_extension("once");
        let window = desktop.open(&mut on_faulty_vulkan(folder.path(), &VIEW));
        window.resize(300, 300);
        window.shows("a first frame", |picture| !ink_of(picture).is_empty());
        fs::write(&fault, "").unwrap();
        window.resize(page.width(), page.height());
        eventually("the fault", || (!fault.exists()).then_some(()));
        window.shows(function, |picture| *picture == page);
        window.keys("F1");
        window.shows("the help", |picture| *picture != page);
        assert_eq!(fs::read_to_string(folder.path().join("said")).unwrap(), "", "{function}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_device_that_stays_lost_saves_the_game_and_says_so() {
    let desktop = Desktop::start();
    for function in FUNCTIONS {
        let folder = folder();
        let mut window = desktop.open(&mut on_faulty_vulkan(folder.path(), &["--keys", "k"]));
        window.shows("the dungeon", |picture| !ink_of(picture).is_empty());
        let seed = window.title().rsplit(' ').next().unwrap().trim_end_matches(')').to_owned();
        fs::write(folder.path().join(function), "").unwrap();
        desktop.run(&format!("xdotool windowsize {} 700 500", window.id));
        assert_eq!(eventually("the exit", || window.program.0.try_wait().unwrap()).code(), Some(1));

        let said = fs::read_to_string(folder.path().join("said")).unwrap();
        assert!(said.contains("graphics device failed") && said.lines().count() == 1, "{said}");
        let text = |arguments: &[&str]| output_of(runegrid(folder.path(), arguments).arg("--text"));
        assert_eq!(text(&["--keys", "o"]), text(&["dungeon", "--seed", &seed, "--keys", "ko"]));
    }
}

#[test]
#[ignore = "needs gcc: run scripts/test"]
fn a_device_that_is_lost_under_a_png_leaves_the_old_file() {
    let folder = folder();
    fs::write(folder.path().join("vkQueueSubmit"), "").unwrap();
    let old = include_bytes!("../../../docs/pictures/maze.png");
    fs::write(folder.path().join("out.png"), old).unwrap();
    let mut command = on_faulty_vulkan(folder.path(), &[&VIEW[..], &["--png", "out.png"]].concat());
    assert_eq!(command.status().unwrap().code(), Some(1));
    let said = fs::read_to_string(folder.path().join("said")).unwrap();
    assert!(said.contains("graphics device failed") && said.lines().count() == 1, "{said}");
    assert_eq!(fs::read(folder.path().join("out.png")).unwrap(), old);
}
