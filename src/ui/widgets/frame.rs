//! The standard screen layout: a header with a back button and a title, a body, and an optional row
//! of tools at the bottom.

use super::blocks::{Block, flow};
use super::control::{Control, Look};
use super::page::{Label, Page};
use super::theme::Theme;
use crate::geometry::{Rect, xy};

/// The greatest width of a page of text, before scaling. Longer lines would be hard to read.
const COLUMN: f32 = 800.0;
/// The greatest width of a button in the bottom row, before scaling by the theme.
const WIDEST_TOOL: f32 = 190.0;

pub struct Frame {
    /// The area left for the screen's contents, between the header and the bottom row of buttons.
    pub body: Rect,
    header: Rect,
    tools: Rect,
    theme: Theme,
}

impl Frame {
    /// Divides the window into header, body and bottom row. If `has_pictures` is true they use the
    /// window's whole width. Otherwise they are limited to a centred column.
    pub fn new(window: Rect, has_pictures: bool, has_tools: bool, theme: Theme) -> Frame {
        let (margin, gap) = (xy(theme.px(16.0), theme.px(10.0)), theme.px(10.0));
        let mut room = Rect { min: window.min + margin, max: window.max - margin };
        if !has_pictures {
            room =
                Rect::around(room.centre(), xy(room.width().min(theme.px(COLUMN)), room.height()))
                    .rounded();
        }
        let header = Rect::at(room.min, xy(room.width(), theme.row()));
        let tools = Rect { min: xy(room.min.x, room.max.y - theme.px(52.0)), ..room };
        let bottom = if has_tools { tools.min.y - gap } else { room.max.y };
        Frame {
            body: Rect { min: xy(room.min.x, header.max.y + gap), max: xy(room.max.x, bottom) },
            header,
            tools,
            theme,
        }
    }

    /// Builds the page with its title and back button. `blocks` scroll within `view`, which is the
    /// body or a part of it.
    pub fn page(
        &self,
        title: String,
        back: Control,
        blocks: &[Block],
        view: Rect,
        scroll: f32,
    ) -> Page {
        let (theme, header) = (self.theme, self.header);
        let mut page = flow(blocks, view, scroll, theme);
        let place = Rect::at(
            header.min,
            xy(back.natural_width(theme).max(theme.px(64.0)), header.height()),
        );
        let line = Rect { min: xy(place.max.x + theme.px(14.0), header.min.y), ..header };
        page.labels.push(Label::new(title, theme.heading(), theme.emphasis, line));
        page.controls.push(back.at(place));
        page
    }

    /// Puts `control` at the right end of the header, and narrows the title to make room.
    pub fn add_to_header(&self, page: &mut Page, control: Control) {
        let width = control
            .natural_width(self.theme)
            .max(self.theme.px(150.0))
            .min(0.4 * self.header.width());
        let place = Rect { min: xy(self.header.max.x - width, self.header.min.y), ..self.header };
        page.labels.iter_mut().for_each(|title| title.rect.max.x = place.min.x - self.theme.gap());
        page.controls.push(control.at(place));
    }

    pub fn add_tools(&self, page: &mut Page, tools: Vec<Control>) {
        let (gap, count) = (self.theme.gap(), tools.len() as f32);
        let across = ((self.tools.width() + gap) / count).min(self.theme.px(WIDEST_TOOL));
        let left = self.tools.centre().x - (across * count - gap) / 2.0;
        for (index, tool) in tools.into_iter().enumerate() {
            let place = Rect::new(
                left + index as f32 * across,
                self.tools.min.y,
                across - gap,
                self.tools.height(),
            );
            page.controls.push(tool.look(Look::Tool).at(place));
        }
    }
}
