//! The drivers are compiled here as part of another crate, so they can use only the public API.

#![expect(unused_imports, dead_code, reason = "most of this copy is only compiled")]

use runegrid::{app, grid, read_file, render, replace_file, shell, tileset};

#[path = "../src/driver/mod.rs"]
mod driver;

#[test]
fn a_driver_outside_the_library_runs_an_app() {
    let pen = grid::Pen::map(grid::Color::WHITE);
    let mut game = |screen: &mut grid::Screen| _ = screen.grid().print((0, 0), "@", pen);
    let mut run = driver::Headless::start(&mut game, shell::Options::default()).unwrap();
    run.keys("<F2>").unwrap();
    assert_eq!((run.text().trim(), run.frame().1.mode), ("@", tileset::Mode::Font));
}
