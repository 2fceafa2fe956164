//! Lists what the keyboard's focus and switch scanning can land on.

use super::tableau::Tableau;
use crate::games::cards::rules::{FOUNDATIONS, Pick, Pile, STOCK};
use crate::games::screen::Focusable;
use crate::geometry::{Rect, xy};

/// Ids below this are cards, so it must be greater than the number of cards.
const FIRST_PILE_ID: usize = 200;

/// What a focusable's id stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A card, with all that lie on it.
    Cards(Pick),
    Pile(Pile),
}

impl Target {
    pub fn of(id: usize, tableau: &Tableau) -> Option<Target> {
        if let Some(pile) = id.checked_sub(FIRST_PILE_ID) {
            return Some(Target::Pile(pile));
        }
        let place = tableau.places().find(|place| place.id == id && place.face_up)?;
        Some(Target::Cards(tableau.board().pick_from(place.pile, place.index)))
    }

    pub fn pile(self) -> Pile {
        match self {
            Target::Cards(Pick { pile, .. }) | Target::Pile(pile) => pile,
        }
    }
}

/// A focusable for `pick` that covers `rect`.
pub fn of_cards(pick: Pick, rect: Rect, tableau: &Tableau) -> Option<Focusable> {
    let lane = tableau.layout().lane(pick.pile);
    let extent = lane.moved(xy(rect.min.x - lane.min.x, 0.0));
    Some(Focusable { id: tableau.head_of(pick)?.id, rect, extent })
}

/// A focusable for each of `piles`, covering its last card or its empty slot.
pub fn of_piles(mut piles: Vec<Pile>, tableau: &Tableau) -> Vec<Focusable> {
    let focusable = |pile: Pile| {
        let extent = tableau.layout().lane(pile);
        let rect = if pile == STOCK { extent } else { tableau.end_of(pile) };
        Focusable { id: FIRST_PILE_ID + pile, rect, extent }
    };
    piles.sort_by_key(|&pile| (pile < FOUNDATIONS, pile));
    piles.into_iter().map(focusable).collect()
}

/// What the keyboard can focus: the cards that can be picked up or, while cards are `chosen`, only
/// the piles that they can move to. `with_gaps` adds the empty columns, for speech to announce.
pub fn for_keys(tableau: &Tableau, chosen: Option<Pick>, with_gaps: bool) -> Vec<Focusable> {
    let board = tableau.board();
    if let Some(pick) = chosen {
        return of_piles(board.targets(pick), tableau);
    }
    let picks = board
        .sources()
        .flat_map(|pile| (1..=board.movable(pile)).rev().map(move |cards| Pick { pile, cards }));
    let gaps = board.sources().filter(|&pile| with_gaps && board.is_gap(pile));
    let cards = picks.filter_map(|pick| of_cards(pick, tableau.strip_of(pick), tableau));
    cards.chain(of_piles(gaps.collect(), tableau)).collect()
}

/// What switch scanning offers, in order: the cards that can move as they lie, the stock, and then
/// parts of sequences and cards on foundations. While cards are `chosen`, it offers their
/// destinations instead.
pub fn for_switches(tableau: &Tableau, chosen: Option<Pick>) -> Vec<Focusable> {
    let board = tableau.board();
    if let Some(pick) = chosen {
        // Choosing the cards' own pile cancels the selection.
        return [
            of_piles(board.distinct_targets(pick), tableau),
            of_piles(vec![pick.pile], tableau),
        ]
        .concat();
    }
    let picks = board.sources().flat_map(|pile| board.playable(pile));
    let is_usual = |&pick: &Pick| {
        let goes_up = board.targets(pick).iter().any(|&to| to >= FOUNDATIONS);
        pick.pile < FOUNDATIONS && (goes_up || pick.cards == board.movable(pick.pile))
    };
    let (usual, rare): (Vec<Pick>, Vec<Pick>) =
        picks.filter(|&pick| !board.distinct_targets(pick).is_empty()).partition(is_usual);
    let stops = |picks: Vec<Pick>| {
        picks.into_iter().filter_map(|pick| of_cards(pick, tableau.rect_of(pick), tableau))
    };
    let stock = of_piles(Vec::from_iter(board.has_cards_to_deal().then_some(STOCK)), tableau);
    stops(usual).chain(stock).chain(stops(rare)).collect()
}
