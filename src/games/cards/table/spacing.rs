//! Spaces the cards of a column, squeezing them together when the column is long.

use crate::games::cards::deck::{LEGIBLE, SMALLER_INDEXES};
use crate::games::cards::rules::{Column, Sequence};

/// The kinds of strip: the part of a card that the next card in its column leaves visible.
#[derive(Clone, Copy, PartialEq)]
enum Strip {
    /// The strip of a face-down card.
    Hidden,
    /// A face-up card in the middle of a sequence. Its rank follows from its neighbours, so it
    /// gives way first.
    Inside,
    /// Any other face-up card.
    Open,
}

/// The strip that the index of this size, in `SMALLER_INDEXES`, needs.
const fn for_index(size: usize) -> f32 {
    LEGIBLE * SMALLER_INDEXES[size] as f32 / 100.0
}

/// The steps taken, in order, until a long column fits on screen. Each step shrinks the visible
/// part of one kind of covered card, to no less than the given fraction of a card's width.
const SQUEEZES: [(Strip, f32); 13] = [
    (Strip::Inside, LEGIBLE),
    (Strip::Hidden, 0.045),
    (Strip::Open, LEGIBLE),
    (Strip::Inside, for_index(0)),
    (Strip::Open, for_index(0)),
    (Strip::Inside, for_index(1)),
    (Strip::Open, for_index(1)),
    (Strip::Inside, for_index(2)),
    (Strip::Open, for_index(2)),
    (Strip::Inside, 0.05),
    (Strip::Open, 0.05),
    (Strip::Hidden, 0.0),
    (Strip::Inside, 0.0),
];

/// How far below the column's first card each of its cards lies, in whole pixels. `width` is a
/// card's, `step` is the strip of a face-up card that is not squeezed, and `most` is how far down
/// the last card may lie.
pub fn offsets(column: &Column, sequence: Sequence, width: f32, step: f32, most: f32) -> Vec<f32> {
    let cards = &column.cards;
    let joins = |at: usize| sequence.joins(cards[at], cards[at - 1]);
    let strip = |at: usize| match at.checked_sub(column.face_down) {
        None => Strip::Hidden,
        Some(1..) if joins(at) && joins(at + 1) => Strip::Inside,
        Some(_) => Strip::Open,
    };
    let strips: Vec<Strip> = (0..cards.len().saturating_sub(1)).map(strip).collect();
    let mut heights = [(0.105 * width).round(), step, step];
    for (kind, least) in SQUEEZES {
        let excess = strips.iter().map(|&strip| heights[strip as usize]).sum::<f32>() - most;
        let count = strips.iter().filter(|&&strip| strip == kind).count().max(1);
        let height = &mut heights[kind as usize];
        *height = (*height - excess.max(0.0) / count as f32).max(least * width).min(*height);
    }
    let tops = strips.iter().scan(0.0, |top, &strip| {
        *top += heights[strip as usize];
        Some(f32::round(*top))
    });
    std::iter::once(0.0).chain(tops).take(cards.len()).collect()
}
