//! Draws what the toolbar has besides its controls: a line of progress along its top edge, and the
//! outlines of its small buttons.

use crate::games::puzzle::screens::session::Session;
use crate::games::puzzle::screens::toolbar;
use crate::games::puzzle::screens::tools::LitTools;
use crate::geometry::{Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::{Look, Painter};

pub fn draw(painter: &mut Painter, session: &Session, lit: LitTools, context: &Context) {
    let (bar, theme) = (toolbar::lay_out(session, lit, context), context.theme);
    if bar.rect.is_empty() {
        return;
    }
    let line =
        |share: f32| Rect::at(bar.rect.min, xy((bar.rect.width() * share).ceil(), theme.px(3.0)));
    painter.fill(line(1.0), theme.button);
    painter.fill(line(session.progress().share_done() as f32), theme.accent);
    let edge = theme.panel.mixed(theme.text, if theme.high_contrast { 1.0 } else { 0.25 });
    for small in bar.controls.iter().filter(|control| control.look == Look::Bare) {
        let size = xy(small.rect.width(), theme.px(28.0));
        painter.outline(Rect::around(small.rect.centre(), size), theme.radius(), 1.0, edge);
    }
}
