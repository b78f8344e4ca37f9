//! What a game says of its state, so that it is saved at the right times.

pub trait Progress {
    /// Changes whenever a save is due.
    fn checkpoint(&self) -> u64;

    /// Whether the player has done anything that a fresh start would lose.
    fn has_progress(&self) -> bool;

    /// Whether so little was played that it may have been an accident.
    fn has_just_begun(&self) -> bool {
        !self.has_progress()
    }

    /// Whether there is nothing left to come back to.
    fn is_over(&self) -> bool;
}

/// Why a game is being resumed.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Playing,
    /// A replay is being verified. Anyone may have made it, so its input must not write any files.
    Verifying,
}
