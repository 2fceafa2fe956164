//! A Patience player that follows the usual rules of thumb. It looks at no face-down card in a
//! column, and at the stock only to tell whether drawing can still bring anything.

use std::cmp::Reverse;

use super::table::{COLUMNS, Table, foundation_of};
use crate::games::cards::rules::{Card, Move, Plan, Position, Suit, WASTE, is_column};

const MOST_PLANS: usize = 5;

// What each kind of move is worth. The coach makes the one that is worth most.
/// A card that no other card can need goes to its foundation.
const SPARE_CARD: u32 = 100;
/// A move turns a card. Each hidden card in that column adds one.
const TURNS_CARD: u32 = 80;
/// A card comes back from a foundation, and the move onto it turns a card.
const BRINGS_BACK: u32 = 65;
const ROOM_FOR_KING: u32 = 60;
const FROM_WASTE: u32 = 50;
/// Any other card goes to its foundation.
const TO_FOUNDATION: u32 = 40;
/// Part of a column moves aside, and the card under it goes to its foundation.
const DIGS_OUT: u32 = 35;

/// One move, or two that belong together, and what they are worth.
#[derive(Clone, Copy)]
struct Idea {
    worth: u32,
    first: Move,
    second: Option<Move>,
}

impl Idea {
    fn moves(self) -> impl Iterator<Item = Move> {
        [self.first].into_iter().chain(self.second)
    }
}

/// The coach's plans, best first. There are none if neither a move nor any draw leads anywhere.
pub fn plans(table: &Table) -> Vec<Plan> {
    let mut ideas = ideas(table);
    ideas.sort_by_key(|idea| Reverse(idea.worth));
    let mut plans: Vec<Plan> = ideas.into_iter().map(|idea| idea.moves().collect()).collect();
    plans.extend(does_drawing_help(table).then(|| vec![Move::Deal]));
    plans.truncate(MOST_PLANS);
    plans
}

/// Enough draws to finish this pass through the stock, and to make one whole pass more.
fn draws_to_see_all(table: &Table) -> usize {
    match table.stock.len() + table.waste.len() {
        0 => 0,
        cards => 2 * cards.div_ceil(table.draw as usize) + 1,
    }
}

fn does_drawing_help(table: &Table) -> bool {
    let (mut table, now) = (table.clone(), ideas(table).len());
    (0..draws_to_see_all(&table)).any(|_| {
        table.replay(Move::Deal);
        table.shifts_from(WASTE).next().is_some() || ideas(&table).len() > now
    })
}

fn ideas(table: &Table) -> Vec<Idea> {
    let shifts = (0..COLUMNS).chain([WASTE]).flat_map(|pile| table.shifts_from(pile));
    let mut ideas: Vec<Idea> = shifts.filter_map(|step| judge(table, step)).collect();
    ideas.extend(Suit::ALL.into_iter().filter_map(|suit| bring_back(table, suit)));
    ideas
}

/// Says what a legal move is worth. Returns `None` for one that achieves nothing.
fn judge(table: &Table, first: Move) -> Option<Idea> {
    let Move::Shift { from, to, cards } = first else { return None };
    let head = table.lift(from, cards).ok()?;
    let alone = |worth: u32| Some(Idea { worth, first, second: None });
    let is_on_foundation = |card: Card| table.foundations[card.suit as usize] >= card.rank;
    if !is_column(to) && head.is_spare(is_on_foundation) {
        return alone(SPARE_CARD);
    }
    let Some(column) = table.columns.get(from) else {
        return alone(FROM_WASTE + u32::from(!is_column(to)));
    };
    let left = column.cards.len() - cards;
    if left > 0 && left == column.face_down {
        return alone(TURNS_CARD + left as u32);
    }
    if left == 0 && head.rank != Card::KING && is_king_waiting(table) {
        return alone(ROOM_FOR_KING);
    }
    if !is_column(to) {
        return alone(TO_FOUNDATION);
    }
    let under = column.cards[left.checked_sub(1)?];
    let second = Some(Move::Shift { from, to: foundation_of(under.suit), cards: 1 });
    table.is_next_on_foundation(under).then_some(Idea { worth: DIGS_OUT, first, second })
}

/// Whether a king is in view that would gain by an empty column, and there is none.
fn is_king_waiting(table: &Table) -> bool {
    let covering = table.columns.iter().filter(|column| column.face_down > 0);
    let mut heads = covering.map(|column| &column.face_up()[0]).chain(table.waste.last());
    heads.any(|card| card.rank == Card::KING) && table.columns.iter().all(|it| it.last().is_some())
}

/// The idea of taking a suit's top card off its foundation, to turn a card by moving onto it.
fn bring_back(table: &Table, suit: Suit) -> Option<Idea> {
    let card = table.lift(foundation_of(suit), 1).ok()?;
    let from = table
        .columns
        .iter()
        .position(|column| column.face_down > 0 && column.face_up()[0].alternates_with(card))?;
    let cards = table.columns[from].face_up().len();
    table.lift(from, cards).ok()?;
    let first @ Move::Shift { to, .. } = table.shifts_from(foundation_of(suit)).next()? else {
        return None;
    };
    Some(Idea { worth: BRINGS_BACK, first, second: Some(Move::Shift { from, to, cards }) })
}

/// Plays until the game is won or no draw brings anything, and returns the moves. `noise` is added
/// to the worth of each idea, so it makes the play less exact unless it always returns 0.
pub fn play(table: &mut Table, mut noise: impl FnMut() -> u32) -> Vec<Move> {
    let (mut line, mut idle_draws) = (Vec::new(), 0);
    loop {
        let best = ideas(table).into_iter().min_by_key(|idea| Reverse(idea.worth + noise()));
        let start = line.len();
        match best {
            Some(idea) => line.extend(idea.moves()),
            None if idle_draws < draws_to_see_all(table) => line.push(Move::Deal),
            None => return line,
        }
        idle_draws = if best.is_some() { 0 } else { idle_draws + 1 };
        line[start..].iter().for_each(|&step| table.replay(step));
    }
}

/// Returns the table of grades for deals 1 to `last`, or `None` unless `draw` is 1 or 3. The
/// simulated player is the coach, with so much noise that it may make any useful move.
#[cfg(feature = "training")]
pub fn grades(draw: u8, last: u32) -> Option<String> {
    use crate::games::cards::rules::bits::mix;
    use crate::games::cards::rules::{Deal, Variant, grade_table};

    let variant = super::draw::Draw::numbered(draw.into())?;
    Some(grade_table(variant.deals(), last, |number, attempt| {
        let mut table = Table::dealt(Deal { variant, number });
        let mut luck = u64::from(number) << 8 | u64::from(attempt);
        play(&mut table, || {
            luck = mix(mix(luck));
            (luck % u64::from(SPARE_CARD)) as u32
        });
        table.is_won()
    }))
}
