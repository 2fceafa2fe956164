//! A plan played out on a blinded position.

use crate::games::cards::rules::board::{Board, Pick};
use crate::games::cards::rules::card::Card;
use crate::games::cards::rules::moves::{Move, Pile};
use crate::games::cards::rules::position::Position;

pub struct Course {
    /// The plan's moves, apart from a deal at its end.
    pub shifts: Vec<Shift>,
    pub deals: bool,
    /// The board before each shift, and after the last. A card that the last shift turns up is not
    /// the real one, so nothing may look at it.
    boards: Vec<Board>,
}

/// A move of cards, with what can be seen of it beforehand.
#[derive(Clone, Copy)]
pub struct Shift {
    pub pick: Pick,
    pub to: Pile,
    /// The deepest of the cards that move.
    pub head: Card,
    /// The face-up card that they leave.
    pub off: Option<Card>,
    /// The card that they land on.
    pub onto: Option<Card>,
}

impl Shift {
    /// `None` for a deal.
    pub fn of(step: Move, board: &Board) -> Option<Shift> {
        let (pick, Move::Shift { to, .. }) = (Pick::of(step)?, step) else { return None };
        let head = board.picked(pick)[0];
        Some(Shift { pick, to, head, off: board.under(pick), onto: board.last(to) })
    }

    pub fn touches(self, pile: Pile) -> bool {
        self.pick.pile == pile || self.to == pile
    }
}

impl Course {
    pub fn of<T: Position>(table: &T, plan: &[Move]) -> Course {
        let mut table = table.blinded();
        let mut course = Course { shifts: Vec::new(), deals: false, boards: vec![table.board()] };
        for &step in plan {
            let Some(shift) = Shift::of(step, course.end()) else {
                course.deals = true;
                break;
            };
            table.replay(step);
            course.shifts.push(shift);
            course.boards.push(table.board());
            if course.turns_card() {
                break;
            }
        }
        course
    }

    /// The board after this many shifts.
    pub fn after(&self, shifts: usize) -> &Board {
        &self.boards[shifts]
    }

    pub fn start(&self) -> &Board {
        self.after(0)
    }

    pub fn end(&self) -> &Board {
        self.after(self.shifts.len())
    }

    pub fn turns_card(&self) -> bool {
        self.end().hidden() < self.start().hidden()
    }

    /// How many cards lay face down in the column where the plan turns one.
    pub fn hidden_where_it_turns(&self) -> Option<usize> {
        let mut columns = self.start().columns.iter().zip(&self.end().columns);
        columns.find(|(was, is)| is.face_down < was.face_down).map(|(was, _)| was.face_down)
    }

    /// The first shift, from the one at index `first` on, that takes from or adds to `pile`.
    pub fn next_use_of(&self, pile: Pile, first: usize) -> Option<Shift> {
        self.shifts.iter().skip(first).copied().find(|shift| shift.touches(pile))
    }
}
