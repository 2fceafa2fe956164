//! Finds the move that a beginner would make in place of the plan, and what is wrong with it.

use std::cmp::Reverse;

use super::course::{Course, Shift};
use super::reason::{completes_run, is_in_suit};
use crate::games::cards::rules::board::Board;
use crate::games::cards::rules::card::Card;
use crate::games::cards::rules::column::Sequence;
use crate::games::cards::rules::moves::{FOUNDATIONS, Move, WASTE, is_column};

/// How many of the most tempting moves are examined. The player would not have thought of the rest.
const MOST_CONSIDERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative {
    pub step: Move,
    pub drawback: Drawback,
}

/// What is wrong with the obvious move. In the comments below, "it" is that move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawback {
    /// It covers this card, which the plan moves or builds on.
    Covers(Card),
    UsesGap,
    /// It puts cards on another suit, which the plan's first move does not.
    MixesSuits,
    /// It joins a run too, but makes one of only this length.
    ShorterRun(usize),
    /// It empties a column, and no king is in view to fill it.
    NoKing,
    /// It takes to a foundation a card on which this one could be laid.
    StillNeeded(Card),
    /// It turns a card too, but where this many are hidden, which is more than where the plan does.
    MoreHidden(usize),
    /// It turns a card too, but where only this many are hidden.
    FewerHidden(usize),
    /// The plan leaves both its piles alone, so it can be made afterwards.
    CanWait,
    /// The plan turns a card, and this move does not.
    TurnsNothing,
    /// It is a deal, which would cover the cards that the plan moves.
    Buries,
}

/// `shifts` are the moves that the player is offered.
pub fn obvious(course: &Course, shifts: &[Move]) -> Option<Alternative> {
    let board = course.start();
    let is_in_plan = |other: &Shift| {
        let is_alike = |own: &Shift| {
            own.to == other.to
                || (own.onto == other.onto && is_column(own.to) && is_column(other.to))
        };
        course.shifts.iter().any(|own| own.head == other.head && is_alike(own))
    };
    let others = shifts.iter().filter_map(|&step| Shift::of(step, board));
    let mut tempting: Vec<(u8, Shift)> = others
        .filter(|other| !is_in_plan(other))
        .filter_map(|other| Some((temptation(other, course)?, other)))
        .collect();
    tempting.sort_by_key(|&(temptation, _)| Reverse(temptation));
    let found = tempting.into_iter().take(MOST_CONSIDERED).find_map(|(_, other)| {
        Some(Alternative { step: other.pick.move_to(other.to), drawback: drawback(other, course)? })
    });
    let could_deal = !board.has_waste() && !board.stock.is_empty() && board.gaps() == 0;
    let deal = Alternative { step: Move::Deal, drawback: Drawback::Buries };
    found.or((could_deal && !course.shifts.is_empty()).then_some(deal))
}

/// How much a move catches the eye. `None` if nobody would think of it.
fn temptation(other: Shift, course: &Course) -> Option<u8> {
    let board = course.start();
    let is_where_a_tap_goes = board.targets(other.pick).first() == Some(&other.to);
    let is_whole = other.pick.cards == board.movable(other.pick.pile);
    let is_in_order = other.off.is_some_and(|off| other.head.fits_on(off));
    match () {
        () if !is_where_a_tap_goes || other.pick.pile >= FOUNDATIONS => None,
        () if course.shifts.first().is_some_and(|own| own.pick == other.pick) => Some(6),
        () if board.turns_card(other.pick) => Some(5),
        () if !is_column(other.to) => Some(4),
        () if !is_whole || other.onto.is_none() => None,
        () if is_in_suit(other, board) => Some(3),
        () if other.pick.pile == WASTE || !is_in_order => Some(2),
        () => None,
    }
}

fn drawback(other: Shift, course: &Course) -> Option<Drawback> {
    let (board, first) = (course.start(), course.shifts.first().copied());
    let is_mixed = |shift: Shift| {
        board.sequence == Sequence::OneSuit && shift.onto.is_some() && !is_in_suit(shift, board)
    };
    let run_made =
        |shift: Shift| is_in_suit(shift, board).then(|| board.movable(shift.to) + shift.pick.cards);
    let hidden = board.turns_card(other.pick).then(|| board.face_down(other.pick.pile));
    let is_needed = is_column(other.to) && course.next_use_of(other.to, 0).is_some();
    let is_left_alone = |pile| course.next_use_of(pile, 0).is_none();

    if let Some(card) = other.onto.filter(|_| is_needed) {
        return Some(Drawback::Covers(card));
    }
    if board.is_gap(other.to) && !board.has_waste() && first.is_some_and(|it| it.onto.is_some()) {
        return Some(Drawback::UsesGap);
    }
    if is_mixed(other) && !first.is_some_and(is_mixed) {
        return Some(Drawback::MixesSuits);
    }
    match (hidden, course.hidden_where_it_turns()) {
        (Some(its), Some(own)) if its > own && !board.has_waste() => {
            return Some(Drawback::MoreHidden(its));
        }
        (Some(its), Some(own)) if its < own && board.has_waste() => {
            return Some(Drawback::FewerHidden(its));
        }
        _ => {}
    }
    if let Some((its, _)) = run_made(other).zip(first.and_then(run_made)).filter(|(a, b)| a < b) {
        return Some(Drawback::ShorterRun(its));
    }
    if !course.deals && is_left_alone(other.pick.pile) && is_left_alone(other.to) {
        return Some(Drawback::CanWait);
    }
    with_foundations(other, board).or_else(|| {
        let turns_nothing = hidden.is_none() && !completes_run(other, board);
        (turns_nothing && course.turns_card()).then_some(Drawback::TurnsNothing)
    })
}

/// The drawbacks that belong to a game in which the player builds the foundations.
fn with_foundations(other: Shift, board: &Board) -> Option<Drawback> {
    board.waste.as_ref()?;
    // These are the cards that are waiting for a place.
    let covering = board.columns.iter().filter(|column| column.face_down > 0);
    let mut waiting = covering.map(|column| column.face_up()[0]).chain(board.last(WASTE));
    if !is_column(other.to) {
        let is_from_column = is_column(other.pick.pile);
        let needy = waiting
            .find(|card| is_from_column && card.rank > 1 && card.alternates_with(other.head));
        return needy.map(Drawback::StillNeeded);
    }
    let empties = is_column(other.pick.pile) && board.index_of(other.pick) == 0;
    (empties && !waiting.any(|card| card.rank == Card::KING)).then_some(Drawback::NoKing)
}
