//! Advice from what the player can see: a good move, and whether any is left.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::card::Card;
use super::table::{Column, Move, Refusal, Table};

/// How many moves a search here may try, which keeps it to a fraction of a millisecond.
const MOST_TRIES: usize = 400;

// What makes a column untidy. A card is worth moving to a gap, but not from one that it fits.
const OTHER_SUIT: usize = 2;
const COLUMN_IN_USE: usize = 3;
const MISFIT: usize = 4;
const HIDDEN_CARD: usize = 6;

impl Table {
    /// A move that tidies the table or starts to, or else one towards the next deal.
    /// It never leads to a position in `earlier`.
    pub fn best_visible_move(&self, relaxed: bool, earlier: &[Table]) -> Option<Move> {
        let earlier: Vec<&Table> =
            earlier.iter().filter(|table| table.stage() <= self.stage()).collect();
        let mut to_beat = self.untidiness();
        if !self.stock().is_empty() {
            // Filling a gap for the deal makes a mess, which the next hint must not clear up.
            to_beat = earlier.iter().map(|table| table.untidiness()).fold(to_beat, usize::min);
        }
        let mut seen: FxHashSet<Table> = earlier.into_iter().chain([self]).cloned().collect();
        let towards_deal = self.move_towards_deal(relaxed, &seen);
        self.first_move_to_beat(to_beat, &mut seen).or(towards_deal)
    }

    /// False when the player is stuck: no move or deal is legal, or the moves only go round a few
    /// positions without turning a card or removing a run.
    pub fn has_move(&self, relaxed: bool) -> bool {
        // A deal is refused only with ten cards or more, and those can always be spread over the gaps.
        if self.check(Move::Deal, relaxed) != Err(Refusal::NoStock) {
            return true;
        }
        let mut seen = FxHashSet::from_iter([self.clone()]);
        let mut waiting = vec![self.clone()];
        let mut tries = 0;
        while let Some(table) = waiting.pop() {
            for step in table.legal_moves(relaxed) {
                let next = table.after(step);
                tries += 1;
                if next.stage() != self.stage() || tries > MOST_TRIES {
                    return true;
                }
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        false
    }

    /// The first move of the shortest way to turn a card, remove a run or be tidier than `to_beat`.
    /// It looks no further than a card turning up, and so learns nothing from it.
    fn first_move_to_beat(&self, to_beat: usize, seen: &mut FxHashSet<Table>) -> Option<Move> {
        let mut layer = vec![(self.clone(), None)];
        let mut tries = 0;
        while !layer.is_empty() {
            let (mut gains, mut next_layer) = (Vec::new(), Vec::new());
            for (table, first) in &layer {
                for (step, head) in table.shifts_worth_trying() {
                    tries += 1;
                    let next = table.after(step);
                    if seen.contains(&next) {
                        continue;
                    }
                    let (first, untidiness) = (first.unwrap_or(step), next.untidiness());
                    if next.stage() != self.stage() || untidiness < to_beat {
                        // High cards go first, as the lower ones can then follow them.
                        gains.push(((untidiness, Reverse(head.rank)), first));
                    } else if gains.is_empty() {
                        seen.insert(next.clone());
                        next_layer.push((next, Some(first)));
                    }
                }
                if tries > MOST_TRIES {
                    break;
                }
            }
            if !gains.is_empty() || tries > MOST_TRIES {
                return gains.into_iter().min_by_key(|&(order, _)| order).map(|(_, first)| first);
            }
            layer = next_layer;
        }
        None
    }

    /// Each with the deepest card that it moves. One gap is as good as another, and only for a
    /// whole run that uncovers something.
    fn shifts_worth_trying(&self) -> impl Iterator<Item = (Move, Card)> {
        let columns = self.columns();
        let first_gap = columns.iter().position(|column| column.cards.is_empty());
        self.legal_moves(false).into_iter().filter_map(move |step| {
            let Move::Shift { from, to, cards } = step else {
                return None;
            };
            let source = &columns[from];
            let left = source.cards.len() - cards;
            let uses_gap_well = Some(to) == first_gap && left > 0 && cards == source.run_length();
            (uses_gap_well || !columns[to].cards.is_empty()).then(|| (step, source.cards[left]))
        })
    }

    /// The deal, or the least harmful way to fill a gap that prevents it.
    fn move_towards_deal(&self, relaxed: bool, seen: &FxHashSet<Table>) -> Option<Move> {
        let steps = match self.check(Move::Deal, relaxed) {
            Ok(()) => vec![Move::Deal],
            Err(Refusal::NoStock) => return None,
            Err(_) => {
                self.legal_moves(relaxed).into_iter().filter(|&step| self.fills_gap(step)).collect()
            }
        };
        let outcomes = steps.into_iter().map(|step| (step, self.after(step)));
        let fresh = outcomes.filter(|(_, next)| !seen.contains(next));
        fresh.min_by_key(|(_, next)| next.untidiness()).map(|(step, _)| step)
    }

    fn fills_gap(&self, step: Move) -> bool {
        let length = |column: usize| self.columns()[column].cards.len();
        matches!(step, Move::Shift { from, to, cards } if length(to) == 0 && cards < length(from))
    }

    /// Falls with each deal, run removed and card turned, none of which a move can take back.
    fn stage(&self) -> (usize, usize, usize) {
        let hidden = self.columns().iter().map(|column| column.face_down).sum();
        (self.stock().len(), self.cards_in_play(), hidden)
    }

    fn untidiness(&self) -> usize {
        self.columns().iter().map(untidiness).sum()
    }
}

fn untidiness(column: &Column) -> usize {
    let link = |pair: &[Card]| match (pair[0], pair[1]) {
        (under, card) if card.continues(under) => 0,
        (under, card) if card.fits_on(under) => OTHER_SUIT,
        _ => MISFIT,
    };
    let links: usize = column.cards[column.face_down..].windows(2).map(link).sum();
    links + HIDDEN_CARD * column.face_down + COLUMN_IN_USE * usize::from(!column.cards.is_empty())
}
