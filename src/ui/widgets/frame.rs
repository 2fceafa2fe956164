//! The standard screen layout: a wooden bar with a back button and a title, a body, and an optional
//! row of tools at the bottom. The page takes the colours of the theme that the frame is given.

use super::blocks::{Block, flow, height_of};
use super::control::{Control, Look};
use super::page::{Label, Page};
use super::painter::Painter;
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;

/// The greatest width of a page of text, before scaling. Longer lines would be hard to read.
const COLUMN: f32 = 900.0;
/// The greatest width of a button in the bottom row, before scaling by the theme.
const WIDEST_TOOL: f32 = 190.0;
/// The space between a card's edge and its contents, before scaling.
const PADDING: f32 = 14.0;

pub struct Frame {
    /// The area left for the screen's contents, between the header and the bottom row of buttons.
    pub body: Rect,
    window: Rect,
    header: Rect,
    tools: Rect,
    theme: Theme,
}

impl Frame {
    /// Divides the window into header, body and bottom row. If `has_pictures` is true they use the
    /// window's whole width. Otherwise the body is limited to a centred column.
    pub fn new(window: Rect, has_pictures: bool, has_tools: bool, theme: Theme) -> Frame {
        let (margin, gap) = (xy(theme.margin(), theme.gap()), theme.px(10.0));
        let mut room = Rect { min: window.min + margin, max: window.max - xy(margin.x, gap) };
        let header = Rect::at(room.min, xy(room.width(), theme.row()));
        if !has_pictures {
            room =
                Rect::around(room.centre(), xy(room.width().min(theme.px(COLUMN)), room.height()))
                    .rounded();
        }
        let tools = Rect { min: xy(room.min.x, room.max.y - theme.px(52.0)), ..room };
        let bottom = if has_tools { tools.min.y - gap } else { room.max.y };
        let top = header.max.y + theme.gap() + gap;
        let body = Rect { min: xy(room.min.x, top), max: xy(room.max.x, bottom) };
        Frame { body, window, header, tools, theme }
    }

    /// Draws the bar, and covers the rest of the window with `felt` or, if that is `None`, with the
    /// colour of the theme's panels.
    pub fn draw(&self, painter: &mut Painter, felt: Option<Colour>) {
        let (theme, wood) = (self.theme, self.theme.wood());
        let bar =
            Rect { max: xy(self.window.max.x, self.header.max.y + theme.gap()), ..self.window };
        let below = Rect { min: xy(bar.min.x, bar.max.y), ..self.window };
        match felt {
            Some(colour) => painter.felt(below, colour),
            None => painter.fill(below, theme.panel),
        }
        painter.fill(bar, wood.panel);
        let inlay = Rect { min: xy(bar.min.x, bar.max.y - theme.px(2.0)), ..bar };
        painter.fill(inlay, wood.panel.mixed(wood.accent, 0.55));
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
        let mut page = flow(blocks, view, scroll, self.theme);
        self.add_header(&mut page, &title, back, None);
        page
    }

    /// Lays out `blocks` on a card that is just large enough for them, in the middle of the body.
    /// `width` is the greatest width of the contents, before scaling.
    pub fn card(&self, blocks: &[Block], width: f32, scroll: f32) -> Page {
        let (theme, padding) = (self.theme, self.theme.px(PADDING));
        // A narrow window has no width to spare for felt at the sides.
        let widest = self.window.width() - 2.0 * (theme.gap() + padding);
        let width = theme.px(width).min(widest).max(1.0);
        // Where there is room, the contents are given a wider border.
        let spare = (self.body.height() - height_of(blocks, width, theme)).min(widest - width);
        let padding = (padding + spare / 4.0).clamp(padding, 2.0 * padding).round();
        let room = xy(width, self.body.height() - 2.0 * padding);
        let view = self.centred(blocks, Rect::around(self.body.centre(), room));
        Page { card: Some(view.grown(padding)), ..flow(blocks, view, scroll, theme) }
    }

    /// The part of `room` in which `blocks` are centred vertically, or all of it if they need more.
    pub fn centred(&self, blocks: &[Block], room: Rect) -> Rect {
        let height = height_of(blocks, room.width(), self.theme).min(room.height());
        let size = xy(room.width(), height.ceil());
        Rect::at((room.centre() - size / 2.0).rounded(), size)
    }

    /// Adds the back button and the title to the bar, with `last` at its right end.
    pub fn add_header(&self, page: &mut Page, title: &str, back: Control, last: Option<Control>) {
        let (theme, header) = (self.theme, self.header);
        let width = back.natural_width(theme).max(theme.px(64.0)).min(0.45 * header.width());
        let place = Rect::at(header.min, xy(width, header.height()));
        let mut line = Rect { min: xy(place.max.x + theme.px(14.0), header.min.y), ..header };
        page.is_paper = theme.is_paper;
        page.controls.push(back.at(place));
        if let Some(last) = last {
            let width = last.natural_width(theme).max(theme.px(130.0)).min(0.36 * header.width());
            let place = Rect { min: xy(header.max.x - width, header.min.y), ..header };
            line.max.x = place.min.x - theme.gap();
            page.controls.push(last.at(place));
        }
        page.labels.extend(Label::title(title, theme.wood().emphasis, line, theme));
    }

    /// Adds the bottom row. A disabled tool leaves its place empty, so that the others never move.
    /// While only the first can be used, `hint` is written in the places of the rest.
    pub fn add_tools(&self, page: &mut Page, tools: Vec<Control>, hint: &str) {
        let (theme, gap, count) = (self.theme, self.theme.gap(), tools.len() as f32);
        let across = ((self.tools.width() + gap) / count).min(theme.px(WIDEST_TOOL));
        let size = xy(across - gap, self.tools.height());
        if tools.len() > 1 && tools[1..].iter().all(|tool| !tool.enabled) {
            let room = Rect { min: self.tools.min + xy(across + gap, 0.0), ..self.tools };
            let lines = theme.body().wrap(hint, room.width());
            let height = room.height() / lines.len().max(1) as f32;
            for (index, text) in lines.into_iter().enumerate() {
                let line =
                    Rect::at(room.min + xy(0.0, index as f32 * height), xy(room.width(), height));
                page.labels.push(Label::new(text, theme.body(), theme.muted, line));
            }
        }
        let last = tools.len().saturating_sub(1);
        for (index, tool) in tools.into_iter().enumerate().filter(|(_, tool)| tool.enabled) {
            // The last tool, which is the main or the destructive one, stands apart at the right.
            let left = match index == last {
                true => self.tools.max.x - size.x,
                false => self.tools.min.x + index as f32 * across,
            };
            let look = match tool.look {
                Look::Quiet { .. } => Look::Flat { is_toggle: false, is_divided: false },
                _ => Look::Tool,
            };
            page.controls.push(tool.look(look).at(Rect::at(xy(left, self.tools.min.y), size)));
        }
    }
}
