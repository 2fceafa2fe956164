//! The page that leads to the machine's settings. It is also the last step of a first start.

use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{MachineView, Question, StaffAction, StaffView};
use crate::kiosk::staff::content::Content;
use crate::ui::widgets::Block;

pub fn content<'a>([time, network]: [String; 2], context: &AppContext) -> Content<'a> {
    let (words, setup) = (&context.words, &context.setup);
    let mut entries = Vec::new();
    if setup.has_helper {
        entries.push(context.entry("date-and-time", "time", MachineView::Clock).explained(time));
    }
    entries.push(context.entry("sound-output", "speak", MachineView::Sound));
    if setup.has_helper {
        entries.push(context.entry("wifi", "wifi", MachineView::Wifi).explained(network));
    }
    let mut rare = Vec::new();
    if let Some(release) = &setup.image {
        let version = words.fill("update-version", [("version", release.label().into())]);
        entries.push(context.entry("update", "stick", MachineView::Update).explained(version));
        rare.push(
            context.button("erase", "bin", StaffView::Question(Question::Erase)).destructive(),
        );
    }
    let done = context.button("ok", "check", StaffAction::Back);
    let blocks = vec![Block::list(300.0, entries), Block::footer(done, rare)];
    Content { card_width: Some(720.0), ..Content::new(words.say("staff-machine"), blocks) }
}
