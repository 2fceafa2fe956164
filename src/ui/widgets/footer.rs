//! Lays out the end of a menu: one large button, and small ones that are kept away from it.

use super::bar::LEAST_CONTROL;
use super::control::{Control, Look};
use super::pen::Pen;
use crate::geometry::{Rect, xy};

/// The height of the main button and the least width that it is given, before scaling.
const MAIN_HEIGHT: f32 = 54.0;
const MAIN_WIDTH: f32 = 200.0;
/// The greatest width of the main button, before scaling.
const WIDEST_MAIN: f32 = 380.0;
/// The least space between the main button and a small one in the same row, before scaling.
const DISTANCE: f32 = 56.0;

/// The main button goes at the right of the small ones if there is room, and otherwise above them.
pub fn lay_out(pen: &mut Pen, main: Option<&Control>, minor: &[Control]) {
    let (theme, gap) = (pen.theme, pen.theme.gap());
    let quiet = |control: &Control| match control.look {
        Look::Quiet { .. } => control.clone(),
        _ => control.clone().look(Look::Quiet { is_destructive: false }),
    };
    let minor = Vec::from_iter(minor.iter().map(quiet));
    let (height, mut is_centred) = (theme.px(LEAST_CONTROL), false);
    pen.y += theme.px(8.0);
    if let Some(main) = main {
        let taken: f32 = minor.iter().map(|it| it.natural_width(theme) + gap).sum();
        let room = pen.width - taken - theme.px(DISTANCE);
        let is_beside =
            !minor.is_empty() && room >= main.natural_width(theme).max(theme.px(MAIN_WIDTH));
        let line = pen.line(theme.px(MAIN_HEIGHT));
        let width = if is_beside { room } else { pen.width }.min(theme.px(WIDEST_MAIN));
        let place = Rect::around(line.centre(), xy(width, line.height()));
        if is_beside {
            pen.control(main.clone().primary(true), place.moved(xy(line.max.x - place.max.x, 0.0)));
            return row(pen, &minor, line.min.x, line.centre().y - height / 2.0);
        }
        pen.control(main.clone().primary(true), place);
        pen.y += if minor.is_empty() { 0.0 } else { theme.px(22.0) };
        is_centred = true;
    }
    let mut rest = &minor[..];
    while !rest.is_empty() {
        let width_of = |count: usize| {
            rest[..count].iter().map(|it| it.natural_width(theme) + gap).sum::<f32>() - gap
        };
        let count = (2..=rest.len()).rev().find(|&it| width_of(it) <= pen.width).unwrap_or(1);
        let spare = if is_centred { (pen.width - width_of(count)).max(0.0) } else { 0.0 };
        let line = pen.line(height);
        row(pen, &rest[..count], line.min.x + spare / 2.0, line.min.y);
        rest = &rest[count..];
        pen.y += if rest.is_empty() { 0.0 } else { gap };
    }
}

fn row(pen: &mut Pen, controls: &[Control], mut x: f32, y: f32) {
    for control in controls {
        let width = control.natural_width(pen.theme).min(pen.width);
        let size = xy(width, pen.theme.px(LEAST_CONTROL));
        pen.control(control.clone(), Rect::at(xy(x, y).rounded(), size));
        x += width + pen.theme.gap();
    }
}
