//! What a move achieves, and what its plan is for.

use super::course::{Course, Shift};
use crate::games::cards::rules::board::{Board, Pick};
use crate::games::cards::rules::card::{Card, Suit};
use crate::games::cards::rules::column::Sequence;
use crate::games::cards::rules::moves::{WASTE, is_column};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The cards join a run of their suit, which is then this long.
    Joins(usize),
    /// A whole run of this suit leaves the table.
    FinishesRun(Suit),
    /// A card turns up, in a column that had this many face down.
    TurnsCard(usize),
    /// A column is emptied, perhaps for a card that then goes there.
    EmptiesColumn(Option<Card>),
    /// This card is uncovered, and can then move.
    Frees(Card),
    /// The first card is uncovered, and the plan then puts the second on it.
    FreesPlace(Card, Card),
    /// This card can then go on the cards that have moved.
    MakesPlace(Card),
    /// The cards are only parked: the plan moves them again.
    Parks,
    /// An empty column is filled, before a deal.
    FillsGap,
    /// The card goes to its foundation, and no card that is still in play could have been laid on it,
    /// other than an ace.
    SpareCard,
    BuildsFoundation,
    /// The card leaves the waste for a column.
    LeavesWaste,
    /// The cards leave a card that is not one higher for a card that is.
    PutsInOrder,
    /// The move is a deal, and no single move would turn a card.
    NothingTurns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// To turn the face-down card that lies under this one.
    Reach(Card),
    FinishRun(Suit),
    /// To take this card to its foundation.
    TakeUp(Card),
    /// To put the columns in order, or fill them, before a deal.
    PrepareDeal,
}

pub fn reasons(course: &Course) -> Vec<Reason> {
    let before = course.start();
    let Some(&shift) = course.shifts.first() else {
        let mut shifts = before.shifts.iter().filter_map(|&step| Shift::of(step, before));
        let can_turn = shifts.any(|it| before.turns_card(it.pick) || completes_run(it, before));
        return Vec::from_iter((!can_turn).then_some(Reason::NothingTurns));
    };
    if completes_run(shift, before) {
        return vec![Reason::FinishesRun(shift.head.suit)];
    }
    let joins = is_in_suit(shift, before).then(|| course.after(1).movable(shift.to));
    let main = consequence(shift, course).or_else(|| at_face_value(shift, before));
    let main = main.filter(|&reason| joins.is_none() || reason != Reason::PutsInOrder);
    joins.map(Reason::Joins).into_iter().chain(main).collect()
}

/// Whether the move puts cards on their own suit, in a game where that matters.
pub fn is_in_suit(shift: Shift, board: &Board) -> bool {
    board.sequence == Sequence::OneSuit && shift.onto.is_some_and(|it| shift.head.continues(it))
}

pub fn completes_run(shift: Shift, board: &Board) -> bool {
    is_in_suit(shift, board)
        && board.movable(shift.to) + shift.pick.cards == usize::from(Card::KING)
}

/// What the plan's first move makes possible.
fn consequence(shift: Shift, course: &Course) -> Option<Reason> {
    let (before, after, from) = (course.start(), course.after(1), shift.pick.pile);
    if before.turns_card(shift.pick) {
        return Some(Reason::TurnsCard(before.face_down(from)));
    }
    // The card under the top of the waste may be out of sight, so only columns are followed up.
    let at_source = course.next_use_of(from, 1).filter(|_| is_column(from));
    let at_target = course.next_use_of(shift.to, 1).filter(|_| is_column(shift.to));
    let empties = after.is_gap(from) && !before.is_gap(shift.to);
    let mut now_possible = after.shifts.iter().filter_map(|&step| Shift::of(step, after));
    match (at_source, shift.off, at_target) {
        (Some(next), None, _) if empties => Some(Reason::EmptiesColumn(Some(next.head))),
        (Some(next), Some(off), _) if next.to == from => Some(Reason::FreesPlace(off, next.head)),
        (Some(next), Some(_), _) => Some(Reason::Frees(next.head)),
        (.., Some(next)) if next.to == shift.to => Some(Reason::MakesPlace(next.head)),
        _ if empties => {
            let is_waiting_king = |next: &Shift| {
                let is_waiting = next.pick.pile == WASTE || after.turns_card(next.pick);
                before.has_waste() && before.gaps() == 0 && next.to == from && is_waiting
            };
            Some(Reason::EmptiesColumn(now_possible.find(is_waiting_king).map(|next| next.head)))
        }
        (.., Some(next)) if next.pick.cards >= shift.pick.cards => Some(Reason::Parks),
        _ if course.deals && before.is_gap(shift.to) && !before.has_waste() => {
            Some(Reason::FillsGap)
        }
        _ => now_possible.filter(|it| is_column(it.pick.pile)).find_map(|next| {
            let is_gain = after.turns_card(next.pick) || !is_column(next.to);
            let is_new_place = next.to == shift.to && is_column(next.to);
            let with_cover = Pick { pile: from, cards: next.pick.cards + shift.pick.cards };
            let is_freed = next.pick.pile == from && !before.targets(with_cover).contains(&next.to);
            let freed = is_freed.then_some(Reason::Frees(next.head));
            freed.or(is_new_place.then_some(Reason::MakesPlace(next.head))).filter(|_| is_gain)
        }),
    }
}

/// What can be said for a move that leads to nothing in particular.
fn at_face_value(shift: Shift, board: &Board) -> Option<Reason> {
    let Shift { head, off, onto, .. } = shift;
    if !is_column(shift.to) {
        let is_spare = head.is_spare(|card| board.foundations.iter().any(|it| it.contains(&card)));
        Some(if is_spare { Reason::SpareCard } else { Reason::BuildsFoundation })
    } else if shift.pick.pile == WASTE {
        Some(Reason::LeavesWaste)
    } else {
        let was_in_order = off.is_some_and(|off| head.fits_on(off));
        let is_from_column = is_column(shift.pick.pile);
        (is_from_column && onto.is_some() && !was_in_order).then_some(Reason::PutsInOrder)
    }
}

pub fn aim(course: &Course) -> Option<Aim> {
    let count = course.shifts.len();
    if course.deals {
        return (count > 0).then_some(Aim::PrepareDeal);
    }
    let last = *course.shifts.last().filter(|_| count > 1)?;
    let board = course.after(count - 1);
    if completes_run(last, board) {
        Some(Aim::FinishRun(last.head.suit))
    } else if board.turns_card(last.pick) {
        Some(Aim::Reach(last.head))
    } else {
        (!is_column(last.to)).then_some(Aim::TakeUp(last.head))
    }
}
