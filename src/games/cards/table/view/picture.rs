//! Small pictures of a position, for the home screen, How to play and the review.

use super::cards::Loose;
use super::marks::Marker;
use super::piles;
use super::style::Style;
use crate::games::cards::deck::SHAPE;
use crate::games::cards::rules::{Board, Card, Move, Pile, is_column};
use crate::games::cards::table::flights::Pose;
use crate::games::cards::table::layout::{Fit, Layout};
use crate::games::cards::table::tableau::Tableau;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::widgets::{Cover, Painter};

/// A column in a picture is squeezed rather than made taller than this, in card widths.
const TALLEST_COLUMN: f32 = 4.6;

/// A position, perhaps with an arrow for one move.
#[derive(Clone)]
pub struct Picture {
    pub board: Board,
    pub arrow: Option<(Move, Colour)>,
}

impl Picture {
    /// The same picture with only these columns, which must be in order and include the arrow's.
    pub fn of_columns(mut self, columns: &[Pile]) -> Picture {
        self.board.columns = columns.iter().map(|&it| self.board.columns[it].clone()).collect();
        if let Some((Move::Shift { from, to, .. }, _)) = &mut self.arrow {
            for pile in [from, to].into_iter().filter(|pile| is_column(**pile)) {
                *pile = columns.partition_point(|column| column < pile);
            }
        }
        self
    }

    /// The cards, laid out as large as they fit at the top of `rect`.
    fn tableau(&self, rect: Rect) -> Tableau {
        let heights = self.board.columns.iter().map(|column| {
            0.11 * column.face_down as f32 + 0.37 * column.face_up().len().saturating_sub(1) as f32
        });
        // Room is left under the columns for the arrow.
        let least = SHAPE + if self.arrow.is_some() { 0.35 } else { 0.0 };
        let tallest = (least + heights.fold(0.0, f32::max)).min(TALLEST_COLUMN);
        let has_rail = !self.board.has_waste() && self.board.dealt_at_once > 0;
        let fit = Fit {
            area: rect.grown(-(0.05 * rect.size().shorter_side()).round()),
            above: Rect::default(),
            column_height: if self.board.has_waste() {
                tallest / 0.8
            } else {
                tallest.max(if has_rail { 2.4 } else { 0.0 })
            },
            extra_height: 0.0,
            scale: 1.0,
            left_handed: false,
            allows_two_rows: false,
            caption: 0.0,
        };
        let mut tableau = Tableau::default();
        tableau.lay_out(self.board.clone(), Layout::new(&self.board, fit));
        tableau
    }

    /// Like `draw`, but with as much felt above the cards as below them.
    pub fn draw_centred(&self, painter: &mut Painter, rect: Rect, style: Style) {
        let cards = self.tableau(rect).places().map(|place| place.rect).reduce(Rect::union);
        let down = cards.map_or(0.0, |cards| (rect.centre().y - cards.centre().y).round());
        self.draw(painter, rect.moved(xy(0.0, down)), style);
    }

    /// Draws the cards in `rect`, without any felt behind them.
    pub fn draw(&self, painter: &mut Painter, rect: Rect, style: Style) {
        let tableau = self.tableau(rect);
        let poses: Vec<Pose> = tableau.places().map(Pose::at_rest).collect();
        let style = Style { is_bold: false, ..style };
        painter.within(rect, |painter| {
            piles::draw(painter, &poses, &self.board, tableau.layout(), style);
            if let Some((step, colour)) = self.arrow {
                Marker { tableau: &tableau, style }.arrow(painter, step, colour);
            }
        });
    }

    /// The picture on its felt, to go on a tile or in a menu.
    pub fn cover(self, style: Style) -> Cover {
        Cover::painted(move |painter, rect, _| {
            painter.felt(rect, style.felt);
            self.draw(painter, rect, style);
        })
    }
}

/// Draws `cards` as a hand held in a fan, as large as fits in `rect`.
pub fn draw_fan(painter: &mut Painter, cards: &[Card], rect: Rect, style: Style) {
    let spread = 1.75 + 0.42 * cards.len() as f32;
    let width = (0.72 * rect.height() / SHAPE).min(rect.width() / spread).floor().max(4.0);
    let size = xy(width, (width * SHAPE).round());
    for (index, &card) in cards.iter().enumerate() {
        let (place, tilt) = in_fan(index, cards.len(), rect.centre(), size);
        Loose { face: Some(card), rect: place, tilt, size }.draw(painter, 0.025 * width, style);
    }
}

/// The rectangle and the tilt of one of `count` cards in a fan whose middle card is at `centre`.
pub fn in_fan(index: usize, count: usize, centre: Point, size: Point) -> (Rect, f32) {
    let apart = (0.9 / count as f32).min(0.19);
    let (tilt, radius) =
        ((index as f32 - (count as f32 - 1.0) / 2.0) * apart, 0.5 * size.x / apart);
    (Rect::around(centre + xy(tilt.sin(), 1.0 - tilt.cos()) * radius, size), tilt)
}
