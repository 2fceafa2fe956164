//! Positions the notice (the pop-up message) so that it hides as little as possible of the cards.

use super::view::Scene;
use crate::games::spider::rules::Move;
use crate::geometry::{Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::{Notice, NoticeArea};

/// Narrower than this, a notice would be mostly line breaks.
const LEAST_WIDTH: f32 = 300.0;

/// The rectangle that the current notice covers, or `None` if no notice is showing.
pub fn card(scene: Scene, context: &Context) -> Option<Rect> {
    context.notices.shown()?.page(area(scene, context), context.theme).card
}

/// Chooses the area for the notice that hides the least. Ties go to the bottom centre, near the
/// Hint button, then to a gap at the bottom beside the long columns, and then to places higher up.
pub fn area(scene: Scene, context: &Context) -> NoticeArea {
    let room = scene.tableau.layout().room();
    let at_foot = NoticeArea { room, at_top: false };
    let Some(notice) = context.notices.shown() else { return at_foot };
    let in_play = in_play(scene);
    let hidden = |&area: &NoticeArea| {
        let card = card_of(notice, area, context);
        in_play.iter().map(|(rect, weight)| rect.clipped(card).area() * weight).sum::<f32>() as u64
    };
    if hidden(&at_foot) == 0 {
        return at_foot;
    }
    let band = Rect { min: xy(room.min.x, card_of(notice, at_foot, context).min.y), ..room };
    let beside = widest_clearing(band, &in_play)
        .filter(|clear| clear.width() >= context.theme.px(LEAST_WIDTH));
    let beside = beside.map(|clear| Rect { min: xy(clear.min.x, room.min.y), ..clear });
    let tops = scene.tableau.layout().columns().map(|column| scene.tableau.end_of(column, 1).max.y);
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
fn in_play(scene: Scene) -> Vec<(Rect, f32)> {
    let (tableau, columns) = (scene.tableau, scene.session.game().table().columns());
    let mut parts = Vec::new();
    for column in tableau.layout().columns() {
        let last = tableau.end_of(column, 1);
        let rank = Rect::at(last.min, xy(last.width(), last.height() / 4.0));
        parts.extend([(tableau.end_of(column, columns[column].run_length()), 1.0), (rank, 10.0)]);
        let face_up = columns[column].cards.len() - columns[column].face_down;
        parts.push((tableau.end_of(column, face_up), 0.3));
    }
    for step in scene.hint.map(|hint| hint.step()).into_iter().chain(scene.mistake) {
        if let Move::Shift { from, to, cards } = step {
            // Include the hint's arrow, which is drawn below the target card.
            let target = tableau.end_of(to, 1);
            let with_arrow = Rect { max: target.max + xy(0.0, 0.3 * target.width()), ..target };
            parts.extend([(tableau.end_of(from, cards), 30.0), (with_arrow, 30.0)]);
        }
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
