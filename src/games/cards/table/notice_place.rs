//! Positions the notice (the pop-up message) so that it hides as little as possible of the cards.

use super::layout::Layout;
use super::tableau::Tableau;
use crate::games::cards::rules::Pick;
use crate::geometry::{Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::{Notice, NoticeArea};

/// Narrower than this, a notice would be mostly line breaks.
const LEAST_WIDTH: f32 = 300.0;

/// The layout that leaves the foot of the table clear for a notice with buttons. Such a notice stays
/// up while the player plays, so it must cover no card and no arrow.
pub fn making_room(layout: Layout, context: &Context) -> Layout {
    let at_foot = NoticeArea { room: layout.notice_room(), at_top: false };
    match context.notices.shown().filter(|notice| !notice.offers.is_empty()) {
        Some(notice) => layout.above(card_of(notice, at_foot, context).min.y - context.theme.gap()),
        None => layout,
    }
}

/// Chooses the area for the notice that hides the least. Ties go to the bottom centre, near the
/// Hint button, then to a gap at the bottom beside the long columns, and then to places higher up.
pub fn area(tableau: &Tableau, room: Rect, context: &Context) -> NoticeArea {
    let at_foot = NoticeArea { room, at_top: false };
    let Some(notice) = context.notices.shown() else { return at_foot };
    let in_play = in_play(tableau);
    let hidden = |&area: &NoticeArea| {
        let card = card_of(notice, area, context);
        in_play.iter().map(|(rect, weight)| rect.clipped(card).area() * weight).sum::<f32>() as u64
    };
    if !notice.offers.is_empty() || hidden(&at_foot) == 0 {
        return at_foot;
    }
    let band = Rect { min: xy(room.min.x, card_of(notice, at_foot, context).min.y), ..room };
    let beside = widest_clearing(band, &in_play)
        .filter(|clear| clear.width() >= context.theme.px(LEAST_WIDTH));
    let beside = beside.map(|clear| Rect { min: xy(clear.min.x, room.min.y), ..clear });
    let tops = tableau.layout().columns().map(|column| tableau.end_of(column).max.y);
    let tops = [room.min.y].into_iter().chain(tops.filter(|&top| top < band.min.y));
    let below = tops
        .map(|top| NoticeArea { room: Rect { min: xy(room.min.x, top), ..room }, at_top: true });
    let at_foot_too = beside.map(|room| NoticeArea { room, at_top: false });
    [at_foot].into_iter().chain(at_foot_too).chain(below).min_by_key(hidden).unwrap_or(at_foot)
}

fn card_of(notice: &Notice, area: NoticeArea, context: &Context) -> Rect {
    notice.page(area, context.theme).card.unwrap_or_default()
}

/// The rectangles that a notice should not cover, each with a weight for how much that matters.
fn in_play(tableau: &Tableau) -> Vec<(Rect, f32)> {
    let mut parts = Vec::new();
    for (pile, column) in tableau.board().columns.iter().enumerate() {
        let (last, end) = (tableau.end_of(pile), |cards| tableau.rect_of(Pick { pile, cards }));
        let rank = Rect::at(last.min, xy(last.width(), last.height() / 4.0));
        let (movable, face_up) = (tableau.board().movable(pile), column.face_up().len());
        parts.extend([(rank, 10.0), (end(movable), 1.0), (end(face_up), 0.3)]);
    }
    parts
}

/// The widest stretch of the horizontal `band` that overlaps none of the `in_play` rectangles.
fn widest_clearing(band: Rect, in_play: &[(Rect, f32)]) -> Option<Rect> {
    let blocks = || in_play.iter().map(|&(rect, _)| rect).filter(|rect| rect.overlaps(band));
    let clearing = |left: f32| {
        let right = blocks()
            .filter(|rect| rect.max.x > left)
            .fold(band.max.x, |right, rect| right.min(rect.min.x));
        Rect { min: xy(left, band.min.y), max: xy(right.max(left), band.max.y) }
    };
    let lefts = blocks().map(|rect| rect.max.x).chain([band.min.x]);
    lefts.map(clearing).max_by_key(|clear| clear.width() as u32)
}
