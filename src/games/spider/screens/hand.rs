//! Tracks a press on the cards, which becomes a click, a drag, or a long press that fans a column
//! out.

use super::pick::Pick;
use super::places::Place;
use super::session::Step;
use super::tableau::{Lifted, Tableau};
use crate::games::spider::rules::{Game, Move};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Millis, PointerId};
use crate::ui::Context;

const LONG_PRESS: Millis = 500;
/// The time for a long press on a column's last card. That card is fully visible already, so
/// holding it is more likely to be a slow click than a request to fan the column out.
const LONG_PRESS_ON_LAST: Millis = 1500;
/// A press becomes a drag once it has moved by more than this fraction of a card's width.
const WOBBLE_SHARE: f32 = 0.4;
/// A press may always move this many pixels and remain a click, however small the cards are.
const LEAST_WOBBLE: f32 = 24.0;
/// The cards do not follow the pointer until it has moved more than this many pixels.
const TREMOR: f32 = 5.0;

/// A finger or mouse button that is held down on a card.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    id: PointerId,
    column: usize,
    index: usize,
    pressed_at: Point,
    at: Point,
    since: Millis,
    is_dragging: bool,
}

impl Hand {
    /// Starts a press on `card`. Returns `None` if the card is not in a column.
    pub fn on(card: Place, id: PointerId, at: Point, now: Millis) -> Option<Hand> {
        Some(Hand {
            id,
            column: card.column()?,
            index: card.index,
            pressed_at: at,
            at,
            since: now,
            is_dragging: false,
        })
    }

    pub fn id(self) -> PointerId {
        self.id
    }

    pub fn column(self) -> usize {
        self.column
    }

    pub fn is_dragging(self) -> bool {
        self.is_dragging
    }

    pub fn move_to(&mut self, at: Point, tableau: &Tableau) {
        self.at = at;
        self.is_dragging |=
            self.travel().length() > LEAST_WOBBLE.max(WOBBLE_SHARE * tableau.layout().card().x);
    }

    /// The time at which this press becomes a long press. `None` if it has become a drag.
    pub fn long_press_at(self, game: &Game) -> Option<Millis> {
        let time = if self.cards(game) == 1 { LONG_PRESS_ON_LAST } else { LONG_PRESS };
        (!self.is_dragging).then_some(self.since + time)
    }

    /// The click or move that results from releasing the pointer now. `None` if the cards have been
    /// dragged back to their own column.
    pub fn step(self, game: &Game, tableau: &Tableau, context: &Context) -> Option<Step> {
        let Hand { column, index, .. } = self;
        if !self.is_dragging {
            return Some(Step::Click { column, index });
        }
        let distance = |head: Rect, other: usize| {
            (tableau.layout().base(other).min.x - head.min.x).abs() as u32
        };
        let nearest = self.head(tableau, context).and_then(|head| {
            tableau.layout().row_at(head.centre().y).min_by_key(|&other| distance(head, other))
        });
        // Cards that cannot be lifted have no nearest column. They are played onto their own
        // column, so that the game refuses the move and gives the reason.
        let to = self.drop_target(game, tableau, context).or(nearest).unwrap_or(column);
        (nearest != Some(column))
            .then(|| Step::Play(Move::Shift { from: column, to, cards: self.cards(game) }))
    }

    pub fn lifted(self, tableau: &Tableau, context: &Context) -> Lifted {
        let places: Vec<Place> =
            tableau.in_column(self.column).filter(|place| place.index >= self.index).collect();
        let has_moved = self.is_dragging || self.travel().length() > TREMOR;
        let Some(head) = places.first().filter(|head| head.free && has_moved) else {
            return Lifted::default();
        };
        let wanted = self.travel().rounded();
        Lifted {
            shift: wanted + head.rect.moved(wanted).shift_into(context.window).rounded(),
            places,
        }
    }

    /// The columns that would take the cards being dragged.
    pub fn legal_targets(self, game: &Game, tableau: &Tableau) -> Vec<usize> {
        if !self.is_dragging {
            return Vec::new();
        }
        Pick { column: self.column, cards: self.cards(game) }.targets(game, tableau.layout())
    }

    /// The legal destination that the dragged cards overlap most. Only horizontal overlap counts,
    /// as long as the cards are in the same row of columns.
    pub fn drop_target(self, game: &Game, tableau: &Tableau, context: &Context) -> Option<usize> {
        let head = self.head(tableau, context)?;
        let overlap = |&column: &usize| {
            let base = tableau.layout().base(column);
            base.moved(xy(0.0, head.min.y - base.min.y)).clipped(head).area() as u32
        };
        self.legal_targets(game, tableau)
            .into_iter()
            .filter(|column| {
                overlap(column) > 0 && tableau.layout().row_at(head.centre().y).contains(column)
            })
            .max_by_key(overlap)
    }

    fn travel(self) -> Point {
        self.at - self.pressed_at
    }

    fn cards(self, game: &Game) -> usize {
        game.table().columns()[self.column].cards.len().saturating_sub(self.index)
    }

    /// Where the card that was pressed is now, if it has been lifted.
    fn head(self, tableau: &Tableau, context: &Context) -> Option<Rect> {
        let Lifted { places, shift } = self.lifted(tableau, context);
        places.first().map(|place| place.rect.moved(shift))
    }
}
