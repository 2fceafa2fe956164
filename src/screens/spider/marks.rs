//! What lights up on Spider's table: drop targets, the columns that block a deal, and hints.

use super::SpiderScreen;
use super::actions::Objection;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::screens::context::Context;
use crate::screens::widgets::Painter;
use crate::spider::{COLUMNS, Move};

const WARNING: Colour = Colour::hex(0xff7a66);
const TRAIL_STEPS: u16 = 1000;

impl SpiderScreen {
    pub(super) fn draw_marks(&self, painter: &mut Painter, context: &Context) {
        let (theme, table) = (context.theme, self.game().table());
        let line = theme.px(4.0);
        let mark = |painter: &mut Painter, rect: Rect, colour: Colour| {
            painter.outline(rect.grown(line - 2.0), self.radius() + line - 2.0, line, colour)
        };
        let nearest = self.drop_target(context);
        for column in self.legal_targets() {
            let rect = self.end_of(column, 1);
            mark(painter, rect, theme.accent);
            if nearest == Some(column) {
                painter.rounded(rect, self.radius(), theme.accent.faded(0.3));
            }
        }
        if self.objection == Some(Objection::EmptyColumns) {
            for column in (0..COLUMNS).filter(|&column| table.columns()[column].cards.is_empty()) {
                mark(painter, self.layout.base(column), WARNING);
                painter.icon(
                    "down",
                    self.layout.base(column).centre(),
                    (self.layout.card.x * 0.5).round(),
                    WARNING,
                );
            }
        }
        match self
            .hint
            .filter(|_| self.hand.is_none_or(|hand| !hand.dragging))
            .map(|hint| hint.step)
        {
            Some(Move::Deal) => mark(painter, self.layout.stock, theme.accent),
            Some(Move::Shift { from, to, cards }) => {
                let walked = self.game().moves().get(self.hint_made_at).and_then(|&step| {
                    if let Move::Shift { to, .. } = step { Some(to) } else { None }
                });
                let (source, target) =
                    (self.end_of(walked.unwrap_or(from), cards), self.end_of(to, 1));
                painter.rounded(source, self.radius(), theme.accent.faded(0.22));
                mark(painter, source, theme.accent);
                mark(painter, target, theme.accent);
                draw_trail(painter, source, target, context);
            }
            None => {}
        }
    }

    /// The last `cards` cards of a column, or its empty place.
    fn end_of(&self, column: usize, cards: usize) -> Rect {
        let rects = self
            .places()
            .rev()
            .filter(|place| place.column() == Some(column))
            .take(cards)
            .map(|place| place.rect);
        rects.reduce(Rect::union).unwrap_or(self.layout.base(column))
    }
}

/// Dots that swing from under the source to an arrow under the target.
fn draw_trail(painter: &mut Painter, source: Rect, target: Rect, context: &Context) {
    let theme = context.theme;
    let foot = |rect: Rect| xy(rect.centre().x, rect.max.y);
    let (from, to) = (foot(source), foot(target) + xy(0.0, theme.px(8.0)));
    let low = from.y.max(to.y) + theme.px(50.0);
    let (first, second) = (xy(from.x, low), xy(to.x, low));

    let disc = |painter: &mut Painter, centre: Point, radius: f32| {
        for (radius, colour) in [(radius + 1.0, theme.on_accent), (radius, theme.accent)] {
            painter.rounded(
                Rect::around(centre.rounded(), xy(radius, radius) * 2.0),
                radius,
                colour,
            );
        }
    };
    let mut last_dot = None;
    for step in 0..TRAIL_STEPS {
        let t = f32::from(step) / f32::from(TRAIL_STEPS);
        let middle = first.towards(second, t);
        let at = from
            .towards(first, t)
            .towards(middle, t)
            .towards(middle.towards(second.towards(to, t), t), t);
        if last_dot.is_none_or(|last: Point| (at - last).length() >= theme.px(18.0)) {
            disc(painter, *last_dot.insert(at), theme.px(4.0));
        }
    }
    disc(painter, to, theme.px(15.0));
    painter.icon("up", to, theme.px(22.0), theme.on_accent);
}
