//! What keys and the mouse mean.

use runegrid::{Button, Context, Key, KeyPress, Modifiers, Mouse, MouseAction, Point, Size};

use super::geometry::{STEPS, is_inside};
use super::rules::{Action, Game, Journey, Knowledge, Tone};
use super::tables::{ItemType, Kind, Role, Row, Shape};
use super::{Dungeon, Edition, Focus, paint};

pub const HELP: [(&str, &str); 14] = [
    ("Arrows, keypad", "move, attack, use furniture"),
    ("hjkl yubn", "the same"),
    ("Shift+move", "run"),
    (". 5 Space", "wait a turn"),
    ("o", "explore"),
    ("Tab", "go for the nearest foe"),
    ("> <", "go to the stairs; take them"),
    ("g Enter", "swap gear; take stairs"),
    ("A supply's letter", "use that supply"),
    ("x", "look around"),
    ("p, mouse wheel", "read earlier messages"),
    ("Mouse", "point to name, click to go"),
    ("R", "new game"),
    ("Q", "quit"),
];

/// How many lines of messages one notch of the wheel scrolls.
const WHEEL_LINES: isize = 3;

const TOO_HURT: &str = "You are badly hurt. Heal, or choose each move yourself.";

/// The vi key, the digit and the named key for each of [`STEPS`].
const DIRECTIONS: [(char, char, Key); 8] = [
    ('k', '8', Key::Up),
    ('l', '6', Key::Right),
    ('j', '2', Key::Down),
    ('h', '4', Key::Left),
    ('u', '9', Key::PageUp),
    ('n', '3', Key::PageDown),
    ('b', '1', Key::End),
    ('y', '7', Key::Home),
];

/// The direction of a key, and whether it asks for running.
fn direction(press: KeyPress) -> Option<(Point, bool)> {
    DIRECTIONS.into_iter().zip(STEPS).find_map(|((letter, digit, named), step)| {
        let is_capital = press.key == Key::Char(letter.to_ascii_uppercase());
        let is_plain = [Key::Char(letter), Key::Char(digit), named].contains(&press.key);
        let is_running = is_capital || press.modifiers.contains(Modifiers::SHIFT);
        (is_capital || is_plain).then_some((step, is_running))
    })
}

fn supply(key: Key) -> Option<Kind<ItemType>> {
    ItemType::all()
        .find(|item_type| matches!(item_type.role, Role::Supply { key: own, .. } if Key::Char(own) == key))
}

impl Dungeon {
    pub(super) fn press(&mut self, press: KeyPress, context: &mut Context) {
        // On the keypad, Control runs as Shift does.
        let is_keypad_run = press.keypad && press.modifiers == Modifiers::CTRL;
        let press =
            if is_keypad_run { KeyPress { modifiers: Modifiers::SHIFT, ..press } } else { press };
        if press.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT) {
            return;
        }
        self.pointer = None;
        if let Focus::History(_) = self.focus {
            return self.press_in_history(press.key, context);
        }
        if press.key == Key::Char('p') && self.has_history() {
            return self.scroll_history(0, context);
        }
        self.game.message_log.start_group();
        match (std::mem::replace(&mut self.focus, Focus::Hero), press.key) {
            (Focus::ConfirmQuit | Focus::ConfirmClose, Key::Enter) => context.quit(),
            (Focus::ConfirmRestart, Key::Enter) => self.restart(),
            (Focus::ConfirmQuit | Focus::ConfirmClose | Focus::ConfirmRestart, _)
            | (_, Key::Escape) => {}
            (Focus::ConfirmExplore, Key::Enter) => self.game.travel(Journey::Explore),
            (Focus::Hero | Focus::ConfirmExplore, Key::Char('Q')) => {
                self.focus = Focus::ConfirmQuit
            }
            (Focus::Hero, Key::Enter) if self.game.ending.is_some() => self.restart(),
            (Focus::Hero, _) if self.game.ending.is_some() => {}
            (Focus::Hero | Focus::ConfirmExplore | Focus::History(_), _) => self.command(press),
            (Focus::Look(_), Key::Char('x')) => {}
            (Focus::Look(at), Key::Enter) => self.go_to(at),
            (Focus::Look(at), _) => self.focus = Focus::Look(self.steer(at, press)),
            (Focus::Aim(item_type, at), key)
                if key == Key::Enter || supply(key) == Some(item_type) =>
            {
                self.game.act(Action::Use(item_type, at));
            }
            (Focus::Aim(item_type, at), _) => {
                self.focus = Focus::Aim(item_type, self.steer(at, press))
            }
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, context: &Context) {
        self.pointer = (mouse.action != MouseAction::Leave).then_some(mouse.pixel);
        match (mouse.action, self.focus) {
            (MouseAction::Wheel(notches), focus)
                if self.has_history() && (notches > 0 || focus != Focus::Hero) =>
            {
                return self
                    .scroll_history((notches as isize).saturating_mul(WHEEL_LINES), context);
            }
            (MouseAction::Press(_), Focus::History(_)) => {
                self.focus = Focus::Hero;
                return;
            }
            (MouseAction::Press(_), Focus::ConfirmExplore) => self.focus = Focus::Hero,
            _ => {}
        }
        let (MouseAction::Press(button), None) = (mouse.action, &self.game.ending) else { return };
        let Some(layout) = &self.layout else { return };
        let (place, item_type) = (layout.place_at(mouse.pixel), layout.item_type_at(mouse.pixel));
        self.game.message_log.start_group();
        match (button, std::mem::replace(&mut self.focus, Focus::Hero), place, item_type) {
            (Button::Left, Focus::Aim(item_type, _), Some(at), _) => {
                self.game.act(Action::Use(item_type, at))
            }
            (Button::Left, Focus::Hero | Focus::Look(_), Some(at), _) => self.go_to(at),
            (Button::Left, Focus::Hero, _, Some(item_type)) => self.ready(item_type),
            _ => {}
        }
    }

    /// Whether the history of messages is open, or can be opened.
    fn has_history(&self) -> bool {
        self.edition != Edition::First
            && matches!(self.focus, Focus::Hero | Focus::ConfirmExplore | Focus::History(_))
    }

    fn press_in_history(&mut self, key: Key, context: &Context) {
        let page = self.history_size(context).height as isize - 1;
        match key {
            Key::Up | Key::Char('k' | '8') => self.scroll_history(1, context),
            Key::Down | Key::Char('j' | '2') => self.scroll_history(-1, context),
            Key::PageUp => self.scroll_history(page, context),
            Key::PageDown => self.scroll_history(-page, context),
            Key::Home => self.scroll_history(isize::MAX, context),
            Key::End => self.scroll_history(isize::MIN, context),
            _ => self.focus = Focus::Hero,
        }
    }

    /// Opens the history, and scrolls it back by some lines.
    fn scroll_history(&mut self, lines: isize, context: &Context) {
        let back = if let Focus::History(back) = self.focus { back } else { 0 };
        let most = paint::hidden_lines(&self.game.message_log, self.history_size(context));
        self.focus = Focus::History(back.saturating_add_signed(lines).min(most));
    }

    /// The size of the history panel, in text cells.
    fn history_size(&self, context: &Context) -> Size {
        let layout = self.lay_out(context.screen_size(), context.cells(), context.view());
        layout.history.size().holds(context.cells().text)
    }

    /// Starts a new game. Its seed follows from this one, so that the keys alone can replay a
    /// series of games.
    fn restart(&mut self) {
        self.game = Game::of(self.edition, self.game.seed.wrapping_add(1));
    }

    fn command(&mut self, press: KeyPress) {
        let here = self.game.hero.at;
        match (press.key, direction(press), supply(press.key)) {
            (_, Some((step, false)), _) => self.game.act(Action::Step(step)),
            (_, Some((step, true)), _) => self.game.travel(Journey::Run(step)),
            (_, _, Some(item_type)) => self.ready(item_type),
            (Key::Char('.' | '5' | ' '), ..) => self.game.act(Action::Wait),
            (Key::Char('g' | ','), ..) => self.game.act(Action::Take),
            (Key::Char('o' | '0'), ..) => self.explore(),
            (Key::Char('>'), ..) => self.seek_stairs(Shape::StairsDown),
            (Key::Char('<'), ..) => self.seek_stairs(Shape::StairsUp),
            (Key::Char('x' | ';'), ..) => self.focus = Focus::Look(here),
            (Key::Char('R'), ..) => self.focus = Focus::ConfirmRestart,
            (Key::Enter, ..) => self.go_to(here),
            (Key::Tab, ..) => self.charge(),
            _ => self.game.message_log.say(Tone::Plain, "F1 lists the keys."),
        }
    }

    /// Where a key moves the cursor: by steps, or with Tab to the next foe.
    fn steer(&self, at: Point, press: KeyPress) -> Point {
        if let Some((step, is_running)) = direction(press) {
            let way = std::iter::successors(Some(at), |&at| Some(at + step));
            let way = way.take(if is_running { 6 } else { 2 }).take_while(|&at| is_inside(at));
            return way.last().unwrap_or(at);
        }
        let foes: Vec<_> = self.game.foes_in_view().map(|foe| foe.at).collect();
        let next = foes.iter().skip_while(|&&foe| foe != at).nth(1).or(foes.first());
        next.copied().filter(|_| press.key == Key::Tab).unwrap_or(at)
    }

    /// Uses a supply, or starts to aim it.
    fn ready(&mut self, item_type: Kind<ItemType>) {
        let here = self.game.hero.at;
        match item_type.role {
            Role::Supply { effect, .. }
                if effect.is_aimed() && self.game.hero.count(item_type) > 0 =>
            {
                let target = self.game.foes_in_view().next().map_or(here, |foe| foe.at);
                self.focus = Focus::Aim(item_type, target);
            }
            Role::Supply { .. } => self.game.act(Action::Use(item_type, here)),
            _ => {}
        }
    }

    /// Travels to a cell. On the hero's own cell, it takes an item, uses the stairs or waits.
    fn go_to(&mut self, at: Point) {
        let level = &self.game.level;
        if level.known[at] == Knowledge::Unknown {
            self.game.message_log.say(Tone::Plain, "You know no way there.");
        } else if at != self.game.hero.at {
            self.game.travel(Journey::To(at));
        } else if level.item_at(at).is_some() {
            self.game.act(Action::Take);
        } else if matches!(level.shape(at), Shape::StairsUp | Shape::StairsDown) {
            self.game.act(Action::Climb);
        } else {
            self.game.act(Action::Wait);
        }
    }

    fn seek_stairs(&mut self, stairs: Shape) {
        let level = &self.game.level;
        match level.find(stairs).filter(|&at| level.known[at] != Knowledge::Unknown) {
            Some(at) => self.go_to(at),
            None => self.game.message_log.say(Tone::Plain, "You have found no such stairs."),
        }
    }

    /// Whether the hero is too badly hurt for auto-explore and auto-fight.
    fn is_too_hurt(&self) -> bool {
        self.edition != Edition::First && self.game.hero.is_badly_hurt()
    }

    fn explore(&mut self) {
        if self.is_too_hurt() {
            self.game.message_log.say(Tone::Bad, TOO_HURT);
            self.focus = Focus::ConfirmExplore;
        } else {
            self.game.travel(Journey::Explore);
        }
    }

    fn charge(&mut self) {
        if self.is_too_hurt() {
            return self.game.message_log.say(Tone::Bad, TOO_HURT);
        }
        let foe = self.game.foes_in_view().next().map(|foe| foe.at);
        match foe.map(|at| self.game.next_step(Journey::To(at))) {
            Some(Ok(step)) => self.game.act(Action::Step(step)),
            Some(Err(refusal)) => self.game.message_log.say(Tone::Plain, refusal),
            None => self.game.message_log.say(Tone::Plain, "No foe is in sight."),
        }
    }
}
