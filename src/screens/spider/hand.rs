//! A press on the cards: a click, a drag, or a long press that fans a column out.

use super::SpiderScreen;
use super::flights::Flight;
use super::places::{Pile, Place};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Button, Millis, Phase, Pointer, PointerId};
use crate::screens::context::Context;
use crate::spider::{COLUMNS, Move};

/// A second press this soon and this near is the other half of a double click.
const DOUBLE_CLICK: (Millis, f32) = (500, 32.0);
/// After a slow click, one this soon after the release is a bounce.
const BOUNCE: Millis = 250;
const LONG_PRESS: Millis = 500;
/// A column's last card shows whole, so a long press on it is likelier to be a slow click.
const LONG_PRESS_ON_LAST: Millis = 1500;
/// A press is a click until it strays this many pixels, or this share of a card if that is more.
const WOBBLE: (f32, f32) = (24.0, 0.4);
/// The cards stay put for a tremor this small.
const TREMOR: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    id: PointerId,
    pub column: usize,
    pub index: usize,
    pressed_at: Point,
    at: Point,
    since: Millis,
    pub dragging: bool,
    may_click: bool,
}

impl SpiderScreen {
    pub(super) fn handle_pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        context: &mut Context,
    ) {
        if phase == Phase::Press {
            return self.press(id, at, context);
        }
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.id == id) else { return };
        hand.at = at;
        hand.dragging |=
            (at - hand.pressed_at).length() > WOBBLE.0.max(WOBBLE.1 * self.layout.card.x);
        let hand = *hand;
        if phase == Phase::Move {
            return;
        }
        let (target, cards) = (self.drop_target(context), self.held_count(hand));
        let nearest = self.held_bounds(context).map(|held| self.nearest_column(held));
        self.let_go(context);
        match (phase, hand.dragging, target) {
            (Phase::Release, false, _) if hand.may_click => {
                let until = (hand.since + DOUBLE_CLICK.0).max(context.now + BOUNCE);
                self.last_click = Some((until, hand.pressed_at));
                self.click(hand.column, hand.index, context);
            }
            (Phase::Release, true, _) if nearest != Some(hand.column) => {
                let to = target.or(nearest).unwrap_or(hand.column);
                self.play(Move::Shift { from: hand.column, to, cards }, context);
            }
            _ => {}
        }
        self.follow(context);
    }

    /// Whether a press or a key at this time is the double of the one that dealt.
    pub fn has_just_dealt(&self, time: Millis) -> bool {
        self.dealt_at.is_some_and(|dealt| time < dealt + DOUBLE_CLICK.0)
    }

    /// Whether this press is the second half of a double click.
    fn is_second_half(&mut self, at: Point, now: Millis) -> bool {
        let near = |from: Point| (at.x - from.x).abs().max((at.y - from.y).abs()) <= DOUBLE_CLICK.1;
        self.last_click.take().is_some_and(|(until, from)| now < until && near(from))
    }

    fn press(&mut self, id: PointerId, at: Point, context: &mut Context) {
        if self.hand.is_some() || self.layout.bar.contains(at) {
            return;
        }
        let may_click = !self.is_second_half(at, context.now);
        let place =
            self.places().rev().find(|place| place.column().is_some() && place.rect.contains(at));
        if self.fan.is_some() && !place.is_some_and(|place| matches!(place.pile, Pile::Fan(_))) {
            self.fan = None;
            return self.follow(context);
        }
        let Some((column, Place { index, .. })) =
            place.and_then(|place| Some((place.column()?, place)))
        else {
            return;
        };
        if id == PointerId::Mouse(Button::Right) {
            self.fan_out(column, context);
        } else {
            self.hand = Some(Hand {
                id,
                column,
                index,
                pressed_at: at,
                at,
                since: context.now,
                dragging: false,
                may_click,
            });
        }
    }

    pub(super) fn fan_out(&mut self, column: usize, context: &Context) {
        if self.fan.is_none() && self.layout.is_squeezed(&self.game().table().columns()[column]) {
            self.let_go(context);
            self.fan = Some(column);
            self.follow(context);
        }
    }

    pub(super) fn watch_for_long_press(&mut self, context: &Context) {
        let Some(hand) = self.hand.filter(|hand| !hand.dragging) else { return };
        let due =
            hand.since + if self.held_count(hand) == 1 { LONG_PRESS_ON_LAST } else { LONG_PRESS };
        if context.now >= due { self.fan_out(hand.column, context) } else { context.wake_at(due) }
    }

    /// Empties the hand, leaving its cards where they are seen, to glide on from there.
    pub(super) fn let_go(&mut self, context: &Context) {
        for (place, rect) in self.held(context) {
            if let Some(flight) = self.flights.iter_mut().find(|flight| flight.place.id == place.id)
            {
                *flight = Flight::released(place, rect);
            }
        }
        self.hand = None;
    }

    fn held_count(&self, hand: Hand) -> usize {
        self.game().table().columns()[hand.column].cards.len().saturating_sub(hand.index)
    }

    /// The cards that follow the pointer, and where they are.
    pub(super) fn held(&self, context: &Context) -> Vec<(Place, Rect)> {
        let Some(hand) =
            self.hand.filter(|hand| hand.dragging || (hand.at - hand.pressed_at).length() > TREMOR)
        else {
            return Vec::new();
        };
        let taken: Vec<Place> = self
            .places()
            .filter(|place| place.column() == Some(hand.column) && place.index >= hand.index)
            .collect();
        let Some(head) = taken.first().filter(|head| head.free) else { return Vec::new() };
        let wanted = (hand.at - hand.pressed_at).rounded();
        let shift = wanted + head.rect.moved(wanted).shift_into(context.window).rounded();
        taken.iter().map(|&place| (place, place.rect.moved(shift))).collect()
    }

    fn held_bounds(&self, context: &Context) -> Option<Rect> {
        self.held(context).first().map(|&(_, rect)| rect)
    }

    fn nearest_column(&self, held: Rect) -> usize {
        let distance = |&column: &usize| (self.layout.base(column).min.x - held.min.x).abs() as u32;
        (0..COLUMNS).min_by_key(distance).unwrap_or(0)
    }

    /// The columns that would take the cards being dragged.
    pub(super) fn legal_targets(&self) -> Vec<usize> {
        let targets =
            |hand: Hand| self.game().table().targets(hand.column, self.held_count(hand)).ok();
        self.hand.filter(|hand| hand.dragging).and_then(targets).unwrap_or_default()
    }

    /// Of those, the one that the cards are most over. Any height will do.
    pub(super) fn drop_target(&self, context: &Context) -> Option<usize> {
        let held = self.held_bounds(context)?;
        let overlap = |&column: &usize| {
            let base = self.layout.base(column);
            base.moved(xy(0.0, held.min.y - base.min.y)).clipped(held).area() as u32
        };
        self.legal_targets().into_iter().filter(|column| overlap(column) > 0).max_by_key(overlap)
    }
}
