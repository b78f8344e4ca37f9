//! The app that wraps a game, and routes events between it, the panels and the settings.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bindings::{Bindings, Command};
use super::choices::{Cause, Choices};
use super::completion::{OPEN, QUIT, Vocabulary, expand_home};
use super::history::History;
use super::options::{Options, PromptCommands};
use super::panels::{Dialog, DialogAction, Help, Prompt, PromptAction};
use super::settings::{Setting, short_name};
use super::sheet_rows;
use super::zoom_keys::ZoomKeys;
use crate::app::{
    App, Context, Event, FileEvent, Modifiers, MouseAction, OptionChange, OptionRow, View, ZoomStep,
};
use crate::grid::{Screen, Size};

/// The most warnings of a tileset that a headless run reports.
const MAX_REPORTED_WARNINGS: usize = 20;
const WARNING_TIME: Duration = Duration::from_secs(5);

/// An app with the player's settings, the window's own keys and the panels around it.
/// [`start`](super::start) makes one.
pub struct Shell<A> {
    app: A,
    name: String,
    bindings: Bindings,
    settings: Vec<Setting>,
    commands: Option<PromptCommands>,
    takes_drops: bool,
    choices: Choices,
    history: History,
    /// While a panel is open, it takes the player's input.
    panel: Option<Panel>,
    window_has_focus: bool,
    /// The focus that was last reported to the app. It loses the focus while a panel is open.
    app_has_focus: bool,
    /// What went wrong before there was a context to show it in.
    startup_errors: Vec<String>,
    zoom_keys: ZoomKeys,
}

enum Panel {
    Help(Help),
    Dialog(Dialog),
    Prompt(Prompt),
}

impl<A: App> Shell<A> {
    pub(super) fn new(
        app: A,
        options: Options,
        choices: Choices,
        history: History,
        startup_errors: Vec<String>,
    ) -> Self {
        let mut bindings = options.bindings;
        bindings.retain(|(_, command)| match command {
            Command::Next(setting) => options.settings.contains(setting),
            _ => true,
        });
        Self {
            app,
            name: options.name,
            bindings: Bindings(bindings),
            settings: options.settings,
            commands: options.commands,
            takes_drops: options.takes_drops,
            choices,
            history,
            panel: None,
            window_has_focus: true,
            app_has_focus: true,
            startup_errors,
            zoom_keys: ZoomKeys::default(),
        }
    }

    /// The app inside it.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// The app inside it, to change.
    pub fn app_mut(&mut self) -> &mut A {
        &mut self.app
    }

    fn route(&mut self, event: &Event, context: &mut Context) {
        let is_input =
            matches!(event, Event::Key(_) | Event::Text(_) | Event::Paste(_) | Event::Mouse(_));
        let command = self.command_for(event);
        if let Event::Key(press) = event
            && (command.is_some() || self.panel.is_some())
        {
            context.consume_key(*press);
        }
        match (event, command) {
            (_, Some(command)) => self.execute(command, context),
            _ if is_input && self.panel.is_some() => self.panel_event(event, context),
            (Event::File(FileEvent::Dropped(path)), _) if self.takes_drops => {
                self.open(path.clone(), context)
            }
            (Event::File(FileEvent::Appeared(path)), _) => {
                self.choices.choose(Setting::Tileset, path.clone(), Cause::Appeared, context);
            }
            (Event::File(FileEvent::TilesetChanged), _) => self.reload(context),
            (Event::File(FileEvent::EffectChanged), _) => {
                let file = context.appearance().effect.file().unwrap_or(Path::new("none")).into();
                self.choices.choose(Setting::Effect, file, Cause::Reloaded, context);
            }
            (Event::Focus(has_focus), _) => self.window_has_focus = *has_focus,
            _ => self.forward(event, context),
        }
        let has_focus = self.window_has_focus && self.panel.is_none();
        if has_focus != self.app_has_focus && *event != Event::Close {
            self.app_has_focus = has_focus;
            self.forward(&Event::Focus(has_focus), context);
        }
    }

    /// Passes an event to the app, and then applies any change that it made to the appearance or to
    /// its settings scope.
    fn forward(&mut self, event: &Event, context: &mut Context) {
        let version = context.appearance_version();
        self.app.event(event, context);
        if context.appearance_version() != version {
            self.choices.adopt_changes_of_app(context);
        }
        if !self.choices.is_in_scope(self.app.settings_scope()) {
            for (setting, error) in
                self.choices.enter_scope(self.app.settings_scope().cloned(), false)
            {
                context.report_error(format!("Using the default {}. {error}", setting.name()));
            }
            context.change_appearance(|appearance| *appearance = self.choices.appearance());
        }
    }

    fn command_for(&self, event: &Event) -> Option<Command> {
        match event {
            Event::Key(press) if self.panel.is_some() || !self.app.claims(*press) => {
                self.bindings.command_for(*press)
            }
            Event::Mouse(mouse) if mouse.modifiers == Modifiers::CTRL => {
                let MouseAction::Wheel(notches) = mouse.action else { return None };
                let zoom = if notches > 0 { Command::ZoomIn } else { Command::ZoomOut };
                self.bindings.key_for(zoom).map(|_| zoom)
            }
            _ => None,
        }
    }

    fn execute(&mut self, command: Command, context: &mut Context) {
        context.clear_notice();
        let mut zoom = |step| self.zoom_keys.step(step, context);
        match command {
            Command::ZoomIn => zoom(ZoomStep::In),
            Command::ZoomOut => zoom(ZoomStep::Out),
            Command::ZoomBack => zoom(ZoomStep::Back),
            Command::Help | Command::Settings | Command::Prompt => self.toggle_panel(command),
            Command::Next(setting) => self.choices.change(setting, OptionChange::Next, context),
            Command::Screenshot => context.screenshot(),
            Command::FullScreen => {
                let key = self.bindings.key_for(command).filter(|_| !context.is_full_screen());
                context.notice(
                    key.map_or("Window".into(), |key| format!("Full screen: {key} to leave")),
                );
                context.set_full_screen(!context.is_full_screen());
            }
        }
    }

    fn toggle_panel(&mut self, command: Command) {
        self.panel = match (command, &self.panel) {
            (Command::Help, Some(Panel::Help(_)))
            | (Command::Settings, Some(Panel::Dialog(_)))
            | (Command::Prompt, Some(Panel::Prompt(_))) => None,
            (Command::Settings, _) => Some(Panel::Dialog(Dialog::new())),
            (Command::Prompt, _) => {
                let values = &|setting| self.choices.values(setting);
                Some(Panel::Prompt(Prompt::new(&Vocabulary {
                    settings: &self.settings,
                    values,
                    commands: self.commands,
                })))
            }
            _ => {
                let mut keys = self.bindings.help();
                if self.takes_drops {
                    keys.push(("Drop a file".into(), "a tileset, pack, palette or font".into()));
                }
                Some(Panel::Help(Help::new(&self.app.help(), keys)))
            }
        };
    }

    fn panel_event(&mut self, event: &Event, context: &mut Context) {
        match &mut self.panel {
            Some(Panel::Help(_)) if Help::is_closed_by(event) => self.panel = None,
            Some(Panel::Dialog(dialog)) => match dialog.event(event) {
                Some(DialogAction::Close) => self.panel = None,
                Some(DialogAction::Change(row, change)) => self.change_row(row, change, context),
                None => {}
            },
            Some(Panel::Prompt(prompt)) => {
                let values = &|setting| self.choices.values(setting);
                let vocabulary =
                    Vocabulary { settings: &self.settings, values, commands: self.commands };
                let Some(action) = prompt.event(event, &vocabulary, self.history.lines()) else {
                    return;
                };
                self.panel = None;
                if let PromptAction::Enter(line) = action
                    && !line.is_empty()
                {
                    self.history.add(&line);
                    self.enter(&line, context);
                }
            }
            Some(Panel::Help(_)) | None => {}
        }
    }

    /// The app's own rows, then the settings, then those that describe the sheet in use.
    fn dialog_rows(&self, context: &Context) -> Vec<OptionRow> {
        let mut rows = self.app.option_rows();
        for &setting in &self.settings {
            let value = self.choices.value(setting, context.appearance());
            rows.push(OptionRow::new(setting, short_name(&value), setting.hint()));
        }
        if self.settings.contains(&Setting::Tileset) {
            rows.extend(sheet_rows::rows(&context.appearance().tileset));
        }
        rows
    }

    fn change_row(&mut self, row: usize, change: OptionChange, context: &mut Context) {
        let Some(row) = row.checked_sub(self.app.option_rows().len()) else {
            return self.forward(&Event::Option { row, change }, context);
        };
        if let Some(&setting) = self.settings.get(row) {
            return self.choices.change(setting, change, context);
        }
        let tileset = &context.appearance().tileset;
        // A headless run writes only the output that it was asked for, so it changes no side file.
        let Some(file) = tileset.pack.sheet_file.as_ref().filter(|_| context.view().is_interactive)
        else {
            return;
        };
        match sheet_rows::change(
            file,
            tileset.sheet.image_size(),
            row - self.settings.len(),
            change,
        ) {
            Ok(()) => self.reload(context),
            Err(error) => context.report_error(error.to_string()),
        }
    }

    /// Carries out a line from the prompt.
    fn enter(&mut self, line: &str, context: &mut Context) {
        let (name, rest) = line.split_once([' ', '=']).unwrap_or((line, ""));
        let argument = rest.trim_start_matches([' ', '=']).trim_matches(['"', '\'']);
        let name = name.trim_start_matches('-').to_lowercase();
        match (Setting::named(&name).filter(|it| self.settings.contains(it)), name.as_str()) {
            (Some(setting), _) if argument.is_empty() => {
                let value = self.choices.value(setting, context.appearance());
                context.notice(format!("{setting}: {}", value.display()));
            }
            (Some(setting), _) => {
                let known =
                    self.choices.values(setting).into_iter().find(|it| short_name(it) == argument);
                self.choices.choose(
                    setting,
                    known.unwrap_or_else(|| expand_home(argument)),
                    Cause::Named,
                    context,
                );
            }
            (_, OPEN) => self.open(expand_home(argument), context),
            (_, QUIT) => context.request_close(),
            _ if self.commands.is_some_and(|commands| commands.names.contains(&name.as_str())) => {
                self.forward(&Event::Command { name, arguments: rest.to_owned() }, context);
            }
            _ if expand_home(line).exists() => self.open(expand_home(line), context),
            _ => context.report_error(format!("There is no command {name:?}. Tab lists them.")),
        }
    }

    /// Opens a file or folder as the app's own file, a font, an effect or a tileset, depending on
    /// its type.
    fn open(&mut self, path: PathBuf, context: &mut Context) {
        if let Some(name) = self.commands.and_then(|commands| (commands.for_file)(&path)) {
            let arguments = path.to_string_lossy().into_owned();
            return self.forward(&Event::Command { name: name.to_owned(), arguments }, context);
        }
        let setting = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("ttf" | "otf" | "ttc") => Setting::Font,
            Some("wgsl") if self.settings.contains(&Setting::Effect) => Setting::Effect,
            _ => Setting::Tileset,
        };
        self.choices.choose(setting, path, Cause::Opened, context);
    }

    fn reload(&mut self, context: &mut Context) {
        let value = context.appearance().tileset.origin.value();
        self.choices.choose(Setting::Tileset, value, Cause::Reloaded, context);
    }

    fn report_startup(&mut self, context: &mut Context) {
        let appearance = context.appearance();
        let warnings = [&appearance.tileset, &appearance.text_sheet].map(|it| &it.pack.warnings);
        if !context.view().is_interactive {
            let warnings =
                warnings.into_iter().flat_map(|all| all.iter().take(MAX_REPORTED_WARNINGS));
            self.startup_errors.extend(warnings.map(ToString::to_string));
        } else if self.choices.is_flag(Setting::Tileset) {
            // The warnings of a remembered tileset were shown when it was chosen.
            show_warnings(context);
        }
        self.startup_errors.drain(..).for_each(|error| context.report_error(error));
    }

    fn announce(&self, setting: Setting, context: &mut Context) {
        let appearance = context.appearance();
        let detail = match setting {
            Setting::Tileset => format!(" ({})", appearance.tileset.sheet.tile_size()),
            Setting::Accents => format!(" ({})", appearance.accents.repertoire()),
            _ => String::new(),
        };
        context.notice(format!(
            "{setting}: {}{detail}",
            short_name(&self.choices.value(setting, appearance))
        ));
        if setting == Setting::Tileset {
            show_warnings(context);
        }
    }
}

/// Says what part of the tileset could not be used, if any.
fn show_warnings(context: &mut Context) {
    let tileset = &context.appearance().tileset;
    let Some((first, others)) = tileset.pack.warnings.split_first() else { return };
    let more =
        if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
    context.notice_for(format!("Tileset: {}\n{first}{more}", tileset.origin.name()), WARNING_TIME);
}

impl<A: App> App for Shell<A> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.app.paint(screen, view);
    }

    fn paint_overlay(&mut self, screen: &mut Screen, cell: Size, view: &View) {
        self.app.paint_overlay(screen, cell, view);
        let Some(panel) = &self.panel else { return };
        screen.hide_cursor();
        let palette = &view.palette.legible();
        match panel {
            Panel::Help(help) => help.paint(screen, cell, palette),
            Panel::Dialog(dialog) => dialog.paint(screen, cell, palette),
            Panel::Prompt(prompt) => prompt.paint(screen, cell, palette),
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Start => self.report_startup(context),
            Event::Wake => self.choices.finish_loading(context),
            Event::Resize => self.zoom_keys.resized(self.app.fit(), &mut self.choices, context),
            _ => {}
        }
        self.route(event, context);
        for line in std::mem::take(&mut context.prompt_lines) {
            self.enter(&line, context);
        }
        self.zoom_keys.follow_tileset(&mut self.choices, context);

        let changed = std::mem::take(&mut self.choices.changed);
        if matches!(self.panel, Some(Panel::Dialog(_))) {
            let is_periodic = matches!(event, Event::Tick | Event::Frame(_));
            let rows = (!is_periodic).then(|| self.dialog_rows(context));
            if let (Some(Panel::Dialog(dialog)), Some(rows)) = (&mut self.panel, rows) {
                dialog.set_rows(rows);
            }
        } else if let Some(&setting) = changed.last().filter(|_| !context.shows_error()) {
            self.announce(setting, context);
        }
    }

    fn takes_text(&self) -> bool {
        self.panel.as_ref().map_or(self.app.takes_text(), |panel| matches!(panel, Panel::Prompt(_)))
    }

    fn title(&self) -> String {
        match self.app.title() {
            title if title.is_empty() => self.name.clone(),
            title => format!("{}: {title}", self.name),
        }
    }

    fn may_close(&mut self) -> bool {
        // The app may have a question to show.
        self.panel = None;
        self.app.may_close()
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&self.app)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut self.app)
    }
}
