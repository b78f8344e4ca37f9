//! A ratatui app in a window. Only the two marked lines differ from its terminal version.

use std::io;

use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, Gauge, List, ListState};
use runegrid::tui::crossterm::event::{Event, KeyCode};

const SPELLS: [&str; 4] = ["Magic missile", "Fire bolt 🔥", "Teleport", "Identify"];

fn main() -> io::Result<()> {
    let mut chosen = ListState::default().with_selected(Some(0));
    // In a terminal: ratatui::run(|terminal| …)
    runegrid::tui::run(|terminal, input| {
        loop {
            terminal.draw(|frame| {
                let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)])
                    .areas(frame.area());
                let list = List::new(SPELLS).block(Block::bordered().title(" Spells ".yellow()));
                frame.render_stateful_widget(
                    list.highlight_style(Style::new().reversed()),
                    top,
                    &mut chosen,
                );
                let cost = chosen.selected().map_or(0.0, |index| (index + 1) as f64 / 4.3);
                let gauge =
                    Gauge::default().block(Block::bordered().title(" Cost ")).use_unicode(true);
                frame.render_widget(gauge.gauge_style(Style::new().blue()).ratio(cost), bottom);
            })?;
            // In a terminal: event::read()
            if let Event::Key(key) = input.read()? {
                match key.code {
                    KeyCode::Down => chosen.select_next(),
                    KeyCode::Up => chosen.select_previous(),
                    KeyCode::Char('q') => return Ok(()),
                    _ => {}
                }
            }
        }
    })
}
