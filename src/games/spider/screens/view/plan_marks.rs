//! Draws the current hint, the mistaken move in a review, and the number key of each column.

use super::marks::{WARNING, light_up, ring};
use super::scene::Scene;
use crate::games::spider::rules::Move;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter};

const TRAIL_STEPS: u16 = 1000;
/// How many steps of a plan are numbered at once. More would clutter the table, so later steps get
/// their numbers as the plan is followed.
const NUMBERED_STEPS: usize = 6;

pub fn draw(painter: &mut Painter, scene: Scene, context: &Context) {
    let (tableau, layout, theme) = (scene.tableau, scene.tableau.layout(), context.theme);
    if scene.shows_keys && !scene.session.is_won() {
        for column in layout.columns() {
            let last = tableau.end_of(column, 1);
            let y = (last.max.y + theme.px(14.0)).min(layout.lane(column).max.y - theme.px(10.0));
            let key = ((column + 1) % 10).to_string();
            draw_tag(painter, &key, xy(last.max.x, y), [theme.panel, theme.text], context);
        }
    }
    let Some(hint) = scene.hint.filter(|_| scene.hand.is_none_or(|hand| !hand.is_dragging()))
    else {
        return;
    };
    if let Some(step) = scene.mistake {
        draw_move(painter, step, (WARNING, "close"), scene, context);
    }
    if let Move::Shift { from, cards, .. } = hint.step() {
        light_up(painter, tableau.end_of(from, cards), 1.0, layout, context);
    }
    draw_move(painter, hint.step(), (theme.accent, "up"), scene, context);
    if hint.plan().len() > 1 {
        for (rect, numbers) in numbered_cards(hint.plan(), scene) {
            let at = xy(rect.max.x - theme.px(2.0), rect.min.y + 0.17 * layout.card().x);
            draw_tag(painter, &numbers, at, [theme.accent, theme.on_accent], context);
        }
    }
}

fn draw_move(
    painter: &mut Painter,
    step: Move,
    mark: (Colour, &str),
    scene: Scene,
    context: &Context,
) {
    let layout = scene.tableau.layout();
    let Move::Shift { from, to, cards } = step else {
        return ring(painter, layout.stock(), mark.0, layout, context);
    };
    let (source, target) = (scene.tableau.end_of(from, cards), scene.tableau.end_of(to, 1));
    [source, target].into_iter().for_each(|rect| ring(painter, rect, mark.0, layout, context));
    let floor = layout.lane(from).max.y.max(layout.lane(to).max.y);
    draw_trail(painter, [source, target], floor, mark, context);
}

/// For the deepest card of each move in the plan, returns its current rectangle and a label with
/// the numbers of the moves that it leads, such as "1,3".
fn numbered_cards(plan: &[Move], scene: Scene) -> Vec<(Rect, String)> {
    let rects = |column| scene.tableau.in_column(column).map(|place| place.rect).collect();
    let mut columns: Vec<Vec<Rect>> = scene.tableau.layout().columns().map(rects).collect();
    let mut table = scene.session.game().table().clone();
    let mut numbered: Vec<(Rect, String)> = Vec::new();
    for (number, &step) in (1..).zip(plan).take(NUMBERED_STEPS) {
        let Move::Shift { from, to, cards } = step else { break };
        let left = columns[from].len() - cards;
        let moved = columns[from].split_off(left);
        match numbered.iter_mut().find(|(rect, _)| *rect == moved[0]) {
            Some((_, numbers)) => *numbers += &format!(",{number}"),
            None => numbered.push((moved[0], number.to_string())),
        }
        columns[to].extend(moved);
        table.replay(step);
        columns[to].truncate(table.columns()[to].cards.len());
    }
    numbered
}

/// Draws text on a small pill-shaped tag. `end` is the middle of the tag's right edge.
fn draw_tag(
    painter: &mut Painter,
    text: &str,
    end: Point,
    [ground, ink]: [Colour; 2],
    context: &Context,
) {
    let (font, height) = (context.theme.strong(), 2.0 * context.theme.px(10.0));
    let width = (font.width(text) + height / 2.0).max(height);
    let tag = Rect::new(end.x - width, end.y - height / 2.0, width, height).rounded();
    painter.rounded(tag.grown(1.0), height / 2.0 + 1.0, ink);
    painter.rounded(tag, height / 2.0, ground);
    painter.text(font, text, tag, Align::Centre, ink);
}

/// Draws a dotted curve from the bottom of the source cards to an icon below the target.
fn draw_trail(
    painter: &mut Painter,
    [source, target]: [Rect; 2],
    floor: f32,
    (colour, icon): (Colour, &str),
    context: &Context,
) {
    let theme = context.theme;
    let foot = |rect: Rect| xy(rect.centre().x, rect.max.y);
    let (from, to) = (foot(source), foot(target) + xy(0.0, theme.px(8.0)));

    let disc = |painter: &mut Painter, centre: Point, radius: f32| {
        for (radius, colour) in [(radius + 1.0, theme.on_accent), (radius, colour)] {
            painter.rounded(
                Rect::around(centre.rounded(), xy(radius, radius) * 2.0),
                radius,
                colour,
            );
        }
    };
    let mut last_dot = None;
    for at in swing(from, to, theme.px(50.0), floor) {
        if last_dot.is_none_or(|last: Point| (at - last).length() >= theme.px(18.0)) {
            disc(painter, *last_dot.insert(at), theme.px(4.0));
        }
    }
    disc(painter, to, theme.px(15.0));
    painter.icon(icon, to, theme.px(22.0), theme.on_accent);
}

/// Points along a Bézier curve that sags below its ends. The sag stops at the y coordinate `floor`,
/// to keep the curve off the buttons.
fn swing(from: Point, to: Point, sag: f32, floor: f32) -> impl Iterator<Item = Point> {
    let low = (from.y.max(to.y) + sag).min(floor);
    let (first, second) = (xy(from.x, low), xy(to.x, low));
    (0..TRAIL_STEPS).map(move |step| {
        let t = f32::from(step) / f32::from(TRAIL_STEPS);
        let middle = first.towards(second, t);
        let (early, late) = (from.towards(first, t), second.towards(to, t));
        early.towards(middle, t).towards(middle.towards(late, t), t)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_sags_below_its_cards_but_never_past_the_floor() {
        let lowest = |floor| {
            let points = swing(xy(0.0, 100.0), xy(500.0, 100.0), 40.0, floor);
            points.map(|point| point.y).fold(0.0, f32::max).round()
        };
        assert_eq!([lowest(600.0), lowest(104.0)], [130.0, 103.0]);
    }
}
