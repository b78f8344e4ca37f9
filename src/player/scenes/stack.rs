//! The scenes that are open. Each that the prompt opens runs on top of the last, which is still
//! there when it quits.

use anyhow::Result;
use runegrid::app::SettingsScope;
use runegrid::{App, Context, Event, SaveError, Screen, Storage, Tileset, View};

use super::open::{open, parse};
use crate::cli::SceneCommand;
use crate::shared::scene::Scene;

pub struct Stack<'a> {
    first: (&'a mut dyn App, SceneInfo),
    opened: Vec<(Box<dyn App>, SceneInfo)>,
    /// How many of the opened scenes are to stay, after the one on top of them refused to close.
    refused_at: Option<usize>,
    /// Whether the player has been told that the scene on top cannot be saved.
    has_warned: bool,
    /// Why a scene was closed without being saved. It is reported again at the end of the run.
    lost_work: Option<String>,
}

struct SceneInfo {
    scope: SettingsScope,
    /// Whether its letters are commands, which should work in a layout of any script.
    takes_commands: bool,
}

impl SceneInfo {
    fn new(name: String, tileset: Tileset) -> Self {
        let takes_commands = ["dungeon", "maze", "board", "replay"].contains(&&*name);
        Self { scope: SettingsScope { name, tileset }, takes_commands }
    }
}

impl<'a> Stack<'a> {
    /// `name` is the [name of the first scene's game](SceneCommand::game_name).
    pub fn new(app: &'a mut dyn App, name: String, tileset: Tileset) -> Self {
        Self {
            first: (app, SceneInfo::new(name, tileset)),
            opened: Vec::new(),
            refused_at: None,
            has_warned: false,
            lost_work: None,
        }
    }

    fn top(&mut self) -> &mut dyn App {
        match self.opened.last_mut() {
            Some((app, _)) => &mut **app,
            None => self.first.0,
        }
    }

    fn info(&self) -> &SceneInfo {
        self.opened.last().map_or(&self.first.1, |(_, info)| info)
    }

    fn push(&mut self, command: SceneCommand, context: &mut Context) -> Result<()> {
        let name = command.game_name();
        let Scene { app, tileset } = open(command, context.view().is_interactive)?.into();
        self.opened.push((app, SceneInfo::new(name, tileset)));
        self.top().event(&Event::Start, context);
        context.request_room();
        Ok(())
    }

    /// Closes the scene on top, unless it cannot be saved and the player has yet to be told.
    fn pop(&mut self, is_final: bool, context: &mut Context) {
        if let Err(cause) = self.top().save(context.storage()) {
            if !is_final && !self.has_warned {
                self.has_warned = true;
                return context.report_error(format!(
                    "Your work was not saved. {cause}. Quit again to leave without it."
                ));
            }
            self.lost_work = Some(cause.to_string());
        }
        self.top().event(&Event::Close, context);
        self.opened.pop();
        self.has_warned = false;
    }
}

impl App for Stack<'_> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.top().paint(screen, view);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let staying = if *event == Event::Close { Some(0) } else { self.refused_at.take() };
        while staying.is_some_and(|count| self.opened.len() > count) {
            self.pop(true, context);
            context.cancel_quit();
        }
        match event {
            Event::Command { name, arguments } => {
                if let Err(error) =
                    parse(name, arguments).and_then(|command| self.push(command, context))
                {
                    context.report_error(format!("{error:#}"));
                }
            }
            Event::Key(press) if self.info().takes_commands => {
                self.top().event(&Event::Key(press.latin()), context)
            }
            _ => self.top().event(event, context),
        }
        while context.has_quit() && !self.opened.is_empty() {
            self.pop(false, context);
            context.cancel_quit();
            // The scene that is back got none of its wake-ups while it was covered.
            self.top().event(&Event::Wake, context);
        }
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), SaveError> {
        let mut saved = self.first.0.save(storage);
        for (app, _) in &mut self.opened {
            saved = saved.and(app.save(storage));
        }
        saved.and(self.lost_work.clone().map_or(Ok(()), |cause| Err(cause.into())))
    }

    fn may_close(&mut self) -> bool {
        let refusing = self.opened.iter_mut().rposition(|(app, _)| !app.may_close());
        self.refused_at =
            refusing.map(|index| index + 1).or_else(|| (!self.first.0.may_close()).then_some(0));
        self.refused_at.is_none()
    }

    fn settings_scope(&self) -> Option<&SettingsScope> {
        self.inner()?.settings_scope().or(Some(&self.info().scope))
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(self.opened.last().map_or(&*self.first.0, |(app, _)| &**app))
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(self.top())
    }
}
