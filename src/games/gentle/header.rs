//! The wooden bar above the screens on which a gentle player chooses something.

use super::controls::Strip;
use super::lettering::fitted_lines;
use super::spacing::{margin, unit};
use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::{Label, Painter};

#[derive(Clone, Copy)]
pub struct Header {
    pub bar: Rect,
    /// The rectangle for the button at each end of the bar.
    pub ends: [Rect; 2],
    /// The room for a title, between the buttons.
    pub middle: Rect,
    /// The felt below the bar, less a margin.
    pub rest: Rect,
}

impl Header {
    pub fn new(context: &Context) -> Header {
        let (gap, window) = (margin(context), context.window);
        let ends = Strip::at_top(context).ends.map(|end| end.moved(xy(0.0, -gap / 2.0).rounded()));
        let bar = Rect::of_size(xy(window.width(), ends[0].max.y + ends[0].min.y));
        let middle = Rect {
            min: xy(ends[0].max.x + gap, ends[0].min.y),
            max: xy(ends[1].min.x - gap, ends[1].max.y),
        };
        Header { bar, ends, middle, rest: Rect { min: xy(0.0, bar.max.y), ..window }.grown(-gap) }
    }

    pub fn draw(self, painter: &mut Painter, context: &Context) {
        let (theme, bar) = (context.theme, self.bar);
        painter.fill(bar, theme.panel);
        let inlay = Rect { min: xy(bar.min.x, bar.max.y - theme.px(2.0)), ..bar };
        painter.fill(inlay, theme.panel.mixed(theme.accent, 0.55));
    }

    /// The lines of a title in `room`, which is all or part of `middle`.
    pub fn title(text: &str, room: Rect, context: &Context) -> Vec<Label> {
        let (font, theme) = (Font::bold(0.07 * unit(context)), context.theme);
        fitted_lines(text, font, theme.emphasis, room, theme)
    }
}
