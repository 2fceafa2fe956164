//! Where the parts of the two paper cards go: the start card, under a picture that is ready to be
//! broken, and the results card, under a finished one. A plan depends only on the window and the
//! settings, so no choice moves a control from under the player's finger.

use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::LEAST_CONTROL;

/// The greatest width of a card. This and the sizes below are in pixels before UI scaling.
const WIDEST: f32 = 800.0;
/// A card narrower than this has too little room for all its buttons in one row.
const NARROW: f32 = 600.0;
/// In a window lower than this, the cuts are only in the Style menu, to leave room for the picture.
const LEAST_HEIGHT_FOR_CUTS: f32 = 560.0;
/// In an upright window at least this high, the previews are larger.
const TALL: f32 = 1100.0;
const PADDING: f32 = 10.0;

/// An area that is divided equally among previews.
#[derive(Clone, Copy)]
pub struct PreviewGrid {
    pub rect: Rect,
    pub rows: usize,
}

/// All rectangles are relative to the card's top left corner.
pub struct StartPlan {
    pub size: Point,
    pub sizes: PreviewGrid,
    pub cuts: Option<PreviewGrid>,
    pub start: Rect,
    /// One row for Home, the drop-downs and More, or two rows on a narrow card.
    pub details: Vec<Rect>,
}

/// All rectangles are relative to the card's top left corner.
pub struct ResultsPlan {
    pub size: Point,
    pub title: Rect,
    pub time: Rect,
    /// Whether the time is under the title and both are centred, rather than side by side.
    pub is_stacked: bool,
    pub next: Rect,
    /// One row for the lesser buttons, or two rows on a narrow card.
    pub buttons: Vec<Rect>,
}

/// Hands out rows of a card from top to bottom.
struct Rows {
    width: f32,
    padding: f32,
    gap: f32,
    top: f32,
}

impl Rows {
    fn new(context: &Context) -> Rows {
        let (theme, padding) = (context.theme, context.theme.px(PADDING));
        let width = theme.px(WIDEST).min(context.window.width() - 4.0 * theme.gap()).max(1.0);
        Rows { width, padding, gap: theme.gap(), top: padding }
    }

    fn next(&mut self, height: f32) -> Rect {
        let row = Rect::new(self.padding, self.top, self.width - 2.0 * self.padding, height);
        self.top = row.max.y + self.gap;
        row
    }

    fn buttons(&mut self, context: &Context) -> Vec<Rect> {
        let count = if self.width < context.theme.px(NARROW) { 2 } else { 1 };
        (0..count).map(|_| self.next(context.theme.row())).collect()
    }

    fn size(&self) -> Point {
        xy(self.width, self.top - self.gap + self.padding)
    }
}

pub fn is_upright(context: &Context) -> bool {
    context.window.height() > context.window.width()
}

impl StartPlan {
    pub fn new(context: &Context) -> StartPlan {
        let (theme, height, mut rows) =
            (context.theme, context.window.height(), Rows::new(context));
        let gap = theme.gap();
        let mut grid = |count: usize, height: f32| PreviewGrid {
            rect: rows.next(count as f32 * (theme.px(height) + gap) - gap),
            rows: count,
        };
        let (sizes, cuts, start);
        if is_upright(context) {
            let is_tall = height >= theme.px(TALL);
            let has_cuts = height >= theme.px(LEAST_HEIGHT_FOR_CUTS + 200.0);
            let is_few = context.settings().puzzle().piece_counts.len() <= 4;
            sizes = grid(if is_few { 1 } else { 2 }, if is_tall { 104.0 } else { 70.0 });
            cuts = has_cuts.then(|| if is_tall { grid(2, 96.0) } else { grid(1, 64.0) });
            start = rows.next(theme.px(if is_tall { 96.0 } else { 68.0 }));
        } else {
            let upper = grid(1, 72.0);
            let lower = (height >= theme.px(LEAST_HEIGHT_FOR_CUTS)).then(|| grid(1, 62.0));
            let all = lower.map_or(upper.rect, |lower| lower.rect.union(upper.rect));
            let divide = all.max.x - theme.px(176.0).min((0.3 * all.width()).round());
            let shortened = |PreviewGrid { rect, rows }| PreviewGrid {
                rect: Rect { max: xy(divide - theme.px(PADDING), rect.max.y), ..rect },
                rows,
            };
            (sizes, cuts) = (shortened(upper), lower.map(shortened));
            start = Rect { min: xy(divide, all.min.y), ..all };
        }
        rows.top += gap;
        let details = rows.buttons(context);
        StartPlan { size: rows.size(), sizes, cuts, start, details }
    }
}

impl PreviewGrid {
    /// How many previews fit, if each is to be wide enough for a finger.
    pub fn capacity(self, gap: f32) -> usize {
        ((self.rect.width() + gap) / (LEAST_CONTROL + gap)).max(1.0) as usize * self.rows
    }

    /// The places of `count` previews. The previews of a short last row are wider, to fill it.
    pub fn places(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let across = count.div_ceil(self.rows).max(1);
        (0..count).map(move |index| {
            let (column, row) = (index % across, index / across);
            let in_row = across.min(count - row * across);
            let step = xy(
                (self.rect.width() + gap) / in_row as f32,
                (self.rect.height() + gap) / self.rows as f32,
            );
            let corner = xy(column as f32 * step.x, row as f32 * step.y);
            Rect::at(self.rect.min + corner, step - xy(gap, gap))
        })
    }
}

impl ResultsPlan {
    pub fn new(context: &Context) -> ResultsPlan {
        let (theme, mut rows) = (context.theme, Rows::new(context));
        let is_stacked = is_upright(context);
        let inset = |rect: Rect| Rect::around(rect.centre(), rect.size() - xy(theme.px(12.0), 0.0));
        let (title, time, next, buttons);
        if is_stacked {
            rows.top += theme.gap();
            title = inset(rows.next(theme.px(64.0)));
            time = inset(rows.next(theme.px(64.0)));
            rows.top += theme.gap();
            next = rows.next(theme.px(68.0));
            rows.top += theme.gap();
            buttons = rows.buttons(context);
        } else {
            let (upper, lower) = (inset(rows.next(theme.px(62.0))), rows.next(theme.px(52.0)));
            let divide = (upper.min.x + 0.58 * upper.width()).round();
            title = Rect { max: xy(divide - theme.gap(), upper.max.y), ..upper };
            time = Rect { min: xy(divide, upper.min.y), ..upper };
            let divide = lower.max.x - theme.px(210.0).min((0.3 * lower.width()).round());
            next = Rect { min: xy(divide, lower.min.y), ..lower };
            buttons = vec![Rect { max: xy(divide - theme.margin(), lower.max.y), ..lower }];
        }
        ResultsPlan { size: rows.size(), title, time, is_stacked, next, buttons }
    }
}
