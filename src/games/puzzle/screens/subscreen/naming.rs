//! The subscreen in which the player types a tray's name.

use crate::games::puzzle::screens::action::SubscreenAction;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::session::Session;
use crate::scene::Pointer;
use crate::ui::Context;
use crate::ui::typing::{Room, Typing};
use crate::ui::widgets::{Control, Frame, Page, Painter};

const MOST_LETTERS: usize = 20;

pub struct TrayNaming {
    tray: u8,
    typing: Typing,
}

impl TrayNaming {
    pub fn new(tray: u8, session: &Session) -> TrayNaming {
        let action = |key| SubscreenAction::Type(key).into();
        TrayNaming { tray, typing: Typing::line(session.trays().name(tray), MOST_LETTERS, action) }
    }

    pub fn typing(&self) -> &Typing {
        &self.typing
    }

    pub fn pointer(&mut self, pointer: Pointer, context: &Context) {
        self.typing.pointer(pointer, room(context), context);
    }

    /// Returns false once the name has been entered, which closes the subscreen.
    pub fn act(
        &mut self,
        action: SubscreenAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        let SubscreenAction::Type(key) = action else { return true };
        let Some(name) = self.typing.press(key) else { return true };
        field.trays_mut().rename(self.tray, name);
        field.save(context);
        false
    }

    pub fn page(&self, context: &Context) -> Page {
        let back = Control::new("back", String::new(), SubscreenAction::Cancel.into()).icon("back");
        let (frame, title) = (frame(context), context.words.say("name-tray"));
        let mut page = frame.page(title, back, &[], frame.body, 0.0);
        self.typing.add_keys(&mut page, room(context), context);
        page
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        frame(context).draw(painter, None);
        self.typing.draw(painter, room(context), context);
    }
}

fn frame(context: &Context) -> Frame {
    Frame::new(context.window, false, false, context.theme.paper())
}

fn room(context: &Context) -> Room {
    Room::within(frame(context).body, 0.0, context.theme)
}
