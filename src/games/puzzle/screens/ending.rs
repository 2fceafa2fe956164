//! Announces a finished puzzle with a notice and a sound, and records it on the shelf (the list of
//! finished puzzles).

use super::session::Session;
use crate::games::puzzle::saves::Finished;
use crate::protocol::Sound;
use crate::ui::{Action, Context, clock};

pub fn announce(session: &Session, context: &mut Context) {
    let (picture, puzzle) = (session.picture().source(), session.puzzle());
    let played = session.clock().read(context.now).saturating_sub(puzzle.started());
    let mut text = if puzzle.was_solved() {
        context.words.say("puzzle-solved")
    } else {
        context.play(Sound::Win);
        shelve(session, played, context);
        context.words.fill("puzzle-finished", [("time", clock::exact(played).into())])
    };
    if let Some(caption) = context.gallery.caption(picture) {
        text = format!("{text}\n{caption}");
    }
    let next = context.button("next-picture", "right", Action::PictureAfter(picture.clone()));
    context.notices.offer(text, next);
}

fn shelve(session: &Session, time: u64, context: &mut Context) {
    let puzzle = session.puzzle();
    if context.policy().keeps_records() {
        context.save(Finished {
            id: session.id(),
            started: puzzle.started(),
            picture: session.picture().source().clone(),
            pieces: puzzle.cut().count(),
            is_jigsaw: puzzle.is_jigsaw(),
            hints: session.hints(),
            time,
            date: context.clock().since_1970,
        });
    }
}
