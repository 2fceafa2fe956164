//! A position, and the one place that says which moves are legal in it.

use super::draw::Draw;
use crate::games::cards::rules::{
    self, Board, Card, Column, Deal, FOUNDATIONS, Move, Pile, Position, Prefer, STOCK, STRIDE,
    Sequence, Shuffler, Suit, WASTE,
};

pub const COLUMNS: usize = 7;
/// How many cards a deal lays face down in the columns.
const DEALT_FACE_DOWN: usize = 21;
/// A win scores one point more for each move fewer than this.
const SLOW_WIN: usize = 400;

pub type Game = rules::Game<Table>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("columns are numbered 0 to 6")]
    NoSuchPile,
    #[error("it puts cards back where they are")]
    SamePile,
    #[error("there is no card to move")]
    NoSuchCards,
    #[error("it takes a face-down card")]
    FaceDown,
    #[error("another card lies on it")]
    Covered,
    #[error("the cards do not descend by one in alternating colours")]
    NotASequence,
    #[error("{0} needs a card one rank higher and of the other colour, or a king an empty column")]
    DoesNotFit(Card),
    #[error("only a king goes to an empty column")]
    NotAKing,
    #[error("{0} is not the next card of that foundation")]
    NotNext(Card),
    #[error("the stock and the waste are both empty")]
    NoStock,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(super) draw: Draw,
    pub(super) columns: [Column; COLUMNS],
    /// The next card to be drawn is last.
    pub(super) stock: Vec<Card>,
    pub(super) waste: Vec<Card>,
    /// The rank on top of each suit's foundation, or 0. The order is that of `Suit::ALL`.
    pub(super) foundations: [u8; 4],
}

pub fn foundation_of(suit: Suit) -> Pile {
    FOUNDATIONS + suit as usize
}

impl Table {
    pub fn is_next_on_foundation(&self, card: Card) -> bool {
        self.foundations[card.suit as usize] + 1 == card.rank
    }

    /// Checks that the last `cards` cards of a pile can move together, and returns the deepest.
    pub(super) fn lift(&self, from: Pile, cards: usize) -> Result<Card, Refusal> {
        let height = self.height(from);
        if from == STOCK {
            return Err(Refusal::FaceDown);
        }
        if cards == 0 || cards > height {
            return Err(Refusal::NoSuchCards);
        }
        match self.columns.get(from) {
            Some(column) if cards > column.face_up().len() => Err(Refusal::FaceDown),
            Some(column) if cards > column.movable(Sequence::AlternateColours) => {
                Err(Refusal::NotASequence)
            }
            Some(column) => Ok(column.cards[height - cards]),
            None if cards > 1 => Err(Refusal::Covered),
            None if from == WASTE => Ok(self.waste[height - 1]),
            None => Ok(Card { suit: Suit::ALL[from - FOUNDATIONS], rank: height as u8 }),
        }
    }

    /// Checks that the pile `to` takes `cards` cards, of which the deepest is `head`.
    fn check_landing(&self, head: Card, cards: usize, to: Pile) -> Result<(), Refusal> {
        match self.columns.get(to).map(Column::last) {
            Some(Some(under)) if !head.alternates_with(under) => Err(Refusal::DoesNotFit(head)),
            Some(None) if head.rank != Card::KING => Err(Refusal::NotAKing),
            Some(_) => Ok(()),
            None if !Suit::ALL.map(foundation_of).contains(&to) => Err(Refusal::NoSuchPile),
            None if cards > 1 => Err(Refusal::Covered),
            None if to == foundation_of(head.suit) && self.is_next_on_foundation(head) => Ok(()),
            None => Err(Refusal::NotNext(head)),
        }
    }

    /// The piles that take these cards: their foundation, and then the columns from the left.
    fn landings(&self, head: Card, cards: usize) -> impl Iterator<Item = Pile> {
        let piles = [foundation_of(head.suit)].into_iter().chain(0..COLUMNS);
        piles.filter(move |&to| self.check_landing(head, cards, to).is_ok())
    }

    /// Every legal move of cards from this pile.
    pub(super) fn shifts_from(&self, from: Pile) -> impl Iterator<Item = Move> {
        let heads = (1..).map_while(move |cards| Some((self.lift(from, cards).ok()?, cards)));
        heads.flat_map(move |(head, cards)| {
            self.landings(head, cards).map(move |to| Move::Shift { from, to, cards })
        })
    }

    /// The face-down cards: those of the columns, and then the stock if `with_stock` is true.
    pub(super) fn hidden_cards(&mut self, with_stock: bool) -> Vec<&mut Card> {
        let hidden = self.columns.iter_mut().flat_map(|it| &mut it.cards[..it.face_down]);
        hidden.chain(self.stock.iter_mut().filter(|_| with_stock)).collect()
    }

    /// The same position with the cards that `hidden_cards` lists put in another order.
    pub(super) fn rearranged(&self, with_stock: bool, order: impl FnOnce(&mut [Card])) -> Table {
        let mut table = self.clone();
        let places = table.hidden_cards(with_stock);
        let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
        cards.sort_unstable();
        order(&mut cards);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
        table
    }

    fn draw_cards(&mut self) -> Result<(), Refusal> {
        if !self.stock.is_empty() {
            let left = self.stock.len().saturating_sub(self.draw as usize);
            self.waste.extend(self.stock.drain(left..).rev());
        } else if !self.waste.is_empty() {
            self.stock.extend(self.waste.drain(..).rev());
        } else {
            return Err(Refusal::NoStock);
        }
        Ok(())
    }
}

impl Position for Table {
    type Variant = Draw;
    type Refusal = Refusal;

    const MOST_MOVES: usize = 200 * STRIDE;

    /// The cards of a deal number never change, and are the same for either draw.
    fn dealt(Deal { variant, number }: Deal<Draw>) -> Table {
        let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
        let mut stock: Vec<Card> = suits.into_iter().flat_map(|it| it.up_to(Card::KING)).collect();
        Shuffler::new(number).shuffle(&mut stock);
        let mut columns: [Column; COLUMNS] = Default::default();
        for row in 0..COLUMNS {
            for column in &mut columns[row..] {
                column.cards.extend(stock.pop());
                column.face_down = row;
            }
        }
        Table { draw: variant, columns, stock, waste: Vec::new(), foundations: [0; 4] }
    }

    fn board(&self) -> Board {
        let foundation = |suit: Suit| suit.up_to(self.foundations[suit as usize]).collect();
        let mut board = Board {
            columns: self.columns.to_vec(),
            stock: self.stock.clone(),
            dealt_at_once: self.draw as usize,
            waste: Some(self.waste.clone()),
            foundations: Suit::ALL.map(foundation).into(),
            sequence: Sequence::AlternateColours,
            shifts: Vec::new(),
        };
        board.shifts = board.sources().flat_map(|pile| self.shifts_from(pile)).collect();
        board
    }

    fn play(&mut self, step: Move, _relaxed: bool) -> Result<(), Refusal> {
        let Move::Shift { from, to, cards } = step else { return self.draw_cards() };
        let head = self.lift(from, cards)?;
        if from == to {
            return Err(Refusal::SamePile);
        }
        self.check_landing(head, cards, to)?;
        let left = self.height(from) - cards;
        let moved = match self.columns.get_mut(from) {
            Some(column) => {
                let moved = column.cards.split_off(left);
                column.turn_up();
                moved
            }
            None if from == WASTE => self.waste.split_off(left),
            None => {
                self.foundations[head.suit as usize] -= 1;
                vec![head]
            }
        };
        match self.columns.get_mut(to) {
            Some(column) => column.cards.extend(moved),
            None => self.foundations[head.suit as usize] += 1,
        }
        Ok(())
    }

    fn targets(&self, from: Pile, cards: usize, _: Prefer) -> Result<Vec<Pile>, Refusal> {
        let head = self.lift(from, cards)?;
        let targets: Vec<Pile> = self.landings(head, cards).collect();
        if targets.is_empty() { Err(Refusal::DoesNotFit(head)) } else { Ok(targets) }
    }

    fn height(&self, pile: Pile) -> usize {
        match pile {
            STOCK => self.stock.len(),
            WASTE => self.waste.len(),
            FOUNDATIONS.. => self.foundations.get(pile - FOUNDATIONS).map_or(0, |&it| it.into()),
            _ => self.columns.get(pile).map_or(0, |column| column.cards.len()),
        }
    }

    fn is_won(&self) -> bool {
        self.foundations == [Card::KING; 4]
    }

    /// The stock does not count, because the player may go through it at any time.
    fn unseen(&self) -> usize {
        self.columns.iter().map(|column| column.face_down).sum()
    }

    fn score(&self, moves: usize) -> i64 {
        let finished: usize = self.foundations.iter().map(|&rank| usize::from(rank)).sum();
        let bonus = if self.is_won() { SLOW_WIN.saturating_sub(moves) } else { 0 };
        (5 * DEALT_FACE_DOWN.saturating_sub(self.unseen()) + 10 * finished + bonus) as i64
    }

    fn blinded(&self) -> Table {
        self.rearranged(true, |_| {})
    }
}
