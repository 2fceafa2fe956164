//! The page on which staff accept an update from a USB stick.

use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::StaffAction;
use crate::kiosk::staff::content::Content;
use crate::machine::{Request, Update};
use crate::ui::widgets::Block;

/// Its name in `--describe`, and in the id of its text.
pub fn name(update: &Update) -> &'static str {
    match update {
        Update::None => "none",
        Update::Untrusted => "untrusted",
        Update::ForOtherMachine => "other-machine",
        Update::NotNewer => "not-newer",
        Update::Ready(_) => "ready",
    }
}

pub fn offer<'a>(found: Option<&Update>, context: &AppContext) -> Content<'a> {
    let (words, mut blocks) = (&context.words, vec![Block::Emblem("stick")]);
    let message = |id: &str| Block::Message(words.say(id));
    match found {
        None => blocks.push(message("one-moment")),
        Some(Update::Ready(release)) => {
            let install = StaffAction::Ask(Request::InstallUpdate(release.clone()));
            blocks.extend([
                Block::Message(words.fill("update-ready", [("version", release.label().into())])),
                Block::footer(context.button("install", "check", install), Vec::new()),
            ]);
        }
        Some(refusal) => blocks.push(message(&format!("update-{}", name(refusal)))),
    }
    Content::message(words.say("update"), blocks)
}

pub fn installing<'a>(per_cent: u8, context: &AppContext) -> Content<'a> {
    let blocks = vec![
        Block::Emblem("stick"),
        Block::Message(context.words.say(if per_cent < 100 {
            "update-installing"
        } else {
            "update-take-out"
        })),
        Block::Meter(f32::from(per_cent) / 100.0),
    ];
    Content { is_busy: true, ..Content::message(context.words.say("update"), blocks) }
}
