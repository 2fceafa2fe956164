//! What follows a puzzle's last piece: a word, a sound, and its place on the shelf.

use super::session::Session;
use crate::screens::action::Action;
use crate::screens::clock;
use crate::screens::context::Context;
use crate::screens::effect::Sound;
use crate::store::{Finished, Write};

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
    if !context.kiosk {
        context.write(Write::Shelve(Finished {
            id: session.id(),
            started: puzzle.started(),
            picture: session.picture().source().clone(),
            pieces: puzzle.cut().count(),
            is_jigsaw: puzzle.is_jigsaw(),
            hints: session.hints(),
            time,
            date: context.clock().since_1970,
        }));
    }
}
