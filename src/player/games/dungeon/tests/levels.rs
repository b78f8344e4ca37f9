//! The tables, and the levels that are made from them.

use runegrid::Point;

use crate::games::dungeon::dig;
use crate::games::dungeon::geometry::{BOUNDS, LevelArray, grown, moves, spread, square};
use crate::games::dungeon::rules::{Game, Level};
use crate::games::dungeon::tables::{DepthTheme, ItemType, MonsterType, Role, Row, Shape, Terrain};

#[test]
fn every_level_is_connected_and_leads_on() {
    for (seed, depth) in
        (0..12).flat_map(|seed| (1..=DepthTheme::deepest()).map(move |it| (seed, it)))
    {
        let (level, start) = dig::level(seed, depth);
        let place = format!("seed {seed}, depth {depth}");
        let is_safe = |at| level.shape(at).is_walkable() && level.shape(at) != Shape::Trap;
        let mut is_reached = LevelArray::filled(false);
        spread(start, is_safe).for_each(|way| is_reached[way.at] = true);
        assert!(BOUNDS.points().all(|at| is_reached[at] == is_safe(at)), "{place}");

        let amulet = level.items.iter().find(|(_, item)| item.item_type.role == Role::Amulet);
        assert_eq!(amulet.is_some(), depth == DepthTheme::deepest(), "{place}");
        let goal = amulet.map(|&(at, _)| at).or(level.find(Shape::StairsDown)).unwrap();
        assert!(is_reached[goal] && is_reached[level.find(Shape::StairsUp).unwrap()], "{place}");
        assert!(level.items.iter().all(|&(at, _)| is_reached[at]), "{place}");
        assert!(level.monsters.iter().all(|it| is_reached[it.at] && it.at != start), "{place}");

        let mut border = BOUNDS.points().filter(|&at| !grown(BOUNDS, -1).contains(at));
        assert!(border.all(|at| level.shape(at) == Shape::Rock), "{place}");
    }
}

#[test]
fn no_two_games_begin_alike_and_the_dog_has_floor() {
    let games: Vec<_> = (0..30).map(Game::new).collect();
    for (index, game) in games.iter().enumerate() {
        let dog = game.level.monsters.last().unwrap();
        assert!(game.is_valid() && game.level.shape(dog.at) == Shape::Floor, "seed {index}");
        assert!(game.foes_in_view().all(|foe| moves(foe.at, game.hero.at) > 3), "seed {index}");
        for other in &games[..index] {
            let differs = |&at: &Point| game.level.terrain[at] != other.level.terrain[at];
            assert!(square(BOUNDS.center(), 12).filter(differs).count() > 80, "seed {index}");
        }
    }
}

#[test]
fn a_level_survives_saving() {
    let (level, _) = dig::level(3, 4);
    assert!(toml::from_str::<Level>(&toml::to_string(&level).unwrap()).unwrap() == level);
}

#[test]
fn the_tables_agree_with_each_other() {
    assert_eq!(MonsterType::all().count(), 128);
    assert!(
        MonsterType::all().all(|breed| breed.abilities.iter().all(|it| !it.about().is_empty()))
    );
    for terrain in Terrain::all() {
        assert_eq!(Terrain::named(&terrain.name), terrain);
        assert!(terrain.gift.as_ref().is_none_or(|gift| Terrain::find(&gift.leaves).is_some()));
    }
    let mut keys = String::from("hjklyubngox");
    for item_type in ItemType::all() {
        if let Role::Supply { key, .. } = item_type.role {
            assert!(!keys.contains(key), "{key} is taken");
            keys.push(key);
        }
    }
}
