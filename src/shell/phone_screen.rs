//! The screen on which a player, outside a kiosk, gets photos from a phone.

use crate::kiosk::{AppContext, phone_code};
use crate::scene::Millis;
use crate::ui::Action;
use crate::ui::menus::{picture_tile, with_page_turner};
use crate::ui::widgets::{Block, Frame, Page, Painter, Scroll};

pub struct PhoneScreen {
    since: Millis,
    scroll: Scroll,
}

impl PhoneScreen {
    pub fn new(now: Millis) -> PhoneScreen {
        PhoneScreen { since: now, scroll: Scroll::default() }
    }

    pub fn scroll(&mut self) -> &mut Scroll {
        &mut self.scroll
    }

    pub fn has_timed_out(&self, context: &AppContext) -> bool {
        phone_code::has_timed_out(self.since, context)
    }

    pub fn page(&self, context: &AppContext) -> Page {
        let (frame, arrivals) = (frame(context), context.phone.arrivals());
        let tile = |index: usize| {
            picture_tile(format!("photo-{}", index + 1), arrivals[index].clone(), context)
        };
        let mut blocks = phone_code::explanation(context);
        if !arrivals.is_empty() {
            blocks.extend([
                Block::Heading(context.words.say("phone-play")),
                Block::tiles(170.0, arrivals.len(), tile),
            ]);
        }
        let back = context.button("home", "home", Action::Home);
        let view = frame.centred(&blocks, phone_code::split(frame.body, context).1);
        let page =
            frame.page(context.words.say("phone"), back, &blocks, view, self.scroll.offset());
        with_page_turner(page, self.scroll, context)
    }

    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        frame(context).draw(painter, None);
        phone_code::draw(painter, phone_code::split(frame(context).body, context).0, context);
    }
}

fn frame(context: &AppContext) -> Frame {
    Frame::new(context.window, true, false, context.theme.paper())
}
