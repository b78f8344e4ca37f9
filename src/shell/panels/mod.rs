//! The shell's panels. Each handles events and paints, and sees nothing else of the shell.

mod dialog;
mod help;
mod prompt;
mod shorten;

pub(super) use self::dialog::{Dialog, DialogAction};
pub(super) use self::help::Help;
pub(super) use self::prompt::{Prompt, PromptAction};
