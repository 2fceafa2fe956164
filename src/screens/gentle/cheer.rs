//! Gentle play's rewards: stars for each right move, and the celebration at the end.

use std::f32::consts::TAU;

use super::controls::round;
use super::help::point_after_pause;
use super::spacing::unit;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Millis};
use crate::screens::action::Action;
use crate::screens::confetti;
use crate::screens::context::Context;
use crate::screens::widgets::{Control, Painter};

const STARS: u8 = 9;
const STAR_TIME: Millis = 1000;
const GOLD: Colour = Colour::hex(0xffc531);
/// A tap that was meant for the last move must not end the celebration.
const BEFORE_WAY_ON: Millis = 3000;
/// A kiosk's reset waits this long for it.
pub const CELEBRATION: Millis = 20_000;

/// A ring of stars that spreads to `reach` and fades. With less motion it only fades.
pub fn draw_stars(painter: &mut Painter, at: Point, reach: f32, start: Millis, context: &Context) {
    let time = context.progress(start, STAR_TIME);
    if context.now < start || time >= 1.0 {
        return;
    }
    let spread = reach * (0.35 + 0.65 * context.glide(start, STAR_TIME));
    for star in 0..STARS {
        let angle = TAU * f32::from(star) / f32::from(STARS) + start as f32;
        let (share, far) = if star % 2 == 0 { (0.075, 1.0) } else { (0.05, 0.78) };
        let centre = at + xy(angle.cos(), angle.sin()) * (spread * far);
        let (side, opacity) = ((share * unit(context)).round(), 2.5 * (1.0 - time));
        painter.icon(
            "star",
            centre + xy(0.04, 0.06) * side,
            side,
            Colour::BLACK.faded(0.3 * opacity.min(1.0)),
        );
        painter.icon("star", centre, side, GOLD.faded(opacity));
    }
}

/// The side of the one button that goes on from a finished game.
pub fn way_on_side(context: &Context) -> f32 {
    (0.26 * unit(context)).round()
}

/// That button, once it has come.
pub fn way_on(centre: Point, finished_at: Millis, context: &Context) -> Option<Control> {
    if context.now < finished_at + BEFORE_WAY_ON {
        context.wake_at(finished_at + BEFORE_WAY_ON);
        return None;
    }
    let place = Rect::around(centre.rounded(), xy(1.0, 1.0) * way_on_side(context));
    Some(round("next", "onward", Action::Home, context).primary(true).at(place))
}

/// Confetti, and stars at the corners of what has been `made`. Later the hand shows the way on.
pub fn draw_celebration(
    painter: &mut Painter,
    made: Rect,
    way_on: Option<Control>,
    start: Millis,
    context: &Context,
) {
    let corners = made.grown(-0.12 * made.height()).corners();
    for (step, corner) in (0..).zip([0, 2, 1, 3, 0, 2, 1, 3]) {
        draw_stars(painter, corners[corner], 0.2 * unit(context), start + 330 * step, context);
    }
    for burst in [start, start + 900, start + 1800].into_iter().filter(|&time| time <= context.now)
    {
        confetti::draw(painter, burst, context);
    }
    if let Some(button) = way_on {
        point_after_pause(painter, button.rect, context);
    }
}
