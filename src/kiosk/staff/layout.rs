//! Lays out the content of a staff view: on a card that lies on the felt or, for photos and the
//! keyboard, on paper that fills the screen.

use super::action::{Field, StaffAction, StaffView};
use super::content::Content;
use crate::geometry::Rect;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code;
use crate::ui::menus::with_page_turner;
use crate::ui::typing::Room;
use crate::ui::widgets::{Control, Frame, Page, Scroll, flow};

pub fn has_tools(view: &StaffView) -> bool {
    matches!(view, StaffView::Photos | StaffView::Supply(_) | StaffView::Phone | StaffView::Face(_))
}

pub fn frame(view: &StaffView, context: &AppContext) -> Frame {
    Frame::new(context.window, has_tools(view), has_tools(view), context.theme.paper())
}

/// The space for the text field and keyboard. When a label is being typed, space is left above
/// the field for the photo, or for more lines if the text is long.
pub fn room_for_typing(view: &StaffView, context: &AppContext) -> Room {
    let body = frame(view, context).body;
    let has_photo = matches!(view, StaffView::Typing(Field::Label(_)));
    Room::within(body, if has_photo { 0.5 * body.height() } else { 0.0 }, context.theme)
}

/// The space for the photo in which a face is chosen.
pub fn room_for_face(context: &AppContext) -> Rect {
    frame(&StaffView::Photos, context).body.grown(-context.theme.gap())
}

pub fn page(view: &StaffView, content: Content, scroll: Scroll, context: &AppContext) -> Page {
    let (frame, Content { title, blocks, card_width, beside_title, tools, is_busy }) =
        (frame(view, context), content);
    let back = match view {
        StaffView::Welcome => context.button("not-now", "close", StaffAction::Back),
        StaffView::Menu => context.button("back-to-games", "home", StaffAction::Back),
        _ => Control::new("back", String::new(), StaffAction::Back.into()).icon("back"),
    };
    let room = match view {
        StaffView::Phone => frame.centred(&blocks, phone_code::split(frame.body, context).1),
        _ => frame.centred(&blocks, frame.body),
    };
    let mut page = match card_width {
        Some(width) => frame.card(&blocks, width, scroll.offset()),
        None => flow(&blocks, room, scroll.offset(), context.theme.paper()),
    };
    frame.add_header(&mut page, &title, back.enabled(!is_busy), beside_title);
    frame.add_tools(&mut page, tools, &context.words.say("choose-photos"));
    with_page_turner(page, scroll, context)
}
