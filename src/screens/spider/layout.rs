//! Where each card lies, in a window of any size.

use std::ops::Range;

use crate::art::cards::{CORNER_RADIUS, RANK_HEIGHT, RANK_TOP, SHAPE};
use crate::geometry::{Point, Rect, xy};
use crate::screens::gentle::Strip as ButtonStrip;
use crate::screens::widgets::{Bar, Theme};
use crate::spider::{COLUMNS, Column, RUNS, SHORT_COLUMNS, SHORT_RUNS};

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
    columns: usize,
    card: Point,
    small_card: Point,
    room: Rect,
    bar: Rect,
    stock: Rect,
    status: Rect,
    first_run: Point,
    run_step: Point,
    /// Those that the game is played without.
    runs_gone: usize,
    pitch: f32,
    open: f32,
}

impl Layout {
    pub fn new(window: Rect, bar: &Bar, left_handed: bool, theme: Theme) -> Layout {
        let table = Rect { max: xy(window.max.x, bar.rect.min.y), ..window };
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
        let small_card = xy(small, (small * SHAPE).round());
        Layout {
            small_card,
            bar: bar.rect,
            stock: Rect::around(stock.centre(), xy(theme.px(STOCK_WIDTH), stock.height()))
                .rounded(),
            status,
            first_run: xy(runs.min.x + small * 0.1, runs.centre().y - small_card.y / 2.0),
            run_step: xy((runs.width() - small * 1.3) / (RUNS - 1) as f32, 0.0),
            ..Layout::of_columns(COLUMNS, table, 4.9)
        }
    }

    /// For the short game, whose finished runs lie between the strip's buttons.
    pub fn short(strip: ButtonStrip) -> Layout {
        let [from, to] = strip.ends.map(Rect::centre);
        let (button, length) = (strip.ends[0].width(), (to - from).length());
        let pitch = ((length - 1.2 * button) / SHORT_RUNS as f32).min(1.3 * button);
        let small = (pitch / 1.1 / SHAPE).min(button / SHAPE).floor().max(4.0);
        let (small_card, run_step) =
            (xy(small, (small * SHAPE).round()), (to - from) * (pitch / length));
        let middle = from.towards(to, 0.5) - small_card / 2.0;
        Layout {
            small_card,
            first_run: middle - run_step * ((SHORT_RUNS - 1) as f32 / 2.0),
            run_step,
            runs_gone: RUNS - SHORT_RUNS,
            ..Layout::of_columns(SHORT_COLUMNS, strip.rest, 3.9)
        }
    }

    /// The table is at least `depth` times as tall as a card is wide.
    fn of_columns(columns: usize, table: Rect, depth: f32) -> Layout {
        let gap = (table.width() / 170.0).round().max(2.0);
        let widest = (table.width() - gap) / columns as f32 - gap;
        let width = widest.min(table.height() / depth).floor().max(4.0);
        let pitch = ((table.width() - gap) / columns as f32).min(width * 1.25).floor();
        let room = Rect::around(
            table.centre(),
            xy(pitch * (columns - 1) as f32 + width, (table.height() - 2.0 * gap).max(0.0)),
        );
        Layout {
            columns,
            card: xy(width, (width * SHAPE).round()),
            room: room.rounded(),
            pitch,
            open: (room.height() / 16.0).clamp(0.35 * width, 0.55 * width).round(),
            ..Layout::default()
        }
    }

    /// The columns that are in use.
    pub fn columns(&self) -> Range<usize> {
        0..self.columns
    }

    /// The column that a point is in, or below.
    pub fn column_at(&self, at: Point) -> Option<usize> {
        let lane = |column: usize| {
            let base = self.base(column).grown((self.pitch - self.card.x) / 2.0);
            Rect { max: xy(base.max.x, self.room.max.y), ..base }
        };
        self.columns().find(|&column| lane(column).contains(at))
    }

    /// The runs that have a place to go to.
    pub fn runs(&self) -> Range<usize> {
        self.runs_gone..RUNS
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
        let left = self.stock.min.x + self.small_card.x * (0.15 + 0.3 * row.min(4) as f32);
        Rect::at(
            xy(left, self.stock.centre().y - self.small_card.y / 2.0).rounded(),
            self.small_card,
        )
    }

    pub fn finished_run(&self, run: usize) -> Rect {
        let steps = run.saturating_sub(self.runs_gone) as f32;
        Rect::at((self.first_run + self.run_step * steps).rounded(), self.small_card)
    }
}
