//! The subscreen in which the player types a tray's name, or the message of a gift.

use crate::games::puzzle::jobs::MakeGift;
use crate::games::puzzle::screens::action::SubscreenAction;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::session::Session;
use crate::picture::PhotoLabel;
use crate::scene::Pointer;
use crate::ui::typing::{Room, TextKey, Typing};
use crate::ui::widgets::{Control, Frame, Page, Painter};
use crate::ui::{Action, Context};

const MOST_TRAY_LETTERS: usize = 20;
const MOST_MESSAGE_LETTERS: usize = 1000;

pub struct Writing {
    /// The tray that is being named. With `None`, the text is a gift's message.
    tray: Option<u8>,
    typing: Typing,
}

impl Writing {
    pub fn tray_name(tray: u8, session: &Session) -> Writing {
        let name = session.trays().name(tray);
        Writing { tray: Some(tray), typing: Typing::line(name, MOST_TRAY_LETTERS, type_key) }
    }

    pub fn gift_message() -> Writing {
        Writing { tray: None, typing: Typing::line("", MOST_MESSAGE_LETTERS, type_key) }
    }

    pub fn typing(&self) -> &Typing {
        &self.typing
    }

    pub fn pointer(&mut self, pointer: Pointer, context: &Context) {
        self.typing.pointer(pointer, room(context), context);
    }

    /// Returns false once the text has been entered, which closes the subscreen.
    pub fn act(
        &mut self,
        action: SubscreenAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        let SubscreenAction::Type(key) = action else { return true };
        let Some(text) = self.typing.press(key) else { return true };
        if let Some(tray) = self.tray {
            field.trays_mut().rename(tray, text);
            field.save(context);
        } else {
            let picture = field.session().picture();
            let title =
                context.gallery.own_title(picture.source(), &context.words).unwrap_or_default();
            let (origin, puzzle) = (picture.origin().clone(), field.puzzle().clone());
            let name = format!("{} {title}", context.words.say("gift-file"));
            let label = PhotoLabel::new(&title, "", "").with_message(&text);
            context.start_job(MakeGift { origin, puzzle, label, name });
            context.tell("one-moment");
        }
        false
    }

    pub fn page(&self, context: &Context) -> Page {
        let back = Control::new("back", String::new(), SubscreenAction::Cancel.into()).icon("back");
        let title =
            context.words.say(if self.tray.is_some() { "name-tray" } else { "gift-message" });
        let frame = frame(context);
        let mut page = frame.page(title, back, &[], frame.body, 0.0);
        self.typing.add_keys(&mut page, room(context), context);
        page
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        frame(context).draw(painter, None);
        self.typing.draw(painter, room(context), context);
    }
}

fn type_key(key: TextKey) -> Action {
    SubscreenAction::Type(key).into()
}

fn frame(context: &Context) -> Frame {
    Frame::new(context.window, false, false, context.theme.paper())
}

fn room(context: &Context) -> Room {
    Room::within(frame(context).body, 0.0, context.theme)
}
