//! Bold, italic and strike-through.

use runegrid::image::RgbaImage;
use runegrid::*;

use crate::fixtures::*;

const TEXT_CELL: Size = Size::new(10, 20);
const STYLES: [Style; 3] = [Style::BOLD, Style::ITALIC, Style::STRIKETHROUGH];

fn styles(grid: &Grid) -> Vec<Style> {
    grid.cells().iter().map(|cell| cell.style).collect()
}

/// A character when plain, bold, italic and struck through.
fn pictures(character: char, source: Source, cell: Size, look: &Look) -> [RgbaImage; 4] {
    let plain = Cell::new(character, Color::WHITE, Color::BLACK).with_source(source);
    let cells = [&[plain][..], &STYLES.map(|style| plain.with_style(style))].concat();
    let picture = draw(&screen_of(&cells, 4, cell), look);
    [0, 1, 2, 3].map(|x| cell_of(&picture, (x, 0), cell))
}

fn weight(picture: &RgbaImage) -> u32 {
    picture.pixels().map(|pixel| u32::from(pixel[0])).sum()
}

/// How far the upper half of the ink lies to the right of the lower half, in pixels.
fn lean(picture: &RgbaImage) -> f32 {
    let ink = ink_of(picture);
    let [upper, lower] = [true, false].map(|is_upper| {
        let is_in_half = |y: u32| (2 * (y as i32) < ink.y + ink.bottom()) == is_upper;
        let half = picture.enumerate_pixels().filter(|&(_, y, _)| is_in_half(y));
        let (moment, mass) = half.fold((0, 0), |(moment, mass), (x, _, pixel)| {
            (moment + x * u32::from(pixel[0]), mass + u32::from(pixel[0]))
        });
        moment as f32 / mass as f32
    });
    upper - lower
}

#[test]
fn each_style_shows_in_text_cells_and_in_font_mode() {
    let serif = Font::from_bytes(dejavu::serif::regular().to_vec()).unwrap();
    for (source, cell, look) in [
        (Source::TEXT, TEXT_CELL, Look::default()),
        (Source::TEXT, Size::new(13, 27), Look::default()),
        (Source::MAP, TEXT_CELL, Look { map: Bundled::Text.sheet(), ..Look::default() }),
        (Source::MAP, TEXT_CELL, font_look()),
        (Source::MAP, Size::new(16, 16), font_look()),
        (Source::MAP, Size::new(16, 32), Look { font: serif, ..font_look() }),
    ] {
        for letter in ['I', 'h', 'ḥ'] {
            let [plain, bold, italic, struck] = pictures(letter, source, cell, &look);
            assert!(10 * weight(&bold) > 11 * weight(&plain), "{letter} in {cell}");
            assert!(lean(&italic) > lean(&plain) + 0.7, "{letter} in {cell}");
            let line = struck.rows().position(|mut row| row.all(|pixel| pixel.0 == WHITE));
            assert!(ink_of(&plain).rows().contains(&(line.unwrap() as i32)));
        }
    }
}

#[test]
fn bold_and_italic_leave_map_tiles_and_joining_characters_alone() {
    for (character, source, look) in [
        ('d', Source::MAP, Look::default()),
        ('ḍ', Source::MAP, Look::default()),
        ('┤', Source::TEXT, Look::default()),
        ('▒', Source::TEXT, Look::default()),
        ('┤', Source::MAP, font_look()),
    ] {
        let [plain, bold, italic, _] = pictures(character, source, TEXT_CELL, &look);
        assert!(plain == bold && plain == italic, "{character}");
    }
}

#[test]
fn a_space_is_struck_through_too() {
    let [plain, .., struck] = pictures(' ', Source::FONT, TEXT_CELL, &Look::default());
    assert_eq!((ink_of(&plain).width, ink_of(&struck).size()), (0, Size::new(10, 1)));
}

#[test]
fn escapes_set_styles_which_survive_export_at_every_depth() {
    let palette = Palette::default();
    let grid = Grid::from_ansi("\x1b[31;1ma\x1b[22;3mb\x1b[23;9mc", &palette).unwrap();
    assert_eq!(styles(&grid), STYLES);
    assert_eq!(grid.cells()[0].fg, palette[Hue::LightRed]);
    for depth in
        [ColorDepth::Eight, ColorDepth::Sixteen, ColorDepth::Indexed, ColorDepth::TrueColor]
    {
        let again = Grid::from_ansi(&grid.to_ansi(depth, &palette), &palette).unwrap();
        assert_eq!(styles(&again), STYLES, "{depth:?}");
    }
}

#[test]
fn markup_has_styles_that_nest_and_combine_with_colours() {
    let palette = Palette::default();
    let markup = "[bold]a[italic red on blue]b[/][/][strike underline]c[/][boldly]";
    let mut grid = Grid::new(Size::new(11, 1));
    grid.write(grid.bounds(), Text::markup(markup, &palette), Align::Left, Pen::text(Color::WHITE));
    assert_eq!(grid.to_text(), "abc[boldly]\n");
    let lines = Style::STRIKETHROUGH | Style::UNDERLINE;
    assert_eq!(
        styles(&grid)[..4],
        [Style::BOLD, Style::BOLD | Style::ITALIC, lines, Style::empty()]
    );
    assert_eq!((grid.cells()[1].fg, grid.cells()[1].bg), (palette[Hue::Red], palette[Hue::Blue]));
}

#[test]
fn a_cell_with_every_style_is_16_bytes_and_is_stored_whole() {
    let cell = Cell::new('\u{10FFFD}', Color::WHITE, Color::BLACK).with_style(Style::all());
    let stored = serde_json::to_string(&cell).unwrap();
    assert_eq!((size_of::<Cell>(), serde_json::from_str::<Cell>(&stored).unwrap()), (16, cell));
    assert_eq!(cell.glyph.as_char(), Some('\u{10FFFD}'));
}
