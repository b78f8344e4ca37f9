//! Checks that the table in `docs/accents.md` matches the species. If `RUNEGRID_UPDATE` names a
//! file, the test rewrites the table instead, and writes the chart to that file for
//! `scripts/pictures` to draw.

use std::{env, fs};

use runegrid::{AccentLevel, Color, ColorDepth, Glyph, Grid, Palette, Pen, Size, View};

use super::Species;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/accents.md");
const HEADING: &str = "## Every species\n";

fn levels() -> impl Iterator<Item = AccentLevel> {
    (0..).map_while(AccentLevel::new)
}

fn table() -> String {
    let mut table = String::from("\n| Species | 0 | 1 | 2 | 3 | 4 | 5 | 6 |\n");
    table += "|---|---|---|---|---|---|---|---|\n";
    for species in Species::all() {
        let glyphs: String = levels().map(|level| format!(" {} |", species.glyph(level))).collect();
        let note = if species.is_left_out { " †" } else { "" };
        table += &format!("| {}{note} |{glyphs}\n", species.name);
    }
    table
}

/// Every species at levels 5 and 6, side by side.
fn chart() -> Grid {
    const WIDTH: i32 = 33;
    let (mut chart, mut view) = (Grid::new(Size::new(2 * WIDTH as u32 + 3, 30)), View::default());
    for (level, left) in [(5, 0), (6, WIDTH + 3)] {
        view.accents = AccentLevel::new(level).unwrap();
        chart.print((left, 0), &format!("Level {level}"), Pen::text(Color::WHITE));
        let species: Vec<_> = Species::all().collect();
        let classes = species.chunk_by(|a, b| a.letter() == b.letter());
        let mut place = WIDTH;
        for class in classes {
            for species in class {
                let at = (left + place % WIDTH, place / WIDTH * 2);
                chart.set(at, species.cell(&view, Color::BLACK));
                place += 1;
            }
            place += i32::from(place % WIDTH != 0);
        }
    }
    for cell in chart.cells_mut().iter_mut().filter(|cell| cell.glyph == Glyph::NONE) {
        cell.bg = Color::BLACK;
    }
    chart
}

#[test]
fn the_reference_page_is_up_to_date() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (prose, listed) = page.split_once(HEADING).unwrap();
    match env::var_os("RUNEGRID_UPDATE") {
        Some(chart_file) => {
            fs::write(PAGE, [prose, HEADING, &table()].concat()).unwrap();
            fs::write(chart_file, chart().to_ansi(ColorDepth::TrueColor, &Palette::default()))
                .unwrap();
        }
        None => assert!(listed == table(), "run scripts/pictures"),
    }
}
