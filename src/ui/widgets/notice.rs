//! A short message that says what happened, with an optional button. It does not interrupt play.

use super::control::Control;
use super::page::{Label, Page};
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;

/// If the notice's area is narrower than this (before scaling), the button goes under the text.
const NARROW: f32 = 420.0;

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    /// The notice's button, if it has one.
    pub offer: Option<Control>,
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
        let (gap, stacked) = (theme.gap(), room.width() < theme.px(NARROW));
        let offer = self.offer.clone().map(|offer| if stacked { offer.icon("") } else { offer });
        let button = offer.as_ref().map_or(xy(0.0, 0.0), |offer| {
            xy(offer.natural_width(theme) + gap, 2.0 * theme.px(22.0) + gap)
        });
        let taken =
            if stacked { xy(0.0, button.y) } else { xy(button.x.min(room.width() / 2.0), 0.0) };

        let text_room =
            xy(room.width().min(theme.px(720.0)), room.height()) - taken - xy(2.0, 2.0) * padding;
        let most = if stacked { (text_room.y / font.line_height()).max(1.0) as usize } else { 4 };
        let lines = font.wrap_within(&self.text, text_room.x.max(padding), most);
        let text = xy(
            lines.iter().map(|line| font.width(line)).fold(0.0, f32::max).ceil(),
            lines.len() as f32 * font.line_height(),
        );
        let size = text + taken + xy(2.0 * padding, theme.px(18.0));
        let size = xy(size.x.max(button.x + gap).min(room.width()), size.y.max(button.y + gap));
        let corner = xy(
            room.centre().x - size.x / 2.0,
            if at_top { room.min.y } else { room.max.y - size.y },
        );
        let card = Rect::at(corner.rounded(), size);

        let top = card.centre().y - (text.y + taken.y) / 2.0;
        let label = |(index, line): (usize, String)| {
            let rect = Rect::new(
                card.min.x + padding,
                top + index as f32 * font.line_height(),
                text.x,
                font.line_height(),
            );
            Label::new(line, font, theme.text, rect)
        };
        let place = if stacked {
            Rect::new(
                card.min.x + gap,
                card.max.y - button.y,
                card.width() - 2.0 * gap,
                button.y - gap,
            )
        } else {
            Rect::new(
                card.max.x - taken.x,
                card.centre().y - theme.px(22.0),
                taken.x - gap,
                button.y - gap,
            )
        };
        Page {
            card: Some(card),
            is_paper: true,
            controls: offer.into_iter().map(|offer| offer.primary(true).at(place)).collect(),
            labels: lines.into_iter().enumerate().map(label).collect(),
            ..Page::default()
        }
    }
}
