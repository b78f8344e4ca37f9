//! Which pieces of masonry make up each wall tile.
//!
//! Walls are seen from above and a little to the south: the top shows everywhere, and the front
//! wherever the wall does not run on southwards.

// Dwarf Fortress ends a wall with a mixed corner such as ╓, of which only the double arm joins.
pub const NORTH: &str = "║╚╝╠╣╩╬╙╜";
pub const EAST: &str = "═╔╚╠╦╩╬╒╘";
pub const SOUTH: &str = "║╔╗╠╣╦╬╓╖";
pub const WEST: &str = "═╗╝╣╦╩╬╕╛";

/// The names of a wall's pieces, bottom layer first, if the character is a wall.
pub fn pieces(character: char) -> Option<Vec<&'static str>> {
    let [north, east, south, west] = [NORTH, EAST, SOUTH, WEST].map(|set| set.contains(character));
    let body = if south { "wall-top" } else { "wall-front" };
    let rims = [(north, "rim-north"), (west, "rim-west"), (east, "rim-east")];
    let open_rims = rims.into_iter().filter_map(|(joined, rim)| (!joined).then_some(rim));
    (north || east || south || west).then(|| [body].into_iter().chain(open_rims).collect())
}
