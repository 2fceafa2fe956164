//! Tracks a press on the cards, which becomes a click, a drag, or a long press that fans a column
//! out.

use super::tableau::{Lifted, Tableau};
use crate::games::cards::rules::{Pick, Pile, STOCK, WASTE};
use crate::geometry::{Point, Rect};
use crate::scene::{Millis, PointerId};
use crate::ui::Context;

const LONG_PRESS: Millis = 500;
/// The time for a long press on a column's last card. That card is fully visible already, so
/// holding it is more likely to be a slow click than a request to fan the column out.
const LONG_PRESS_ON_LAST: Millis = 1500;
/// A press becomes a drag once it has moved by more than this fraction of a card's width.
const WOBBLE_SHARE: f32 = 0.4;
/// A press may always move this many pixels without becoming a drag, however small the cards are.
const LEAST_WOBBLE: f32 = 24.0;
/// The cards do not follow the pointer until it has moved more than this many pixels.
const TREMOR: f32 = 10.0;
/// A press that slides beyond `LEAST_WOBBLE` is a click only if it is over within this time.
const QUICK_TAP: Millis = 400;

/// A finger or mouse button that is held down on a card.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    id: PointerId,
    pick: Pick,
    pressed_at: Point,
    at: Point,
    since: Millis,
    /// The farthest that the pointer has been from `pressed_at`.
    farthest: f32,
    is_dragging: bool,
}

/// What it means if a hand lets go now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    Click,
    /// The cards were lifted, and are back where they were, or over no pile.
    PutBack,
    /// The cards are dropped on this pile, which may not take them.
    Drop(Pile),
    /// The waste is dropped on the empty stock, as a player would turn real cards over.
    TurnOver,
}

impl Hand {
    pub fn on(pick: Pick, id: PointerId, at: Point, now: Millis) -> Hand {
        Hand { id, pick, pressed_at: at, at, since: now, farthest: 0.0, is_dragging: false }
    }

    pub fn id(self) -> PointerId {
        self.id
    }

    pub fn pick(self) -> Pick {
        self.pick
    }

    /// Where and when the press began.
    pub fn press(self) -> (Point, Millis) {
        (self.pressed_at, self.since)
    }

    pub fn is_dragging(self) -> bool {
        self.is_dragging
    }

    pub fn move_to(&mut self, at: Point, tableau: &Tableau) {
        self.at = at;
        self.farthest = self.farthest.max(self.travel().length());
        self.is_dragging =
            self.farthest > LEAST_WOBBLE.max(WOBBLE_SHARE * tableau.layout().card().x);
    }

    /// The time at which this press becomes a long press. `None` if it has become a drag.
    pub fn long_press_at(self) -> Option<Millis> {
        let time = if self.pick.cards == 1 { LONG_PRESS_ON_LAST } else { LONG_PRESS };
        (!self.is_dragging).then_some(self.since + time)
    }

    /// Whether the cards have been lifted, and are now more than halfway back.
    pub fn has_returned(self) -> bool {
        self.farthest > TREMOR && self.travel().length() < self.farthest / 2.0
    }

    pub fn release(self, tableau: &Tableau, context: &Context) -> Release {
        if !self.is_dragging {
            // A shaky finger drifts. One that has lifted the cards on purpose brings them back, or
            // takes its time.
            let has_lingered = self.farthest > LEAST_WOBBLE && context.now > self.since + QUICK_TAP;
            return if self.has_returned() || has_lingered {
                Release::PutBack
            } else {
                Release::Click
            };
        }
        // Cards that cannot be lifted are dropped on their own pile, so that the game refuses the
        // move and gives the reason.
        let Some(head) = self.head(tableau, context) else { return Release::Drop(self.pick.pile) };
        if self.is_turning_over(tableau, context) {
            return Release::TurnOver;
        }
        match most_covered(tableau.board().sources(), head, tableau) {
            Some(pile) if pile == self.pick.pile => Release::PutBack,
            nearest => self
                .drop_target(tableau, context)
                .or(nearest)
                .map_or(Release::PutBack, Release::Drop),
        }
    }

    /// Whether the waste is being dragged, and is now mostly over the empty stock.
    pub fn is_turning_over(self, tableau: &Tableau, context: &Context) -> bool {
        let board = tableau.board();
        let is_over =
            |head| most_covered(board.sources().chain([STOCK]), head, tableau) == Some(STOCK);
        self.is_dragging
            && self.pick.pile == WASTE
            && board.stock.is_empty()
            && self.head(tableau, context).is_some_and(is_over)
    }

    pub fn lifted(self, tableau: &Tableau, context: &Context) -> Lifted {
        let head = tableau.head_of(self.pick).filter(|head| head.free && self.farthest > TREMOR);
        let Some(head) = head else { return Lifted::default() };
        let wanted = self.travel().rounded();
        tableau
            .lift(self.pick, wanted + head.rect.moved(wanted).shift_into(context.window).rounded())
    }

    /// The piles that would take the cards being dragged.
    pub fn legal_targets(self, tableau: &Tableau) -> Vec<Pile> {
        if self.is_dragging { tableau.board().targets(self.pick) } else { Vec::new() }
    }

    /// Of the piles that would take the dragged cards, the one whose lane they overlap most.
    pub fn drop_target(self, tableau: &Tableau, context: &Context) -> Option<Pile> {
        let head = self.head(tableau, context).filter(|_| self.is_dragging)?;
        let takes = |&pile: &Pile| tableau.target_for(self.pick, pile).is_some();
        let pile = most_covered(tableau.board().sources().filter(takes), head, tableau)?;
        tableau.target_for(self.pick, pile)
    }

    fn travel(self) -> Point {
        self.at - self.pressed_at
    }

    /// Where the card that was pressed is now, if it has been lifted.
    fn head(self, tableau: &Tableau, context: &Context) -> Option<Rect> {
        let Lifted { places, shift } = self.lifted(tableau, context);
        places.first().map(|place| place.rect.moved(shift))
    }
}

/// Of `piles`, the one whose lane `card` overlaps most. `None` if it overlaps none.
fn most_covered(piles: impl Iterator<Item = Pile>, card: Rect, tableau: &Tableau) -> Option<Pile> {
    let overlap = |&pile: &Pile| tableau.layout().lane(pile).clipped(card).area() as u32;
    piles.filter(|pile| overlap(pile) > 0).max_by_key(overlap)
}
