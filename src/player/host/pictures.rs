//! Drawing NetHack's map from one of its own tilesets.

use runegrid::tileset::NetHackSheet;
use runegrid::{Cell, Color, Point, Tile};

use super::nethack::features::Feature;
use super::terrain::Terrain;
use crate::shared::monsters::Species;
use crate::shared::nethack_tiles::with_picture;

/// The picture of a map cell, if what it shows is certain.
pub fn tile(at: Point, terrain: &Terrain, sheet: NetHackSheet) -> Option<Tile> {
    let identifier = terrain.identifier?;
    let by_rule = || Feature::named(&terrain.picture_name(at)?)?.tile(sheet.release);
    // Unless the game marked the cell, the rule comes first, because in ASCII only a wall's
    // neighbours show its shape.
    match identifier.marked_feature(at) {
        Some(_) => identifier.tile(at, sheet).or_else(by_rule),
        None => by_rule().or_else(|| identifier.tile(at, sheet)),
    }
}

/// The floor that letters and other pictures stand on.
pub fn floor(sheet: NetHackSheet) -> Option<Cell> {
    let tile = Feature::named("floor of a room")?.tile(sheet.release)?;
    Some(with_picture(Cell::blank(Color::BLACK), tile))
}

/// The species for the hero's role, if this message is the game's welcome.
pub fn greeted_role(message: &str) -> Option<&'static Species> {
    const ROLES: &str = "Archeologist Barbarian Caveman Cavewoman Healer Knight Monk Priest \
                         Priestess Ranger Rogue Samurai Tourist Valkyrie Wizard";
    let (before, after) = message.split_once(" to NetHack!")?;
    // A new game names the role after the welcome, and a restored one before it.
    let sentence = before.strip_suffix(", welcome back").or(after.split('.').next())?;
    let role = sentence.rsplit(' ').next().filter(|&word| ROLES.split(' ').any(|it| it == word))?;
    Species::named(&role.to_lowercase())
}

#[test]
fn the_greeting_names_the_role() {
    let role = |message| greeted_role(message).map(|species| species.name);
    let new = "Hello Monk, welcome to NetHack!  You are a lawful female human Valkyrie.  ";
    assert_eq!(role(new), Some("valkyrie"));
    assert_eq!(role("Hello Ada, the elven Priestess, welcome back to NetHack!"), Some("priestess"));
    assert_eq!(role("Hello Monk, welcome to NetHack!  You are a lawful"), None);
}
