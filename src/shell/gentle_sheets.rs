//! Gentle play's two dialogs: leaving a game, and "still there?". In both, the large button carries
//! on with the game, and so does a touch on the background.

use crate::art::text::Font;
use crate::games::gentle::{round, unit};
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::ui::widgets::{Align, Control, Label, Page};
use crate::ui::{Action, Sheet};

pub fn leave(context: &AppContext) -> Page {
    let mut page = Page::default();
    add(&mut page, round("home", "home", Action::Home, context).guarded(), -0.35, 0.17, context);
    add(&mut page, carry_on(context), 0.0, 0.34, context);
    if !context.is_gentle_locked() {
        add(&mut page, round("aids", "aids", Sheet::AIDS, context).guarded(), 0.35, 0.17, context);
    }
    page
}

pub fn still_there(countdown: String, context: &AppContext) -> Page {
    let mut page = Page::default();
    for (text, up, size) in
        [(context.words.say("still-there"), 0.34, 0.08), (countdown, 0.25, 0.045)]
    {
        let middle = context.window.centre() - xy(0.0, up * unit(context));
        let line = Rect::around(middle, xy(context.window.width(), 0.0));
        page.labels.push(label(text, size, line, context));
    }
    add(&mut page, carry_on(context), 0.0, 0.34, context);
    page
}

fn carry_on(context: &AppContext) -> Control {
    round("carry-on", "play", Action::Close, context).primary(true)
}

/// Adds a button with its label beneath it. `across` (the offset from the centre) and `size` are
/// fractions of the window's shorter side.
fn add(page: &mut Page, button: Control, across: f32, size: f32, context: &AppContext) {
    let unit = unit(context);
    let centre = (context.window.centre() + xy(across * unit, 0.0)).rounded();
    let line =
        Rect::around(centre + xy(0.0, (size / 2.0 + 0.05) * unit), xy(1.7 * size * unit, 0.0));
    page.labels.push(label(button.label.clone(), 0.042, line, context));
    page.controls
        .push(button.at(Rect::around(centre, xy(1.0, 1.0) * (2.0 * (size * unit / 2.0).round()))));
}

fn label(text: String, size: f32, line: Rect, context: &AppContext) -> Label {
    Label::new(text, Font::bold(size * unit(context)), context.theme.text, line)
        .aligned(Align::Centre)
}
