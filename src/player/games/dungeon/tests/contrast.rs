//! Creatures and prose can be read under any palette. The arithmetic here is WCAG's, written anew.

use runegrid::{Cell, Color, Hue, Palette, Point, Screen, Size, Sprite, View};

use super::{arena, paint, play};
use crate::games::dungeon::Dungeon;
use crate::games::dungeon::rules::{Game, Mood};
use crate::games::dungeon::tables::{MonsterType, Row};
use crate::shared::dice::Dice;

fn ratio(one: Color, other: Color) -> f64 {
    let linear = |byte: u8| match f64::from(byte) / 255.0 {
        stored @ ..=0.04045 => stored / 12.92,
        stored => ((stored + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other]
        .map(|it| 0.2126 * linear(it.r) + 0.7152 * linear(it.g) + 0.0722 * linear(it.b) + 0.05);
    // This allows for the game's use of `f32`.
    one.max(other) / one.min(other) + 1e-4
}

/// The default, its negative, some of one colour, and some at random.
fn palettes() -> Vec<Palette> {
    let negative = Palette::default().0.map(|it| Color::rgb(!it.r, !it.g, !it.b));
    let mut palettes = vec![Palette::default(), Palette(negative)];
    palettes
        .extend([0x000000, 0x757575, 0x0000FF, 0xFFFFFF].map(|it| Palette([Color::hex(it); 16])));
    let mut dice = Dice::new(1, 0);
    palettes.extend(
        (0..40).map(|_| Palette([(); 16].map(|()| Color::hex(dice.below(1 << 24) as u32)))),
    );
    palettes
}

/// Monsters of every colour, some asleep and some on threatened ground, beside magma and water.
fn screens() -> impl Iterator<Item = (Screen, Palette)> {
    ["", "x<Tab>", "f", "p", "Q"].into_iter().flat_map(|keys| {
        let mut game = arena(&["M&&&&&&&~", "M+++@+++~", "☼&&&&&&&☼"], "goblin");
        let mut breeds: Vec<_> = MonsterType::all().collect();
        breeds.sort_by_key(|breed| breed.species.hue as u8);
        breeds.dedup_by_key(|breed| breed.species.hue);
        for (monster, &breed) in game.level.monsters.iter_mut().zip(breeds.iter().cycle()) {
            monster.breed = breed;
        }
        game.level.monsters[0].threat = vec![game.hero.at, game.level.monsters[1].at];
        game.level.monsters[2].mood = Mood::Asleep;
        game.message_log = Game::new(1).message_log;
        let mut dungeon = Dungeon::playing(game);
        play(&mut dungeon, keys);
        palettes().into_iter().map(move |palette| {
            let mut view = View::default();
            view.palette = palette;
            (paint(&mut dungeon, Size::new(920, 700), &view), palette)
        })
    })
}

#[test]
fn creatures_their_outlines_and_prose_keep_their_contrast() {
    for (screen, palette) in screens() {
        let [map, panels @ ..] = screen.layers() else { panic!("there is no map") };
        let (outlines, figures): (Vec<Sprite>, Vec<Sprite>) =
            map.sprites.iter().partition(|sprite| sprite.scale != [1.0; 2]);
        assert_eq!((outlines.len(), figures.len()), (15, 15));
        for sprite in figures {
            assert!(ratio(sprite.cell.fg, sprite.cell.bg) >= 7.0, "{sprite:?}");
            let at = Point::new(sprite.center[0] as i32 / 16, sprite.center[1] as i32 / 16);
            assert_eq!(map.grid.get(at), Some(sprite.cell));
        }
        for sprite in outlines {
            assert!(ratio(sprite.cell.bg, palette[Hue::Black]) >= 3.0, "{sprite:?}");
        }
        let is_prose = |cell: &&Cell| cell.glyph.as_char().is_some_and(|it| it.is_ascii_graphic());
        let prose: Vec<_> = panels.iter().flat_map(|it| it.grid.cells()).filter(is_prose).collect();
        assert!(prose.len() > 200);
        for cell in prose {
            assert!(ratio(cell.fg, cell.bg) >= 4.5, "{cell:?}");
        }
    }
}
