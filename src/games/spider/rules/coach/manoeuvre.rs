//! A manoeuvre is what a player thinks of as one move, though it may take several: carrying cards
//! of mixed suits by parking some in gaps or on other cards, or exchanging the ends of two columns.

use super::piles::{EMPTY, Layout, Pile, PileId, Piles};
use crate::games::cards::rules::bits::bits;
use crate::games::cards::rules::{Card, Move};
use crate::games::spider::rules::table::COLUMNS;

/// Moves the cards of column `from`, from rank `high` down, to column `to`. If `to` already ends in
/// cards of rank `high` or lower, those go to `from` in exchange.
#[derive(Clone, Copy)]
pub struct Manoeuvre {
    pub from: usize,
    pub to: usize,
    pub high: u8,
}

/// The columns where cards can be parked while the cards under them move.
#[derive(Clone, Copy)]
struct Room {
    /// For each rank, a bit mask of the columns whose last card has that rank. Index 0 holds the
    /// empty columns.
    ending_in: [u16; 16],
    /// A bit for each column whose last run starts with a king, and so could be completed by an
    /// ace.
    from_king: u16,
}

impl Room {
    fn of(columns: &[Pile; COLUMNS]) -> Room {
        let mut room = Room { ending_in: [0; 16], from_king: 0 };
        for (index, pile) in columns.iter().enumerate() {
            room.ending_in[usize::from(pile.run.low & 15)] |= 1 << index;
            room.from_king |= u16::from(pile.run.high == Card::KING) << index;
        }
        room
    }

    fn places_for(&self, rank: u8) -> u16 {
        self.ending_in[usize::from(rank + 1) & 15]
    }

    fn gaps(&self) -> u16 {
        self.ending_in[0]
    }

    /// A bit for each column that may not be used for parking: the manoeuvre's own two, and any
    /// where a parked ace could complete a whole run, which would remove the parked cards.
    fn barred(&self, columns: &[Pile; COLUMNS], Manoeuvre { from, to, .. }: Manoeuvre) -> u16 {
        let has_ace = columns[from].run.low == 1 || columns[to].run.low == 1;
        1 << from | 1 << to | if has_ace { self.from_king } else { 0 }
    }

    /// Whether there are enough parking places to move the cards of `pile` from rank `high` down.
    /// Each empty column doubles the number of runs that can move together. The count of runs
    /// restarts wherever those counted so far can be parked on another column's card.
    fn carries(&self, pile: &Pile, high: u8, barred: u16) -> bool {
        let (most, mut runs) = (1 << (self.gaps() & !barred).count_ones(), 1);
        bits(joints(pile, high)).all(|joint| {
            runs = if self.ending_in[joint] & !barred == 0 { runs + 1 } else { 1 };
            runs <= most
        })
    }

    /// When two columns exchange their ends, finds a third column to hold the target column's cards
    /// meanwhile: one whose last card accepts rank `high`, or else an empty one.
    fn parking(&self, high: u8, barred: u16) -> Option<usize> {
        bits(self.places_for(high) & !barred).chain(bits(self.gaps())).next()
    }

    fn allows(&self, columns: &[Pile; COLUMNS], manoeuvre: Manoeuvre) -> bool {
        let Manoeuvre { from, to, high } = manoeuvre;
        let barred = self.barred(columns, manoeuvre);
        if !is_exchange(&columns[to], high) {
            return self.carries(&columns[from], high, barred);
        }
        self.parking(high, barred).is_some_and(|parking| {
            [from, to].iter().all(|&end| self.carries(&columns[end], high, barred | 1 << parking))
        })
    }

    /// Appends the moves that carry the cards of `pile` from rank `high` down.
    fn carry(
        &self,
        pile: &Pile,
        Manoeuvre { from, to, high }: Manoeuvre,
        barred: u16,
        moves: &mut Vec<Move>,
    ) {
        let gaps: Vec<usize> = bits(self.gaps() & !barred).collect();
        let (mut waiting, mut runs, mut low) = (Vec::new(), Vec::new(), usize::from(pile.run.low));
        for joint in bits(joints(pile, high)) {
            runs.push(joint - std::mem::replace(&mut low, joint));
            if let Some(place) = bits(self.ending_in[joint] & !barred).next() {
                through_gaps(&runs, from, place, &gaps, moves);
                waiting.push((place, std::mem::take(&mut runs)));
            }
        }
        runs.push(usize::from(high) + 1 - low);
        through_gaps(&runs, from, to, &gaps, moves);
        for (place, runs) in waiting.iter().rev() {
            through_gaps(runs, *place, to, &gaps, moves);
        }
    }
}

/// Appends the moves that carry several runs by way of gaps, as in the Tower of Hanoi. `runs` holds
/// their lengths, starting with the uncovered run.
fn through_gaps(runs: &[usize], from: usize, to: usize, gaps: &[usize], moves: &mut Vec<Move>) {
    if let [cards] = *runs {
        return moves.push(Move::Shift { from, to, cards });
    }
    let (gap, others) = (gaps[0], &gaps[1..]);
    let (last, rest) = runs.split_at(runs.len().saturating_sub(1 << others.len()).max(1));
    through_gaps(last, from, gap, others, moves);
    through_gaps(rest, from, to, others, moves);
    through_gaps(last, gap, to, others, moves);
}

/// A bit mask of the ranks, up to `high`, at which the suit changes in the pile's last chain (its
/// final sequence of cards that descend by one).
fn joints(pile: &Pile, high: u8) -> u16 {
    pile.chain.joints & ((2 << high) - 1)
}

fn is_exchange(target: &Pile, high: u8) -> bool {
    (1..=high).contains(&target.run.low)
}

/// The kinds of manoeuvre, with the most likely to help first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Moves a whole chain (cards that descend by one in any suits), or joins cards to a run of
    /// their own suit that reaches a higher rank than the run they leave.
    Plain,
    /// Splits a chain where its suit changes, or joins cards to a run of their own suit that
    /// reaches no higher than the run they leave.
    Roundabout,
    /// Splits a same-suit run, without joining the moved cards to another run.
    BreaksRun,
}

impl Manoeuvre {
    /// Calls `offer` with each possible manoeuvre of this kind. Only the first gap is tried as a
    /// target, because the gaps are equivalent.
    #[inline]
    pub fn each(columns: &[Pile; COLUMNS], kind: Kind, mut offer: impl FnMut(Manoeuvre)) {
        let room = Room::of(columns);
        let first_gap = room.gaps() & room.gaps().wrapping_neg();
        let mut offer = |from, to, high| {
            let manoeuvre = Manoeuvre { from, to, high };
            if room.allows(columns, manoeuvre) {
                offer(manoeuvre);
            }
        };
        for (from, source) in columns.iter().enumerate().filter(|(_, pile)| pile.has_face_up()) {
            let chain = source.chain;
            let heads = match kind {
                Kind::Plain => 1 << chain.high,
                Kind::Roundabout => chain.joints >> 1,
                Kind::BreaksRun => {
                    ((1 << chain.high) - (1 << source.run.low)) & !(chain.joints >> 1)
                }
            };
            let gap = if kind == Kind::Plain && chain.under == EMPTY { 0 } else { first_gap };
            for high in bits(heads).map(|rank| rank as u8) {
                bits(room.places_for(high) | gap).for_each(|to| offer(from, to, high));
            }
            for (to, target) in columns.iter().enumerate().filter(|&(to, _)| to != from) {
                let mut meetings = source.within[0] & target.tails >> 1;
                while meetings != 0 {
                    let card = meetings.trailing_zeros();
                    meetings &= meetings - 1;
                    let rise = |pile: &Pile| (pile.heads >> card).trailing_zeros();
                    let its_kind =
                        if rise(source) < rise(target) { Kind::Plain } else { Kind::Roundabout };
                    let high = (card % 16) as u8;
                    if high < chain.high && its_kind == kind {
                        offer(from, to, high);
                    }
                }
            }
        }
    }

    /// The piles in `from` and `to` after the manoeuvre.
    #[inline]
    pub fn outcome(self, layout: &Layout, piles: &mut Piles) -> (PileId, PileId) {
        let (source, target, high) = (layout[self.from], layout[self.to], self.high);
        let left = piles.take(source, high);
        if is_exchange(&piles[target], high) {
            let cleared = piles.take(target, high);
            (piles.put_end(left, target, high), piles.put_end(cleared, source, high))
        } else {
            (left, piles.put_end(target, source, high))
        }
    }

    /// Estimates how many single moves this manoeuvre takes.
    pub fn length(self, source: &Pile, target: &Pile) -> u16 {
        let carrying = |pile| 2 * joints(pile, self.high).count_ones() as u16 + 1;
        carrying(source) + if is_exchange(target, self.high) { 2 * carrying(target) } else { 0 }
    }

    pub fn add_moves(self, columns: &[Pile; COLUMNS], moves: &mut Vec<Move>) {
        let (room, Manoeuvre { from, to, high }) = (Room::of(columns), self);
        let barred = room.barred(columns, self);
        match room.parking(high, barred).filter(|_| is_exchange(&columns[to], high)) {
            None => room.carry(&columns[from], self, barred, moves),
            Some(parking) => {
                for (owner, from, to) in [(to, to, parking), (from, from, to), (to, parking, from)]
                {
                    room.carry(
                        &columns[owner],
                        Manoeuvre { from, to, high },
                        barred | 1 << parking,
                        moves,
                    );
                }
            }
        }
    }
}
