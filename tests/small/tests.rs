//! What must work with any set of features. `scripts/test` runs this with the smallest ones.

use runegrid::*;

fn hello(screen: &mut Screen) {
    screen.grid().print((0, 0), "@ḑ", Pen::map(Color::WHITE));
}

#[test]
fn a_game_runs_headless_with_its_panels() -> Result<(), StartError> {
    let mut game = hello;
    let mut run = Headless::start(&mut game, Options::new("Small"))?;
    assert!(run.text().starts_with("@ḑ"));
    run.keys("<F2><F3><F5>")?;
    assert!(run.text().contains("Settings"));
    Ok(())
}

#[test]
fn a_sheet_is_read_and_recognised() -> Result<(), Box<dyn std::error::Error>> {
    assert!(Sheet::from_bytes(Bundled::Text.bytes())?.reads_as_sheet());
    Ok(())
}

/// Without the bundled fonts, the accented letter comes from a font of the system.
#[cfg(feature = "gpu")]
#[test]
fn tiles_and_glyphs_are_drawn() -> Result<(), Box<dyn std::error::Error>> {
    let (screen, look) = run_headless(&mut hello, Options::default())?;
    let picture = Offscreen::new(&Gpu::open()?).picture(&screen, &look)?;
    for column in 0..2 {
        let mut pixels = screen.layers()[0].lattice.pixels(Rect::new(column, 0, 1, 1)).points();
        assert!(pixels.any(|at| picture[(at.x as u32, at.y as u32)][0] > 200));
    }
    Ok(())
}

/// The test runs itself again, with no terminal, whatever `cargo test` was started in.
#[cfg(feature = "tty")]
#[test]
fn a_terminal_game_says_when_it_has_no_terminal() -> std::io::Result<()> {
    const CHILD: &str = "RUNEGRID_TEST_CHILD";
    if std::env::var_os(CHILD).is_some() {
        let outcome = run_tty(&mut hello, Options::default());
        assert!(matches!(outcome, Err(TtyError::NoTerminal(_))), "{outcome:?}");
        return Ok(());
    }
    let mut child = std::process::Command::new(std::env::current_exe()?);
    let output = child.arg("when_it_has_no_terminal").env(CHILD, "1").output()?;
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    Ok(())
}
