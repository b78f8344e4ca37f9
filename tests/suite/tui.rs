//! The ratatui backend, with no window.

use std::time::Duration;

use ratatui::style::Stylize;
use ratatui::widgets::{Block, Paragraph};
use runegrid::tui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use runegrid::tui::{Host, Terminal};
use runegrid::{Headless, Hue, Options, Size};

#[test]
fn widgets_show_in_the_palettes_colours_and_only_changes_are_needed() {
    let (mut host, backend, _input) = Host::new(Size::new(8, 3));
    let mut terminal = Terminal::new(backend).unwrap();
    let mut run = Headless::start(&mut host, Options::default()).unwrap();
    for (text, row) in [("漢字ab", "│漢字ab│"), ("x漢", "│x漢   │")] {
        let widget = Paragraph::new(text.red()).block(Block::bordered());
        terminal.draw(|frame| frame.render_widget(widget, frame.area())).unwrap();
        run.send(&runegrid::Event::Wake);
        assert_eq!(run.text(), format!("┌──────┐\n{row}\n└──────┘\n"));
    }
    run.keys("<F6>palette classic<Enter>").unwrap();
    let red = run.view().palette[Hue::Red];
    assert_eq!(run.frame().0.layers()[0].grid.get((1, 1)).unwrap().fg, red);
}

#[test]
fn input_arrives_as_crossterms_and_the_windows_keys_do_not() {
    let (mut host, _backend, input) = Host::new(Size::new(8, 3));
    let keys = "A<F2><C-c><S-Tab><click:2,1>".parse().unwrap();
    drop(Headless::start(&mut host, Options { keys, ..Options::default() }).unwrap());
    for (code, held) in [
        (KeyCode::Char('A'), KeyModifiers::SHIFT),
        (KeyCode::Char('c'), KeyModifiers::CONTROL),
        (KeyCode::BackTab, KeyModifiers::SHIFT),
    ] {
        assert!(input.poll(Duration::ZERO).unwrap());
        assert_eq!(input.read().unwrap(), Event::Key(KeyEvent::new(code, held)));
    }
    for kind in [
        MouseEventKind::Moved,
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Left),
    ] {
        assert!(
            matches!(input.read().unwrap(), Event::Mouse(at) if (at.kind, at.column, at.row) == (kind, 2, 1))
        );
    }
    assert!(!input.poll(Duration::ZERO).unwrap());
}

#[test]
fn either_side_ends_when_the_other_does() {
    let (mut host, backend, _input) = Host::new(Size::new(8, 3));
    drop(backend);
    assert!(Headless::start(&mut host, Options::default()).unwrap().has_quit());

    let (host, backend, input) = Host::new(Size::new(8, 3));
    let mut terminal = Terminal::new(backend).unwrap();
    drop(host);
    assert!(input.read().is_err() && terminal.draw(|_| {}).is_err());
}

#[test]
fn a_program_gets_80x25_function_keys_pastes_and_its_title_as_in_a_terminal() {
    use runegrid::app::{Input, Monitor};

    let (mut host, mut backend, input) = Host::new(Size::new(80, 25));
    let mut run = Headless::start(&mut host, runegrid::tui::options()).unwrap();
    run.keys("<F1>").unwrap();
    run.input(Input::Paste("hello".into()));
    assert_eq!(input.read().unwrap(), Event::Key(KeyCode::F(1).into()));
    assert_eq!(input.read().unwrap(), Event::Paste("hello".into()));

    let size = Size::new(1920, 1080);
    run.input(Input::Monitor(Monitor {
        size,
        scale_factor: 1.0,
        refresh_interval: Duration::ZERO,
    }));
    run.resize(Size::new(800, 500));
    assert_eq!(run.frame().0.layers()[0].grid.size(), Size::new(80, 25));
    runegrid::tui::crossterm::execute!(
        backend,
        runegrid::tui::crossterm::terminal::SetTitle("Spells")
    )
    .unwrap();
    assert_eq!(runegrid::App::title(run.app()), "Spells");
}

#[test]
fn bold_italic_and_crossed_out_become_styles() {
    use ratatui::text::Line;
    use ratatui::widgets::Widget;
    use runegrid::{Grid, Palette, Style};

    let mut grid = Grid::new(Size::new(4, 1));
    runegrid::tui::render(&mut grid, &Palette::default(), |area, buffer| {
        Line::from(vec!["a".into(), "b".bold(), "c".italic(), "d".crossed_out()])
            .render(area, buffer);
    });
    let styles: Vec<_> = grid.cells().iter().map(|cell| cell.style).collect();
    assert_eq!(styles, [Style::empty(), Style::BOLD, Style::ITALIC, Style::STRIKETHROUGH]);
}
