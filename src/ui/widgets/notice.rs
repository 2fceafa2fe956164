//! A short message that says what happened, with any buttons that it offers. It does not interrupt play.

use super::bar::spread;
use super::control::Control;
use super::page::{Label, Page};
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;

/// If the notice's area is narrower than this (before scaling), the buttons go under the text.
const NARROW: f32 = 420.0;
/// Several buttons also go under the text if they would take more than this share of the width.
const MOST_FOR_BUTTONS: f32 = 0.42;
/// The widest that a notice is, before scaling, with up to one button and with more.
const WIDEST: [f32; 2] = [760.0, 980.0];
const MOST_LINES: usize = 6;

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    /// The notice's buttons. The first is the main one, and goes at the right.
    pub offers: Vec<Control>,
    /// When the notice disappears, or `None` if it does not time out.
    pub until: Option<Millis>,
}

/// The part of the window in which a notice may show.
#[derive(Clone, Copy, Debug)]
pub struct NoticeArea {
    pub room: Rect,
    pub at_top: bool,
}

impl Notice {
    pub fn page(&self, NoticeArea { room, at_top }: NoticeArea, theme: Theme) -> Page {
        let theme = theme.paper();
        let (font, padding, room) = (theme.body(), theme.px(14.0), room.grown(-theme.gap()));
        let (gap, has_several) = (theme.gap(), self.offers.len() > 1);
        let width = room.width().min(theme.px(WIDEST[usize::from(has_several)]));
        let is_narrow = width < theme.px(NARROW);
        let offers = self.offers.iter().enumerate().map(|(index, offer)| {
            let icon = if is_narrow || index > 0 { "" } else { offer.icon };
            offer.clone().icon(icon).primary(index == 0)
        });
        let offers: Vec<Control> = offers.rev().collect();
        let height = 2.0 * theme.px(22.0);
        let buttons = match offers.len() {
            0 => xy(0.0, 0.0),
            _ => xy(offers.iter().map(|it| it.natural_width(theme) + gap).sum(), height + gap),
        };
        let stacked = is_narrow || (has_several && buttons.x > MOST_FOR_BUTTONS * width);
        let taken = if stacked { xy(0.0, buttons.y) } else { xy(buttons.x.min(width / 2.0), 0.0) };

        let text_room = xy(width, room.height()) - taken - xy(2.0, 2.0) * padding;
        let fitting = (text_room.y / font.line_height()).max(1.0) as usize;
        let most = if stacked { fitting } else { MOST_LINES };
        let lines = font.wrap_within(&self.text, text_room.x.max(padding), most);
        let text = xy(
            lines.iter().map(|line| font.width(line)).fold(0.0, f32::max).ceil(),
            lines.len() as f32 * font.line_height(),
        );
        let size = text + taken + xy(2.0 * padding, theme.px(18.0));
        // With several buttons the width is fixed, so that they stay put as the text changes.
        let least = if has_several { width } else { buttons.x + gap };
        let size = xy(size.x.max(least).min(room.width()), size.y.max(buttons.y + gap));
        let corner = xy(
            room.centre().x - size.x / 2.0,
            if at_top { room.min.y } else { room.max.y - size.y },
        );
        let card = Rect::at(corner.rounded(), size);

        let top = card.centre().y - (text.y + taken.y) / 2.0;
        let label = |(index, line): (usize, String)| {
            let corner = xy(card.min.x + padding, top + index as f32 * font.line_height());
            Label::new(line, font, theme.text, Rect::at(corner, xy(text.x, font.line_height())))
        };
        let is_at_foot = stacked || has_several;
        let y = if is_at_foot { card.max.y - buttons.y } else { card.centre().y - height / 2.0 };
        let across = if stacked { card.width() - gap } else { taken.x };
        let row = Rect::new(card.max.x - across, y, across - gap, height);
        let mut controls = spread(offers, row, gap, theme);
        controls.reverse();
        Page {
            card: Some(card),
            is_paper: true,
            controls,
            labels: lines.into_iter().enumerate().map(label).collect(),
            ..Page::default()
        }
    }
}
