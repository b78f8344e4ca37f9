//! What a game needs in order to be its author's own: its name, its art, its options and its saves.

use std::sync::Arc;

use runegrid::app::{Input, MemoryStorage, OptionChange, PlatformCommand, Runner, Waker};
use runegrid::driver::native_platform;
use runegrid::shell::Shell;
use runegrid::tileset::SheetFormat;
use runegrid::*;

use crate::fixtures::*;

#[derive(Default)]
struct Game {
    difficulty: usize,
    cannot_save: bool,
}

impl App for Game {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        screen.grid();
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Option { row: 0, change } => self.difficulty = change.apply(self.difficulty, 3),
            Event::Key(press) if press.key == Key::Char('f') => context.set_mode(Mode::Font),
            Event::Key(press) if press.key == Key::Char('t') => {
                context.set_text_size(TextSize::new(30))
            }
            Event::Key(press) if press.key == Key::Char('q') => context.quit(),
            _ => {}
        }
    }

    fn option_rows(&self) -> Vec<OptionRow> {
        vec![OptionRow::new("Difficulty", ["easy", "hard", "cruel"][self.difficulty], "")]
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), SaveError> {
        if self.cannot_save {
            return Err("the disk is full".into());
        }
        Ok(storage.write("difficulty", &[self.difficulty as u8])?)
    }
}

fn tileset(name: &str, side: u32) -> Tileset {
    let sheet = Sheet::from_image(sheet_image(Size::new(side, side), |_, _, _| WHITE));
    Tileset::embedded(name, sheet.unwrap())
}

fn options(storage: &Arc<MemoryStorage>) -> Options {
    let options = Options::new("Deep Delve").with_storage(storage.clone());
    options.with_tileset(tileset("day", 12)).with_tileset(tileset("night", 14))
}

/// A run as a window would start it.
fn interactive(game: Game, options: Options) -> Runner<Shell<Game>> {
    let platform = native_platform(&options, Waker::new(|| {}), true);
    shell::start(game, options, platform).unwrap()
}

#[test]
fn nothing_that_a_player_sees_names_the_library() {
    let (mut game, storage) = (Game::default(), Arc::default());
    let mut run = Headless::start(&mut game, options(&storage)).unwrap();
    for keys in ["<F1>", "<F5>", "jjjj", "l", "l", "<F6>", "palette ", "<C-u>tileset "] {
        run.keys(keys).unwrap();
        assert!(!run.text().to_lowercase().contains("runegrid"), "{}", run.text());
    }
    let title = PlatformCommand::Title("Deep Delve".into());
    assert!(interactive(Game::default(), options(&storage)).take_commands().contains(&title));
}

#[test]
fn a_games_own_tilesets_stay_in_the_cycle_across_restarts() {
    let storage = Arc::default();
    let side_after = |keys| {
        let mut game = Game::default();
        let mut run = Headless::start(&mut game, options(&storage)).unwrap();
        run.keys(keys).unwrap();
        run.frame().1.map.tile_size().width
    };
    assert_eq!(["", "<F3>", "", "<F3>"].map(side_after), [12, 14, 14, 12]);
}

#[test]
fn what_a_game_sets_is_in_use_and_remembered() {
    let storage = Arc::default();
    for keys in ["ft", ""] {
        let mut game = Game::default();
        let mut run = Headless::start(&mut game, options(&storage)).unwrap();
        run.keys(keys).unwrap();
        let (screen, look) = run.frame();
        let cells = CellSizes { map: Size::new(12, 12), text: Size::new(15, 30) };
        assert_eq!((look.mode, screen.cells()), (Mode::Font, cells));
    }
}

#[test]
fn the_dialog_has_the_games_rows_and_only_the_settings_that_it_offers() {
    let (mut game, storage) = (Game::default(), Arc::default());
    let mut run =
        Headless::start(&mut game, options(&storage).with_settings([Setting::Zoom])).unwrap();
    run.keys("<F5><Left>").unwrap();
    let text = run.text();
    assert!(text.contains("cruel") && text.contains("Zoom") && !text.contains("Palette"), "{text}");
    assert_eq!(OptionChange::Reset.apply(run.app().difficulty, 3), 0);
    drop(run);
    assert_eq!(storage.read("difficulty").unwrap(), Some(vec![2]));
}

#[test]
fn a_notice_names_the_key_that_is_bound() {
    let options = options(&Arc::default()).with_keys([(Key::F(9), Command::FullScreen)]);
    let mut runner = interactive(Game::default(), options);
    runner.input(Input::Key(Key::F(9).into()));
    assert!(runner.take_commands().contains(&PlatformCommand::FullScreen(true)));
    assert!(runner.frame().0.flatten().shows("F9 to leave"));
}

#[test]
fn a_failed_save_stops_only_the_first_quit() {
    let mut runner =
        interactive(Game { cannot_save: true, ..Game::default() }, options(&Arc::default()));
    runner.input(Input::Key(Key::Char('q').into()));
    assert!(!runner.has_quit() && runner.frame().0.flatten().shows("the disk is full"));
    runner.input(Input::CloseRequest);
    assert!(runner.has_quit() && runner.close().is_err());
}

#[test]
fn storage_in_a_folder_keeps_names_inside_it() {
    let folder = tempfile::tempdir().unwrap();
    let storage = driver::FolderStorage::new(folder.path().join("game"));
    assert_eq!(storage.read("save").unwrap(), None);
    storage.write("save", b"x").unwrap();
    assert_eq!(storage.read("save").unwrap(), Some(b"x".to_vec()));
    assert!(storage.write("../outside", b"x").is_err() && storage.remove("gone").is_ok());
}

fn png(image: &image::RgbaImage) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn an_indexed_sheet_is_picked_by_column_and_row_and_has_no_letters() {
    let image = image::RgbaImage::from_fn(12, 8, |x, y| {
        image::Rgba([x as u8 / 4 * 64, y as u8 / 4 * 255, 255, 255])
    });
    let sheet = Sheet::indexed(&png(&image), Size::new(4, 4)).unwrap();
    assert!(sheet.tile_for('☺').is_none() && !sheet.has(Tile::at(3, 0)));
    let screen = screen_of(&[Cell::sprite(Source::sheet(0), (2, 1), '@')], 1, Size::new(4, 4));
    let picture = draw(&screen, &Look { sheets: vec![sheet], ..Look::default() });
    assert_eq!(picture[(0, 0)].0, [127, 255, 255, 255]);
}

#[test]
fn a_stated_format_is_taken_as_it_is() {
    // Mostly black, this would otherwise be read as a sheet with a black background.
    let image = sheet_image(Size::new(4, 4), |_, x, _| if x == 0 { WHITE } else { BLACK });
    let format = SheetFormat::cp437(Size::new(4, 4));
    let sheet = Sheet::with_format(&png(&image), &format).unwrap();
    assert_eq!((sheet.format(), sheet.image()), (format, &image));
}

#[test]
fn a_player_cannot_reach_what_the_game_does_not_offer() {
    let own = Tileset::embedded("mine", Bundled::Text.sheet());
    let options =
        Options::new("Gems").with_tileset(own).with_settings([Setting::Tileset, Setting::Palette]);
    let mut game = Game::default();
    let platform = native_platform(&options, Waker::new(|| {}), false);
    let mut runner = shell::start(&mut game as &mut dyn App, options, platform).unwrap();
    runner.play("<F2><F6>tileset square<Enter><F6>palette nope<Enter>".parse().unwrap());
    runner.advance(std::time::Duration::ZERO).unwrap();
    let reports = runner.take_commands().into_iter().filter_map(|command| match command {
        PlatformCommand::Report(text) => Some(text),
        _ => None,
    });
    let reports: Vec<_> = reports.collect();
    assert!(reports[0].ends_with("there are: mine"), "{reports:?}");
    assert!(reports[1].contains("ember") && !reports[1].contains("runegrid"), "{reports:?}");
    let appearance = runner.context().appearance();
    assert_eq!((appearance.mode, &*appearance.tileset.origin.name()), (Mode::Tiles, "mine"));
}
