//! The words of the attract screen: the mark and title, the call to play, and the picture's caption.

use crate::art::text::Font;
use crate::games::gentle::fitted_lines;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// The proportions of the invitation.
pub const SHAPE: Point = xy(1.0, 1.04);

/// Fills `room`, which has the proportions of `SHAPE`. `call` is the text of the amber button.
pub fn draw(painter: &mut Painter, room: Rect, call: &str, caption: &str, context: &Context) {
    let (theme, unit) = (context.theme.paper(), room.width());
    let band = |top: f32, height: f32| {
        Rect::new(room.min.x, room.min.y + top * unit, unit, height * unit).rounded()
    };
    let logo = band(0.0, 0.28);
    painter.icon("logo", logo.centre(), logo.height().max(1.0), Colour::WHITE);

    let button = band(0.56, 0.27);
    let radius = 0.3 * button.height();
    painter.shadow(button, radius, theme.px(4.0), 0.35);
    painter.rounded(button, radius, theme.accent);
    // The hand is for visitors who cannot read.
    let hand = xy(button.min.x + 0.14 * unit, button.centre().y);
    painter.icon("hand", hand, (0.19 * unit).round().max(1.0), Colour::WHITE);
    let on_button =
        Rect { min: button.min + xy(0.25, 0.015) * unit, max: button.max - xy(0.06, 0.015) * unit };

    for (text, font, colour, place) in [
        (context.title().as_str(), Font::bold(0.16 * unit), theme.text, band(0.285, 0.245)),
        (call, Font::bold(0.1 * unit), theme.on_accent, on_button),
        (caption, Font::regular(0.07 * unit), theme.text, band(0.86, 0.18)),
    ] {
        fitted_lines(text, font, colour, place, theme).iter().for_each(|line| line.draw(painter));
    }
}
