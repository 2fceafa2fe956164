//! Where each card lies, in a window of any size.

use crate::art::cards::{CORNER_RADIUS, RANK_HEIGHT, RANK_TOP, SHAPE};
use crate::geometry::{Point, Rect, xy};
use crate::screens::widgets::{Bar, Theme};
use crate::spider::{COLUMNS, Column, RUNS};

/// The strip that shows a card's whole rank and suit, as a share of its width.
const LEGIBLE: f32 = RANK_TOP + RANK_HEIGHT + 0.03;
/// The widths of the stock, the finished runs and the score, before scaling.
pub const STOCK_WIDTH: f32 = 132.0;
pub const RUNS_WIDTH: f32 = 118.0;
pub const STATUS_WIDTH: f32 = 132.0;

/// How much of a card its neighbour leaves showing.
#[derive(Clone, Copy, PartialEq)]
enum Strip {
    Hidden,
    /// Between two cards of its own run, so the player can tell what it is.
    Inside,
    Open,
}

/// Which strips give way first in a long column, and how far.
const SQUEEZES: [(Strip, f32); 7] = [
    (Strip::Inside, 0.1),
    (Strip::Hidden, 0.045),
    (Strip::Open, LEGIBLE),
    (Strip::Inside, 0.05),
    (Strip::Open, 0.05),
    (Strip::Hidden, 0.0),
    (Strip::Inside, 0.0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    card: Point,
    small_card: Point,
    room: Rect,
    bar: Rect,
    stock: Rect,
    status: Rect,
    runs: Rect,
    pitch: f32,
    open: f32,
}

impl Layout {
    pub fn new(window: Rect, bar: &Bar, left_handed: bool, theme: Theme) -> Layout {
        let table = Rect { max: xy(window.max.x, bar.rect.min.y), ..window };
        let gap = (window.width() / 170.0).round().max(2.0);
        let widest = (table.width() - gap) / COLUMNS as f32 - gap;
        let width = widest.min(table.height() / 4.9).floor().max(4.0);
        let pitch = ((table.width() - gap) / COLUMNS as f32).min(width * 1.25).floor();
        let room = Rect::around(
            table.centre(),
            xy(pitch * (COLUMNS - 1) as f32 + width, (table.height() - 2.0 * gap).max(0.0)),
        );

        let [left, right] = bar.ends;
        let (stock, others) = if left_handed { (left, right) } else { (right, left) };
        let (first, last) = (theme.px(STATUS_WIDTH), others.width() - theme.px(STATUS_WIDTH));
        let part = |from: f32, width: f32| {
            Rect::new(others.min.x + from, others.min.y, width, others.height())
        };
        let (status, runs) = if left_handed {
            (part(last, first), part(0.0, last))
        } else {
            (part(0.0, first), part(first, last))
        };
        let small = (theme.px(42.0) / SHAPE).round();
        Layout {
            card: xy(width, (width * SHAPE).round()),
            small_card: xy(small, (small * SHAPE).round()),
            room: room.rounded(),
            bar: bar.rect,
            stock: Rect::around(stock.centre(), xy(theme.px(STOCK_WIDTH), stock.height()))
                .rounded(),
            status,
            runs,
            pitch,
            open: (room.height() / 16.0).clamp(0.35 * width, 0.55 * width).round(),
        }
    }

    /// A card's size.
    pub fn card(&self) -> Point {
        self.card
    }

    /// That of a card in the stock or a finished run.
    pub fn small_card(&self) -> Point {
        self.small_card
    }

    pub fn corner_radius(&self) -> f32 {
        (self.card.x * CORNER_RADIUS).round()
    }

    /// Where the columns may reach.
    pub fn room(&self) -> Rect {
        self.room
    }

    pub fn bar(&self) -> Rect {
        self.bar
    }

    pub fn stock(&self) -> Rect {
        self.stock
    }

    pub fn status(&self) -> Rect {
        self.status
    }

    /// Where a column's first card lies.
    pub fn base(&self, column: usize) -> Rect {
        Rect::at(self.room.min + xy(self.pitch * column as f32, 0.0), self.card)
    }

    /// The step down from a face-up card to the next, where there is room.
    pub fn step(&self) -> Point {
        xy(0.0, self.open)
    }

    pub fn column(&self, index: usize, column: &Column) -> Vec<Rect> {
        let cards = &column.cards;
        let strip = |at: usize| match at.checked_sub(column.face_down) {
            None => Strip::Hidden,
            Some(1..)
                if cards[at].continues(cards[at - 1]) && cards[at + 1].continues(cards[at]) =>
            {
                Strip::Inside
            }
            Some(_) => Strip::Open,
        };
        let strips: Vec<Strip> = (0..cards.len().saturating_sub(1)).map(strip).collect();
        let mut heights = [(0.105 * self.card.x).round(), self.open, self.open];
        for (kind, least) in SQUEEZES {
            let excess = strips.iter().map(|&strip| heights[strip as usize]).sum::<f32>()
                + self.card.y
                - self.room.height();
            let count = strips.iter().filter(|&&strip| strip == kind).count().max(1);
            let height = &mut heights[kind as usize];
            *height =
                (*height - excess.max(0.0) / count as f32).max(least * self.card.x).min(*height);
        }
        let tops = strips.iter().scan(0.0, |top, &strip| {
            *top += heights[strip as usize];
            Some(*top)
        });
        let place = |top: f32| self.base(index).moved(xy(0.0, top.round()));
        std::iter::once(0.0).chain(tops).take(cards.len()).map(place).collect()
    }

    /// Whether some face-up card's rank is cut off.
    pub fn is_squeezed(&self, column: &Column) -> bool {
        let rects = self.column(0, column);
        rects[column.face_down..]
            .windows(2)
            .any(|pair| pair[1].min.y - pair[0].min.y < (LEGIBLE * self.card.x).floor())
    }

    /// A column's face-up cards fanned out side by side, each with its rank showing.
    pub fn fan(&self, column: usize, cards: usize) -> Vec<Rect> {
        let margin = (self.card.x * 0.1).round();
        let room = self.room.grown(-margin);
        let strips =
            cards.div_ceil(((room.height() - self.card.y) / self.open) as usize + 1).max(1);
        let (length, pitch) = (cards.div_ceil(strips), self.card.x + margin);
        let size = xy(strips as f32 * pitch - margin, room.height());
        let corner = Rect::around(xy(self.base(column).centre().x, room.centre().y), size)
            .kept_in(room)
            .min
            .rounded();
        let place = |index: usize| {
            corner + xy((index / length) as f32 * pitch, (index % length) as f32 * self.open)
        };
        (0..cards).map(|index| Rect::at(place(index), self.card)).collect()
    }

    /// Rows are counted from the last to be dealt.
    pub fn stock_row(&self, row: usize) -> Rect {
        self.small(self.stock, self.small_card.x * (0.15 + 0.3 * row.min(4) as f32))
    }

    pub fn finished_run(&self, run: usize) -> Rect {
        let step = (self.runs.width() - self.small_card.x * 1.3) / (RUNS - 1) as f32;
        self.small(self.runs, self.small_card.x * 0.1 + step * run as f32)
    }

    fn small(&self, within: Rect, from_left: f32) -> Rect {
        Rect::at(
            xy(within.min.x + from_left, within.centre().y - self.small_card.y / 2.0).rounded(),
            self.small_card,
        )
    }
}
