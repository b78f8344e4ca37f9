//! What comes from the font, and what is drawn by code.

use proptest::prelude::*;
use runegrid::grid::Arms;
use runegrid::tileset::LoadErrorKind;
use runegrid::*;

use crate::fixtures::*;

const CELL: Size = Size::new(16, 32);

fn letters(text: &str, look: &Look) -> Vec<image::RgbaImage> {
    let picture = draw(&screen_of_text(text, CELL), look);
    (0..picture.width() / CELL.width).map(|column| cell_of(&picture, (column, 0), CELL)).collect()
}

#[test]
fn text_reads_back_in_its_own_colour_on_plain_and_srgb_targets() {
    let screen = screen_of_text("\x1b[38;2;95;175;255mH", Size::new(40, 80));
    for format in [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Bgra8UnormSrgb] {
        let mut canvas = Canvas::new(&GPU, format);
        update(&mut canvas, &screen, &font_look());
        let brightest = canvas.read().unwrap().pixels().map(|pixel| pixel.0).max();
        assert_eq!(brightest, Some([0x5F, 0xAF, 0xFF, 255]));
    }
}

#[test]
fn only_what_the_sheet_lacks_comes_from_the_font() {
    let solid = look_of(CELL, |_, _, _| WHITE);
    let from_sheet = |picture: &image::RgbaImage| picture.pixels().all(|pixel| pixel.0 == WHITE);
    assert!(letters("oòe\u{301}μ", &solid).iter().all(from_sheet));
    for picture in letters("øØð€ḑã", &solid) {
        assert!(!from_sheet(&picture) && !ink_of(&picture).is_empty());
    }
}

#[test]
fn every_accented_monster_letter_looks_different() {
    let text = "aàáâãäbḇƀcćçdďḍḏḑḓđḋeèéêëēfḟƒgĝğhḩƕħḧĥȟiìíĩîïjǰĵkƙǩķmḿṁnñňoòóôøõö";
    let mut pictures: Vec<_> =
        letters(text, &font_look()).into_iter().map(|p| p.into_raw()).collect();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), text.chars().count());
}

#[test]
fn font_letters_stand_on_the_sheets_baseline_at_its_height() {
    for (top, bottom) in [(8, 20), (14, 28)] {
        let stems = |x| [3, 4, 11, 12].contains(&x);
        let look =
            look_of(
                CELL,
                |_, x, y| if stems(x) && (top..bottom).contains(&y) { WHITE } else { MAGENTA },
            );
        let ink = ink_of(&letters("ĸ", &look)[0]);
        assert!(ink.y.abs_diff(top as i32) <= 1 && ink.bottom() == bottom as i32, "{ink:?}");
    }
}

#[test]
fn marks_stack_clear_of_each_other() {
    let pictures = letters("xx\u{304}x\u{304}\u{304}x\u{304}\u{304}\u{331}", &font_look());
    let bands = |picture: &image::RgbaImage| {
        let inked: Vec<_> = picture.rows().map(|mut row| row.any(|pixel| pixel[0] > 100)).collect();
        inked.chunk_by(bool::eq).filter(|band| band[0]).count()
    };
    assert_eq!(pictures.iter().map(bands).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn an_enclosing_mark_goes_around_its_shrunken_base() {
    let cell = Size::new(48, 48);
    for mark in ['\u{20DD}', '\u{20DE}', '\u{20DF}', '\u{20E4}'] {
        let picture = draw(&screen_of_text(&format!("H{mark} {mark}"), cell), &font_look());
        let (full, empty) = (cell_of(&picture, (0, 0), cell), cell_of(&picture, (1, 0), cell));
        assert!(ink_of(&empty).width >= 46);
        let outline_is_untouched =
            full.pixels().zip(empty.pixels()).all(|(a, b)| b[0] < 50 || a == b);
        assert!(full != empty && outline_is_untouched, "{mark:?}");
    }
}

#[test]
fn a_wide_character_spans_two_cells_with_or_without_a_font_for_it() {
    // The second is unassigned, so no font has it.
    for text in ["한", "\u{3FFF0}"] {
        let halves = letters(text, &Look::default());
        assert_eq!(halves.len(), 2);
        assert_eq!((ink_of(&halves[0]).right(), ink_of(&halves[1]).x), (16, 0), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn lines_meet_across_every_cell_edge(width in 5..40_u32, height in 5..60_u32) {
        let cell = Size::new(width, height);
        let boxes = "┌─┬┐╔═╦╗┏━┳┓╒╤╕╓╥╖╭─╮\n├─┼┤╠═╬╣┣━╋┫╞╪╡╟╫╢│ │\n└─┴┘╚═╩╝┗━┻┛╘╧╛╙╨╜╰─╯";
        let screen = screen_of_text(boxes, cell);
        let (picture, grid) = (draw(&screen, &font_look()), &screen.layers()[0].grid);
        for at in grid.bounds().points() {
            let Arms([_, right, down, _]) = grid.get(at).and_then(|c| Arms::of(c.glyph.as_char()?)).unwrap_or_default();
            let (x, y) = (at.x as u32 * width, at.y as u32 * height);
            let column = |x| (y..y + height).map(|y| picture[(x, y)][0] > 127).collect::<Vec<_>>();
            let row = |y| (x..x + width).map(|x| picture[(x, y)][0] > 127).collect::<Vec<_>>();
            if right.is_some() {
                prop_assert!(column(x + width - 1).contains(&true));
                prop_assert_eq!(column(x + width - 1), column(x + width), "right of {:?}", at);
            }
            if down.is_some() {
                prop_assert!(row(y + height - 1).contains(&true));
                prop_assert_eq!(row(y + height - 1), row(y + height), "below {:?}", at);
            }
        }
    }

    #[test]
    fn blocks_and_braille_fill_the_cell_with_their_complements(width in 2..40_u32, height in 4..60_u32) {
        let [first, second] = ["█▀▌▚▘⣿⡇⢕", " ▄▐▞▟⠀⢸⡪"]
            .map(|text| draw(&screen_of_text(text, Size::new(width, height)), &font_look()));
        prop_assert!(first.pixels().zip(second.pixels()).all(|(a, b)| a[0] ^ b[0] == 255));
    }

    #[test]
    fn any_text_draws_at_any_size(text in "\\PC{1,12}", width in 1..30_u32, height in 1..30_u32) {
        let screen = screen_of_text(&format!("█{text}"), Size::new(width, height));
        prop_assert_eq!(draw(&screen, &font_look()).dimensions(), (screen.size().width, height));
    }
}

#[test]
fn a_font_file_takes_the_place_of_the_default() {
    let font = Font::from_bytes(dejavu::serif::regular().to_vec()).unwrap();
    assert!(letters("g", &Look { font, ..font_look() }) != letters("g", &font_look()));
    assert!(matches!(Font::from_bytes(b"not a font".to_vec()), Err(LoadErrorKind::NotAFont)));
}

#[test]
fn a_turned_twin_is_its_upright_glyph_turned() {
    use image::imageops::{crop_imm, rotate90, rotate180, rotate270};

    let ink = |text: &str| {
        let picture = draw(&screen_of_text(text, Size::new(80, 120)), &font_look());
        let Rect { x, y, width, height } = ink_of(&picture);
        let ink = crop_imm(&picture, x as u32, y as u32, width, height).to_image();
        image::imageops::thumbnail(&ink, 8, 8)
    };
    for (twin, expected) in [
        ("⸸", rotate180(&ink("†"))),
        ("↊", rotate180(&ink("2"))),
        ("↋\u{20DD}", rotate180(&ink("3\u{20DD}"))),
        ("\u{1FA13}", rotate90(&ink("♞"))),
        ("\u{1FA3D}", rotate270(&ink("♞"))),
    ] {
        let drawn = ink(twin);
        let gaps = drawn.pixels().zip(expected.pixels()).map(|(a, b)| a[0].abs_diff(b[0]));
        let mean = gaps.map(u32::from).sum::<u32>() / 64;
        assert!(mean < 16, "{twin} is off by {mean}");
    }
}

#[test]
fn an_overlay_mark_goes_across_its_letter() {
    for look in [font_look(), Look::default()] {
        for mark in '\u{334}'..='\u{338}' {
            let picture = draw(&screen_of_text(&format!("oo{mark}"), Size::new(48, 48)), &look);
            let [plain, marked] = [0, 1].map(|x| cell_of(&picture, (x, 0), Size::new(48, 48)));
            let (letter, both) = (ink_of(&plain), ink_of(&marked));
            let is_centred = (both.x + both.right()).abs_diff(letter.x + letter.right()) <= 6;
            let counter = letter.centered(Size::new(6, 8));
            let is_crossed = |picture: &image::RgbaImage| {
                counter.points().any(|at| picture[(at.x as u32, at.y as u32)][0] > 100)
            };
            assert!(is_centred && is_crossed(&marked) && !is_crossed(&plain), "{mark:?}");
        }
    }
}
