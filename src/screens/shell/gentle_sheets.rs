//! Gentle play's two questions. Going on with the game is the large answer, and so is a touch
//! anywhere else.

use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::gentle::{round, unit};
use crate::screens::widgets::{Align, Control, Label, Page};

pub fn leave(context: &Context) -> Page {
    let buttons = [
        (round("home", "home", Action::Home, context).guarded(), -0.35, 0.17),
        (carry_on(context), 0.0, 0.34),
        (round("aids", "aids", Sheet::AIDS, context).guarded(), 0.35, 0.17),
    ];
    let mut page = Page::default();
    for (button, across, size) in buttons {
        if button.name != "aids" || !context.is_gentle_locked() {
            add(&mut page, button, across, size, context);
        }
    }
    page
}

pub fn still_there(countdown: String, context: &Context) -> Page {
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

fn carry_on(context: &Context) -> Control {
    round("carry-on", "play", Action::Close, context).primary(true)
}

/// A button with its name beneath it. Its place and size are shares of the window's shorter side.
fn add(page: &mut Page, button: Control, across: f32, size: f32, context: &Context) {
    let unit = unit(context);
    let centre = (context.window.centre() + xy(across * unit, 0.0)).rounded();
    let line =
        Rect::around(centre + xy(0.0, (size / 2.0 + 0.05) * unit), xy(1.7 * size * unit, 0.0));
    page.labels.push(label(button.label.clone(), 0.042, line, context));
    page.controls
        .push(button.at(Rect::around(centre, xy(1.0, 1.0) * (2.0 * (size * unit / 2.0).round()))));
}

fn label(text: String, size: f32, line: Rect, context: &Context) -> Label {
    Label::new(text, Font::bold(size * unit(context)), context.theme.text, line)
        .aligned(Align::Centre)
}
