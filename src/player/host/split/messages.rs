//! The messages that a game has shown on its top row and then wiped.

use std::collections::VecDeque;

const KEPT: usize = 32;
/// What games add to a message while they wait for a key.
const PAUSES: [&str; 2] = ["--More--", "-more-"];

#[derive(Default)]
pub struct Messages {
    /// The newest is first.
    earlier: VecDeque<String>,
    current: String,
}

impl Messages {
    /// Records the current top row. While the game `is_asking`, the row is a question or describes
    /// the target, and is ignored unless it ends in a pause. An indented row is a menu's heading,
    /// and is ignored too.
    pub fn observe(&mut self, row: &str, is_asking: bool) {
        let paused = PAUSES.iter().find_map(|pause| row.trim_end().strip_suffix(pause));
        let is_message = !row.starts_with("  ") && (paused.is_some() || !is_asking);
        let message = if is_message { paused.unwrap_or(row).trim() } else { "" };
        // A message grows when the game adds another to its row.
        if !message.starts_with(&self.current) {
            self.earlier.push_front(std::mem::take(&mut self.current));
            self.earlier.truncate(KEPT);
        }
        message.clone_into(&mut self.current);
    }

    /// The messages before the one that shows now, from the newest.
    pub fn earlier(&self) -> impl Iterator<Item = &str> {
        self.earlier.iter().map(String::as_str)
    }
}

#[test]
fn each_message_is_kept_once_and_no_question_is() {
    let mut messages = Messages::default();
    for (row, is_asking) in [
        ("You hit it.", false),
        ("You hit it.  It hisses.--More--", true),
        ("It bites!", false),
        ("", false),
        ("It bites!", false),
        ("      Weapons", false),
        ("Call it: ab", true),
        ("Done.", false),
    ] {
        messages.observe(row, is_asking);
    }
    assert_eq!(
        messages.earlier().collect::<Vec<_>>(),
        ["It bites!", "It bites!", "You hit it.  It hisses."]
    );
}
