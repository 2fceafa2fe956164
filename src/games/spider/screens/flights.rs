//! Animates cards moving to their places. The game state changes at once, and the animation only
//! catches up with it.

use super::places::{Pile, Place};
use crate::games::spider::rules::Card;
use crate::geometry::{Point, Rect};
use crate::scene::Millis;
use crate::ui::Context;

const FLIGHT: Millis = 230;
const TURN: Millis = 200;
/// The delay between one card setting off and the next, in a deal or a finished run.
const STAGGER: Millis = 32;

/// One straight part of a card's path.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Rect,
    to: Rect,
    start: Millis,
}

/// One card's animation: its destination, and its path there. A card at rest has one too.
#[derive(Clone, Debug)]
pub struct Flight {
    place: Place,
    legs: Vec<Leg>,
    /// Whether the card has changed piles, in which case it is drawn above the others while it
    /// moves.
    airborne: bool,
    turned_at: Option<Millis>,
}

/// How a card looks in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub place: Place,
    pub rect: Rect,
    pub face_up: bool,
    pub airborne: bool,
}

impl Pose {
    /// The card to draw, or `None` while its back is showing.
    pub fn face(&self) -> Option<Card> {
        self.face_up.then_some(self.place.card)
    }
}

impl Flight {
    pub fn at_rest(place: Place) -> Flight {
        Flight { place, legs: Vec::new(), airborne: false, turned_at: None }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// A card that has just been dropped at `rect`, from where its next flight will start.
    pub fn released(place: Place, rect: Rect) -> Flight {
        Flight::at_rest(Place { pile: Pile::Hand, rect, ..place })
    }

    fn rect(&self, context: &Context) -> Rect {
        let leg = self.legs.iter().rev().find(|leg| leg.start <= context.now).or(self.legs.first());
        leg.map_or(self.place.rect, |leg| {
            leg.from.towards(leg.to, context.glide(leg.start, FLIGHT))
        })
    }

    pub fn pose(&self, context: &Context) -> Pose {
        let mut rect = self.rect(context);
        let flying = self.legs.last().is_some_and(|leg| context.progress(leg.start, FLIGHT) < 1.0);
        let turn = self.turned_at.map_or(1.0, |start| context.progress(start, TURN));
        let inset = rect.width() / 2.0 * (1.0 - (2.0 * turn - 1.0).abs());
        (rect.min.x, rect.max.x) = (rect.min.x + inset, rect.max.x - inset);
        let in_stock = rect.width() < self.place.rect.width()
            && self.legs.first().is_some_and(|leg| context.now <= leg.start);
        Pose {
            place: self.place,
            rect,
            face_up: self.place.face_up && turn >= 0.5 && !in_stock,
            airborne: self.airborne && flying,
        }
    }
}

/// Returns new flights that take each card from where it is drawn now to its entry in `places`.
/// `step` is the offset between one face-up card in a column and the next.
pub fn follow(
    before: &[Flight],
    places: Vec<Place>,
    step: Point,
    context: &Context,
) -> Vec<Flight> {
    if context.settings().reduced_motion {
        return places.into_iter().map(Flight::at_rest).collect();
    }
    let now = context.now;
    let (mut dealt, mut run_so_far) = (0, None);
    let fly = |place: Place| {
        let Some(old) = before.iter().find(|old| old.place.id == place.id) else {
            return Flight::at_rest(place);
        };
        let turned = place.face_up && !old.place.face_up && old.place.pile != Pile::Stock;
        let turned_at = if turned { Some(now + FLIGHT / 4) } else { old.turned_at };
        if (old.place.rect, old.place.pile) == (place.rect, place.pile) {
            return Flight { place, turned_at, ..old.clone() };
        }
        let from = old.rect(context);
        let legs = match (old.place.pile, place.pile) {
            (Pile::Stock, Pile::Column(_)) => {
                dealt += 1;
                vec![Leg { from, to: place.rect, start: now + STAGGER * (dealt - 1).min(60) }]
            }
            // A finished run first gathers on its king, so that the player sees it complete. Its
            // cards then leave one at a time, starting with the ace.
            (pile, Pile::Run(_)) => {
                let (kings_pile, whole) = match run_so_far.filter(|_| place.index > 0) {
                    Some((kings_pile, above)) if kings_pile != pile => {
                        (kings_pile, Rect::moved(above, step / 2.0))
                    }
                    _ => (pile, from),
                };
                run_so_far = Some((kings_pile, whole));
                let leaves = now + FLIGHT + 80 + STAGGER * (12 - place.index as Millis);
                vec![
                    Leg { from, to: whole, start: now },
                    Leg { from: whole, to: place.rect, start: leaves },
                ]
            }
            _ => vec![Leg { from, to: place.rect, start: now }],
        };
        Flight {
            place,
            legs,
            airborne: old.place.pile != place.pile || old.pose(context).airborne,
            turned_at,
        }
    };
    places.into_iter().map(fly).collect()
}
