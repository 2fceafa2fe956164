//! Draws the highlights on the table: chosen cards, the piles that cards can move to, the empty
//! columns that block a deal, and the arrow of a hint.

use super::style::Style;
use crate::games::cards::rules::{Move, Pick, STOCK};
use crate::games::cards::table::hand::Hand;
use crate::games::cards::table::tableau::{RefusalMark, Tableau};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Sprite};
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter};

pub const WARNING: Colour = Colour::hex(0xff7a66);
const TRAIL_STEPS: u16 = 400;

/// Draws highlights on one tableau.
pub struct Marker<'a> {
    pub tableau: &'a Tableau,
    pub style: Style,
}

impl Marker<'_> {
    /// Marks what the player is doing: dragging with `hand`, or choosing a pile for `chosen`.
    pub fn play(
        &self,
        painter: &mut Painter,
        hand: Option<Hand>,
        chosen: Option<Pick>,
        context: &Context,
    ) {
        let (tableau, accent) = (self.tableau, self.style.theme.accent);
        let (board, layout) = (tableau.board(), tableau.layout());
        if let Some(hand) = hand {
            let aimed_at = hand.drop_target(tableau, context);
            for pile in hand.legal_targets(tableau) {
                self.ring(painter, tableau.end_of(pile), accent);
                if aimed_at == Some(pile) {
                    painter.rounded(
                        tableau.end_of(pile),
                        layout.corner_radius(),
                        accent.faded(0.3),
                    );
                }
            }
        }
        if let Some(pick) = chosen.filter(|_| hand.is_none_or(|hand| !hand.is_dragging())) {
            self.light_up(painter, tableau.rect_of(pick), 1.0);
            for pile in board.targets(pick) {
                self.ring(painter, tableau.end_of(pile), accent);
            }
        }
        if tableau.refusal_mark() == Some(RefusalMark::EmptyColumns) {
            for gap in layout.columns().filter(|&it| board.is_gap(it)).map(|it| layout.base(it)) {
                self.ring(painter, gap, WARNING);
                painter.icon("down", gap.centre(), (layout.card().x * 0.5).round(), WARNING);
            }
        }
    }

    pub fn light_up(&self, painter: &mut Painter, rect: Rect, strength: f32) {
        let accent = self.style.theme.accent.faded(strength);
        let wash = accent.faded(if self.style.is_bold { 0.35 } else { 0.22 });
        painter.rounded(rect, self.tableau.layout().corner_radius(), wash);
        self.ring(painter, rect, accent);
    }

    fn ring(&self, painter: &mut Painter, rect: Rect, colour: Colour) {
        let layout = self.tableau.layout();
        let line = self.style.theme.px(if self.style.is_bold { 8.0 } else { 4.0 });
        let line = line.min((0.075 * layout.card().x).round().max(3.0));
        painter.outline(rect.grown(line - 2.0), layout.corner_radius() + line - 2.0, line, colour);
    }

    /// Rings the cards of a move and their target, and draws an arrow from the one to the other.
    pub fn arrow(&self, painter: &mut Painter, step: Move, colour: Colour) {
        let (tableau, layout) = (self.tableau, self.tableau.layout());
        let (Some(pick), Move::Shift { to, .. }) = (Pick::of(step), step) else {
            let stock = tableau.rect_of(Pick { pile: STOCK, cards: usize::MAX });
            self.ring(painter, stock, colour);
            return self.disc(painter, stock.centre(), ("hand", 0.0), colour);
        };
        let (source, target) = (tableau.rect_of(pick), tableau.end_of(to));
        painter.rounded(source, layout.corner_radius(), colour.faded(0.22));
        [source, target].into_iter().for_each(|rect| self.ring(painter, rect, colour));

        // The trail runs between the lower parts of two cards, so that it hides no rank.
        let low = |card: Rect| xy(card.centre().x, card.max.y - 0.3 * card.width());
        let (from, to) = (low(tableau.end_of(pick.pile)), low(target));
        let (dot, mut last_dot) = ((0.04 * layout.card().x).round().max(2.0), None::<Point>);
        let mut heading = to - from;
        for at in swing(from, to, 0.9 * layout.card().x, layout.room().max.y - dot) {
            if last_dot.is_none_or(|last| (at - last).length() >= 4.0 * dot) {
                self.dot(painter, *last_dot.insert(at), dot, colour);
            }
            heading = if (to - at).length() > 5.0 * dot { to - at } else { heading };
        }
        self.disc(painter, to, ("onward", heading.y.atan2(heading.x)), colour);
    }

    fn dot(&self, painter: &mut Painter, centre: Point, radius: f32, colour: Colour) {
        for (radius, colour) in [(radius + 1.0, self.style.theme.on_accent), (radius, colour)] {
            painter.rounded(
                Rect::around(centre.rounded(), xy(radius, radius) * 2.0),
                radius,
                colour,
            );
        }
    }

    /// Draws an icon on a disc, turned clockwise by `angle`.
    fn disc(
        &self,
        painter: &mut Painter,
        centre: Point,
        (icon, angle): (&str, f32),
        colour: Colour,
    ) {
        let radius = (0.19 * self.tableau.layout().card().x).round().max(8.0);
        self.dot(painter, centre, radius, colour);
        let side = (1.45 * radius).round();
        if let Some(art) = crate::art::icon(painter.atlas, icon, side) {
            let rect = Rect::around(centre.rounded(), xy(side, side));
            painter.sprite(Sprite::new(rect, art, self.style.theme.on_accent).tilted(angle));
        }
    }

    /// Labels each column with the key that plays it.
    pub fn keys(&self, painter: &mut Painter) {
        let (layout, theme) = (self.tableau.layout(), self.style.theme);
        for column in layout.columns() {
            let last = self.tableau.end_of(column);
            let y = (last.max.y + theme.px(14.0)).min(layout.lane(column).max.y - theme.px(10.0));
            let side = 2.0 * theme.px(10.0);
            let tag = Rect::new(last.max.x - side, y - side / 2.0, side, side).rounded();
            painter.rounded(tag.grown(1.0), side / 2.0 + 1.0, theme.text);
            painter.rounded(tag, side / 2.0, theme.panel);
            painter.text(
                theme.strong(),
                &((column + 1) % 10).to_string(),
                tag,
                Align::Centre,
                theme.text,
            );
        }
    }
}

/// Points along a Bézier curve that sags below its ends. The sag stops at the y coordinate `floor`,
/// to keep the curve off the notice and the buttons.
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
