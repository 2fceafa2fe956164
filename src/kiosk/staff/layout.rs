//! Lays out the content of a staff view.

use super::action::{Field, StaffAction, StaffView};
use super::content::Content;
use super::copying::Copying;
use crate::geometry::{Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code;
use crate::ui::menus::with_page_turner;
use crate::ui::typing::Room;
use crate::ui::widgets::{Control, Frame, Page, Scroll};

/// The least height of a text field with its keys, before scaling.
const KEYBOARD: f32 = 300.0;

fn has_pictures(view: &StaffView) -> bool {
    matches!(view, StaffView::Photos | StaffView::Supply(_) | StaffView::Phone)
}

pub fn has_tools(view: &StaffView) -> bool {
    has_pictures(view) || *view == StaffView::Copying
}

pub fn frame(view: &StaffView, context: &AppContext) -> Frame {
    Frame::new(context.window, has_pictures(view), has_tools(view), context.theme)
}

/// The space for the text field and keyboard. When a caption is being typed, space is left above
/// the field for the photo, or for more lines if the caption is long.
pub fn room_for_typing(view: &StaffView, context: &AppContext) -> Room {
    let (body, theme) = (frame(view, context).body, context.theme);
    let spare = (body.height() - theme.px(KEYBOARD)).min(0.5 * body.height()).round();
    let has_spare = *view == StaffView::Typing(Field::Caption) && spare >= theme.row();
    let spare_above = if has_spare { spare } else { 0.0 };
    Room { body: Rect { min: body.min + xy(0.0, spare_above), ..body }, spare_above }
}

pub fn page(view: &StaffView, content: Content, scroll: Scroll, context: &AppContext) -> Page {
    let (frame, Content { title, blocks, beside_title, tools, is_busy }) =
        (frame(view, context), content);
    let back = match view {
        StaffView::Welcome => context.button("not-now", "close", StaffAction::Back),
        StaffView::Menu => context.button("back-to-games", "home", StaffAction::Back),
        _ => Control::new("back", String::new(), StaffAction::Back.into()).icon("back"),
    };
    let room = match view {
        StaffView::Phone => phone_code::split(frame.body, context).1,
        StaffView::Copying => Copying::split(frame.body, context).1,
        _ => frame.body,
    };
    let mut page = frame.page(title, back.enabled(!is_busy), &blocks, room, scroll.offset());
    if let Some(control) = beside_title {
        frame.add_to_header(&mut page, control);
    }
    frame.add_tools(&mut page, tools);
    with_page_turner(page, scroll, context)
}
