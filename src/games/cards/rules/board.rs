//! A position in a form that is the same for every game. The table is drawn, touched and spoken
//! from this alone.

use super::card::Card;
use super::column::{Column, Sequence};
use super::moves::{FOUNDATIONS, Move, Pile, STOCK, WASTE, is_column};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub columns: Vec<Column>,
    /// The cards still to be dealt, with the next one last.
    pub stock: Vec<Card>,
    /// How many cards a deal takes from the stock. It is 0 in a game that has no stock.
    pub dealt_at_once: usize,
    /// `None` in a game whose stock is dealt onto the columns. Such a game's foundations take
    /// whole runs, which leave the columns by themselves.
    pub waste: Option<Vec<Card>>,
    /// The cards of each foundation, from the ace up.
    pub foundations: Vec<Vec<Card>>,
    pub sequence: Sequence,
    /// Every legal shift. Those of the same cards are in the order in which a click prefers them.
    pub shifts: Vec<Move>,
}

/// The last `cards` cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub pile: Pile,
    pub cards: usize,
}

impl Pick {
    /// The cards that a move takes. `None` for a deal.
    pub fn of(step: Move) -> Option<Pick> {
        let Move::Shift { from, cards, .. } = step else { return None };
        Some(Pick { pile: from, cards })
    }

    pub fn move_to(self, to: Pile) -> Move {
        Move::Shift { from: self.pile, to, cards: self.cards }
    }
}

impl Board {
    /// A pile's cards, deepest first. A pile that this game does not have is empty.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        let cards = match pile {
            STOCK => Some(&self.stock),
            WASTE => self.waste.as_ref(),
            FOUNDATIONS.. => self.foundations.get(pile - FOUNDATIONS),
            column => self.columns.get(column).map(|column| &column.cards),
        };
        cards.map_or(&[], Vec::as_slice)
    }

    pub fn last(&self, pile: Pile) -> Option<Card> {
        self.cards(pile).last().copied()
    }

    pub fn face_down(&self, pile: Pile) -> usize {
        match pile {
            STOCK => self.stock.len(),
            _ => self.columns.get(pile).map_or(0, |column| column.face_down),
        }
    }

    /// Whether the player takes cards to the foundations one at a time, as in Patience.
    pub fn has_waste(&self) -> bool {
        self.waste.is_some()
    }

    /// How many cards at the end of a pile can be picked up together.
    pub fn movable(&self, pile: Pile) -> usize {
        match self.columns.get(pile) {
            Some(column) => column.movable(self.sequence),
            None if pile == STOCK || !self.has_waste() => 0,
            None => self.cards(pile).len().min(1),
        }
    }

    pub fn foundation_piles(&self) -> impl DoubleEndedIterator<Item = Pile> + use<> {
        FOUNDATIONS..FOUNDATIONS + self.foundations.len()
    }

    /// The piles that cards can be taken from: the waste, the columns, and then the foundations.
    pub fn sources(&self) -> impl Iterator<Item = Pile> + use<> {
        let has_waste = self.has_waste();
        let foundations = self.foundation_piles().filter(move |_| has_waste);
        has_waste.then_some(WASTE).into_iter().chain(0..self.columns.len()).chain(foundations)
    }

    pub fn is_gap(&self, pile: Pile) -> bool {
        is_column(pile) && self.cards(pile).is_empty()
    }

    pub fn gaps(&self) -> usize {
        self.columns.iter().filter(|column| column.cards.is_empty()).count()
    }

    /// How many cards lie face down in the columns.
    pub fn hidden(&self) -> usize {
        self.columns.iter().map(|column| column.face_down).sum()
    }

    /// How many cards lie on the foundations.
    pub fn finished(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    /// Whether the stock, or a waste that can be turned over, has any card to give.
    pub fn has_cards_to_deal(&self) -> bool {
        !(self.stock.is_empty() && self.cards(WASTE).is_empty())
    }

    /// Whether every card is on a foundation.
    pub fn is_cleared(&self) -> bool {
        self.gaps() == self.columns.len() && !self.has_cards_to_deal()
    }

    /// If nothing is left to decide, because the columns hold every card and all are face up, this
    /// is the move that takes the lowest to its foundation.
    pub fn finishing_move(&self) -> Option<Move> {
        let rank = |step: &Move| match *step {
            Move::Shift { from, to: FOUNDATIONS.., .. } => self.last(from).map(|card| card.rank),
            _ => None,
        };
        let is_decided = self.hidden() == 0 && !self.has_cards_to_deal();
        self.shifts
            .iter()
            .copied()
            .filter(|step| is_decided && rank(step).is_some())
            .min_by_key(rank)
    }

    /// The card at `index` of a pile, and all that lie on it.
    pub fn pick_from(&self, pile: Pile, index: usize) -> Pick {
        Pick { pile, cards: self.cards(pile).len().saturating_sub(index) }
    }

    /// The index in its pile of the deepest card of `pick`.
    pub fn index_of(&self, pick: Pick) -> usize {
        self.cards(pick.pile).len().saturating_sub(pick.cards)
    }

    pub fn picked(&self, pick: Pick) -> &[Card] {
        &self.cards(pick.pile)[self.index_of(pick)..]
    }

    /// The face-up card on which `pick` lies.
    pub fn under(&self, pick: Pick) -> Option<Card> {
        let index = self.index_of(pick).checked_sub(1)?;
        (index >= self.face_down(pick.pile)).then(|| self.cards(pick.pile)[index])
    }

    /// Whether moving `pick` uncovers a face-down card.
    pub fn turns_card(&self, pick: Pick) -> bool {
        is_column(pick.pile) && self.index_of(pick) > 0 && self.under(pick).is_none()
    }

    /// The piles that `pick` can move to, in the order in which a click prefers them.
    pub fn targets(&self, pick: Pick) -> Vec<Pile> {
        let target = |&step: &Move| match step {
            Move::Shift { to, .. } if Pick::of(step) == Some(pick) => Some(to),
            _ => None,
        };
        self.shifts.iter().filter_map(target).collect()
    }

    /// The targets of `pick` that give different results. Gaps are all alike, so only the first is
    /// kept, and none is kept if the move would just empty the cards' own column.
    pub fn distinct_targets(&self, pick: Pick) -> Vec<Pile> {
        let mut wants_gap = !is_column(pick.pile) || self.index_of(pick) > 0;
        let mut targets = self.targets(pick);
        targets.retain(|&to| !self.is_gap(to) || std::mem::take(&mut wants_gap));
        targets
    }

    /// The picks of a pile that have a legal move, longest first.
    pub fn playable(&self, pile: Pile) -> impl Iterator<Item = Pick> {
        let picks = (1..=self.movable(pile)).rev().map(move |cards| Pick { pile, cards });
        picks.filter(|&pick| self.shifts.iter().any(|&step| Pick::of(step) == Some(pick)))
    }

    /// The cards that a player most likely means by pointing at a pile: its last card if that can
    /// go to a foundation, and otherwise the most that can move.
    pub fn likeliest(&self, pile: Pile) -> Option<Pick> {
        let goes_up = |&pick: &Pick| self.targets(pick).iter().any(|&to| !is_column(to));
        self.playable(pile).find(goes_up).or_else(|| self.playable(pile).next())
    }

    /// The same board without the columns from `count` on, and without the moves that use them.
    pub fn with_first_columns(mut self, count: usize) -> Board {
        let is_kept = |pile: Pile| pile < count || !is_column(pile);
        self.columns.truncate(count);
        self.shifts.retain(
            |&step| matches!(step, Move::Shift { from, to, .. } if is_kept(from) && is_kept(to)),
        );
        self
    }
}
