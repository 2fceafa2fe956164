//! A line or two that says what happened, perhaps with a button. Play goes on beneath it.

use super::control::Control;
use super::page::{Label, Page};
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;

const MOST_LINES: usize = 5;

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub offer: Option<Control>,
    pub until: Option<Millis>,
}

impl Notice {
    pub fn page(&self, room: Rect, at_top: bool, theme: Theme) -> Page {
        let (font, padding, room) = (theme.body(), theme.px(14.0), room.grown(-theme.gap()));
        let button = self
            .offer
            .as_ref()
            .map_or(0.0, |offer| offer.natural_width(theme).min(room.width() / 2.0) + theme.gap());
        let mut lines = font.wrap(
            &self.text,
            (room.width().min(theme.px(720.0)) - 2.0 * padding - button).max(padding),
        );
        lines.truncate(MOST_LINES);
        let width = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max).ceil();
        let height = lines.len() as f32 * font.line_height();
        let least = if self.offer.is_some() { theme.px(44.0) + 2.0 * theme.gap() } else { 0.0 };
        let size = xy(width + 2.0 * padding + button, (height + theme.px(18.0)).max(least));
        let corner = xy(
            room.centre().x - size.x / 2.0,
            if at_top { room.min.y } else { room.max.y - size.y },
        );
        let card = Rect::at(corner.rounded(), size);

        let label = |(index, text): (usize, String)| {
            let y = card.centre().y - height / 2.0 + index as f32 * font.line_height();
            Label::new(
                text,
                font,
                theme.text,
                Rect::new(card.min.x + padding, y, width, font.line_height()),
            )
        };
        let place = Rect::new(
            card.max.x - button,
            card.centre().y - theme.px(22.0),
            button - theme.gap(),
            2.0 * theme.px(22.0),
        );
        Page {
            card: Some(card),
            controls: self
                .offer
                .iter()
                .map(|offer| offer.clone().primary(true).at(place))
                .collect(),
            labels: lines.into_iter().enumerate().map(label).collect(),
            ..Page::default()
        }
    }
}
