//! The cards as they appear on screen: where each lies or is flying to, and which column, if any,
//! is fanned out.

use super::flights::{self, Flight, Pose};
use super::layout::Layout;
use super::places::{Place, places};
use crate::games::cards::rules::{Board, FOUNDATIONS, Pick, Pile, STOCK, is_column};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Millis;
use crate::ui::Context;

const SHAKE_TIME: Millis = 320;

#[derive(Default)]
pub struct Tableau {
    board: Board,
    layout: Layout,
    /// Each card's place and animation, in drawing order.
    flights: Vec<Flight>,
    /// The column whose face-up cards are spread out above the table so that they can be read.
    fan: Option<Pile>,
    refusal_mark: Option<RefusalMark>,
}

/// Shows on the table why the last move was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RefusalMark {
    /// These cards shake, starting at the time `since`.
    Cards { pick: Pick, since: Millis },
    /// The empty columns that prevent a deal are outlined.
    EmptyColumns,
}

/// Cards that are drawn `shift` pixels from their places, because they are being dragged or are
/// swaying as a prompt.
#[derive(Default)]
pub struct Lifted {
    /// The places that the cards were lifted from, deepest card first.
    pub places: Vec<Place>,
    pub shift: Point,
}

impl Tableau {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Puts every card in its place without animation.
    pub fn lay_out(&mut self, board: Board, layout: Layout) {
        (self.board, self.layout, self.fan) = (board, layout, None);
        self.flights = self.wanted_places().into_iter().map(Flight::at_rest).collect();
    }

    /// Like `lay_out`, but the columns are dealt from the stock.
    pub fn deal_out(&mut self, board: Board, layout: Layout, context: &Context) {
        (self.board, self.layout, self.fan, self.refusal_mark) = (board, layout, None, None);
        self.flights = flights::deal(self.wanted_places(), &layout, context);
    }

    /// Adopts a layout that differs a little, and lets the cards slide to their new places.
    pub fn slide_to(&mut self, layout: Layout, context: &Context) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.follow(context);
        }
    }

    /// Starts the cards flying to where they lie after a move.
    pub fn follow_move(&mut self, board: Board, context: &Context) {
        (self.board, self.refusal_mark) = (board, None);
        self.close_fan(context);
    }

    /// Starts each card flying from where it is drawn now to where it belongs.
    pub fn follow(&mut self, context: &Context) {
        let places = self.wanted_places();
        self.flights = flights::follow(&self.flights, places, &self.board, &self.layout, context);
    }

    fn wanted_places(&self) -> Vec<Place> {
        places(&self.board, &self.layout, self.fan, &Vec::from_iter(self.places()))
    }

    /// When the last card that is in flight comes to rest.
    pub fn settles_at(&self) -> Millis {
        self.flights.iter().map(Flight::lands_at).max().unwrap_or(0)
    }

    /// The place of every card, in drawing order.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.flights.iter().map(Flight::place)
    }

    pub fn in_pile(&self, pile: Pile) -> impl DoubleEndedIterator<Item = Place> {
        self.places().filter(move |place| place.pile == pile)
    }

    /// The topmost card under a point. Only the piles that cards can be taken from count.
    pub fn card_at(&self, at: Point) -> Option<Place> {
        let counts = |pile: Pile| is_column(pile) || (pile != STOCK && self.board.has_waste());
        self.places().rev().find(|place| counts(place.pile) && place.rect.contains(at))
    }

    /// The pile that a point is on or beside. The stock is not among them.
    pub fn pile_at(&self, at: Point) -> Option<Pile> {
        self.board.sources().find(|&pile| self.layout.surroundings(pile).contains(at))
    }

    /// Where `pick` goes if the player points at `pile`. Any foundation stands for the right one.
    pub fn target_for(&self, pick: Pick, pile: Pile) -> Option<Pile> {
        let is_meant = |&to: &Pile| to == pile || (to >= FOUNDATIONS && pile >= FOUNDATIONS);
        self.board.targets(pick).into_iter().find(is_meant)
    }

    /// The rectangle around these cards, or their pile's empty slot if there are none.
    pub fn rect_of(&self, pick: Pick) -> Rect {
        let rects = self.in_pile(pick.pile).rev().take(pick.cards).map(|place| place.rect);
        rects.reduce(Rect::union).unwrap_or(self.layout.base(pick.pile))
    }

    /// The rectangle of a pile's last card, or of its empty slot.
    pub fn end_of(&self, pile: Pile) -> Rect {
        self.rect_of(Pick { pile, cards: 1 })
    }

    /// The part of the deepest card of `pick` that the others leave visible.
    pub fn strip_of(&self, pick: Pick) -> Rect {
        let Some(head) = self.head_of(pick) else { return self.rect_of(pick) };
        let next = self.head_of(Pick { cards: pick.cards - 1, ..pick });
        let top = next.map(|next| next.rect.min.y).filter(|&top| top > head.rect.min.y);
        Rect { max: xy(head.rect.max.x, top.unwrap_or(head.rect.max.y)), ..head.rect }
    }

    /// The deepest card of `pick`, on which the others lie.
    pub fn head_of(&self, pick: Pick) -> Option<Place> {
        self.in_pile(pick.pile).rev().nth(pick.cards.checked_sub(1)?)
    }

    /// The cards of `pick`, displaced by `shift` pixels.
    pub fn lift(&self, pick: Pick, shift: Point) -> Lifted {
        let mut places: Vec<Place> = self.in_pile(pick.pile).rev().take(pick.cards).collect();
        places.reverse();
        Lifted { places, shift }
    }

    /// Drops lifted cards where they are drawn, so that their next flight starts from there.
    pub fn let_go(&mut self, lifted: &Lifted) {
        for flight in &mut self.flights {
            if let Some(&place) = lifted.places.iter().find(|place| place.id == flight.place().id) {
                *flight = Flight::released(place, place.rect.moved(lifted.shift));
            }
        }
    }

    pub fn fan(&self) -> Option<Pile> {
        self.fan
    }

    pub fn can_fan_out(&self, column: Pile) -> bool {
        self.fan.is_none() && self.layout.is_squeezed(&self.board, column)
    }

    pub fn fan_out(&mut self, column: Pile, context: &Context) {
        self.fan = Some(column);
        self.follow(context);
    }

    pub fn close_fan(&mut self, context: &Context) {
        self.fan = None;
        self.follow(context);
    }

    pub fn refusal_mark(&self) -> Option<RefusalMark> {
        self.refusal_mark
    }

    pub fn mark_refusal(&mut self, refusal_mark: RefusalMark) {
        self.refusal_mark = Some(refusal_mark);
    }

    /// How to draw each card in this frame, leaving out the `lifted` ones.
    pub fn poses(&self, lifted: &Lifted, context: &Context) -> Vec<Pose> {
        let is_lying = |flight: &&Flight| lifted.places.iter().all(|it| it.id != flight.place().id);
        let mut poses: Vec<Pose> =
            self.flights.iter().filter(is_lying).map(|it| it.pose(context)).collect();
        if let Some(RefusalMark::Cards { pick, since }) = self.refusal_mark
            && !context.settings().reduced_motion
        {
            let (time, first) = (context.progress(since, SHAKE_TIME), self.board.index_of(pick));
            let sway =
                xy(((time * 19.0).sin() * (1.0 - time) * self.layout.card().x * 0.06).round(), 0.0);
            for pose in &mut poses {
                if pose.place.pile == pick.pile && pose.place.index >= first && pose.face_up {
                    pose.rect = pose.rect.moved(sway);
                }
            }
        }
        poses
    }
}
