//! A panel in front of the screen: a centred dialog, or a drop-down next to the control that opened
//! it.

use super::blocks::{Block, flow, height_of};
use super::control::{Control, Look};
use super::page::{Label, Page};
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::ui::action::Action;

pub struct Menu<'a> {
    /// The dialog's title. `None` makes the menu a drop-down.
    pub title: Option<String>,
    /// The width of the contents, before scaling by the theme.
    pub width: f32,
    pub blocks: Vec<Block<'a>>,
}

impl<'a> Menu<'a> {
    pub fn titled(title: String, width: f32, blocks: Vec<Block<'a>>) -> Menu<'a> {
        Menu { title: Some(title), width, blocks }
    }

    pub fn drop_down(width: f32, blocks: Vec<Block<'a>>) -> Menu<'a> {
        Menu { title: None, width, blocks }
    }

    /// Lays out the menu. A drop-down goes below `anchor`, or above it if there is no room below.
    pub fn page(&self, window: Rect, anchor: Rect, scroll: f32, theme: Theme) -> Page {
        let theme = theme.paper();
        let (room, padding) = (window.grown(-theme.gap()), theme.px(14.0));
        let width = theme.px(self.width).min(room.width() - 2.0 * padding).max(1.0);
        let header = if self.title.is_some() { theme.px(48.0) } else { 0.0 };
        let content = height_of(&self.blocks, width, theme);
        let size = xy(width + 2.0 * padding, (header + content + 2.0 * padding).min(room.height()));

        let below = Rect::at(xy(anchor.min.x, anchor.max.y + theme.gap()), size);
        let above = Rect::at(xy(anchor.min.x, anchor.min.y - theme.gap() - size.y), size);
        let card = match self.title {
            Some(_) => Rect::around(room.centre(), size),
            None if below.max.y <= room.max.y => below,
            None => above,
        };
        let card = Rect::at(card.kept_in(room).min.rounded(), size);
        let mut view = card.grown(-padding);
        view.min.y += header;

        let mut page =
            Page { card: Some(card), is_paper: true, ..flow(&self.blocks, view, scroll, theme) };
        if let Some(title) = &self.title {
            let side = theme.px(44.0);
            let close = Rect::new(view.max.x - side, card.min.y + theme.px(9.0), side, side);
            // A menu that scrolls is given a button that turns its page, beside Close.
            let buttons = if content > view.height() { 2.0 } else { 1.0 };
            let right = view.max.x - buttons * (side + theme.gap());
            let line = Rect { min: xy(view.min.x, close.min.y), max: xy(right, close.max.y) };
            page.labels.extend(Label::title(title, theme.text, line, theme));
            let button = Control::new("close", String::new(), Action::Close).icon("close");
            page.controls.push(button.look(Look::Quiet { is_destructive: false }).at(close));
        }
        page
    }
}
