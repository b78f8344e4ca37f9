//! A simple player, to show that the game can be won and lost, and to measure its balance.

use runegrid::Point;

use crate::games::dungeon::geometry::{BOUNDS, moves, neighbours};
use crate::games::dungeon::rules::{Action, Ending, Game, Journey, Knowledge};
use crate::games::dungeon::tables::{Ability, DepthTheme, Effect, ItemType, Row, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    /// It explores, fights whatever it sees and takes better gear.
    Careless,
    /// It also heals when nearly dead.
    Middling,
    /// It also dodges, and uses all its supplies and the furniture.
    Careful,
}

fn finish(seed: u64, style: Style) -> Game {
    let mut game = Game::new(seed);
    let mut quarry = None;
    for turn in 0..12_000 {
        if game.ending.is_some() {
            break;
        }
        let is_careful = style == Style::Careful;
        let action = (is_careful.then(|| tactic(&game)).flatten())
            .or_else(|| heal(&game).filter(|_| style != Style::Careless))
            .or_else(|| fight(&game, &mut quarry))
            .or_else(|| upgrade(&game))
            .or_else(|| game.next_step(Journey::Explore).ok().map(Action::Step))
            .or_else(|| is_careful.then(|| shop(&game)).flatten())
            .or_else(|| descend(&game));
        game.act(action.unwrap_or(Action::Wait));
        assert!(turn % 50 > 0 && game.ending.is_none() || game.is_valid(), "seed {seed}");
    }
    game
}

fn towards(game: &Game, at: Point) -> Option<Action> {
    game.next_step(Journey::To(at)).ok().map(Action::Step)
}

fn supply(game: &Game, name: &str, at: Point) -> Option<Action> {
    let item_type = ItemType::named(name);
    (game.hero.count(item_type) > 0).then_some(Action::Use(item_type, at))
}

fn heal(game: &Game) -> Option<Action> {
    let here = game.hero.at;
    let cure = supply(game, "healing draught", here).or(supply(game, "ration", here));
    cure.filter(|_| game.hero.health * 3 < game.hero.full_health())
}

fn tactic(game: &Game) -> Option<Action> {
    let (hero, here) = (&game.hero, game.hero.at);
    if game.is_threatened(here) {
        let is_safe = |&at: &Point| {
            game.level.shape(at) == Shape::Floor
                && !game.is_threatened(at)
                && game.level.monster_at(at).is_none()
        };
        if let Some(at) = neighbours(here).find(is_safe) {
            return Some(Action::Step(at - here));
        }
    }
    let foes: Vec<_> =
        game.foes_in_view().filter(|it| it.is_dangerous() && moves(it.at, here) <= 5).collect();
    let Some(foe) = foes.first() else {
        return supply(game, "ration", here).filter(|_| hero.health * 10 < hero.full_health() * 6);
    };
    let danger: i32 =
        foes.iter().map(|it| it.breed.damage * (1 + it.health / hero.damage()) / 2).sum();
    if danger * 2 < hero.health || heal(game).is_some() {
        return None;
    }
    let is_near = moves(foe.at, here) == 1;
    let can_burn = !is_near && !foe.breed.has(Ability::Fiery);
    let is_desperate = hero.health * 3 < hero.full_health();
    (supply(game, "fire flask", foe.at).filter(|_| can_burn))
        .or(supply(game, "storm gem", foe.at).filter(|_| !is_near || danger > hero.health))
        .or(supply(game, "fury brew", here).filter(|_| is_near && game.turn >= hero.furious_until))
        .or(supply(game, "dream flute", here).filter(|_| is_near && danger > hero.health))
        .or(supply(game, "escape gem", here).filter(|_| is_near && is_desperate))
}

/// Goes for the nearest foe, or to where it was last seen.
fn fight(game: &Game, quarry: &mut Option<Point>) -> Option<Action> {
    let here = game.hero.at;
    let foe =
        game.foes_in_view().find(|foe| moves(foe.at, here) <= 7 && towards(game, foe.at).is_some());
    let is_worth_it = |&at: &Point| moves(at, here) > 1 && game.level.shape(at).is_walkable();
    *quarry = foe.map(|foe| foe.at).or(quarry.filter(is_worth_it));
    towards(game, (*quarry)?)
}

fn upgrade(game: &Game) -> Option<Action> {
    let &(at, _) = game.level.items.iter().find(|(at, item)| {
        game.level.known[*at] == Knowledge::Seen
            && item.slot().is_some_and(|slot| item.power() > game.hero.power(slot))
    })?;
    if at == game.hero.at { Some(Action::Take) } else { towards(game, at) }
}

fn shop(game: &Game) -> Option<Action> {
    let hero = &game.hero;
    let mut stalls = BOUNDS.points().filter(|&at| {
        game.level.terrain[at].gift.as_ref().is_some_and(|gift| match gift.effect {
            Effect::Heal(_) => hero.health * 3 < hero.full_health() * 2,
            _ => (1..=hero.gold).contains(&gift.price),
        })
    });
    stalls.find_map(|at| towards(game, at))
}

fn descend(game: &Game) -> Option<Action> {
    let stairs = game.level.find(Shape::StairsDown)?;
    if stairs == game.hero.at { Some(Action::Climb) } else { towards(game, stairs) }
}

#[test]
fn careful_play_can_win() {
    assert!((0..6).any(|seed| finish(seed, Style::Careful).ending == Some(Ending::Won)));
}

#[test]
fn careless_play_dies() {
    assert!(matches!(finish(1, Style::Careless).ending, Some(Ending::KilledBy(_))));
}

#[test]
#[ignore = "plays 120 whole games; add --nocapture for the figures"]
fn care_decides_most_games() {
    let wins = [Style::Careless, Style::Middling, Style::Careful].map(|style| {
        let games: Vec<_> = (0..40).map(|seed| finish(seed, style)).collect();
        let won: Vec<_> = games.iter().filter(|game| game.ending == Some(Ending::Won)).collect();
        let died_at = |depth| {
            let died = games.iter().filter(|game| matches!(game.ending, Some(Ending::KilledBy(_))));
            died.filter(|game| game.level.depth == depth).count()
        };
        let deaths: Vec<_> = (1..=DepthTheme::deepest()).map(died_at).collect();
        let turns = won.iter().map(|game| game.turn as usize).sum::<usize>() / won.len().max(1);
        let stuck: Vec<_> =
            games.iter().filter(|it| it.ending.is_none()).map(|it| it.seed).collect();
        println!("{style:?}: {} won in {turns} turns; died {deaths:?}; stuck {stuck:?}", won.len());
        won.len()
    });
    assert!(wins[0] <= 4 && (16..=36).contains(&wins[2]), "{wins:?} of 40");
}
