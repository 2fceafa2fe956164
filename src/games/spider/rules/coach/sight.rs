//! What a player can know of a position. The coach is given nothing else.

use crate::games::cards::rules::{Card, Column, Move, Position, Suit};
use crate::games::spider::rules::suits::Suits;
use crate::games::spider::rules::table::{COLUMNS, Table};

/// The face-up cards, the number of hidden cards in each column and in the stock, and the set of
/// unseen cards. It does not record where any unseen card lies, so code that is given only a
/// `Sight` cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    /// Each column's face-up cards in turn, and then the unseen cards, sorted.
    cards: Vec<Card>,
    /// The index in `cards` at which each column starts, followed by the index of the unseen cards.
    starts: [u8; COLUMNS + 1],
    face_down: [u8; COLUMNS],
    rows: u8,
    suits: Suits,
    pack: Suits,
}

impl Sight {
    pub fn of(table: &Table) -> Sight {
        let columns = table.columns().each_ref();
        let hidden = columns.iter().flat_map(|column| &column.cards[..column.face_down]);
        let mut unseen: Vec<Card> = hidden.chain(table.stock().iter().flatten()).copied().collect();
        unseen.sort_unstable();
        let shown = columns.map(|column| (column.face_down, &column.cards[column.face_down..]));
        let dealt = columns.iter().flat_map(|column| &column.cards);
        let pack = suits_of(dealt.chain(&unseen), table.removed());
        Sight::new(shown, &unseen, table.stock().len(), pack)
    }

    fn new(
        columns: [(usize, &[Card]); COLUMNS],
        unseen: &[Card],
        rows: usize,
        pack: Suits,
    ) -> Sight {
        let shown: usize = columns.iter().map(|(_, face_up)| face_up.len()).sum();
        let (mut cards, mut starts) = (Vec::with_capacity(shown + unseen.len()), [0; COLUMNS + 1]);
        for (index, (_, face_up)) in columns.iter().enumerate() {
            cards.extend_from_slice(face_up);
            starts[index + 1] = cards.len() as u8;
        }
        cards.extend_from_slice(unseen);
        let face_down = columns.map(|(face_down, _)| face_down as u8);
        Sight { suits: suits_of(&cards, &[]), cards, starts, face_down, rows: rows as u8, pack }
    }

    /// Each column's number of face-down cards, and its face-up cards.
    pub(super) fn columns(&self) -> [(usize, &[Card]); COLUMNS] {
        std::array::from_fn(|index| {
            let shown = usize::from(self.starts[index])..usize::from(self.starts[index + 1]);
            (self.face_down[index].into(), &self.cards[shown])
        })
    }

    /// The rows left in the stock.
    pub(super) fn rows(&self) -> usize {
        self.rows.into()
    }

    pub(super) fn unseen(&self) -> &[Card] {
        &self.cards[self.starts[COLUMNS].into()..]
    }

    /// How many suits are still in play.
    pub(super) fn suits(&self) -> Suits {
        self.suits
    }

    /// How many suits the game began with.
    pub(super) fn pack(&self) -> Suits {
        self.pack
    }

    /// Builds a table that matches this sight, with the unseen cards filling the hidden places in
    /// sorted order.
    pub(super) fn imagine(&self) -> Table {
        let mut rest = self.unseen();
        let columns = self.columns().map(|(face_down, face_up)| {
            let hidden;
            (hidden, rest) = rest.split_at(face_down);
            Column { cards: [hidden, face_up].concat(), face_down }
        });
        Table::new(columns, rest.as_chunks().0.to_vec())
    }

    /// Builds a table with `imagine` and plays these legal moves on it. If the moves end with a
    /// deal, the deal is left out.
    pub(super) fn imagine_after(&self, moves: &[Move]) -> Table {
        let mut table = self.imagine();
        moves.iter().filter(|&&step| step != Move::Deal).for_each(|&step| table.replay(step));
        table
    }

    /// The sight after these moves, just before they reveal a card: a final deal is not yet made,
    /// and a card uncovered by the last move is still face down.
    pub(super) fn after(&self, moves: &[Move]) -> Sight {
        let table = self.imagine_after(moves);
        let columns = std::array::from_fn(|index| {
            let face_down = self.face_down[index].into();
            (face_down, &table.columns()[index].cards[face_down..])
        });
        Sight { suits: self.suits, ..Sight::new(columns, self.unseen(), self.rows(), self.pack) }
    }

    /// The sight after a row is dealt (if `deals`) and any uncovered cards turn up. The new cards
    /// are taken from the front of `order`: first the row, then the turned cards from left to
    /// right.
    pub(super) fn revealed(&self, deals: bool, order: &[Card]) -> Sight {
        let mut sight = Sight { cards: Vec::with_capacity(self.cards.len()), ..*self };
        let (row, mut rest) = order.split_at(if deals { COLUMNS } else { 0 });
        for (index, (_, face_up)) in self.columns().into_iter().enumerate() {
            let start = sight.cards.len();
            sight.cards.extend(face_up.iter().chain(row.get(index)));
            while ends_in_whole_run(&sight.cards[start..]) {
                sight.cards.truncate(sight.cards.len() - usize::from(Card::KING));
            }
            if sight.cards.len() == start && sight.face_down[index] > 0 {
                sight.face_down[index] -= 1;
                sight.cards.extend(rest.split_off_first());
            }
            sight.starts[index + 1] = sight.cards.len() as u8;
        }
        let mut gone = [[0u8; 16]; 4];
        for card in &order[..order.len() - rest.len()] {
            gone[card.suit as usize][usize::from(card.rank)] += 1;
        }
        sight.cards.extend(self.unseen().iter().filter(|card| {
            let count = &mut gone[card.suit as usize][usize::from(card.rank)];
            std::mem::replace(count, count.saturating_sub(1)) == 0
        }));
        Sight { suits: suits_of(&sight.cards, &[]), rows: self.rows - u8::from(deals), ..sight }
    }
}

fn suits_of<'a>(cards: impl IntoIterator<Item = &'a Card>, runs: &[Suit]) -> Suits {
    let suits = cards.into_iter().map(|card| card.suit).chain(runs.iter().copied());
    match suits.fold(0u8, |set, suit| set | 1 << suit as u8).count_ones() {
        0 | 1 => Suits::One,
        2 => Suits::Two,
        _ => Suits::Four,
    }
}

fn ends_in_whole_run(cards: &[Card]) -> bool {
    cards
        .last_chunk::<{ Card::KING as usize }>()
        .is_some_and(|run| run.windows(2).all(|pair| pair[1].continues(pair[0])))
}
