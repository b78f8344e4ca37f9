//! The stack of open scenes. A scene that the prompt or the menu opens runs on top of the previous
//! one, which resumes when it quits.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::Result;
use runegrid::app::SettingsScope;
use runegrid::{App, Context, Event, Key, KeyPress, SaveError, Screen, Storage, Tileset, View};

use super::open::{open, parse};
use crate::cli::SceneCommand;
use crate::menu::{Menu, OpenScenes, SceneSummary};
use crate::saves::Access;
use crate::shared::scene::Scene;

const MENU: &str = "menu";
const MENU_KEY: Key = Key::F(7);

pub struct Stack<'a> {
    /// The last is on top. There is always one.
    scenes: Vec<OpenScene<'a>>,
    /// The scene that the player has chosen in the menu to go back to.
    wanted: Rc<Cell<Option<usize>>>,
    /// If a scene refused to close, the number of scenes up to and including it. Those above it
    /// have agreed, and are closed at the next event.
    refused_at: Option<usize>,
    /// Whether the player has been told that the scene on top cannot be saved.
    has_warned: bool,
    /// Why a scene was closed without being saved. It is reported again at the end of the run.
    lost_work: Option<String>,
}

struct OpenScene<'a> {
    app: Box<dyn App + 'a>,
    scope: SettingsScope,
}

impl OpenScene<'_> {
    /// Whether its letter keys are commands. Those are translated to Latin, so that they work with
    /// any keyboard layout.
    fn takes_commands(&self) -> bool {
        [MENU, "dungeon", "maze", "board", "replay"].contains(&&*self.scope.name)
    }

    fn is_menu(&self) -> bool {
        // A hosted program may have the same name.
        self.scope.name == MENU && self.app.title() == Menu::TITLE
    }
}

impl<'a> Stack<'a> {
    /// `name` is the [name of the first scene's game](SceneCommand::game_name).
    pub fn new(app: &'a mut dyn App, name: String, tileset: Tileset) -> Self {
        Self {
            scenes: vec![OpenScene { app: Box::new(app), scope: SettingsScope { name, tileset } }],
            wanted: Rc::default(),
            refused_at: None,
            has_warned: false,
            lost_work: None,
        }
    }

    fn scene(&self) -> &OpenScene<'a> {
        &self.scenes[self.scenes.len() - 1]
    }

    fn top(&mut self) -> &mut dyn App {
        let last = self.scenes.len() - 1;
        &mut *self.scenes[last].app
    }

    fn open(&mut self, command: SceneCommand, context: &mut Context) -> Result<()> {
        if matches!(command, SceneCommand::Menu) {
            self.show_menu(context);
        } else {
            let name = command.game_name();
            self.push(name, open(command, context.view().is_interactive)?.into(), context);
        }
        Ok(())
    }

    fn push(&mut self, name: String, Scene { app, tileset }: Scene, context: &mut Context) {
        self.scenes.push(OpenScene { app, scope: SettingsScope { name, tileset } });
        self.top().event(&Event::Start, context);
        context.request_room();
    }

    /// Puts an up-to-date menu on top, in place of any older one.
    fn show_menu(&mut self, context: &mut Context) {
        self.scenes.retain(|scene| !scene.is_menu());
        let listed =
            |it: &OpenScene| SceneSummary { name: it.scope.name.clone(), title: it.app.title() };
        let scenes = self.scenes.iter().map(listed).collect();
        let access = Access::of_run(context.view().is_interactive);
        let app = Box::new(Menu::new(OpenScenes { scenes, wanted: self.wanted.clone() }, access));
        self.push(MENU.to_owned(), Scene { app, tileset: Menu::TILESET.into() }, context);
    }

    /// Tells the scene on top that it is in view again.
    fn uncover(&mut self, context: &mut Context) {
        if self.scene().is_menu() {
            return self.show_menu(context);
        }
        // It got none of its wake-ups while it was covered.
        for event in [Event::Focus(true), Event::Resize, Event::Wake] {
            self.top().event(&event, context);
        }
    }

    fn opens_menu(&self, press: KeyPress) -> bool {
        press.key == MENU_KEY && press.modifiers.is_empty() && !self.scene().app.claims(press)
    }

    /// Saves and closes the top scene. If saving fails, the first attempt only warns the player,
    /// unless `is_final` is set.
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
        self.scenes.pop();
        context.clear_notice();
        self.has_warned = false;
    }
}

impl App for Stack<'_> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.top().paint(screen, view);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let staying = if *event == Event::Close { Some(1) } else { self.refused_at.take() };
        while staying.is_some_and(|count| self.scenes.len() > count) {
            self.pop(true, context);
            context.cancel_quit();
        }
        match event {
            Event::Command { name, arguments } => {
                if let Err(error) =
                    parse(name, arguments).and_then(|command| self.open(command, context))
                {
                    context.report_error(format!("{error:#}"));
                }
            }
            Event::Key(press) if self.opens_menu(*press) && !self.scene().is_menu() => {
                self.top().event(&Event::Focus(false), context);
                context.request_save();
                self.show_menu(context);
            }
            Event::Key(press) if self.scene().takes_commands() => {
                self.top().event(&Event::Key(press.latin()), context)
            }
            _ => self.top().event(event, context),
        }
        if let Some(index) = self.wanted.take() {
            self.scenes[index..].rotate_left(1);
            self.uncover(context);
        }
        while context.has_quit() && self.scenes.len() > 1 {
            self.pop(false, context);
            context.cancel_quit();
            self.uncover(context);
        }
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), SaveError> {
        let mut saved = Ok(());
        for scene in &mut self.scenes {
            saved = saved.and(scene.app.save(storage));
        }
        saved.and(self.lost_work.clone().map_or(Ok(()), |cause| Err(cause.into())))
    }

    fn may_close(&mut self) -> bool {
        let refusing = self.scenes.iter_mut().rposition(|scene| !scene.app.may_close());
        self.refused_at = refusing.map(|index| index + 1);
        self.refused_at.is_none()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        let mut help = self.scene().app.help();
        if self.opens_menu(MENU_KEY.into()) && !self.scene().is_menu() {
            help.push(("F7", "the menu of games"));
        }
        help
    }

    fn settings_scope(&self) -> Option<&SettingsScope> {
        self.inner()?.settings_scope().or(Some(&self.scene().scope))
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.scene().app)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(self.top())
    }
}
