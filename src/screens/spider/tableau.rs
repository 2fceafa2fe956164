//! The cards as they are seen: where each lies or is flying to, and a column that is fanned out.

use super::flights::{self, Flight, Pose};
use super::layout::Layout;
use super::pick::{Pick, Target};
use super::places::{Pile, Place, places};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::game::Focusable;
use crate::spider::Game;

const SHAKE_TIME: Millis = 320;

#[derive(Default)]
pub struct Tableau {
    layout: Layout,
    /// One for each card, bottom first.
    flights: Vec<Flight>,
    fan: Option<usize>,
    objection: Option<Objection>,
}

/// Why the last try did nothing, shown on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    Cards { column: usize, index: usize, since: Millis },
    EmptyColumns,
}

/// Cards that follow a pointer.
#[derive(Default)]
pub struct Lifted {
    /// Where they were taken from, bottom first.
    pub places: Vec<Place>,
    pub shift: Point,
}

impl Tableau {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Puts every card at rest.
    pub fn lay_out(&mut self, layout: Layout, game: &Game) {
        (self.layout, self.fan) = (layout, None);
        self.flights = places(game, &layout, None).into_iter().map(Flight::at_rest).collect();
    }

    /// Bottom first.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.flights.iter().map(Flight::place)
    }

    pub fn in_column(&self, column: usize) -> impl DoubleEndedIterator<Item = Place> {
        self.places().filter(move |place| place.column() == Some(column))
    }

    /// The topmost card of a column at a pixel.
    pub fn card_at(&self, at: Point) -> Option<Place> {
        self.places().rev().find(|place| place.column().is_some() && place.rect.contains(at))
    }

    /// The last `cards` cards of a column, or its empty place.
    pub fn end_of(&self, column: usize, cards: usize) -> Rect {
        let rects = self.in_column(column).rev().take(cards).map(|place| place.rect);
        rects.reduce(Rect::union).unwrap_or(self.layout.base(column))
    }

    /// Sends each card from where it is seen to where it belongs.
    pub fn follow(&mut self, game: &Game, context: &Context) {
        self.flights = flights::follow(
            &self.flights,
            places(game, &self.layout, self.fan),
            self.layout.step(),
            context,
        );
    }

    pub fn follow_move(&mut self, game: &Game, context: &Context) {
        self.objection = None;
        self.close_fan(game, context);
    }

    /// Sets a new game's last row to fly in from the stock.
    pub fn gather_in_stock(&mut self, game: &Game) {
        let in_stock = |place: Place| match place.pile {
            Pile::Column(_) if place.free => {
                Place { pile: Pile::Stock, rect: self.layout.stock_row(4), ..place }
            }
            _ => place,
        };
        self.flights = places(game, &self.layout, None)
            .into_iter()
            .map(in_stock)
            .map(Flight::at_rest)
            .collect();
    }

    /// Leaves the cards where they are seen, to glide on from there.
    pub fn let_go(&mut self, lifted: &Lifted) {
        for flight in &mut self.flights {
            if let Some(&place) = lifted.places.iter().find(|place| place.id == flight.place().id) {
                *flight = Flight::released(place, place.rect.moved(lifted.shift));
            }
        }
    }

    pub fn fan(&self) -> Option<usize> {
        self.fan
    }

    pub fn can_fan_out(&self, column: usize, game: &Game) -> bool {
        self.fan.is_none() && self.layout.is_squeezed(&game.table().columns()[column])
    }

    pub fn fan_out(&mut self, column: usize, game: &Game, context: &Context) {
        self.fan = Some(column);
        self.follow(game, context);
    }

    pub fn close_fan(&mut self, game: &Game, context: &Context) {
        self.fan = None;
        self.follow(game, context);
    }

    pub fn objection(&self) -> Option<Objection> {
        self.objection
    }

    pub fn object(&mut self, objection: Objection) {
        self.objection = Some(objection);
    }

    /// Every card that is not lifted.
    pub fn poses(&self, lifted: &Lifted, context: &Context) -> Vec<Pose> {
        let lying = self
            .flights
            .iter()
            .filter(|flight| lifted.places.iter().all(|place| place.id != flight.place().id));
        let mut poses: Vec<Pose> = lying.map(|flight| flight.pose(context)).collect();
        if let Some(Objection::Cards { column, index, since }) = self.objection
            && !context.settings.reduced_motion
        {
            let time = context.progress(since, SHAKE_TIME);
            let sway =
                xy(((time * 19.0).sin() * (1.0 - time) * self.layout.card().x * 0.06).round(), 0.0);
            for pose in &mut poses {
                if pose.place.column() == Some(column) && pose.place.index >= index && pose.face_up
                {
                    pose.rect = pose.rect.moved(sway);
                }
            }
        }
        poses
    }

    fn playable(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|place| place.free && place.column().is_some())
    }

    /// The strip of each playable card that shows.
    pub fn focusables(&self) -> Vec<Focusable> {
        let playable: Vec<Place> = self.playable().collect();
        let focusable = |place: &Place| {
            let next =
                playable.iter().find(|other| other.pile == place.pile && other.index > place.index);
            let mut rect = place.rect;
            rect.max.y = next
                .map(|next| next.rect.min.y)
                .filter(|&top| top > rect.min.y)
                .unwrap_or(rect.max.y);
            let lane = place.column().map_or(rect, |column| self.layout.lane(column));
            Focusable { id: place.id, rect, extent: lane.moved(xy(rect.min.x - lane.min.x, 0.0)) }
        };
        playable.iter().map(focusable).collect()
    }

    /// The last card or the empty place of each of these columns, from the left.
    pub fn column_ends(&self, mut columns: Vec<usize>) -> Vec<Focusable> {
        let focusable = |column: usize| {
            let rect = self.end_of(column, 1);
            let extent = self.layout.lane(column);
            Focusable { id: Target::Column(column).id(), rect, extent }
        };
        columns.sort_unstable();
        columns.into_iter().map(focusable).collect()
    }

    /// The column of a focusable, and for a card its index there.
    pub fn position_of(&self, target: Target) -> Option<(usize, usize)> {
        match target {
            Target::Card(id) => {
                let place = self.places().find(|place| place.id == id)?;
                Some((place.column()?, place.index))
            }
            Target::Column(column) => Some((column, 0)),
            Target::Stock => None,
        }
    }

    /// The deepest of these cards.
    pub fn head_of(&self, pick: Pick) -> Option<Place> {
        self.in_column(pick.column).rev().nth(pick.cards.checked_sub(1)?)
    }

    /// These cards, a little way from their places.
    pub fn lift(&self, pick: Pick, shift: Point) -> Lifted {
        let mut places: Vec<Place> = self.in_column(pick.column).rev().take(pick.cards).collect();
        places.reverse();
        Lifted { places, shift }
    }
}
