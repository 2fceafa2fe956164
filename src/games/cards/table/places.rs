//! Works out where each card belongs on screen. Each card gets a stable id, so that animations and
//! the keyboard's focus can tell apart cards of the same rank and suit.

use super::layout::Layout;
use crate::games::cards::rules::{Board, Card, Pile, STOCK, WASTE};
use crate::geometry::Rect;

/// A card, and where it lies when it is at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Identifies the card. It is less than the number of cards.
    pub id: usize,
    pub card: Card,
    pub pile: Pile,
    /// Counted from the bottom of the pile.
    pub index: usize,
    pub rect: Rect,
    pub face_up: bool,
    /// Whether the card can be picked up, with those that lie on it.
    pub free: bool,
    /// Whether the card's column is spread out above the table to be read.
    pub is_fanned: bool,
}

/// The place of every card, in drawing order. `fan` is the column that is fanned out, if any. The
/// cards keep the ids that they have in `before`.
pub fn places(board: &Board, layout: &Layout, fan: Option<Pile>, before: &[Place]) -> Vec<Place> {
    let mut places = Vec::new();
    for pile in [STOCK, WASTE].into_iter().chain(board.foundation_piles()).chain(layout.columns()) {
        let (cards, face_down) = (board.cards(pile), board.face_down(pile));
        let (mut rects, first_free) =
            (layout.rects(board, pile), cards.len() - board.movable(pile));
        if fan == Some(pile) {
            rects.splice(face_down.., layout.fan(pile, cards.len() - face_down));
        }
        for (index, (&card, rect)) in cards.iter().zip(rects).enumerate() {
            let (face_up, free) = (index >= face_down, index >= first_free);
            let (id, is_fanned) = (places.len(), face_up && fan == Some(pile));
            places.push(Place { id, card, pile, index, rect, face_up, free, is_fanned });
        }
    }
    carry_ids(before, &mut places);
    places.sort_by_key(|place| place.is_fanned);
    places
}

/// Gives each card its earlier id. A card that has not moved is found by its place, and one that
/// has is matched with a card of the same face that has left its own. If the two lists are of
/// different packs, the ids stay as they are.
fn carry_ids(before: &[Place], places: &mut [Place]) {
    let spot = |place: &Place| (place.pile, place.index, place.card);
    let mut unmatched = before.to_vec();
    let mut take = |is_it: &dyn Fn(&Place) -> bool| {
        unmatched.iter().position(is_it).map(|index| unmatched.swap_remove(index).id)
    };
    let stayed = Vec::from_iter(places.iter().map(|new| take(&|old| spot(old) == spot(new))));
    let ids = stayed.into_iter().zip(&*places);
    let ids: Option<Vec<usize>> =
        ids.map(|(id, new)| id.or_else(|| take(&|old| old.card == new.card))).collect();
    for (place, id) in places.iter_mut().zip(ids.unwrap_or_default()) {
        place.id = id;
    }
}
