//! How a run starts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bindings::Command;
use super::settings::Setting;
use crate::app::{KeyPress, KeyScript, Scaling, Storage, TextSize, View, Zoom};
use crate::grid::{Palette, Size};
use crate::tileset::{Bundled, Effect, Font, Mode, Tileset};

/// The options for starting an app. The player's settings and later choices override the appearance
/// that is given here.
///
/// ```
/// use runegrid::{Command, Key, Options, Palette, Setting};
///
/// let options = Options::new("Mothlight")
///     .with_palette(Palette::find("ember")?)
///     .with_keys([(Key::F(11), Command::FullScreen), (Key::F(9), Command::Settings)])
///     .with_settings([Setting::Zoom, Setting::TextSize]);
/// assert_eq!(options.id, "mothlight");
/// # Ok::<(), runegrid::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    /// What the window's title starts with. The default is the name of the program's file.
    pub name: String,
    /// The name of the window's class, of the game's data folder and of its screenshots.
    pub id: String,
    /// The window's icon, as the bytes of a PNG or BMP file.
    pub icon: Option<&'static [u8]>,
    /// The size of the window in pixels. A headless run uses it too. `None` means [the app's
    /// preferred size](crate::App::size).
    pub window_size: Option<Size>,
    /// The tileset for map cells.
    pub tileset: Tileset,
    /// The sheet for text cells.
    pub text_sheet: Tileset,
    /// Tiles or font.
    pub mode: Mode,
    /// The font for what the sheets lack.
    pub font: Font,
    /// The post-processing effect for the app's layers.
    pub effect: Effect,
    /// The palette, the accent level and the way of scrolling.
    pub view: View,
    /// The zoom of map cells. `None` is what suits the screen, and 1 with no window.
    pub zoom: Option<Zoom>,
    /// The size of text cells. `None` is what suits the screen and the map's cells.
    pub text_size: Option<TextSize>,
    /// How a picture of a fixed size fills a larger window.
    pub scaling: Scaling,
    /// The game's own tilesets, which the player can cycle through.
    pub tilesets: Vec<Tileset>,
    /// Whether the player can choose this library's own tilesets too.
    pub offers_bundled: bool,
    /// Where F3 finds further tilesets: folders, or single files. With the `hot-reload` feature, a window shows any sheet that
    /// is saved there.
    pub tileset_folders: Vec<PathBuf>,
    /// The shell's key bindings. Any other key goes to the app. A panel that has no key cannot be
    /// opened.
    pub bindings: Vec<(KeyPress, Command)>,
    /// The settings that the player can change, in the dialog, at the prompt or with a key.
    pub settings: Vec<Setting>,
    /// Whether a file that is dropped on the window changes the look. If not, the app gets it.
    pub takes_drops: bool,
    /// Where the app keeps its saves. The default is a folder named after [`id`](Self::id) in the
    /// player's data folder, or memory in a headless run.
    pub storage: Option<Arc<dyn Storage>>,
    /// Whether the player's settings are kept in that storage.
    pub remembers_settings: bool,
    /// A TOML file to keep the player's settings in instead. A run with no window only reads it.
    pub config: Option<PathBuf>,
    /// Settings for this run alone, as a player would write them.
    pub overrides: Vec<(Setting, PathBuf)>,
    /// The app's own commands at the prompt.
    pub commands: Option<PromptCommands>,
    /// Called with each error that does not end the run. A window also shows the error as a notice.
    pub report: fn(&str),
    /// A key script to play at the start.
    pub keys: KeyScript,
}

/// An app's own commands at the prompt. Each arrives as an [`Event::Command`](crate::Event::Command).
#[derive(Clone, Copy, Debug)]
pub struct PromptCommands {
    /// The first word of each command.
    pub names: &'static [&'static str],
    /// The words that can follow a command, besides the names of files.
    pub arguments: fn(&str) -> Vec<String>,
    /// Returns the command that opens a dropped file, or `None` to let the shell open it as a
    /// tileset, palette or font.
    pub for_file: fn(&Path) -> Option<&'static str>,
}

impl Default for Options {
    fn default() -> Self {
        let program = std::env::args_os().next().map(PathBuf::from).unwrap_or_default();
        let name = program.file_stem().map_or("game".into(), |stem| stem.display().to_string());
        Self {
            id: id_for(&name),
            name,
            icon: None,
            window_size: None,
            tileset: Bundled::default().into(),
            text_sheet: Bundled::Text.into(),
            mode: Mode::default(),
            font: Font::default(),
            effect: Effect::default(),
            view: View::default(),
            zoom: None,
            text_size: None,
            scaling: Scaling::default(),
            tilesets: Vec::new(),
            offers_bundled: true,
            tileset_folders: Vec::new(),
            bindings: Command::usual_bindings(),
            settings: Setting::ALL.iter().copied().filter(|&it| it != Setting::Layout).collect(),
            takes_drops: true,
            storage: None,
            remembers_settings: false,
            config: None,
            overrides: Vec::new(),
            commands: None,
            report: |_| {},
            keys: KeyScript::default(),
        }
    }
}

impl Options {
    /// The options of a game with this name, which remembers the player's settings.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            id: id_for(name),
            remembers_settings: true,
            ..Self::default()
        }
    }

    /// Sets the [id](Self::id), which is otherwise made from the name.
    pub fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    /// Sets the window's icon, from the bytes of a PNG or BMP file.
    pub fn with_icon(self, bytes: &'static [u8]) -> Self {
        Self { icon: Some(bytes), ..self }
    }

    /// Adds one of the game's own tilesets. The first is the default, and the bundled ones are no
    /// longer offered.
    pub fn with_tileset(mut self, tileset: Tileset) -> Self {
        if self.tilesets.is_empty() {
            self.tileset = tileset.clone();
        }
        self.tilesets.push(tileset);
        Self { offers_bundled: false, ..self }
    }

    /// Sets the sixteen named colours.
    pub fn with_palette(mut self, palette: Palette) -> Self {
        self.view.palette = palette;
        self
    }

    /// Sets the post-processing effect.
    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    /// Replaces all of the window's own keys.
    pub fn with_keys(self, keys: impl IntoIterator<Item = (impl Into<KeyPress>, Command)>) -> Self {
        Self {
            bindings: keys.into_iter().map(|(key, command)| (key.into(), command)).collect(),
            ..self
        }
    }

    /// Chooses the settings that the player can change.
    pub fn with_settings(self, settings: impl IntoIterator<Item = Setting>) -> Self {
        Self { settings: settings.into_iter().collect(), ..self }
    }

    /// Leaves dropped files to the app.
    pub fn without_drops(self) -> Self {
        Self { takes_drops: false, ..self }
    }

    /// Keeps saves and settings in this storage, as a test may want to.
    pub fn with_storage(self, storage: Arc<dyn Storage>) -> Self {
        Self { storage: Some(storage), ..self }
    }
}

/// The words of a name in lower case, with dashes between them.
fn id_for(name: &str) -> String {
    let words =
        name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("-").to_lowercase();
    if id.is_empty() { "game".to_owned() } else { id }
}
