//! What a finished puzzle came to: its time, and how that compares with earlier puzzles. It also
//! puts the puzzle on the shelf (the list of finished puzzles).

use super::session::Session;
use crate::games::puzzle::jobs::{Rank, Ranked};
use crate::games::puzzle::saves::{Finished, Standing};
use crate::protocol::Sound;
use crate::ui::{Context, clock, story};
use crate::words::sentences;

#[derive(Clone)]
pub struct Ending {
    pub record: Finished,
    /// `None` until the shelf has been read, and always where no records are kept.
    pub standing: Option<Standing>,
    /// Whether the Solve command placed any of the pieces.
    pub was_solved: bool,
}

impl Ending {
    /// The ending of the session's puzzle, which must be finished, with no standing.
    pub fn of(session: &Session, context: &Context) -> Ending {
        let puzzle = session.puzzle();
        let record = Finished {
            id: session.id(),
            started: puzzle.started(),
            picture: session.picture().source().clone(),
            pieces: puzzle.cut().count(),
            is_jigsaw: puzzle.is_jigsaw(),
            hints: session.hints(),
            time: session.clock().read(context.now).saturating_sub(puzzle.started()),
            date: context.clock().since_1970,
        };
        Ending { record, standing: None, was_solved: puzzle.was_solved() }
    }

    /// Like `of`, but also asks for the standing, which arrives later through `receive`.
    pub fn look_up(session: &Session, context: &mut Context) -> Ending {
        let ending = Ending::of(session, context);
        if ending.counts(context) {
            context.start_job(Rank(ending.record.clone()));
        }
        ending
    }

    /// Announces and records a puzzle whose last piece has just been placed.
    pub fn announce(session: &Session, context: &mut Context) -> Ending {
        let ending = Ending::look_up(session, context);
        if ending.counts(context) {
            context.save(ending.record.clone());
        }
        if !ending.was_solved {
            context.play(Sound::Win);
        }
        context.notices.dismiss();
        let label = story::spoken(session.picture().source(), context);
        context.narrate(sentences([ending.outcome(context), label]));
        ending
    }

    fn counts(&self, context: &Context) -> bool {
        !self.was_solved && context.policy().keeps_records()
    }

    pub fn receive(&mut self, ranked: Ranked, context: &mut Context) {
        if ranked.record == self.record {
            self.standing = Some(ranked.standing);
            self.standing_text(context).into_iter().for_each(|text| context.narrate(text));
        }
    }

    /// One sentence that gives the time, or says that Solve did the work.
    pub fn outcome(&self, context: &Context) -> String {
        let time = [("time", clock::exact(self.record.time).into())];
        match self.was_solved {
            true => context.words.say("puzzle-solved"),
            false => context.words.fill("puzzle-finished", time),
        }
    }

    pub fn standing_text(&self, context: &Context) -> Option<String> {
        let with_time = |id, time| context.words.fill(id, [("time", clock::exact(time).into())]);
        Some(match self.standing? {
            Standing::First => context.words.say("puzzle-first-time"),
            Standing::Best { previous } => with_time("puzzle-new-best", previous),
            Standing::Behind { best } => with_time("puzzle-best-time", best),
            Standing::Helped => return None,
        })
    }

    /// The outcome, the standing, the picture's title and any gift's message, one to a line.
    pub fn summary(&self, session: &Session, context: &Context) -> String {
        let lines = [
            Some(self.outcome(context)),
            self.standing_text(context),
            Some(session.title(context)),
            Some(context.gallery.label(session.picture().source()).message.clone())
                .filter(|it| !it.is_empty()),
        ];
        lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
    }
}
