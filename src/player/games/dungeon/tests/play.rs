//! The rules and the keys, in small scenes.

use runegrid::Point;

use super::{CORNER, arena, play};
use crate::games::dungeon::rules::{Action, Ending, Game, Item, Mood};
use crate::games::dungeon::tables::{GearSlot, ItemType, Row};
use crate::games::dungeon::{Dungeon, Edition};
use crate::shared::dice::Dice;

const RIGHT: Action = Action::Step(Point::new(1, 0));

fn after(game: Game, keys: &str) -> Game {
    let mut dungeon = Dungeon::playing(game);
    play(&mut dungeon, keys);
    dungeon.game
}

/// Repeats an action until something is so.
fn until(game: &mut Game, action: Action, is_so: impl Fn(&Game) -> bool) {
    for _ in 0..60 {
        if is_so(game) {
            return;
        }
        game.hero.health = game.hero.full_health();
        game.act(action);
    }
    panic!("it never came about: {:#?}", game.message_log);
}

#[test]
fn the_same_seed_and_keys_give_the_same_game_at_any_zoom() {
    let keys = "oo<Tab><Tab>oLJo<Tab>ffoo>".repeat(4);
    let game = after(Game::new(7), &keys);
    assert!(game.turn > 20);
    assert!(game == after(Game::new(7), &format!("<C-+><F2><F4>{keys}")));
    assert!(game.level != after(Game::new(8), &keys).level);
}

#[test]
fn random_keys_never_panic() {
    let keys = "h j k l y u b n H J K L 1 9 . o o o o > <lt> g x e q r f z t m d R <Tab> <Tab> \
                <Enter> <Esc> <click:3,3> <click:25,12> <click:45,9> <point:39,21> <point:-4,90>";
    let (keys, mut dice): (Vec<_>, _) = (keys.split(' ').collect(), Dice::new(5, 0));
    for seed in 0..3 {
        let mut game = Game::new(seed);
        game.hero.pack.extend(ItemType::all().filter(|item_type| item_type.found.1 > 4));
        let script: String = (0..300).filter_map(|_| dice.pick(&keys).copied()).collect();
        let game = after(game, &script);
        assert!(game.level.shape(game.hero.at).is_walkable());
    }
}

#[test]
fn arrows_keypad_and_vi_keys_agree() {
    let room = || arena(&["+++++", "+++++", "++@++", "+++++"], "");
    for keys in ["<Up><Right><Home>", "<k8><k6><k7>", "kly"] {
        assert_eq!(after(room(), keys).hero.at, CORNER + Point::new(2, 0), "{keys}");
    }
}

#[test]
fn a_run_follows_a_passage_to_its_fork() {
    let game = arena(&["@...▓▓▓▓", "▓▓▓.▓▓.▓", "▓▓▓.....", "▓▓▓▓▓▓.▓"], "");
    assert_eq!(after(game, "L").hero.at, CORNER + Point::new(6, 2));
}

#[test]
fn travel_goes_around_traps_and_stairs_lead_both_ways() {
    let game = after(arena(&["@+^+>", "+++++"], ""), ">");
    assert_eq!((game.hero.at, game.hero.health), (CORNER + Point::new(4, 0), 30));
    let game = after(game, ">");
    assert_eq!(game.level.depth, 2);
    assert_eq!(after(game, "<lt>").hero.at, CORNER + Point::new(4, 0));
}

#[test]
fn only_enter_confirms_quitting() {
    let turns = |keys| after(arena(&["@+"], ""), keys).turn;
    assert_eq!((turns("Qy.."), turns("QQ.."), turns("Q<Enter>..")), (3, 3, 1));
}

#[test]
fn breath_is_announced_and_can_be_dodged() {
    let mut game = arena(&["@+≈+&", "++≈++"], "winter wolf");
    until(&mut game, Action::Wait, |game| game.is_threatened(game.hero.at));
    let mut rooted = game.clone();
    rooted.act(Action::Wait);
    game.act(Action::Step(Point::new(0, 1)));
    assert!(game.hero.health == 30 && rooted.hero.health <= 20);
}

#[test]
fn a_thief_runs_off_and_drops_its_loot_when_killed() {
    let mut game = arena(&["@&++"], "wood nymph");
    until(&mut game, Action::Wait, |game| game.hero.pack.len() == 2);
    assert_eq!(game.level.monsters[0].mood, Mood::Fleeing);
    until(&mut game, RIGHT, |game| game.hero.pack.len() == 3);
}

#[test]
fn a_hammer_knocks_foes_into_magma() {
    let mut game = arena(&["@&M"], "gargoyle");
    game.hero.gear.insert(GearSlot::Weapon, Item::plain(ItemType::named("war hammer")));
    until(&mut game, RIGHT, |game| game.kills == 1);
    assert!(game.message_log.messages.iter().any(|it| it.text.ends_with("into the magma!")));
}

#[test]
fn a_fire_flask_is_aimed_at_the_nearest_foe_and_burns_its_neighbours() {
    let game = after(arena(&["@+++&", "++++&"], "goblin"), "ff");
    assert_eq!((game.kills, game.hero.count(ItemType::named("fire flask"))), (2, 0));
}

#[test]
fn lightning_passes_either_side_of_a_corner() {
    for rows in [["@#+", "++&"], ["@++", "+#&"]] {
        let mut game = arena(&rows, "goblin");
        game.hero.pack.push(ItemType::named("storm gem"));
        assert_eq!(after(game, "zz").kills, 1, "{rows:?}");
    }
}

#[test]
fn the_amulet_wins_and_enter_starts_anew() {
    let mut game = arena(&["@+"], "");
    game.level
        .drop_near(CORNER + Point::new(1, 0), Item::plain(ItemType::named("Amulet of Runes")));
    let mut dungeon = Dungeon::playing(game);
    assert!(play(&mut dungeon, "l").flatten().shows("You have won!"));
    assert_eq!(dungeon.game.ending, Some(Ending::Won));
    play(&mut dungeon, "<Enter>");
    assert!(dungeon.game == Game::new(2));
}

#[test]
fn exploring_and_charging_stop_at_a_third_of_full_health() {
    let turns = |health, keys| {
        let mut game = arena(&["@++++++&+++++++++++"], "goblin");
        game.level.monsters[0].mood = Mood::Asleep;
        game.hero.health = health;
        after(game, keys).turn - 1
    };
    assert!(turns(11, "o") > 0 && turns(11, "<Tab>") > 0);
    assert_eq!(turns(10, "ooo<Tab><Tab>o<Esc>"), 0);
    assert!(turns(10, "o<Enter>") > 1);
    // Any other key has its usual meaning.
    assert_eq!(turns(10, "oq<Tab>"), 2);
}

#[test]
fn a_state_that_names_no_edition_plays_by_the_first_only_to_be_verified() {
    let state = || {
        let mut dungeon = Dungeon::playing(Game::of(Edition::First, 1));
        dungeon.game.hero.health = 10;
        let mut state = serde_json::to_value(dungeon.state()).unwrap();
        state.as_object_mut().unwrap().remove("edition").unwrap();
        serde_json::from_value(state).unwrap()
    };
    let mut recorded = Dungeon::resume_as_recorded(state()).unwrap();
    play(&mut recorded, "po");
    assert!(recorded.game.turn > 1);
    play(&mut recorded, "R<Enter>");
    assert!(recorded.game == Game::of(Edition::First, 2));

    let mut saved = Dungeon::resume(state()).unwrap();
    play(&mut saved, "o");
    assert!(saved.game.turn == 1 && !saved.state().is_of_earlier_edition());
}
