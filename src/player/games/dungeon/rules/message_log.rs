//! The messages that tell the player what happened.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// A number that is shared by all the messages of one command.
    pub page: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MessageLog {
    pub messages: VecDeque<Message>,
    pub page: u32,
}

impl MessageLog {
    pub(super) const LENGTH: usize = 300;

    /// Adds a message, and capitalises its first letter.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let mut text = text.into();
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        // A repeated message replaces the last one, so that holding a key against a wall does not
        // flush the log.
        let is_alone = |last: &Message| {
            self.messages.iter().filter(|message| message.page == last.page).count() == 1
        };
        let is_echo =
            |last: &Message| last.text == text && last.page != self.page && is_alone(last);
        if self.messages.back().is_some_and(is_echo) {
            self.messages.pop_back();
        } else if self.messages.len() == Self::LENGTH {
            self.messages.pop_front();
        }
        self.messages.push_back(Message { text, tone, page: self.page });
    }

    pub fn start_group(&mut self) {
        self.page += 1;
    }
}
