//! The general lessons that can be drawn from a moment of a review.

use super::course::Course;
use crate::games::cards::rules::advice::Turning;
use crate::games::cards::rules::board::Board;
use crate::games::cards::rules::card::Card;
use crate::games::cards::rules::moves::WASTE;
use crate::games::cards::rules::position::Position;

/// A lesson of a review. Each names a way in which the better plan ends up ahead of the player's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moral {
    FinishRuns,
    /// The player dealt, where the better plan turns a card.
    TurnBeforeDealing,
    /// The player took a card to a foundation, which the better plan leaves in play.
    KeepCardsDown,
    TurnCards,
    KeepGaps,
    /// The better plan empties a column, in a game where only a king can use it.
    MakeRoom,
    /// Both turn a card, and the better plan does so where fewer are hidden.
    ShortColumnFirst,
    /// Both turn a card, and the better plan does so where more are hidden.
    DeepColumnFirst,
    BuildInSuit,
    KeepInOrder,
    BuildFoundations,
    /// The player drew past a card that the better plan plays.
    UseTheWaste,
    /// None of the others applies.
    LookAhead,
}

/// Every moral that is true of this turning, the most telling first. `table` is its position.
pub fn morals<T: Position>(table: &T, turning: &Turning) -> Vec<Moral> {
    let [played, better] = [&turning.played, &turning.better].map(|way| Course::of(table, way));
    let has_waste = played.start().has_waste();
    let gains = |count: fn(&Board) -> usize| count(better.end()) > count(played.end());
    let hidden = better.hidden_where_it_turns().zip(played.hidden_where_it_turns());
    let turns_only_better = better.turns_card() && !played.turns_card();
    let uses_waste = better.shifts.iter().any(|shift| shift.pick.pile == WASTE);
    let morals = [
        (Moral::FinishRuns, !has_waste && gains(Board::finished)),
        (Moral::TurnBeforeDealing, turns_only_better && played.deals),
        (
            Moral::KeepCardsDown,
            has_waste
                && played.end().finished() > played.start().finished()
                && better.end().finished() <= played.start().finished(),
        ),
        (Moral::TurnCards, turns_only_better && !played.deals),
        (Moral::KeepGaps, !has_waste && gains(Board::gaps)),
        (Moral::MakeRoom, has_waste && gains(Board::gaps)),
        (Moral::ShortColumnFirst, !has_waste && hidden.is_some_and(|(own, its)| own < its)),
        (Moral::DeepColumnFirst, has_waste && hidden.is_some_and(|(own, its)| own > its)),
        (
            Moral::BuildInSuit,
            !has_waste && pairs(&better, Card::continues) > pairs(&played, Card::continues),
        ),
        (
            Moral::KeepInOrder,
            !has_waste && pairs(&better, Card::fits_on) > pairs(&played, Card::fits_on),
        ),
        (Moral::BuildFoundations, has_waste && gains(Board::finished)),
        (Moral::UseTheWaste, uses_waste && played.deals),
        (Moral::LookAhead, true),
    ];
    morals.into_iter().filter_map(|(moral, is_true)| is_true.then_some(moral)).collect()
}

/// How many face-up cards end up on a card with which they are `joined`. A card that has just
/// turned up has no such neighbour, so it cannot affect the count.
fn pairs(course: &Course, joined: fn(Card, Card) -> bool) -> usize {
    let pairs = course.end().columns.iter().flat_map(|column| column.face_up().windows(2));
    pairs.filter(|pair| joined(pair[1], pair[0])).count()
}
