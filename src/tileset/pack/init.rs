//! The settings in `init.txt` that affect the appearance.

use std::collections::HashMap;
use std::path::PathBuf;

use super::{Pack, WindowSize};
use crate::grid::Size;
use crate::tileset::decode::read_text;

const MIN_CELLS: Size = Size::new(80, 25);
const MAX_PIXELS: Size = Size::new(16384, 16384);

pub(super) struct Setting {
    pub value: String,
    pub file: PathBuf,
    pub line: usize,
}

/// The settings in force, by name.
#[derive(Default)]
pub(super) struct Init(HashMap<String, Setting>);

impl Init {
    pub fn read(files: &[PathBuf], pack: &mut Pack) -> Self {
        let mut init = Self::default();
        for file in files {
            let text = read_text(file).map_err(|kind| pack.warn(file, None, kind));
            for (line, name, value) in tokens(&text.unwrap_or_default()) {
                // As in the game, the GRAPHICS_ forms count only after [GRAPHICS:YES].
                let plain =
                    name.strip_prefix("GRAPHICS_").filter(|_| init.flag("GRAPHICS") == Some(true));
                let setting = Setting { value: value.to_owned(), file: file.clone(), line };
                init.0.insert(plain.unwrap_or(&name).to_owned(), setting);
            }
        }
        init
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.0.get(name)?.value.to_ascii_uppercase().as_str() {
            "YES" | "ON" => Some(true),
            "NO" | "OFF" => Some(false),
            _ => None,
        }
    }

    /// The font of the window, then that of full screen.
    pub fn fonts(&self) -> impl Iterator<Item = &Setting> {
        let window = self.0.get("FONT").or(self.0.get("BASIC_FONT"));
        window.into_iter().chain(self.0.get("FULLFONT"))
    }

    pub fn window(&self) -> Option<WindowSize> {
        Some(match self.size("WINDOWED")? {
            size if size.fits_in(Size::new(255, 255)) => WindowSize::Cells(size.max(MIN_CELLS)),
            size if size.area() == 0 => WindowSize::Cells(MIN_CELLS),
            size => WindowSize::Pixels(size),
        })
    }

    pub fn full_screen(&self) -> Option<WindowSize> {
        self.size("FULLSCREEN").filter(|size| size.area() > 0).map(WindowSize::Pixels)
    }

    /// The setting that turns creature sprites off, and the one that would turn them on.
    pub fn setting_that_disables_sprites(&self) -> Option<(&Setting, &'static str)> {
        [
            ("GRAPHICS", false, "[GRAPHICS:YES]"),
            ("USE_CLASSIC_ASCII", true, "[USE_CLASSIC_ASCII:NO]"),
        ]
        .into_iter()
        .find(|&(name, off, _)| self.flag(name) == Some(off))
        .and_then(|(name, _, remedy)| Some((self.0.get(name)?, remedy)))
    }

    fn size(&self, name: &str) -> Option<Size> {
        let length = |axis| Some(self.0.get(&format!("{name}{axis}"))?.value.parse().unwrap_or(0));
        Some(Size::new(length('X')?, length('Y')?).min(MAX_PIXELS))
    }
}

pub(super) fn names_a_font(text: &str) -> bool {
    tokens(text).any(|(_, name, _)| name.ends_with("FONT"))
}

/// The line number, name and value of each token. As in the game, a token counts only at the start
/// of a line, because the file's explanatory text quotes tokens too.
fn tokens(text: &str) -> impl Iterator<Item = (usize, String, &str)> {
    let lines = (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| line.split('\r').map(move |it| (number, it)));
    lines.filter_map(|(number, line)| {
        let mut fields = line.strip_prefix('[')?.split_once(']')?.0.split(':').map(str::trim);
        Some((number, fields.next()?.to_ascii_uppercase(), fields.next()?))
    })
}
