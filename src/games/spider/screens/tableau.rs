//! The cards as they appear on screen: where each lies or is flying to, and which column, if any,
//! is fanned out.

use super::flights::{self, Flight, Pose};
use super::layout::Layout;
use super::pick::{Pick, Target};
use super::places::{Pile, Place, places};
use crate::games::screen::Focusable;
use crate::games::spider::rules::Game;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Millis;
use crate::ui::Context;

const SHAKE_TIME: Millis = 320;

#[derive(Default)]
pub struct Tableau {
    layout: Layout,
    /// Each card's place and animation, in drawing order.
    flights: Vec<Flight>,
    /// The column whose face-up cards are spread out above the table so that they can be read.
    fan: Option<usize>,
    refusal_mark: Option<RefusalMark>,
}

/// Shows on the table why the last move was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RefusalMark {
    /// The cards from `index` to the end of the column shake, starting at the time `since`.
    Cards { column: usize, index: usize, since: Millis },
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
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Adopts a new layout, and puts every card in its place without animation.
    pub fn lay_out(&mut self, layout: Layout, game: &Game) {
        (self.layout, self.fan) = (layout, None);
        self.flights = places(game, &layout, None).into_iter().map(Flight::at_rest).collect();
    }

    /// The place of every card, in drawing order.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.flights.iter().map(Flight::place)
    }

    pub fn in_column(&self, column: usize) -> impl DoubleEndedIterator<Item = Place> {
        self.places().filter(move |place| place.column() == Some(column))
    }

    /// The topmost card under a point. Only cards in columns count.
    pub fn card_at(&self, at: Point) -> Option<Place> {
        self.places().rev().find(|place| place.column().is_some() && place.rect.contains(at))
    }

    /// The rectangle around the last `cards` cards of a column, or its empty slot if there are
    /// none.
    pub fn end_of(&self, column: usize, cards: usize) -> Rect {
        let rects = self.in_column(column).rev().take(cards).map(|place| place.rect);
        rects.reduce(Rect::union).unwrap_or(self.layout.base(column))
    }

    /// Starts each card flying from where it is drawn now to where it belongs in `game`.
    pub fn follow(&mut self, game: &Game, context: &Context) {
        self.flights = flights::follow(
            &self.flights,
            places(game, &self.layout, self.fan),
            self.layout.step(),
            context,
        );
    }

    pub fn follow_move(&mut self, game: &Game, context: &Context) {
        self.refusal_mark = None;
        self.close_fan(game, context);
    }

    /// Puts the playable cards at the end of each column on the stock, so that the next call of
    /// `follow` appears to deal them. Used when switching to another game.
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

    /// Drops lifted cards where they are drawn, so that their next flight starts from there.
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

    pub fn refusal_mark(&self) -> Option<RefusalMark> {
        self.refusal_mark
    }

    pub fn mark_refusal(&mut self, refusal_mark: RefusalMark) {
        self.refusal_mark = Some(refusal_mark);
    }

    /// How to draw each card in this frame, leaving out the `lifted` ones.
    pub fn poses(&self, lifted: &Lifted, context: &Context) -> Vec<Pose> {
        let lying = self
            .flights
            .iter()
            .filter(|flight| lifted.places.iter().all(|place| place.id != flight.place().id));
        let mut poses: Vec<Pose> = lying.map(|flight| flight.pose(context)).collect();
        if let Some(RefusalMark::Cards { column, index, since }) = self.refusal_mark
            && !context.settings().reduced_motion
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

    /// A focusable for each playable card, covering the part of the card that is visible.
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

    /// A focusable for each of `columns`, in column order, covering its last card or empty slot.
    pub fn column_ends(&self, mut columns: Vec<usize>) -> Vec<Focusable> {
        let focusable = |column: usize| {
            let rect = self.end_of(column, 1);
            let extent = self.layout.lane(column);
            Focusable { id: Target::Column(column).id(), rect, extent }
        };
        columns.sort_unstable();
        columns.into_iter().map(focusable).collect()
    }

    /// The target's column and its index in that column (0 for a column itself). `None` for the
    /// stock, and for a card that is not in a column.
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

    /// The deepest card of `pick`, on which the others lie.
    pub fn head_of(&self, pick: Pick) -> Option<Place> {
        self.in_column(pick.column).rev().nth(pick.cards.checked_sub(1)?)
    }

    /// The cards of `pick`, displaced by `shift` pixels.
    pub fn lift(&self, pick: Pick, shift: Point) -> Lifted {
        let mut places: Vec<Place> = self.in_column(pick.column).rev().take(pick.cards).collect();
        places.reverse();
        Lifted { places, shift }
    }
}
