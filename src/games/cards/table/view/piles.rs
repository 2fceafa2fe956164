//! Draws the piles that lie on the felt, and the places that are printed there for them.

use super::cards::draw_pile;
use super::style::Style;
use crate::games::cards::deck::{self, CORNER_RADIUS};
use crate::games::cards::rules::{Board, FOUNDATIONS, Pile, STOCK, Suit, WASTE};
use crate::games::cards::table::flights::Pose;
use crate::games::cards::table::layout::Layout;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::widgets::Painter;

/// Draws the places and the cards that lie on them, apart from cards that are fanned out.
pub fn draw(painter: &mut Painter, poses: &[Pose], board: &Board, layout: &Layout, style: Style) {
    let stock = (board.dealt_at_once > 0).then_some(STOCK);
    let piles = || {
        let others = stock.into_iter().chain(board.waste.as_ref().map(|_| WASTE));
        others.chain(board.foundation_piles()).chain(layout.columns())
    };
    let cards_in = |pile: Pile| -> Vec<Pose> {
        poses
            .iter()
            .filter(|pose| pose.place.pile == pile && !pose.place.is_fanned)
            .copied()
            .collect()
    };
    let is_bare = |&pile: &Pile| cards_in(pile).first().is_none_or(|it| it.rect != it.place.rect);
    for pile in piles().filter(is_bare).filter(|&pile| pile >= FOUNDATIONS || !board.is_cleared()) {
        draw_place(painter, pile, board, layout, style);
    }
    for cards in piles().map(cards_in) {
        if let Some(all) = cards.iter().map(|pose| pose.rect).reduce(Rect::union) {
            let blur = style.theme.px(3.0).min(0.04 * layout.card().x).ceil();
            painter.shadow(all, layout.corner_radius(), blur, 0.45);
        }
        draw_pile(painter, &cards, style);
    }
}

/// Draws the outline of an empty pile, with a sign of what goes there.
fn draw_place(painter: &mut Painter, pile: Pile, board: &Board, layout: &Layout, style: Style) {
    let rect = layout.base(pile);
    let (radius, line) =
        ((CORNER_RADIUS * rect.width()).round(), (rect.width() / 60.0).round().max(1.0));
    // The ground is opaque, because the places of Spider's foundations overlap.
    painter.rounded(rect, radius, style.felt.mixed(Colour::BLACK, 0.2));
    painter.outline(rect, radius, line, style.print(0.4));
    let side = (0.5 * rect.width()).round().max(1.0);
    match pile {
        STOCK if board.has_waste() && board.has_cards_to_deal() => {
            painter.icon("restart", rect.centre(), side, style.print(0.85))
        }
        FOUNDATIONS.. if board.has_waste() => {
            let pip = deck::pip(painter.atlas, Suit::ALL[pile - FOUNDATIONS], side);
            painter.art(
                Rect::around(rect.centre(), xy(side, side)).rounded(),
                pip,
                style.print(0.35),
            );
        }
        _ => {}
    }
}
