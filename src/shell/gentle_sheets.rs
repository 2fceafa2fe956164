//! Gentle play's three questions: leaving a game, leaving gentle play, and "still there?". In each,
//! the large button changes nothing, and neither does a touch that misses the buttons.

use crate::art::text::Font;
use crate::games::gentle::{fitted_lines, margin, round, unit};
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::ui::widgets::{Control, Page};
use crate::ui::{Action, Sheet};

/// `new_game` is the action that starts the game afresh, if it has one.
pub fn leave(new_game: Option<Action>, context: &AppContext) -> Page {
    let mut card = Card::new(&context.words.say("leave-question"), None, context);
    if let Some(action) = new_game {
        card.add_below(context.button("new-game", "plus", action));
    }
    card.add_small(round("home", "home", Action::Home, context), -1.0);
    card.add_large(round("carry-on", "play", Action::Close, context));
    if !context.is_gentle_locked() {
        card.add_small(round("aids", "aids", Sheet::AIDS, context), 1.0);
    }
    card.page
}

pub fn full_game(context: &AppContext) -> Page {
    let [question, text] = ["full-game-question", "full-game-text"].map(|id| context.words.say(id));
    let mut card = Card::new(&question, Some(&text), context);
    card.add_large(round("stay-gentle", "gentle", Action::Close, context));
    let change = context.setting(|settings| settings.gentle = false);
    card.add_small(round("leave-gentle", "puzzle", change, context), -1.0);
    card.page
}

pub fn still_there(countdown: String, context: &AppContext) -> Page {
    let mut card = Card::new(&context.words.say("still-there"), Some(&countdown), context);
    card.add_large(round("carry-on", "play", Action::Close, context));
    card.page
}

/// A sheet of paper with a question, and a row of round buttons that have their labels beneath them.
/// Its sizes are fractions of the window's shorter side.
struct Card<'a> {
    page: Page,
    rect: Rect,
    context: &'a AppContext,
}

impl<'a> Card<'a> {
    fn new(question: &str, text: Option<&str>, context: &'a AppContext) -> Card<'a> {
        let (unit, window) = (unit(context), context.window);
        let width = (1.15 * unit).min(window.width() - 2.0 * margin(context));
        let height = unit * if text.is_some() { 0.84 } else { 0.7 };
        let rect = Rect::around(window.centre(), xy(width, height)).rounded();
        let page = Page { card: Some(rect), is_paper: true, ..Page::default() };
        let mut card = Card { page, rect, context };
        let band = |down: f32| {
            let centre = xy(rect.centre().x, rect.min.y + down * unit);
            Rect::around(centre, xy(width - 0.08 * unit, 0.135 * unit))
        };
        card.write(question, Font::bold(0.07 * unit), band(0.1));
        if let Some(text) = text {
            card.write(text, Font::regular(0.045 * unit), band(0.235));
        }
        card
    }

    /// Lengthens the card, and puts a wide button at its foot. Call it before adding any other.
    fn add_below(&mut self, button: Control) {
        let unit = unit(self.context);
        let rise = xy(0.0, -(0.08 * unit).round());
        self.rect = self.rect.moved(rise);
        self.page.labels.iter_mut().for_each(|label| label.rect = label.rect.moved(rise));
        self.page.card = Some(Rect { max: self.rect.max - rise * 2.0, ..self.rect });
        let size = xy(0.5 * unit, (0.11 * unit).max(self.context.theme.row()));
        let centre = xy(self.rect.centre().x, self.rect.max.y - 0.8 * rise.y);
        self.page.controls.push(button.guarded().at(Rect::around(centre, size)));
    }

    fn add_large(&mut self, button: Control) {
        self.add(button.primary(true), 0.0, 0.34);
    }

    /// Adds a button that ignores accidental presses. `side` is -1 for the left and 1 for the right.
    fn add_small(&mut self, button: Control, side: f32) {
        self.add(button.guarded(), side * 0.335 * self.rect.width(), 0.17);
    }

    /// `across` is the distance from the middle of the card, in pixels.
    fn add(&mut self, button: Control, across: f32, size: f32) {
        let unit = unit(self.context);
        let centre = xy(self.rect.centre().x + across, self.rect.max.y - 0.33 * unit).rounded();
        let below = centre + xy(0.0, (size / 2.0 + 0.07) * unit);
        let room = Rect::around(below, xy(0.28_f32.max(size), 0.125) * unit);
        self.write(&button.label, Font::bold(0.045 * unit), room);
        let side = 2.0 * (size * unit / 2.0).round();
        self.page.controls.push(button.at(Rect::around(centre, xy(side, side))));
    }

    fn write(&mut self, text: &str, font: Font, room: Rect) {
        let theme = self.context.theme.paper();
        self.page.labels.extend(fitted_lines(text, font, theme.text, room, theme));
    }
}
