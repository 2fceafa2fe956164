//! Where each pile lies, on a table of any size.
//!
//! A game with a waste has the traditional top row of foundations, waste and stock. Spider needs
//! all the height that it can get, so its foundations and stock lie in a rail beside the columns.

use std::ops::Range;

use super::spacing;
use crate::games::cards::deck::{CORNER_RADIUS, LEGIBLE, SHAPE};
use crate::games::cards::rules::{Board, FOUNDATIONS, Pile, STOCK, WASTE};
use crate::games::gentle::Strip;
use crate::geometry::{Point, Rect, xy};

/// Players expect one row of columns, so two rows are used only if that makes the cards wider by
/// more than this factor.
const WORTH_TWO_ROWS: f32 = 1.3;
/// A layout with no more columns than this never has two rows.
const FEW_COLUMNS: usize = 5;
// The next four sizes are in card widths.
/// The width of a card in the rail, and the extra space between the rail and the columns.
const RAIL_CARD: f32 = 0.8;
const RAIL_GAP: f32 = 0.12;
/// The height of the top row, with the space under it.
const TOP_ROW: f32 = SHAPE + 0.22;
/// How far each card of a draw of three lies from the next.
const WASTE_STEP: f32 = 0.52;
/// The most rows of Spider's stock that are shown.
const STOCK_ROWS: usize = 5;

/// What a layout has to fit.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The felt that the cards may cover.
    pub area: Rect,
    /// Felt above `area` that is too high for a child to reach. It may be empty.
    pub above: Rect,
    /// The least height of a column, in card widths.
    pub column_height: f32,
    /// Cards are sized as if `area` were this much taller.
    pub extra_height: f32,
    /// The cards' size, as a fraction of the largest that fits.
    pub scale: f32,
    pub left_handed: bool,
    pub allows_two_rows: bool,
    /// The height of the caption under the stock, in a rail.
    pub caption: f32,
}

/// Cards that lie in a line, each a step from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Line {
    first: Rect,
    step: Point,
}

impl Line {
    fn nth(self, index: usize) -> Rect {
        Rect::at((self.first.min + self.step * index as f32).rounded(), self.first.size())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    columns: usize,
    /// How many rows the columns are arranged in: 2 on a tall screen, otherwise 1.
    rows: usize,
    card: Point,
    room: Rect,
    /// The distance from the left edge of one column to that of the next.
    pitch: f32,
    /// How much of a covered face-up card's height shows, in a column short enough to need no
    /// squeezing.
    face_up_step: f32,
    stock: Line,
    stock_caption: Rect,
    /// It starts at the waste's top card, and steps towards the cards under that.
    waste: Line,
    foundations: Line,
    plaque: Rect,
    /// The left and right edges of the felt that is clear of the stock.
    notice_span: [f32; 2],
}

fn card_of_width(width: f32) -> Point {
    let width = width.floor().max(4.0);
    xy(width, (width * SHAPE).round())
}

impl Layout {
    pub fn new(board: &Board, fit: Fit) -> Layout {
        if board.has_waste() {
            return Layout::with_top_row(board, fit);
        }
        let in_one_row = Layout::with_rail(board, 1, fit);
        let in_two_rows = Layout::with_rail(board, 2, fit);
        let is_worth_it = fit.allows_two_rows
            && board.columns.len() > FEW_COLUMNS
            && in_two_rows.card.x > WORTH_TWO_ROWS * in_one_row.card.x;
        if is_worth_it { in_two_rows } else { in_one_row }
    }

    /// Lays out a gentle game beside the strip that has its buttons. If the game has no stock, its
    /// foundations lie between those buttons.
    pub fn gentle(board: &Board, strip: Strip, fit: Fit) -> Layout {
        if board.has_waste() {
            return Layout::new(board, fit);
        }
        let [from, to] = strip.ends.map(Rect::centre);
        let (button, length) = (strip.ends[0].width(), (to - from).length());
        let count = board.foundations.len() as f32;
        let pitch = ((length - 1.2 * button) / count).min(1.3 * button);
        let (size, step) =
            (card_of_width((pitch / 1.1).min(button) / SHAPE), (to - from) * (pitch / length));
        let first = Rect::around(from.towards(to, 0.5) - step * ((count - 1.0) / 2.0), size);
        let columns = Board { foundations: Vec::new(), ..board.clone() };
        Layout { foundations: Line { first, step }, ..Layout::new(&columns, fit) }
    }

    /// The columns alone, in `room`, which they fill from side to side.
    fn of_columns(
        columns: usize,
        rows: usize,
        card: Point,
        pitch: f32,
        room: Rect,
        fit: Fit,
    ) -> Layout {
        let step = (room.height() / rows as f32 / 16.0).clamp(0.35 * card.x, 0.5 * card.x);
        let lower_part =
            Rect { min: xy(room.min.x, room.max.y - 0.5 * room.height() / rows as f32), ..room };
        // A game with no stock is dealt from below the edge of the table.
        let first = Rect::at(xy(room.centre().x, fit.area.max.y + card.y).rounded(), card);
        Layout {
            columns,
            rows,
            card,
            room: room.rounded(),
            pitch,
            face_up_step: step.round(),
            stock: Line { first, step: Point::default() },
            notice_span: [fit.area.min.x, fit.area.max.x],
            plaque: if fit.above.is_empty() { lower_part } else { fit.above },
            ..Layout::default()
        }
    }

    fn with_rail(board: &Board, rows: usize, fit: Fit) -> Layout {
        let (area, across) = (fit.area, board.columns.len().div_ceil(rows).max(1) as f32);
        let has_rail = board.dealt_at_once > 0 || !board.foundations.is_empty();
        let rail = if has_rail { RAIL_GAP + RAIL_CARD } else { 0.0 };
        // A small screen cannot spare so much for the space between columns.
        let spacing = if area.width() / across < 110.0 { 1.05 } else { 1.08 };
        let height = fit.column_height * if rows > 1 { 0.82 * rows as f32 } else { 1.0 };
        let widest = (area.height() + fit.extra_height) / height;
        let card =
            card_of_width(fit.scale * (area.width() / (across * spacing + rail)).min(widest));
        let pitch = ((area.width() - rail * card.x) / across).min(1.24 * card.x).floor();
        let width = pitch * (across - 1.0) + card.x;
        let beside = if has_rail { pitch - card.x + rail * card.x } else { 0.0 };
        let all = Rect::around(area.centre(), xy(width + beside, area.height())).rounded();
        let small = card_of_width(RAIL_CARD * card.x);
        let (room_left, rail_left) = match fit.left_handed {
            true => (all.max.x - width, all.min.x),
            false => (all.min.x, all.max.x - small.x),
        };
        let room = Rect::new(room_left, all.min.y, width, all.height());
        let layout = Layout::of_columns(board.columns.len(), rows, card, pitch, room, fit);
        let rail = Rect::new(rail_left, all.min.y, small.x, all.height());
        if has_rail { layout.with_piles_in(rail, board, fit) } else { layout }
    }

    /// Puts the stock at the foot of `rail`, near the hand, and the foundations at its top. On a
    /// tall screen the foundations, which nobody needs to touch, lie above the columns instead.
    fn with_piles_in(mut self, rail: Rect, board: &Board, fit: Fit) -> Layout {
        let (small, steps) =
            (card_of_width(rail.width()), board.foundations.len().max(2) as f32 - 1.0);
        if board.dealt_at_once > 0 {
            self.notice_span[usize::from(!fit.left_handed)] =
                if fit.left_handed { rail.max.x } else { rail.min.x };
        }
        self.stock_caption = Rect { min: xy(rail.min.x, rail.max.y - fit.caption), ..rail };
        self.stock = Line {
            first: Rect::at(self.stock_caption.min - xy(0.0, small.y), small),
            step: xy(0.0, -(0.11 * small.x).round()),
        };
        if fit.above.is_empty() {
            let free = self.stock.nth(STOCK_ROWS - 1).min.y - 0.25 * small.x - rail.min.y - small.y;
            let step = xy(0.0, (free / steps).clamp(0.0, 0.5 * small.x).floor());
            self.foundations = Line { first: Rect::at(rail.min, small), step };
        } else {
            let span = rail.union(self.room);
            let corner = xy(span.min.x, fit.above.max.y - 1.25 * small.y).rounded();
            let step = xy((span.width() - small.x) / steps, 0.0);
            self.foundations = Line { first: Rect::at(corner, small), step };
            self.plaque.max.y = corner.y;
        }
        self
    }

    fn with_top_row(board: &Board, fit: Fit) -> Layout {
        let (area, fanned) = (fit.area, board.dealt_at_once.max(1) - 1);
        let across = board.columns.len().max(board.foundations.len() + 2 + fanned.min(1)) as f32;
        let spacing = if area.width() / across < 90.0 { 1.06 } else { 1.1 };
        let widest = (area.height() + fit.extra_height) / (TOP_ROW + 0.8 * fit.column_height);
        let card = card_of_width(
            fit.scale * (area.width() / (spacing * (across - 1.0) + 1.0)).min(widest),
        );
        let pitch = ((area.width() - card.x) / (across - 1.0)).min(1.36 * card.x).floor();
        let width = pitch * (across - 1.0) + card.x;
        let all = Rect::around(area.centre(), xy(width, area.height())).rounded();
        let slot = |place: f32| Rect::at(all.min + xy(place * pitch, 0.0), card);
        let fan = (WASTE_STEP * card.x).round();
        let (stock, waste, foundations) = match fit.left_handed {
            true => {
                let waste = slot(1.0).moved(xy(fanned as f32 * fan, 0.0));
                (slot(0.0), waste, slot(across - board.foundations.len() as f32))
            }
            false => (slot(across - 1.0), slot(across - 2.0), slot(0.0)),
        };
        let room = Rect { min: all.min + xy(0.0, (TOP_ROW * card.x).round()), ..all };
        Layout {
            stock: Line { first: stock, step: Point::default() },
            waste: Line { first: waste, step: xy(-fan, 0.0) },
            foundations: Line { first: foundations, step: xy(pitch, 0.0) },
            ..Layout::of_columns(board.columns.len(), 1, card, pitch, room, fit)
        }
    }

    /// The same layout, with the columns squeezed so that they end above `floor`. They keep at least
    /// half their height.
    pub fn above(mut self, floor: f32) -> Layout {
        self.room.max.y = floor.max(self.room.centre().y).min(self.room.max.y).round();
        self
    }

    pub fn columns(&self) -> Range<Pile> {
        0..self.columns
    }

    /// The size of a card in a column.
    pub fn card(&self) -> Point {
        self.card
    }

    pub fn corner_radius(&self) -> f32 {
        (self.card.x * CORNER_RADIUS).round()
    }

    /// The area that the columns may fill.
    pub fn room(&self) -> Rect {
        self.room
    }

    /// Where a notice may go. It is wider than the columns if there is nothing beside them.
    pub fn notice_room(&self) -> Rect {
        Rect {
            min: xy(self.notice_span[0], self.room.min.y),
            max: xy(self.notice_span[1], self.room.max.y),
        }
    }

    /// Where the game's name is printed on the felt.
    pub fn plaque(&self) -> Rect {
        self.plaque
    }

    /// Where the stock's caption goes. It is empty if the stock has none.
    pub fn stock_caption(&self) -> Rect {
        self.stock_caption
    }

    /// The offset from one face-up card to the next, in a column that is not squeezed.
    pub fn step(&self) -> Point {
        xy(0.0, self.face_up_step)
    }

    /// Where a pile's only card would lie.
    pub fn base(&self, pile: Pile) -> Rect {
        match pile {
            STOCK => self.stock.first,
            WASTE => self.waste.first,
            FOUNDATIONS.. => self.foundations.nth(pile - FOUNDATIONS),
            column => Rect::at(self.lane(column).min, self.card),
        }
    }

    /// The whole area that a pile may fill.
    pub fn lane(&self, pile: Pile) -> Rect {
        match pile {
            STOCK if self.stock_caption.is_empty() => {
                self.stock.first.union(self.stock.nth(STOCK_ROWS - 1))
            }
            STOCK => self.stock_caption.union(self.stock.nth(STOCK_ROWS - 1)),
            WASTE.. => self.base(pile),
            column => {
                let (rows, across) =
                    (self.rows.max(1), self.columns.div_ceil(self.rows.max(1)).max(1));
                let gap = if rows > 1 { (0.1 * self.card.x).round() } else { 0.0 };
                let down = ((self.room.height() + gap) / rows as f32).floor();
                let place =
                    xy(self.pitch * (column % across) as f32, down * (column / across) as f32);
                Rect::at(self.room.min + place, xy(self.card.x, down - gap))
            }
        }
    }

    /// A pile's lane, with the felt around it that is nearer to it than to the next.
    pub fn surroundings(&self, pile: Pile) -> Rect {
        self.lane(pile).grown((self.pitch - self.card.x) / 2.0)
    }

    /// The rectangle of each card of a pile, deepest first.
    pub fn rects(&self, board: &Board, pile: Pile) -> Vec<Rect> {
        let (count, at_once) = (board.cards(pile).len(), board.dealt_at_once.max(1));
        if let Some(column) = board.columns.get(pile) {
            let most = self.lane(pile).height() - self.card.y;
            let offsets =
                spacing::offsets(column, board.sequence, self.card.x, self.face_up_step, most);
            return offsets.into_iter().map(|down| self.base(pile).moved(xy(0.0, down))).collect();
        }
        let rect = |index: usize| match pile {
            STOCK => self.stock.nth((index / at_once).min(STOCK_ROWS - 1)),
            WASTE => self.waste.nth((count - 1 - index).min(at_once - 1)),
            _ => self.base(pile),
        };
        (0..count).map(rect).collect()
    }

    /// Whether some face-up card of a column shows too little for its usual index.
    pub fn is_squeezed(&self, board: &Board, column: Pile) -> bool {
        let is_tight =
            |pair: &[Rect]| pair[1].min.y - pair[0].min.y < (LEGIBLE * self.card.x).floor();
        column < self.columns
            && self.rects(board, column)[board.face_down(column)..].windows(2).any(is_tight)
    }

    /// The rectangles for `cards` face-up cards of a column when it is fanned out. The cards are
    /// split into as many side-by-side stacks as are needed to show every rank.
    pub fn fan(&self, column: Pile, cards: usize) -> Vec<Rect> {
        let margin = (self.card.x * 0.1).round();
        let room = self.room.grown(-margin);
        let strips =
            cards.div_ceil(((room.height() - self.card.y) / self.face_up_step) as usize + 1).max(1);
        let (length, pitch) = (cards.div_ceil(strips), self.card.x + margin);
        let size = xy(strips as f32 * pitch - margin, room.height());
        let centre = xy(self.base(column).centre().x, room.centre().y);
        let corner = Rect::around(centre, size).kept_in(room).min.rounded();
        let place = |index: usize| {
            corner
                + xy((index / length) as f32 * pitch, (index % length) as f32 * self.face_up_step)
        };
        (0..cards).map(|index| Rect::at(place(index), self.card)).collect()
    }
}
