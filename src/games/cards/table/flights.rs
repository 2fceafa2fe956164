//! Animates cards moving to their places. The game state changes at once, and the animation only
//! catches up with it.

use std::f32::consts::PI;

use super::layout::Layout;
use super::places::Place;
use crate::games::cards::rules::{Board, Card, FOUNDATIONS, STOCK, is_column};
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::ui::Context;

const FLIGHT: Millis = 260;
const TURN: Millis = 200;
/// The delay between one card setting off and the next: from the stock or in a finished run, and
/// when a whole game is dealt.
const STAGGER: Millis = 32;
const DEALING_STAGGER: Millis = 20;
/// How far a card leans on a long flight, in radians.
const MOST_TILT: f32 = 0.24;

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
    /// Whether the card has changed piles or been held, in which case it is drawn above the others
    /// while it moves.
    airborne: bool,
    /// When the card begins to turn over, to the side that `place` has up.
    turned_at: Option<Millis>,
    /// Where the player has just let go of the card.
    dropped_at: Option<Rect>,
}

/// How a card looks in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub place: Place,
    pub rect: Rect,
    /// Clockwise, in radians.
    pub tilt: f32,
    pub face_up: bool,
    pub airborne: bool,
}

impl Pose {
    pub fn at_rest(place: Place) -> Pose {
        Pose { place, rect: place.rect, tilt: 0.0, face_up: place.face_up, airborne: false }
    }

    /// The card to draw, or `None` while its back is showing.
    pub fn face(&self) -> Option<Card> {
        self.face_up.then_some(self.place.card)
    }
}

impl Flight {
    pub fn at_rest(place: Place) -> Flight {
        Flight { place, legs: Vec::new(), airborne: false, turned_at: None, dropped_at: None }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// A card that has just been dropped at `rect`, from where its next flight will start.
    pub fn released(place: Place, rect: Rect) -> Flight {
        Flight { dropped_at: Some(rect), ..Flight::at_rest(place) }
    }

    /// A card that flies out of the stock at `from`, and turns over on the way if it must.
    fn from_stock(place: Place, from: Rect, start: Millis) -> Flight {
        let (legs, turned_at) =
            (vec![Leg { from, to: place.rect, start }], place.face_up.then_some(start));
        Flight { legs, airborne: true, turned_at, ..Flight::at_rest(place) }
    }

    pub fn lands_at(&self) -> Millis {
        self.legs.last().map_or(0, |leg| leg.start + FLIGHT)
    }

    fn leg(&self, now: Millis) -> Option<&Leg> {
        self.legs.iter().rev().find(|leg| leg.start <= now).or(self.legs.first())
    }

    fn rect(&self, context: &Context) -> Rect {
        let flying = |leg: &Leg| leg.from.towards(leg.to, context.glide(leg.start, FLIGHT));
        self.dropped_at.or(self.leg(context.now).map(flying)).unwrap_or(self.place.rect)
    }

    pub fn pose(&self, context: &Context) -> Pose {
        let mut rect = self.rect(context);
        let flying = self.legs.last().is_some_and(|leg| context.progress(leg.start, FLIGHT) < 1.0);
        let airborne = self.airborne && flying;
        // The card leans into its direction of travel, and straightens as it lands.
        let lean = |leg: &Leg| {
            let way = (leg.to.min.x - leg.from.min.x) / (3.0 * leg.to.width());
            MOST_TILT
                * way.clamp(-1.0, 1.0)
                * (PI * context.glide(leg.start, FLIGHT)).sin().max(0.0)
        };
        let turn = self.turned_at.map_or(1.0, |start| context.progress(start, TURN));
        let inset = rect.width() / 2.0 * (1.0 - (2.0 * turn - 1.0).abs());
        (rect.min.x, rect.max.x) = (rect.min.x + inset, rect.max.x - inset);
        Pose {
            place: self.place,
            rect,
            tilt: self.leg(context.now).filter(|_| airborne).map_or(0.0, lean),
            face_up: self.place.face_up == (turn >= 0.5),
            airborne,
        }
    }
}

/// Returns flights that deal the columns' cards from the stock, a row at a time.
pub fn deal(places: Vec<Place>, layout: &Layout, context: &Context) -> Vec<Flight> {
    let is_dealt = |place: &&Place| is_column(place.pile) && !context.settings().reduced_motion;
    let mut order = Vec::from_iter(places.iter().filter(is_dealt).map(|it| (it.index, it.pile)));
    order.sort_unstable();
    let fly = |place: Place| match order.binary_search(&(place.index, place.pile)) {
        Ok(turn) => {
            let start = context.now + DEALING_STAGGER * turn as Millis;
            Flight::from_stock(place, layout.base(STOCK), start)
        }
        Err(_) => Flight::at_rest(place),
    };
    places.into_iter().map(fly).collect()
}

/// Returns new flights that take each card from where it is drawn now to its entry in `places`.
pub fn follow(
    before: &[Flight],
    places: Vec<Place>,
    board: &Board,
    layout: &Layout,
    context: &Context,
) -> Vec<Flight> {
    if context.settings().reduced_motion {
        return places.into_iter().map(Flight::at_rest).collect();
    }
    let (now, mut dealt) = (context.now, 0);
    let earlier = |place: Place| {
        before.iter().find(|old| old.place.id == place.id && old.place.card == place.card)
    };
    let fly = |&place: &Place| {
        let Some(old) = earlier(place) else { return Flight::at_rest(place) };
        let turned = place.face_up != old.place.face_up;
        let turned_at = if turned { Some(now + FLIGHT / 4) } else { old.turned_at };
        let has_left = old.place.pile != place.pile || old.dropped_at.is_some();
        if !has_left && old.place.rect == place.rect {
            return Flight { place, turned_at, ..old.clone() };
        }
        let from = old.rect(context);
        if old.place.pile == STOCK && has_left {
            dealt += 1;
            return Flight::from_stock(place, from, now + STAGGER * (dealt - 1).min(30));
        }
        let legs = if place.pile >= FOUNDATIONS && has_left && !board.has_waste() {
            // A finished run first gathers on its king, so that the player sees it complete. Its
            // cards then leave one at a time, starting with the ace.
            let run =
                places.iter().rev().filter(|it| it.pile == place.pile && it.index >= place.index);
            let whole =
                gathered(run.filter_map(|&card| earlier(card)), layout, context).unwrap_or(from);
            let leaves = now + FLIGHT + 80 + STAGGER * place.index as Millis;
            vec![
                Leg { from, to: whole, start: now },
                Leg { from: whole, to: place.rect, start: leaves },
            ]
        } else {
            vec![Leg { from, to: place.rect, start: now }]
        };
        let airborne =
            has_left || old.place.is_fanned != place.is_fanned || old.pose(context).airborne;
        Flight { place, legs, airborne, turned_at, dropped_at: None }
    };
    places.iter().map(fly).collect()
}

/// Where the last of `run`, which starts with its king, lies once all are in the king's column.
fn gathered<'a>(
    mut run: impl Iterator<Item = &'a Flight>,
    layout: &Layout,
    context: &Context,
) -> Option<Rect> {
    let king = run.next()?;
    Some(run.fold(king.rect(context), |above, card| match card.place.pile == king.place.pile {
        true => card.rect(context),
        false => above.moved(layout.step() / 2.0),
    }))
}
