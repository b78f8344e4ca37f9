//! Choosing the saved game that a command goes on with.

use anyhow::Result;

use crate::archive::save_name;
use crate::folders;
use crate::game::{Game, Snapshot};
use crate::games::board;
use crate::games::dungeon::Dungeon;
use crate::games::maze::{self, Maze};
use crate::saves::{self, Access};

pub fn dungeon(access: Access) -> Box<dyn Game> {
    saves::resume_or("dungeon", "dungeon", access, || Dungeon::new(None))
}

/// Resumes unsaved edits to the maze if there are any, or else its last game, or else starts a
/// fresh one.
pub fn maze(args: &maze::Args, access: Access) -> Result<Box<dyn Game>> {
    let fresh = Maze::open(args, &folders::mazes()).or_else(|error| {
        // A new maze has no file until its edits are saved.
        let new = Maze::open(&maze::Args { edit: true, ..args.clone() }, &folders::mazes());
        new.ok().filter(|new| unsaved_edits(&new.state()).is_some()).ok_or(error)
    })?;
    let opened = fresh.state();
    let own = save_name("maze", &opened.identity())?;
    let wanted = if args.name.is_none() && args.colors.is_none() && !args.edit {
        "maze".to_owned()
    } else {
        let game = || newest_maze(|saved| !args.edit && saved.is_game_of(&opened));
        unsaved_edits(&opened).or_else(game).unwrap_or_else(|| own.clone())
    };
    Ok(saves::resume_or(&wanted, &own, access, || fresh))
}

/// Opens a board, restoring any unsaved moves from an earlier run of the same command.
pub fn board(args: &board::Args) -> Result<Box<dyn Game>> {
    let (fresh, name) = (args.board(true)?, save_name("board", &args.identity())?);
    Ok(saves::resume_or(&name, &name, Access::ReadWrite, || fresh))
}

/// The name of the save with edits to a maze. A save keeps the name that it began with, even after
/// the maze's file has changed.
fn unsaved_edits(opened: &maze::State) -> Option<String> {
    newest_maze(|saved| saved.has_unsaved_edits_to(opened))
}

fn newest_maze(is_wanted: impl Fn(&maze::State) -> bool) -> Option<String> {
    saves::newest("maze", |snapshot| matches!(snapshot, Snapshot::Maze(state) if is_wanted(state)))
}
