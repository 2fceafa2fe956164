//! Where each card lies, in a window of any size.

use std::ops::Range;

use crate::games::gentle::Strip as ButtonStrip;
use crate::games::spider::deck::{CORNER_RADIUS, RANK_HEIGHT, RANK_TOP, SHAPE};
use crate::games::spider::rules::{COLUMNS, Column, RUNS, SHORT_COLUMNS, SHORT_RUNS};
use crate::geometry::{Point, Rect, xy};
use crate::ui::widgets::{Bar, Theme};

/// How much of a card's top must be visible to show its whole rank and suit, as a fraction of the
/// card's width.
const LEGIBLE: f32 = RANK_TOP + RANK_HEIGHT + 0.03;
/// The widths of the toolbar's areas for the stock, the finished runs and the score, before
/// `Theme::px` scales them.
pub const STOCK_WIDTH: f32 = 132.0;
pub const RUNS_WIDTH: f32 = 118.0;
pub const STATUS_WIDTH: f32 = 132.0;

/// The least height of a row of columns, in card widths.
const LEAST_ROW_HEIGHT: f32 = 4.9;
/// Players expect one row of columns, so two rows are used only if that makes the cards wider by
/// more than this factor.
const WORTH_TWO_ROWS: f32 = 1.3;

/// The kinds of strip: the part of a card that the next card in its column leaves visible.
#[derive(Clone, Copy, PartialEq)]
enum Strip {
    /// The strip of a face-down card.
    Hidden,
    /// A face-up card in the middle of a run. Its rank follows from its neighbours, so it need not
    /// be legible.
    Inside,
    /// Any other face-up card.
    Open,
}

/// The steps taken, in order, until a long column fits on screen. Each step shrinks the visible
/// part of one kind of covered card, to no less than the given fraction of a card's width.
const SQUEEZES: [(Strip, f32); 8] = [
    (Strip::Inside, LEGIBLE),
    (Strip::Hidden, 0.045),
    (Strip::Open, LEGIBLE),
    (Strip::Inside, 0.1),
    (Strip::Inside, 0.05),
    (Strip::Open, 0.05),
    (Strip::Hidden, 0.0),
    (Strip::Inside, 0.0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    columns: usize,
    /// How many rows the columns are arranged in: 2 on a tall screen, otherwise 1.
    rows: usize,
    card: Point,
    small_card: Point,
    /// The size of the card that stands for a finished run.
    run_card: Point,
    room: Rect,
    bar: Rect,
    stock: Rect,
    status: Rect,
    first_run: Point,
    run_step: Point,
    /// How many runs count as finished from the start and get no slot. Zero except in a short game.
    omitted_runs: usize,
    /// The distance from the left edge of one column to that of the next.
    pitch: f32,
    /// How much of a covered face-up card's height shows, in a column short enough to need no
    /// squeezing.
    face_up_step: f32,
}

impl Layout {
    /// Lays out an ordinary game. `extra` is how much taller the toolbar is than with the default
    /// settings. Cards are sized as if that height were free, so large text does not shrink them.
    pub fn new(window: Rect, bar: &Bar, extra: f32, left_handed: bool, theme: Theme) -> Layout {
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
        let in_one_row = Layout {
            run_card: small_card,
            first_run: xy(runs.min.x + small * 0.1, runs.centre().y - small_card.y / 2.0),
            run_step: xy((runs.width() - small * 1.3) / (RUNS - 1) as f32, 0.0),
            ..Layout::of_columns(COLUMNS, 1, table, (table.height() + extra) / LEAST_ROW_HEIGHT)
        };
        let upright = Layout::upright(table, extra);
        Layout {
            small_card,
            bar: bar.rect,
            stock: Rect::around(stock.centre(), xy(theme.px(STOCK_WIDTH), stock.height()))
                .rounded(),
            status,
            ..if upright.card.x > WORTH_TWO_ROWS * in_one_row.card.x { upright } else { in_one_row }
        }
    }

    /// The layout for a tall screen: two rows of columns, with the finished runs below them.
    fn upright(table: Rect, extra: f32) -> Layout {
        let pitch = (table.width() / (RUNS + 2) as f32).floor();
        let run_card = (xy(0.9, 0.9 * SHAPE) * pitch).rounded();
        let shelf = run_card.y + 0.2 * pitch;
        let columns = Rect { max: table.max - xy(0.0, shelf), ..table };
        let left = table.centre().x - ((RUNS - 1) as f32 * pitch + run_card.x) / 2.0;
        Layout {
            run_card,
            first_run: xy(left, columns.max.y + 0.05 * pitch),
            run_step: xy(pitch, 0.0),
            ..Layout::of_columns(
                COLUMNS,
                2,
                columns,
                (columns.height() + extra) / 2.0 / LEAST_ROW_HEIGHT,
            )
        }
    }

    /// Lays out the six-column short game. Its finished runs lie between the two buttons of
    /// `strip`.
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
            run_card: small_card,
            first_run: middle - run_step * ((SHORT_RUNS - 1) as f32 / 2.0),
            run_step,
            omitted_runs: RUNS - SHORT_RUNS,
            ..Layout::of_columns(SHORT_COLUMNS, 1, strip.rest, strip.rest.height() / 3.9)
        }
    }

    fn of_columns(columns: usize, rows: usize, table: Rect, widest_card: f32) -> Layout {
        let (gap, across) = ((table.width() / 170.0).round().max(2.0), (columns / rows) as f32);
        let width = ((table.width() - gap) / across - gap).min(widest_card).floor().max(4.0);
        let pitch = ((table.width() - gap) / across).min(width * 1.25).floor();
        let room = Rect::around(
            table.centre(),
            xy(pitch * (across - 1.0) + width, (table.height() - 2.0 * gap).max(0.0)),
        );
        Layout {
            columns,
            rows,
            card: xy(width, (width * SHAPE).round()),
            room: room.rounded(),
            pitch,
            face_up_step: (room.height() / rows as f32 / 16.0)
                .clamp(0.35 * width, 0.55 * width)
                .round(),
            ..Layout::default()
        }
    }

    /// The columns that are in use.
    pub fn columns(&self) -> Range<usize> {
        0..self.columns
    }

    /// The column that a point is in, or below.
    pub fn column_at(&self, at: Point) -> Option<usize> {
        let margin = (self.pitch - self.card.x) / 2.0;
        self.columns().find(|&column| self.lane(column).grown(margin).contains(at))
    }

    /// The numbers of the finished runs that have a slot on screen.
    pub fn runs(&self) -> Range<usize> {
        self.omitted_runs..RUNS
    }

    /// A card's size.
    pub fn card(&self) -> Point {
        self.card
    }

    /// The size of a card in the stock.
    pub fn small_card(&self) -> Point {
        self.small_card
    }

    pub fn corner_radius(&self) -> f32 {
        (self.card.x * CORNER_RADIUS).round()
    }

    /// The area that the columns may fill.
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
        Rect::at(self.lane(column).min, self.card)
    }

    /// The whole area that one column may fill.
    pub fn lane(&self, column: usize) -> Rect {
        let rows = self.rows.max(1);
        // The short game uses only six columns. The other four get positions to the right of the
        // table.
        let row = if rows > 1 { column * rows / self.columns } else { 0 };
        let across = column - row * self.columns / rows;
        let gap = if rows > 1 { (0.1 * self.card.x).round() } else { 0.0 };
        let down = ((self.room.height() + gap) / rows as f32).floor();
        Rect::at(
            self.room.min + xy(self.pitch * across as f32, down * row as f32),
            xy(self.card.x, down - gap),
        )
    }

    /// The columns in the row that is nearest to the vertical position `y`.
    pub fn row_at(&self, y: f32) -> Range<usize> {
        let length = self.columns / self.rows.max(1);
        let first = if self.rows > 1 && y >= self.base(length).min.y { length } else { 0 };
        first..first + length
    }

    /// The offset from one face-up card to the next, in a column that is not squeezed.
    pub fn step(&self) -> Point {
        xy(0.0, self.face_up_step)
    }

    /// The rectangle of each card in column number `index`, squeezed as needed to fit its lane.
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
        let mut heights = [(0.105 * self.card.x).round(), self.face_up_step, self.face_up_step];
        for (kind, least) in SQUEEZES {
            let excess = strips.iter().map(|&strip| heights[strip as usize]).sum::<f32>()
                + self.card.y
                - self.lane(index).height();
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

    /// The rectangles for `cards` face-up cards of a column when it is fanned out. The cards are
    /// split into as many side-by-side stacks as are needed to show every rank.
    pub fn fan(&self, column: usize, cards: usize) -> Vec<Rect> {
        let margin = (self.card.x * 0.1).round();
        let room = self.room.grown(-margin);
        let strips =
            cards.div_ceil(((room.height() - self.card.y) / self.face_up_step) as usize + 1).max(1);
        let (length, pitch) = (cards.div_ceil(strips), self.card.x + margin);
        let size = xy(strips as f32 * pitch - margin, room.height());
        let corner = Rect::around(xy(self.base(column).centre().x, room.centre().y), size)
            .kept_in(room)
            .min
            .rounded();
        let place = |index: usize| {
            corner
                + xy((index / length) as f32 * pitch, (index % length) as f32 * self.face_up_step)
        };
        (0..cards).map(|index| Rect::at(place(index), self.card)).collect()
    }

    /// Where to draw the card that stands for one row of the stock. Row 0 is the last to be dealt.
    pub fn stock_row(&self, row: usize) -> Rect {
        let left = self.stock.min.x + self.small_card.x * (0.15 + 0.3 * row.min(4) as f32);
        Rect::at(
            xy(left, self.stock.centre().y - self.small_card.y / 2.0).rounded(),
            self.small_card,
        )
    }

    pub fn finished_run(&self, run: usize) -> Rect {
        let steps = run.saturating_sub(self.omitted_runs) as f32;
        Rect::at((self.first_run + self.run_step * steps).rounded(), self.run_card)
    }
}
