//! Advice as the player gets it: some moves, and what they achieve.

use super::sight::Sight;
use crate::games::spider::rules::table::{Column, Move, Table};

/// A sequence of moves that ends when a new card is revealed or, once every card has been seen,
/// when a whole run is removed. It is never empty.
pub type Plan = Vec<Move>;

/// Something that a plan achieves. The variants are in the order in which they are told to the
/// player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    JoinsRun,
    /// Rearranges cards before a deal, without joining or finishing a run or filling a gap.
    Tidies,
    FinishesRun,
    EmptiesColumn,
    TurnsCard,
    FillsColumn,
    Deals,
}

/// What these legal moves achieve, as far as can be seen before they are made.
pub fn reasons(sight: &Sight, plan: &[Move]) -> Vec<Reason> {
    let (before, after) = (sight.imagine(), sight.imagine_after(plan));
    let deals = plan.last() == Some(&Move::Deal);
    let change = |count: fn(&Column) -> usize| {
        let total = |table: &Table| table.columns().iter().map(count).sum::<usize>();
        total(&after).cmp(&total(&before))
    };
    let gaps = change(|column| usize::from(column.cards.is_empty()));
    let finishes = after.cards_in_play() < before.cards_in_play();
    let joins = !finishes && change(joins).is_gt();
    let turns = after.unseen() < before.unseen();
    let fills = deals && gaps.is_lt();
    let achieved = [
        (Reason::JoinsRun, joins),
        (Reason::Tidies, deals && plan.len() > 1 && !(joins || finishes || fills)),
        (Reason::FinishesRun, finishes),
        (Reason::EmptiesColumn, gaps.is_gt()),
        (Reason::TurnsCard, turns),
        (Reason::FillsColumn, fills),
        (Reason::Deals, deals),
    ];
    achieved.into_iter().filter_map(|(reason, is_so)| is_so.then_some(reason)).collect()
}

/// The number of face-up cards that continue the card beneath them in the same suit.
fn joins(column: &Column) -> usize {
    column.cards[column.face_down..].windows(2).filter(|pair| pair[1].continues(pair[0])).count()
}
