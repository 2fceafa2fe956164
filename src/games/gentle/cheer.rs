//! The rewards in gentle play (the simplified mode): stars for each right move, and the celebration
//! at the end.

use std::f32::consts::TAU;

use super::controls::round;
use super::help::point_after_pause;
use super::spacing::unit;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Millis};
use crate::ui::widgets::{Control, Painter};
use crate::ui::{Action, Context, confetti};

const STARS: u8 = 9;
const STAR_TIME: Millis = 1000;
const GOLD: Colour = Colour::hex(0xffc531);
/// How long after the finish the "next game" button appears. The delay stops a tap that was meant
/// for the last move from ending the celebration.
const NEXT_BUTTON_DELAY: Millis = 3000;
/// How long a kiosk holds off its idle reset after a game is finished, to let the celebration run.
pub const CELEBRATION: Millis = 20_000;

/// Draws a ring of stars that spreads to a radius of `reach` and fades. With reduced motion it only
/// fades.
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

/// The width and height of the "next game" button, which is the only control on a finished game.
pub fn next_button_side(context: &Context) -> f32 {
    (0.26 * unit(context)).round()
}

/// The "next game" button, which leaves a finished game. Returns `None`, and schedules a wake-up,
/// until it is time for the button to appear.
pub fn next_button(centre: Point, finished_at: Millis, context: &Context) -> Option<Control> {
    if context.now < finished_at + NEXT_BUTTON_DELAY {
        context.wake_at(finished_at + NEXT_BUTTON_DELAY);
        return None;
    }
    let place = Rect::around(centre.rounded(), xy(1.0, 1.0) * next_button_side(context));
    Some(round("next", "onward", Action::Home, context).primary(true).at(place))
}

/// Draws confetti, and stars at the corners of `made`, the finished picture or card table. If the
/// player then pauses, an animated hand points at `next_button`, the "next game" button.
pub fn draw_celebration(
    painter: &mut Painter,
    made: Rect,
    next_button: Option<Control>,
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
    if let Some(button) = next_button {
        point_after_pause(painter, button.rect, context);
    }
}
