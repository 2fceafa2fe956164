//! Works out where each of the 104 cards belongs on screen. Each card gets a stable id, so that
//! animations can tell apart cards of the same rank and suit.

use super::layout::Layout;
use crate::games::spider::rules::{COLUMNS, Card, Game, Move};
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pile {
    Column(usize),
    /// The face-up cards of this column, while they are spread out above the table to be read.
    Fan(usize),
    Stock,
    /// A finished run, numbered in the order of finishing.
    Run(usize),
    /// The card has just been dropped, and has not been sent to a pile yet.
    Hand,
}

/// A card, and where it lies when it is at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Identifies the card. It stays the same throughout a game.
    pub id: usize,
    pub card: Card,
    pub pile: Pile,
    /// Counted from the bottom of the pile.
    pub index: usize,
    pub rect: Rect,
    pub face_up: bool,
    /// In a column, whether the card is part of the last run and so can be picked up.
    pub free: bool,
}

impl Place {
    pub fn column(&self) -> Option<usize> {
        if let Pile::Column(column) | Pile::Fan(column) = self.pile { Some(column) } else { None }
    }
}

/// The place of every card, in drawing order. `fan` is the column that is fanned out, if any. The
/// game is replayed from its start to find out where each id has gone.
pub fn places(game: &Game, layout: &Layout, fan: Option<usize>) -> Vec<Place> {
    let (start, table) = (game.start(), game.table());
    let mut ids = 0..;
    let mut number =
        |cards: &[Card]| -> Vec<(Card, usize)> { cards.iter().copied().zip(&mut ids).collect() };
    let mut columns = start.columns().each_ref().map(|column| number(&column.cards));
    let mut stock = number(start.stock().as_flattened());
    let mut runs = vec![Vec::new(); start.removed().len()];
    let mut after = start.clone();
    for &step in game.moves() {
        after.replay(step);
        match step {
            Move::Deal => columns
                .iter_mut()
                .zip(stock.drain(..COLUMNS))
                .for_each(|(column, card)| column.push(card)),
            Move::Shift { from, to, cards } => {
                let moved = columns[from].split_off(columns[from].len() - cards);
                columns[to].extend(moved);
            }
        }
        for (column, left) in columns.iter_mut().zip(after.columns()) {
            runs.extend(
                column.split_off(left.cards.len()).chunks(Card::KING.into()).map(<[_]>::to_vec),
            );
        }
    }

    let place = |(card, id), pile, index, rect| Place {
        id,
        card,
        pile,
        index,
        rect,
        face_up: pile != Pile::Stock,
        free: true,
    };
    let mut places = Vec::new();
    for (index, &card) in stock.iter().enumerate() {
        places.push(place(
            card,
            Pile::Stock,
            index,
            layout.stock_row((stock.len() - 1 - index) / COLUMNS),
        ));
    }
    for (number, (cards, column)) in columns.iter().zip(table.columns()).enumerate() {
        let mut rects = layout.column(number, column);
        let fanned = fan == Some(number);
        if fanned {
            rects.splice(column.face_down.., layout.fan(number, cards.len() - column.face_down));
        }
        for (index, (&card, rect)) in cards.iter().zip(rects).enumerate() {
            let (face_up, free) =
                (index >= column.face_down, index + column.run_length() >= cards.len());
            let pile = if fanned && face_up { Pile::Fan(number) } else { Pile::Column(number) };
            places.push(Place { face_up, free, ..place(card, pile, index, rect) });
        }
    }
    places.sort_by_key(|place| matches!(place.pile, Pile::Fan(_)));
    for (number, run) in runs.iter().enumerate() {
        places.extend(run.iter().enumerate().map(|(index, &card)| {
            place(card, Pile::Run(number), index, layout.finished_run(number))
        }));
    }
    places
}
